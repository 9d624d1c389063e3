"""How bots, scenes, HUDs and reports read a match of Block Buddies."""

from collections.abc import Mapping

from blockbuddies.components import Score
from blockbuddies.components.blocks import Block, Cursor
from blockbuddies.core.events.blocks import Cell
from blockbuddies.core.match import Match
from blockbuddies.systems.blocks.placement import Placement


def blocks_of(match: Match) -> Mapping[Cell, Block]:
    return match.system(Placement).blocks


def scores(match: Match) -> list[int]:
    return [score.points for score in match.every(Score)]


def report(match: Match) -> dict[str, object]:
    return {
        "winner": match.winner,
        "scores": scores(match),
        "blocks": [[*cell, block.owner, block.color] for cell, block in sorted(blocks_of(match).items())],
        "cursors": [{"cell": list(cursor.cell), "color": cursor.color} for cursor in match.every(Cursor)],
    }
