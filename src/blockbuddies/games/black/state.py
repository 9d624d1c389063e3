"""How bots, scenes, HUDs and reports read a match of Black."""

from blockbuddies.components.black import Puzzle
from blockbuddies.core.game import Report
from blockbuddies.core.match import Match
from blockbuddies.systems.black.level import Gesture, Rulebook


def next_move(match: Match) -> Gesture:
    return match.the(Rulebook).level.hint(match.the(Puzzle).state)


def report(match: Match) -> dict[str, object]:
    puzzle = match.the(Puzzle)
    return {"level": puzzle.number, "name": puzzle.name, "moves": puzzle.moves}


def summary(report: Report) -> str:
    return f"level {report['level']}, {report['name']}: solved in {report['moves']} moves"
