"""How bots, scenes, HUDs and reports read a match of Block Buddies."""

from collections.abc import Mapping

from blockbuddies.components import Score
from blockbuddies.components.blocks import Block, Blueprint, Board, Cursor, Pouch
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.match import Match


def blocks_of(match: Match) -> Mapping[Cell, Block]:
    return match.the(Board).blocks


def wanted_of(match: Match) -> Mapping[Cell, str]:
    """The colours of the ghost model, if there is one."""
    return next((blueprint.colors for blueprint in match.every(Blueprint)), {})


def cursor_of(match: Match, seat: int) -> Cursor:
    return next(cursor for cursor in match.every(Cursor) if cursor.seat == seat)


def pouches_of(match: Match) -> dict[int, Pouch]:
    """By seat."""
    return {cursor.seat: pouch for cursor, pouch in match.query(Cursor, Pouch)}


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
