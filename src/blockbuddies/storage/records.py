"""The names of the people who have played in a Party Cup, and what each has achieved."""

from collections.abc import Callable
from itertools import groupby
from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.catalog import GAMES
from blockbuddies.core.game import HUMAN, Best
from blockbuddies.cup.scoring import Line, showings
from blockbuddies.storage.cup import Cup
from blockbuddies.storage.document import Document
from blockbuddies.storage.names import require_clean
from blockbuddies.storage.save_queue import SaveQueue

FORMAT = 1
CUPS_REMEMBERED = 20

Count = Annotated[int, Meta(ge=0, lt=10**9)]


Record = dict[str, Count]  # one person's tallies and bests

TALLIES = ("cups", "cup_wins", "match_wins", "best_points", "best_streak")  # the last two are in one cup


def bests() -> dict[tuple[str, str], Best]:
    """The records that modes keep, by game and mode."""
    return {
        (game.id, id): mode.best for game in GAMES.values() for id, mode in game.modes.items() if mode.best
    }


def new_record() -> Record:
    return dict.fromkeys((*TALLIES, *(best.key for best in bests().values())), 0)


def _add(record: Record, cup: Cup, line: Line) -> None:
    own, kept = list(showings(line.player, cup.played)), bests()
    record["cups"] += 1
    record["cup_wins"] += line.place == 1
    record["match_wins"] += line.wins
    figures = [("best_points", line.points)]
    figures += (("best_streak", len(list(run))) for won, run in groupby(each.won for each in own) if won)
    for each in own:
        if best := kept.get((each.fixture.game, each.fixture.mode)):
            figures.append((best.key, each.ranking_score))
    for key, figure in figures:
        record[key] = max(record[key], figure)


class _File(Struct):
    format: int
    names: dict[str, Record] = {}  # the latest to play first
    counted: list[str] = []  # the ids of the latest cups, saved in the same write as their figures

    def __post_init__(self) -> None:
        for name, record in self.names.items():
            require_clean(name)
            self.names[name] = new_record() | record


class Records:
    def __init__(self, tell: Callable[[str], None], saves: SaveQueue | None = None) -> None:
        """`tell` hears of any trouble with the file."""
        self._tell = tell
        self._document = Document("records.json", _File(FORMAT), FORMAT, saves)
        self._report(self._document.load())

    @property
    def by_name(self) -> dict[str, Record]:
        return self._document.content.names

    def has_counted(self, cup: Cup) -> bool:
        return cup.id in self._document.content.counted

    def welcome(self, cup: Cup) -> None:
        """Keep its people's names, even if they never finish it."""

        def add(file: _File) -> None:
            file.names = {each.name: new_record() for each in cup.players if each.kind == HUMAN} | file.names

        self._report(self._document.change(add))

    def count(self, cup: Cup) -> None:
        """However often it is given one finished cup, that counts once."""

        def add(file: _File) -> None:
            if cup.id in file.counted:
                return
            for line in cup.standings:
                if (player := cup.players[line.player]).kind == HUMAN:
                    _add(file.names.setdefault(player.name, new_record()), cup, line)
            file.counted = [*file.counted, cup.id][-CUPS_REMEMBERED:]

        self._report(self._document.change(add))

    def forget(self, name: str) -> None:
        def remove(file: _File) -> None:
            file.names.pop(name, None)

        self._report(self._document.change(remove))

    def restore(self) -> None:
        """Write the file again if it has vanished."""
        self._report(self._document.restore())

    def _report(self, notice: str | None) -> None:
        if notice:
            self._tell(notice)
