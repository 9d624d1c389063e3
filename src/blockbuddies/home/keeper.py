"""Saves what a party's changes call for: the host's cup, and each home's own records."""

from collections.abc import Callable
from functools import cached_property

from blockbuddies.core.language import N_
from blockbuddies.core.library import Library
from blockbuddies.home.base import Home
from blockbuddies.home.campaign_keeper import CampaignKeeper
from blockbuddies.party.actions import ReplaceCup
from blockbuddies.party.cup.cup import Cup
from blockbuddies.party.state import Playing, Podium, Practice, Result, Standings, Voting
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.records import Records
from blockbuddies.storage.save_queue import SaveQueue


class Keeper:
    def __init__(
        self, home: str, games: Library, saves: SaveQueue, tell: Callable[[str | None], None]
    ) -> None:
        self._file, self._tell = cup_file(games, home, saves), tell
        self._games, self._saves = games, saves
        self.records = Records(games, tell, saves)
        self.new_hat = ""  # that the latest cup unlocked
        self._saved: Cup | None = None
        self._phase: type | None = None
        self._counted: tuple[str, int, int] | None = None  # the latest single game

    @cached_property
    def campaign(self) -> CampaignKeeper:
        """Only for a library that has a game with one."""
        return CampaignKeeper(self._games, self._saves, self._tell)

    def load(self) -> Cup | None:
        """The saved cup, unless all of it has been played and counted."""
        self._saved, notice = self._file.load()
        self._tell(notice)
        done = self._saved and self._saved.finished and self.records.has_counted(self._saved)
        return None if done else self._saved

    def seen_modes(self, games: Library) -> tuple[str, ...]:
        """The modes that the last cups had. A new cup plays the others first."""
        return self._saved.seen_after(games) if self._saved else ()

    def follow(self, home: Home) -> None:
        """Call it after each change. The cup is saved before it is counted, so a kill loses nothing."""
        entered = self._phase is not type(home.party.phase)
        self._phase = type(home.party.phase)
        if home.is_host and entered and isinstance(home.party.phase, Voting | Practice | Playing | Standings):
            self._catch_up(home)
        if not home.is_host and (lineup := home.party.lineup) and lineup.level is not None:
            self.campaign.show_stars(home, lineup)
        phase, cup = home.party.phase, home.party.cup
        if isinstance(phase, Result) and not phase.lineup.in_cup and phase.lineup.level is None:
            self._count_single_game(home, phase)
        if home.is_host and cup and cup != self._saved:
            self._saved = cup
            self._tell(self._file.save(cup))
        if cup and isinstance(phase, Podium) and not self.records.has_counted(cup):
            hats = self.records.hats
            self.records.count(cup, home.id)
            self.new_hat = next((hat for hat in self.records.hats if hat not in hats), "")

    def restore(self) -> None:
        """Each result is saved as it comes, so this matters only if a file has vanished since."""
        self._tell(self._file.restore())
        self.records.restore()

    def _count_single_game(self, home: Home, result: Result) -> None:
        if (match := (home.party.host, result.lineup.number, result.lineup.seed)) != self._counted:
            self._counted = match
            self.records.count_match(result, home.id)

    def _catch_up(self, home: Home) -> None:
        newer = self._file.moved_on(self._saved) if self._saved and home.party.cup else None
        if newer and not home.act(ReplaceCup(newer)):
            self._saved = newer
            self._tell(N_("This cup has been played on elsewhere, so it goes on from there."))
