"""How bots, scenes, HUDs and reports read a match of Block Buddies."""

from collections.abc import Mapping

from blockbuddies.components import Score
from blockbuddies.components.blocks import Block, Cursor, Wanted
from blockbuddies.core.events.blocks import Cell
from blockbuddies.core.match import Match
from blockbuddies.systems.blocks.placement import Placement


def blocks_of(match: Match) -> Mapping[Cell, Block]:
    return match.system(Placement).blocks


def wanted_of(match: Match) -> Mapping[Cell, str]:
    """The colours of the ghost model, if there is one."""
    return {wanted.cell: wanted.color for wanted in match.every(Wanted)}


def scores(match: Match) -> list[int]:
    return [score.points for score in match.every(Score)]


def rows(match: Match) -> tuple[tuple[int, int, int, int, str], ...]:
    """Every block as files and reports list it: x, y, z, owner and colour."""
    return tuple((*cell, block.owner, block.color) for cell, block in sorted(blocks_of(match).items()))


def report(match: Match) -> dict[str, object]:
    return {
        "winner": match.winner,
        "scores": scores(match),
        "blocks": [list(row) for row in rows(match)],
        "cursors": [{"cell": list(cursor.cell), "color": cursor.color} for cursor in match.every(Cursor)],
    }
