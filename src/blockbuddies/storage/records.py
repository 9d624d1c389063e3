"""The people who have played in a Party Cup: their buddies, what each has achieved, and the story so far."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.core.buddies import HATS, PRIZE_HATS, Boost, Buddy
from blockbuddies.core.game import HUMAN, Best
from blockbuddies.core.language import N_
from blockbuddies.core.names import require_clean
from blockbuddies.cup.awards import longest_streak
from blockbuddies.cup.cup import Cup
from blockbuddies.cup.scoring import Line, showings
from blockbuddies.storage.document import Document
from blockbuddies.storage.save_queue import SaveQueue

FORMAT = 2
CUPS_REMEMBERED, CUPS_TOLD = 20, 200
FORGOTTEN = N_("A guest")  # in the story, in the place of a name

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
    figures = [("best_points", line.points), ("best_streak", longest_streak(cup, line.player))]
    for each in own:
        if best := kept.get((each.fixture.game, each.fixture.mode)):
            figures.append((best.key, each.ranking_score))
    for key, figure in figures:
        record[key] = max(record[key], figure)


class Remembered(Struct, frozen=True):
    buddy: Buddy
    boost: Boost = 0


class PastCup(Struct, frozen=True):
    day: date
    winners: tuple[str, ...]
    others: tuple[str, ...]  # in the order of their places. One who has been forgotten has no name
    margin: Count  # in points


class _File(Struct):
    format: int
    names: dict[str, Record] = {}  # the latest to play first
    counted: list[str] = []  # the ids of the latest cups, saved in the same write as their figures
    buddies: dict[str, Remembered] = {}  # by name
    story: list[PastCup] = []  # the latest first
    cups: Count = 0  # that people have finished

    def __post_init__(self) -> None:
        self.format, self.cups = (
            FORMAT,
            max([self.cups, *(each.get("cups", 0) for each in self.names.values())]),
        )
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

    @property
    def buddies(self) -> dict[str, Remembered]:
        return self._document.content.buddies

    @property
    def story(self) -> list[PastCup]:
        def shown(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(each or FORGOTTEN for each in names)

        story = self._document.content.story
        return [replace(each, winners=shown(each.winners), others=shown(each.others)) for each in story]

    @property
    def hats(self) -> list[str]:
        """Those that may be worn, with the latest prize first."""
        won = (hat for hat, cups in reversed(PRIZE_HATS.items()) if self._document.content.cups >= cups)
        return [*won, *HATS]

    def has_counted(self, cup: Cup) -> bool:
        return cup.id in self._document.content.counted

    def welcome(self, cup: Cup) -> None:
        """Keep its people's names and buddies, even if they never finish it."""
        people = [index for index in cup.present if cup.players[index].kind == HUMAN]
        looks = {cup.players[i].name: Remembered(cup.buddy_of(i), cup.players[i].boost) for i in people}

        def add(file: _File) -> None:
            file.names = {name: new_record() for name in looks} | file.names
            file.buddies |= looks

        if any(self.buddies.get(name) != look for name, look in looks.items()):
            self._report(self._document.change(add))

    def count(self, cup: Cup) -> None:
        """However often it is given one finished cup, that counts once."""
        lines = cup.standings
        names = [cup.players[line.player].name for line in lines]
        winners = sum(line.place == 1 for line in lines)
        margin = lines[0].points - lines[winners].points if lines[winners:] else 0
        told = PastCup(
            datetime.now().astimezone().date(), tuple(names[:winners]), tuple(names[winners:]), margin
        )
        people = [line for line in lines if cup.players[line.player].kind == HUMAN]

        def add(file: _File) -> None:
            if cup.id in file.counted:
                return
            for line in people:
                _add(file.names.setdefault(cup.players[line.player].name, new_record()), cup, line)
            file.counted = [*file.counted, cup.id][-CUPS_REMEMBERED:]
            if people:
                file.story, file.cups = [told, *file.story][:CUPS_TOLD], file.cups + 1

        self._report(self._document.change(add))

    def forget(self, name: str) -> None:
        def unnamed(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple("" if each == name else each for each in names)

        def remove(file: _File) -> None:
            file.names.pop(name, None)
            file.buddies.pop(name, None)
            file.story = [
                replace(each, winners=unnamed(each.winners), others=unnamed(each.others))
                for each in file.story
            ]

        self._report(self._document.change(remove))

    def restore(self) -> None:
        """Write the file again if it has vanished."""
        self._report(self._document.restore())

    def _report(self, notice: str | None) -> None:
        if notice:
            self._tell(notice)
