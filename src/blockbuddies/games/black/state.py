"""How bots, scenes, HUDs and reports read a match of Black."""

from typing import Any

from blockbuddies.components.black import Puzzle
from blockbuddies.core.game import Report
from blockbuddies.core.match import Match
from blockbuddies.systems.black.level import WAIT, Gesture, Level, Rulebook


def level_of(match: Match) -> Level[Any]:
    """The stage in play."""
    return match.the(Rulebook).level(match.the(Puzzle))


def next_move(match: Match) -> Gesture:
    puzzle = match.the(Puzzle)
    return WAIT if puzzle.dark else level_of(match).hint(puzzle.state)


def light_left(match: Match) -> float:
    """From 1 as a level opens to 0 once it is won. Each stage has an equal share."""
    puzzle, level, stages = match.the(Puzzle), level_of(match), len(match.the(Rulebook).stages)
    own = 0 if puzzle.dark or match.over else min(1, level.light(puzzle.state) / level.light(level.start))
    return (stages - puzzle.stage - 1 + own) / stages


def report(match: Match) -> dict[str, object]:
    puzzle = match.the(Puzzle)
    return {"level": puzzle.number, "name": puzzle.name, "moves": puzzle.moves}


def summary(report: Report) -> str:
    return f"level {report['level']}, {report['name']}: solved in {report['moves']} moves"
