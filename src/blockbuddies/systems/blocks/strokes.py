"""What a stroke would do to a board. The rules do it, and the pointer's preview shows it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product

from blockbuddies.components.blocks import LAYERS, WIDTH, Block
from blockbuddies.components.blocks.events import Cell, Stroke
from blockbuddies.core.pieces import CUBE, OPENINGS

Blocks = Mapping[Cell, Block]
UPRIGHT = (CUBE, "slab", "round", "cone", "flower", "lamp")  # they look the same however they are turned


def planned(
    stroke: Stroke, seat: int, blocks: Blocks, ghosts: Blocks | None = None
) -> dict[Cell, Block | None]:
    """What each cell that it touches will hold. `ghosts` are those of a blueprint."""
    plan = _one_side(stroke, seat, blocks, ghosts)
    if not stroke.mirror:
        return plan
    start, end = ((WIDTH - 1 - x, y, z) for x, y, z in (stroke.start, stroke.end))
    return (
        _one_side(stroke._replace(start=start, end=end, turn=-stroke.turn % 4), seat, blocks, ghosts) | plan
    )


def _one_side(stroke: Stroke, seat: int, blocks: Blocks, ghosts: Blocks | None) -> dict[Cell, Block | None]:
    xs, ys, zs = (range(min(ends), max(ends) + 1) for ends in zip(stroke.start, stroke.end, strict=True))
    cells, color, piece = list(product(xs, ys, zs)), stroke.color, stroke.piece
    if stroke.verb == "remove":
        return {cell: None for cell in cells if cell in blocks}
    if stroke.verb == "paint":
        return {cell: replace(blocks[cell], color=color) for cell in cells if cell in blocks}
    if ghosts:  # a block takes its ghost's shape, and a box makes no strays and spoils nothing
        if cells[1:]:
            cells = [c for c in cells if c in ghosts and (c not in blocks or ghosts[c].color == color)]
        return {c: replace(ghosts.get(c) or Block(c, seat, color), owner=seat, color=color) for c in cells}
    if piece == "slope" and xs[1:] and zs[1:]:
        return {block.cell: block for block in _roof(xs, ys[0], zs, seat, color, blocks)}
    if xs[1:] and zs[1:] and (ys[1:] or piece == "fence"):  # a room, or a garden
        cells = [(x, y, z) for x, y, z in cells if x in (xs[0], xs[-1]) or z in (zs[0], zs[-1])]
    if cells[1:] and piece not in OPENINGS:
        cells = [cell for cell in cells if cell not in blocks]

    def turn_at(z: int) -> int:
        if piece == "fence" and (xs[1:] or zs[1:]):  # it follows its line
            return 0 if xs[1:] and z in (zs[0], zs[-1]) else 1
        return 0 if piece in UPRIGHT else stroke.turn

    return {cell: Block(cell, seat, color, piece, turn_at(cell[2])) for cell in cells}


def _roof(xs: range, eaves: int, zs: range, seat: int, color: str, blocks: Blocks) -> Iterator[Block]:
    """Slopes rise from the two long sides to a ridge. The gables are in the colour of the walls below."""
    lengthwise = len(xs) >= len(zs)
    along, across = (xs, zs) if lengthwise else (zs, xs)
    for place, (row, side) in product(along, enumerate(across)):
        x, z = (place, side) if lengthwise else (side, place)
        from_far = len(across) - 1 - row
        top = eaves + min(row, from_far)
        if place in (along[0], along[-1]):
            wall = blocks.get((x, eaves - 1, z))
            for y in range(eaves, min(top, LAYERS - 1)):
                yield Block((x, y, z), seat, wall.color if wall else color)
        if top >= LAYERS or row == from_far:
            yield Block((x, min(top, LAYERS - 1), z), seat, color, "slab" if top < LAYERS else CUBE)
        else:
            yield Block((x, top, z), seat, color, "slope", 2 * (row < from_far) + (not lengthwise))
