"""The matches of a cup.

Chance decides the order of the games and who is drawn where. The shape is fixed, and in it everyone plays
each mode equally often, meets each rival equally often, and never sits out two matches running.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from random import Random
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.core.game import Mode

T = TypeVar("T")
Kind = tuple[str, str]  # a game and its mode
Plan = Iterator[tuple[Kind, tuple[int, ...]]]  # with who is in each seat

PLAYER_COUNTS = range(2, 5)
SEEDS = 2**31

MOST_DUELS = 4  # kinds of them in one cup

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

    def kinds(duels: bool) -> list[Kind]:
        """The games take turns."""
        by_game = [
            shuffled([(game.id, mode.id) for mode in game.modes.values() if _suits(mode, players, duels)])
            for game in shuffled(list(GAMES.values()))
        ]
        return [kind for kind in chain(*zip_longest(*by_game)) if kind]

    shape = {2: _for_two, 3: _for_three, 4: _for_four}[players]
    plan = shape(kinds(duels=True)[:MOST_DUELS], kinds(duels=False))
    drawn = shuffled(range(players))
    *others, final = (
        Fixture(*kind, tuple(drawn[place] for place in places), random.randrange(SEEDS))
        for kind, places in plan
    )
    # Everyone is in the final. Were it not double, a quarter of the cups for two would end level.
    return (*others, replace(final, double=True))


def _suits(mode: Mode[Any], players: int, as_duel: bool) -> bool:
    """A mode is played by two at a time only if it cannot take more."""
    if not mode.cup or as_duel != (mode.seats[-1] == 2):
        return False
    return as_duel or (players in mode.seats and players >= mode.cup.least_players)


def _for_two(duels: Sequence[Kind], melees: Sequence[Kind]) -> Plan:
    """Two halves. In the second, each has the other's seat."""
    for half, melee in enumerate(melees[:2]):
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
