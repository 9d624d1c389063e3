"""What a stroke does with toys, each of which stands on top of its column."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product, zip_longest

from blockbuddies.components.blocks import CHOSEN, LAND_PAINTS, TOYS_A_COLUMN, Block, Blocks, Plan, Plot
from blockbuddies.components.blocks.events import Cell, Stroke
from blockbuddies.core.pieces import CUBE

STANDS_OUT = "berry"  # for a switch or a gate, which would be lost in the colour of the land


def set_down(stroke: Stroke, seat: int, blocks: Blocks, plot: Plot) -> Plan:
    kind, plan = plot.toys[stroke.piece], Plan()
    if kind.one_in:
        stroke, stretch = stroke._replace(start=stroke.end), stroke.end[0] // kind.one_in
        plan = {
            cell: None
            for cell, each in blocks.items()
            if each.piece == stroke.piece and cell[0] // kind.one_in == stretch
        }
    for x, z in _columns(stroke):
        cells = plot.toy_cells(x, z)
        there = [blocks[cell] for cell in cells if cell in blocks]
        turning = any(each.piece == stroke.piece for each in there)
        plan |= _footing(Block((x, 0, z), seat, stroke.color), stroke, blocks, plot, turning)
        kept = [each for each in there if _is_flat(each.piece, plot) != kind.flat][: TOYS_A_COLUMN - 1]
        toys = [*kept, Block(cells[0], seat, "white", stroke.piece, stroke.turn)]
        plan |= {cell: toy and replace(toy, cell=cell) for cell, toy in zip_longest(cells, toys)}
    return plan


def pick_up(stroke: Stroke, blocks: Blocks, plot: Plot) -> Plan:
    """Take the toys off every column whose top a stroke reaches."""
    if not plot.toys:
        return {}
    highest = max(stroke.start[1], stroke.end[1])
    return {
        cell: None
        for x, z in _columns(stroke)
        for cell in plot.toy_cells(x, z)
        if cell in blocks and highest + 1 >= plot.height(blocks, x, z)
    }


def _columns(stroke: Stroke) -> Iterator[tuple[int, int]]:
    xs, _, zs = (range(min(ends), max(ends) + 1) for ends in zip(stroke.start, stroke.end, strict=True))
    return product(xs, zs)


def _is_flat(piece: str, plot: Plot) -> bool:
    return piece in plot.toys and plot.toys[piece].flat


def _footing(ground: Block, stroke: Stroke, blocks: Blocks, plot: Plot, built: bool) -> dict[Cell, Block]:
    """Ground if there is none, and the toy's own floor or tower, unless that is `built` already."""
    (x, _, z), kind = ground.cell, plot.toys[stroke.piece]
    height, color = plot.height(blocks, x, z), STANDS_OUT if stroke.color in LAND_PAINTS else stroke.color
    top = blocks[x, height - 1, z] if height else ground
    if kind.floor:
        top = replace(top, color=color if kind.floor == CHOSEN else kind.floor, piece=CUBE, turn=0)
    if built:
        return {top.cell: top}
    layers = range(max(1, height), plot.layers)
    tower = (
        Block((x, y, z), ground.owner, color, piece, 0 if piece == CUBE else stroke.turn)
        for y, piece in zip(layers, kind.tower, strict=False)
    )
    return {block.cell: block for block in (top, *tower)}
