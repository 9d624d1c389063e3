"""The latest Party Cup, finished or not."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from blockbuddies.catalog import GAMES, SEAT_KINDS
from blockbuddies.games.cup import scoring
from blockbuddies.games.cup.schedule import PLAYER_COUNTS, SHORT_RULES, Fixture, draw
from blockbuddies.games.cup.scoring import Line, Merits
from blockbuddies.storage.document import Document
from blockbuddies.storage.names import require_clean

FORMAT = 1
MOST_MATCHES = 20

Merit = Annotated[int, Meta(gt=-(10**9), lt=10**9)]


class Player(Struct, frozen=True):
    name: str
    kind: str  # a person or a bot's skill, as for a seat

    def __post_init__(self) -> None:
        require_clean(self.name)
        if self.kind not in SEAT_KINDS:
            raise ValueError(f"a player's kind must be one of {', '.join(SEAT_KINDS)}")


class Cup(Struct, frozen=True):
    """The standings are not stored but follow from the results, so the two cannot disagree."""

    format: int
    id: Annotated[str, Meta(max_length=32)]
    players: tuple[Player, ...]
    fixtures: Annotated[tuple[Fixture, ...], Meta(min_length=1, max_length=MOST_MATCHES)]
    results: tuple[tuple[Merit, ...], ...] = ()  # of the first so many fixtures

    def __post_init__(self) -> None:
        count = len(self.players)
        if count not in PLAYER_COUNTS or len({player.name.casefold() for player in self.players}) < count:
            raise ValueError("a cup needs two to four players, each with a name of their own")
        for number, fixture in enumerate(self.fixtures, start=1):
            if (fixture.game, fixture.mode) not in SHORT_RULES:
                raise ValueError(f"match {number} is of a game or mode that cups do not have")
            seats = len(fixture.players)
            known = set(fixture.players) & set(range(count))
            if len(known) < seats or seats not in GAMES[fixture.game].mode(fixture.mode).seat_counts:
                raise ValueError(f"match {number} has the wrong players")
        sizes = [len(fixture.players) for fixture in self.fixtures]
        if [len(merits) for merits in self.results] != sizes[: len(self.results)]:
            raise ValueError("the results do not fit the matches")

    @classmethod
    def drawn(cls, players: Sequence[Player], random: Random) -> Self:
        return cls(FORMAT, f"{random.getrandbits(64):016x}", tuple(players), draw(len(players), random))

    @property
    def finished(self) -> bool:
        return len(self.results) == len(self.fixtures)

    @property
    def next_fixture(self) -> Fixture:
        return self.fixtures[len(self.results)]

    @property
    def played(self) -> list[tuple[Fixture, Merits]]:
        return list(zip(self.fixtures, self.results, strict=False))

    @property
    def standings(self) -> list[Line]:
        return scoring.standings(len(self.players), self.played)

    def with_result(self, merits: Sequence[int]) -> Self:
        return replace(self, results=(*self.results, tuple(merits)))


def cup_file() -> Document[Cup]:
    return Document("cup.json", Cup, FORMAT)
