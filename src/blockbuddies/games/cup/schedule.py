"""The matches of a cup.

Chance decides the order of the games and who is drawn where. The shape is fixed, and in it everyone plays
each mode equally often, meets each rival equally often, and never sits out two matches running.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from blockbuddies.core.tick import ticks

T = TypeVar("T")
Kind = tuple[str, str]  # a game and its mode
Plan = Iterator[tuple[Kind, tuple[int, ...]]]  # with who is in each seat

PLAYER_COUNTS = range(2, 5)
SEEDS = 2**31

_TWO_LIVES = {"lives": 2, "round_ticks": (ticks(20), ticks(18), ticks(12))}
# What makes each match short: nine or ten of them, with their cards, take about 15 minutes.
SHORT_RULES: dict[Kind, dict[str, object]] = {
    ("blocks", "classic"): {"round_ticks": ticks(60)},
    ("blocks", "goldrush"): {"round_ticks": ticks(70)},
    ("tag", "classic"): {"round_ticks": ticks(20), "points_to_win": 2},
    ("tag", "stopwatch"): {"round_ticks": ticks(25), "laps": 1},
    ("quicktag", "classic"): _TWO_LIVES,
    ("quicktag", "stopwatch"): {"round_ticks": ticks(20), "laps": 1},
    ("quicktag", "ghosts"): _TWO_LIVES,
}
# For the modes whose own goal names the usual numbers.
SHORT_GOALS = {
    ("tag", "classic"): "Don't be IT when the time runs out. Touch to pass it on. First to 2 points wins.",
    ("quicktag", "classic"): "Whoever is IT at zero loses one of two lives. The last one left wins.",
}
DUEL_GAMES, MELEE_GAME = ("blocks", "tag"), "quicktag"  # for two at a time, and for everyone at once
NOT_FOR_TWO = ("quicktag", "ghosts")  # it would end as the first ghost rose

PAIRS_OF_THREE = ((0, 1), (1, 2), (2, 0))
PAIRS_OF_FOUR = (((0, 1), (2, 3)), ((2, 0), (3, 1)), ((1, 2), (0, 3)))


class Fixture(Struct, frozen=True):
    game: str
    mode: str
    players: tuple[int, ...]  # by seat; each is an index into the cup's players
    seed: Annotated[int, Meta(ge=0, lt=SEEDS)]
    double: bool = False  # its points count twice


def draw(players: int, random: Random) -> tuple[Fixture, ...]:
    def shuffled(items: Sequence[T]) -> list[T]:
        return random.sample(items, len(items))

    def modes(game: str) -> list[Kind]:
        return shuffled([kind for kind in SHORT_RULES if kind[0] == game])

    duels = list(chain(*zip(*map(modes, shuffled(DUEL_GAMES)), strict=False)))  # the games take turns
    plan = {2: _for_two, 3: _for_three, 4: _for_four}[players](duels, modes(MELEE_GAME))
    drawn = shuffled(range(players))
    *others, final = (
        Fixture(*kind, tuple(drawn[place] for place in places), random.randrange(SEEDS))
        for kind, places in plan
    )
    # Everyone is in the final. Were it not double, a quarter of the cups for two would end level.
    return (*others, replace(final, double=True))


def _for_two(duels: Sequence[Kind], melees: Sequence[Kind]) -> Plan:
    """Two halves. In the second, each has the other's seat."""
    for half, melee in enumerate([melee for melee in melees if melee != NOT_FOR_TWO][:2]):
        for number, kind in enumerate([*duels, melee]):
            yield kind, _turned(2, half + number)


def _for_three(duels: Sequence[Kind], melees: Sequence[Kind]) -> Plan:
    """Between matches for all three, every pair plays one duel."""
    yield melees[0], _turned(3, 0)
    for leg, way in enumerate((1, -1), start=1):
        yield from ((duels[leg], pair[::way]) for pair in PAIRS_OF_THREE)
        yield melees[leg], _turned(3, leg)


def _for_four(duels: Sequence[Kind], melees: Sequence[Kind]) -> Plan:
    """Three times over, two pairs play the same duel and then all four meet."""
    for leg, pairs in enumerate(PAIRS_OF_FOUR):
        yield from ((duels[leg], pair) for pair in pairs)
        yield melees[leg], _turned(4, leg)


def _turned(players: int, by: int) -> tuple[int, ...]:
    return tuple((seat + by) % players for seat in range(players))
