"""The names of the people who have played in a Party Cup, and what each has achieved."""

from collections.abc import Callable
from itertools import groupby
from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.catalog import HUMAN
from blockbuddies.games.cup.scoring import Line, showings
from blockbuddies.storage.cup import Cup
from blockbuddies.storage.document import Document
from blockbuddies.storage.names import require_clean
from blockbuddies.storage.save_queue import SaveQueue

FORMAT = 1
CUPS_REMEMBERED = 20

Count = Annotated[int, Meta(ge=0, lt=10**9)]


class Record(Struct):
    cups: Count = 0
    cup_wins: Count = 0
    match_wins: Count = 0
    best_points: Count = 0  # in one cup
    best_streak: Count = 0  # matches won in a row, in one cup
    best_blocks: Count = 0  # owned at the end of a match of Classic
    best_gold_rush: Count = 0

    def add(self, cup: Cup, line: Line) -> None:
        own = list(showings(line.player, cup.played))

        def scores(game: str, mode: str) -> list[int]:
            return [each.merit for each in own if (each.fixture.game, each.fixture.mode) == (game, mode)]

        streaks = [len(list(run)) for won, run in groupby(showing.won for showing in own) if won]
        self.cups += 1
        self.cup_wins += line.place == 1
        self.match_wins += line.wins
        self.best_points = max(self.best_points, line.points)
        self.best_streak = max([self.best_streak, *streaks])
        self.best_blocks = max([self.best_blocks, *scores("blocks", "classic")])
        self.best_gold_rush = max([self.best_gold_rush, *scores("blocks", "goldrush")])


class _File(Struct):
    format: int
    names: dict[str, Record] = {}  # the latest to play first
    counted: list[str] = []  # the ids of the latest cups, saved in the same write as their figures

    def __post_init__(self) -> None:
        for name in self.names:
            require_clean(name)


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
            file.names = {each.name: Record() for each in cup.players if each.kind == HUMAN} | file.names

        self._report(self._document.change(add))

    def count(self, cup: Cup) -> None:
        """However often it is given one finished cup, that counts once."""

        def add(file: _File) -> None:
            if cup.id in file.counted:
                return
            for line in cup.standings:
                if (player := cup.players[line.player]).kind == HUMAN:
                    file.names.setdefault(player.name, Record()).add(cup, line)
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
