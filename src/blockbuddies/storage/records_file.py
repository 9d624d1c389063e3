"""What records.json holds, and how a file of an earlier format is brought up to date as it is read."""

from collections.abc import Callable
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from blockbuddies.core.buddies import Boost, Buddy
from blockbuddies.core.names import composed, require_clean
from blockbuddies.party.players import DeviceName, migrated_id
from blockbuddies.party.roster import numbered
from blockbuddies.storage.careers import Career

FORMAT = 3
Count = Annotated[int, Meta(ge=0, lt=10**9)]


Record = dict[str, Count]  # one person's tallies and bests

TALLIES = ("cups", "cup_wins", "match_wins", "best_points", "best_streak")  # the last two are in one cup


class Remembered(Struct, frozen=True):
    buddy: Buddy
    boost: Boost = 0
    device: DeviceName = ""  # that they last played on, such as "Keys 1"


class PastCup(Struct, frozen=True):
    day: date
    winners: tuple[str, ...]
    others: tuple[str, ...]  # in the order of their places. One who has been forgotten has no name
    margin: Count  # in points

    def renamed(self, new_name: Callable[[str], str]) -> "PastCup":
        winners, others = tuple(map(new_name, self.winners)), tuple(map(new_name, self.others))
        return replace(self, winners=winners, others=others)


class RecordsFile(Struct):
    format: int
    names: dict[str, Record] = {}  # the latest to play first
    counted: list[str] = []  # the ids of the latest cups, saved in the same write as their figures
    buddies: dict[str, Remembered] = {}  # by name
    story: list[PastCup] = []  # the latest first
    cups: Count = 0  # that people have finished
    ids: dict[str, Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]] = {}  # by name
    careers: dict[str, Career] = {}  # by id

    def __post_init__(self) -> None:
        self.format = FORMAT
        self.cups = max([self.cups, *(each.get("cups", 0) for each in self.names.values())])
        self._compose_names()
        for name, record in self.names.items():
            require_clean(name)
            self.names[name] = dict.fromkeys(TALLIES, 0) | record
            self.ids.setdefault(name, migrated_id(name))

    def _compose_names(self) -> None:
        """A text editor may have encoded their accents apart from the letters."""
        self.names = {composed(name): record for name, record in self.names.items()}
        self.buddies = {composed(name): look for name, look in self.buddies.items()}
        self.ids = {composed(name): id for name, id in self.ids.items()}
        self.story = [cup.renamed(composed) for cup in self.story]

    def name_of(self, local_id: str) -> str | None:
        return next((name for name in self.names if self.ids[name] == local_id), None)

    def drop_passing_name(self, local_id: str) -> None:
        """A name stays for good once it is in the story of a cup."""
        if (name := self.name_of(local_id)) and not self.names[name]["cups"]:
            for table in (self.names, self.buddies, self.ids):
                table.pop(name, None)

    def enter(self, local_id: str, name: str) -> str:
        """The name under which someone is kept. If they are new, and it is another's, it gets a number."""
        name = self.name_of(local_id) or numbered(name, self.names)
        self.names.setdefault(name, dict.fromkeys(TALLIES, 0))
        self.ids[name] = local_id
        return name
