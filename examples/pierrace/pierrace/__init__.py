"""Pier Race, the game of the second tutorial."""

from collections.abc import Iterator
from pathlib import Path

from blockbuddies import kit
from blockbuddies.kit import System, Tick, every, query


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True

    round_ticks: kit.Duration = kit.ticks(40)
    stragglers_ticks: kit.Duration = kit.ticks(5)


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    yield [plate]
    yield from kit.place_toys(plate)
    for seat, place in enumerate(kit.spread(plate.marked("start"), seats, dice), start=1):
        yield kit.buddy(seat, *place)


class ScorePlaces(System):
    """A point for finishing, and one for each rival who is slower."""

    def process(self, tick: Tick) -> None:
        for score, finished in query(kit.Score, kit.Finished):
            score.points = len(every(kit.Seat)) + 1 - finished.place


class Runner(kit.CourseBot):
    def decide(self, match: kit.Match, me: kit.Position) -> kit.Intent | None:
        x, z, y = match.the(kit.Plate).marked("goal")[0].place
        return kit.Intent(x, z, y=y)


GAME = kit.island_game(
    "pierrace",
    "Pier Race",
    goal="Be first to the end of the pier.",
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [
        *kit.toy_systems(),
        kit.PassCheckpoints(),
        kit.Respawn(),
        kit.ReachGoal(),
        ScorePlaces(),
        kit.EndAfterFirstFinish(rules.stragglers_ticks),
    ],
    bot=Runner,
    arenas=["The Pier"],
    arena_folder=Path(__file__).parent,
    twists=["ice", "wind"],
    genre="race",
    tune="summit",
)
