"""The latest Party Cup, finished or not."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import SEAT_KINDS
from blockbuddies.cup import scoring
from blockbuddies.cup.schedule import PLAYER_COUNTS, Fixture, draw
from blockbuddies.cup.scoring import Line, RankingScores
from blockbuddies.storage.document import read_document, write_document
from blockbuddies.storage.files import data_folder, stamped, vanished
from blockbuddies.storage.names import require_clean
from blockbuddies.storage.save_queue import Save, SaveQueue

FORMAT = 1
MOST_MATCHES = 20

RankingScore = Annotated[int, Meta(gt=-(10**9), lt=10**9)]


class CupPlayer(Struct, frozen=True):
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
    players: tuple[CupPlayer, ...]
    fixtures: Annotated[tuple[Fixture, ...], Meta(min_length=1, max_length=MOST_MATCHES)]
    results: tuple[tuple[RankingScore, ...], ...] = ()  # of the first so many fixtures

    def __post_init__(self) -> None:
        count = len(self.players)
        if count not in PLAYER_COUNTS or len({player.name.casefold() for player in self.players}) < count:
            raise ValueError("a cup needs two to four players, each with a name of their own")
        for number, fixture in enumerate(self.fixtures, start=1):
            mode = GAMES[fixture.game].modes.get(fixture.mode) if fixture.game in GAMES else None
            if not (mode and mode.cup):
                raise ValueError(f"match {number} is of a game or mode that cups do not have")
            seats = len(fixture.players)
            known = set(fixture.players) & set(range(count))
            if len(known) < seats or seats not in mode.seats:
                raise ValueError(f"match {number} has the wrong players")
        sizes = [len(fixture.players) for fixture in self.fixtures]
        if [len(ranking_scores) for ranking_scores in self.results] != sizes[: len(self.results)]:
            raise ValueError("the results do not fit the matches")

    @classmethod
    def drawn(cls, players: Sequence[CupPlayer], random: Random) -> Self:
        return cls(FORMAT, f"{random.getrandbits(64):016x}", tuple(players), draw(len(players), random))

    @property
    def finished(self) -> bool:
        return len(self.results) == len(self.fixtures)

    @property
    def next_fixture(self) -> Fixture:
        return self.fixtures[len(self.results)]

    @property
    def played(self) -> list[tuple[Fixture, RankingScores]]:
        return list(zip(self.fixtures, self.results, strict=False))

    @property
    def standings(self) -> list[Line]:
        return scoring.standings(len(self.players), self.played)

    def with_result(self, ranking_scores: Sequence[int]) -> Self:
        return replace(self, results=(*self.results, tuple(ranking_scores)))

    def continues(self, earlier: "Cup") -> bool:
        return earlier.id == self.id and self.results[: len(earlier.results)] == earlier.results


class CupFile:
    """cup.json. Two cups cannot be merged, so if it has changed underneath, ours is saved beside it."""

    def __init__(self, saves: SaveQueue) -> None:
        self._saves, self._path = saves, data_folder() / "cup.json"
        self._loaded = False
        self._seen: Cup | None = None  # what the file held when it was last loaded or written
        self._cup: Cup | None = None  # the one being played
        self._copies: dict[str, Path] = {}  # by the cup's id

    def load(self) -> tuple[Cup | None, str | None]:
        """The cup, if there is one, and any notice."""
        if self in self._saves.contents(CupFile):
            return self._cup, None
        self._loaded = True
        try:
            self._seen, notice = read_document(self._path, Cup, FORMAT)
        except UserError as error:
            return None, f"{error}."
        self._cup = self._seen
        return self._cup, notice

    def save(self, cup: Cup) -> str | None:
        """It may replace the cup that `load` gave, but no other. Returns any notice."""
        self._saves.wait()
        if not self._loaded:
            self.load()
        self._cup = cup
        return self._saves.save(self._path, Save("cup", partial(self._write, cup), self))

    def restore(self) -> str | None:
        """Write the file again if it has vanished."""
        gone = vanished(self._path) and not self._saves.owes(self._path)
        return self.save(self._cup) if gone and self._cup else None

    def moved_on(self, cup: Cup) -> Cup | None:
        """The same cup as another copy of the game has played it, if that has got at least as far."""
        if self in self._saves.contents(CupFile):
            return None  # our results are not yet safe
        with suppress(UserError):
            stored, _ = read_document(self._path, Cup, FORMAT)
            if stored and stored != cup and stored.id == cup.id and len(stored.results) >= len(cup.results):
                self._cup = self._seen = stored
                self._copies.pop(cup.id, None)
                return stored
        return None

    def _write(self, cup: Cup) -> str | None:
        stored, notice = read_document(self._path, Cup, FORMAT)
        if stored is None or stored == self._seen or cup.continues(stored):
            write_document(self._path, cup)
            self._seen = cup
            return notice
        told = cup.id in self._copies
        write_document(copy := self._copies.get(cup.id) or stamped(self._path, "copy"), cup)
        self._copies[cup.id] = copy
        return (
            None if told else f"The saved cup has changed and is kept, so this one is saved as {copy.name}."
        )


def cup_file(saves: SaveQueue | None = None) -> CupFile:
    """The one whose save is still owed, if there is one."""
    saves = saves or SaveQueue()
    return next(iter(saves.contents(CupFile)), None) or CupFile(saves)
