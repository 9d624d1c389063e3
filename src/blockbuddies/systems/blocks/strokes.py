"""What a stroke would do to a board. The rules do it, and the pointer's preview shows it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from blockbuddies.components.blocks import BOARD, Block, Blocks, Plan, Plot
from blockbuddies.components.blocks.events import Cell, Stroke
from blockbuddies.core.pieces import CUBE, OPENINGS
from blockbuddies.systems.blocks import toy_strokes

UPRIGHT = (CUBE, "slab", "round", "cone", "flower", "lamp")  # they look the same however they are turned


def planned(
    stroke: Stroke, seat: int, blocks: Blocks, ghosts: Blocks | None = None, plot: Plot = BOARD
) -> Plan:
    """What each cell that it touches will hold. `ghosts` are those of a blueprint."""
    plan = _one_side(stroke, seat, blocks, ghosts, plot)
    if not stroke.mirror:
        return plan
    return _one_side(_mirrored(stroke, plot), seat, blocks, ghosts, plot) | plan


def fitted_turn(cell: Cell, piece: str, turn: int, blocks: Blocks) -> int:
    """A door or a window follows the wall that it is set in."""
    x, y, z = cell
    across, deep = (
        sum((x + dx * way, y, z + dz * way) in blocks for way in (-1, 1)) for dx, dz in ((1, 0), (0, 1))
    )
    if piece not in OPENINGS or across == deep or turn % 2 == (deep > across):
        return turn
    return (turn + 1) % 4


def _mirrored(stroke: Stroke, plot: Plot) -> Stroke:
    """A long plot is mirrored along its length."""
    (x, y, z), (end_x, end_y, end_z), right, front = stroke.start, stroke.end, plot.width - 1, plot.depth - 1
    if plot.width > plot.depth:
        return stroke._replace(
            start=(x, y, front - z), end=(end_x, end_y, front - end_z), turn=(2 - stroke.turn) % 4
        )
    return stroke._replace(start=(right - x, y, z), end=(right - end_x, end_y, end_z), turn=-stroke.turn % 4)


def _one_side(stroke: Stroke, seat: int, blocks: Blocks, ghosts: Blocks | None, plot: Plot) -> Plan:
    if stroke.verb == "place" and stroke.piece in plot.toys:
        return toy_strokes.set_down(stroke, seat, blocks, plot)
    if stroke.verb == "remove" and (toys := toy_strokes.pick_up(stroke, blocks, plot)):
        flat = stroke.start[1] == stroke.end[1]  # so the floor stays, for a second stroke to take
        return toys if flat else toys | _shaped(stroke, seat, blocks, ghosts, plot)
    if plot.afloat and stroke.start[1] == stroke.end[1] == 1:
        return _on_the_ground(stroke, seat, blocks, plot)
    return _shaped(stroke, seat, blocks, ghosts, plot)


def _on_the_ground(stroke: Stroke, seat: int, blocks: Blocks, plot: Plot) -> Plan:
    """A cursor that rests on the ground fills the water first, and erases or paints what it rests on."""
    plan = _shaped(stroke, seat, blocks, None, plot)
    if stroke.verb == "place":
        water = {(x, 0, z): new for (x, y, z), new in plan.items() if y == 1 and (x, 0, z) not in blocks}
        if water and (stroke.piece == CUBE or stroke.start == stroke.end):
            return {cell: new and replace(new, cell=cell) for cell, new in water.items()}
        return plan
    start, end = ((x, 0, z) for x, _, z in (stroke.start, stroke.end))
    return plan or _shaped(stroke._replace(start=start, end=end), seat, blocks, None, plot)


def _shaped(stroke: Stroke, seat: int, blocks: Blocks, ghosts: Blocks | None, plot: Plot) -> Plan:
    xs, ys, zs = (range(min(ends), max(ends) + 1) for ends in zip(stroke.start, stroke.end, strict=True))
    cells, color, piece = list(product(xs, ys, zs)), stroke.color, stroke.piece
    if stroke.verb == "remove":
        return {cell: None for cell in cells if cell in blocks}
    if stroke.verb == "paint":
        return {cell: replace(blocks[cell], color=color) for cell in cells if cell in blocks}
    if ghosts:  # a block takes its ghost's shape, and a box makes no strays and spoils nothing
        if len(cells) > 1:
            cells = [c for c in cells if c in ghosts and (c not in blocks or ghosts[c].color == color)]
        return {c: replace(ghosts.get(c) or Block(c, seat, color), owner=seat, color=color) for c in cells}
    wide, deep = len(xs) > 1, len(zs) > 1
    if piece == "slope" and wide and deep:
        return {block.cell: block for block in _roof(xs, ys[0], zs, seat, color, blocks, plot.layers)}
    hollow = len(ys) > 1 and not plot.afloat  # a course is run on top, so there a box is solid
    if wide and deep and (hollow or piece == "fence"):
        cells = [(x, y, z) for x, y, z in cells if x in (xs[0], xs[-1]) or z in (zs[0], zs[-1])]
    if len(cells) > 1 and piece not in OPENINGS:
        cells = [cell for cell in cells if cell not in blocks]

    def turn_at(z: int) -> int:
        if piece == "fence" and (wide or deep):  # it follows its line
            return 0 if wide and z in (zs[0], zs[-1]) else 1
        return 0 if piece in UPRIGHT else stroke.turn

    return {cell: Block(cell, seat, color, piece, turn_at(cell[2])) for cell in cells}


def _roof(
    xs: range, eaves: int, zs: range, seat: int, color: str, blocks: Blocks, layers: int
) -> Iterator[Block]:
    """Slopes rise from the two long sides to a ridge. The gables are in the colour of the walls below."""
    lengthwise = len(xs) >= len(zs)
    along, across = (xs, zs) if lengthwise else (zs, xs)
    for place, (row, side) in product(along, enumerate(across)):
        x, z = (place, side) if lengthwise else (side, place)
        from_far = len(across) - 1 - row
        top = eaves + min(row, from_far)
        if place in (along[0], along[-1]):
            wall = blocks.get((x, eaves - 1, z))
            for y in range(eaves, min(top, layers - 1)):
                yield Block((x, y, z), seat, wall.color if wall else color)
        if top >= layers or row == from_far:
            yield Block((x, min(top, layers - 1), z), seat, color, "slab" if top < layers else CUBE)
        else:
            yield Block((x, top, z), seat, color, "slope", 2 * (row < from_far) + (not lengthwise))
