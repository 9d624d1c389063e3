"""How bots, scenes, HUDs and reports read a match of Block Buddies."""

from collections.abc import Mapping

from blockbuddies.components import Score
from blockbuddies.components.blocks import (
    BOARD,
    Block,
    Blueprint,
    Board,
    Cursor,
    Plot,
    Pouch,
    Toolkit,
    Walking,
)
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.match import Match
from blockbuddies.games.blocks.models import BlockRow


def blocks_of(match: Match) -> Mapping[Cell, Block]:
    return match.the(Board).blocks


def plot_of(match: Match) -> Plot:
    return next(iter(match.every(Plot)), BOARD)


def wanted_of(match: Match) -> Mapping[Cell, Block]:
    """The ghost model, if there is one."""
    return next((blueprint.blocks for blueprint in match.every(Blueprint)), {})


def toolkit_of(match: Match, seat: int) -> Toolkit:
    return next(toolkit for cursor, toolkit in match.query(Cursor, Toolkit) if cursor.seat == seat)


def walkers_of(match: Match) -> dict[int, Walking]:
    """By seat."""
    return {cursor.seat: walking for cursor, walking in match.query(Cursor, Walking)}


def cursor_of(match: Match, seat: int) -> Cursor:
    return next(cursor for cursor in match.every(Cursor) if cursor.seat == seat)


def pouches_of(match: Match) -> dict[int, Pouch]:
    """By seat."""
    return {cursor.seat: pouch for cursor, pouch in match.query(Cursor, Pouch)}


def scores(match: Match) -> list[int]:
    return [score.points for score in match.every(Score)]


def rows(match: Match) -> tuple[BlockRow, ...]:
    blocks = sorted(blocks_of(match).items())
    return tuple(BlockRow(*cell, each.owner, each.color, each.piece, each.turn) for cell, each in blocks)


def report(match: Match) -> dict[str, object]:
    return {
        "winner": match.winner,
        "scores": scores(match),
        "blocks": [list(row.short) for row in rows(match)],
        "cursors": [{"cell": list(cursor.cell), "color": cursor.color} for cursor in match.every(Cursor)],
    }
