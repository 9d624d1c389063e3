"""A party: the island, its menu, and the way from there to a cup, a single game or another home."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from blockbuddies.app.devices import key_sets
from blockbuddies.app.party.cup import CupFlow
from blockbuddies.app.party.lobby import LobbyFlow
from blockbuddies.app.party.match import CupMatch
from blockbuddies.app.party.one_game import line_up
from blockbuddies.app.party.ready import ReadyFlow
from blockbuddies.app.shell import Shell
from blockbuddies.controls.guests import Guests
from blockbuddies.core.game import HUMAN, SKILLS, Ends, Game
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.setup import Setup
from blockbuddies.cup.cup import Cup
from blockbuddies.session import Live
from blockbuddies.storage.records import Records
from blockbuddies.ui.button import Choice
from blockbuddies.ui.hub import MENU_TUNE
from blockbuddies.ui.party.cup_menu import CupMenu
from blockbuddies.ui.party.guests import GuestsCard
from blockbuddies.ui.party.one_game import OneGameMenu
from blockbuddies.ui.party.online import NewsCard
from blockbuddies.ui.party.ready import billing_alone
from blockbuddies.ui.party.records import RecordsCard
from blockbuddies.ui.screen import Screen

if TYPE_CHECKING:
    from blockbuddies.app.party.hosting import Hosting
    from blockbuddies.app.party.online import OnlineParty
    from blockbuddies.net.invite import Address, Invite
    from blockbuddies.net.messages import SceneKind


def open_party(
    shell: Shell, to_hub: Callable[[], None], then: Callable[[PartyScreen], None] | None = None
) -> None:
    """The stack of screens is empty when this is called, and `to_hub` empties it again."""
    screen = PartyScreen(shell, to_hub)
    shell.ui.screens.push(screen)
    screen.cup_flow.begin()
    if then:
        then(screen)


class PartyScreen(Screen):
    """The bottom screen of a party. It draws nothing itself: one scene or match at a time lies over it."""

    def __init__(self, shell: Shell, to_hub: Callable[[], None]) -> None:
        super().__init__(shell.ui)
        self.shell, self._to_hub = shell, to_hub
        self._records = Records(self.ui.tell, shell.saves)
        self.guests = shell.guests = Guests(shell.party, self._records)
        self.cup_flow = CupFlow(self, self._records)
        self._show_again: Callable[[], None] | None = None  # if the guests change
        self._shown_for = (0, 0)  # the guests' version, and the number of screens
        self._online: OnlineParty | None = None
        self._planned: Setup | None = None  # the match that the command line asked to host
        self._turns = 0  # of single games, so that those who sit one out get the next

    @property
    def online(self) -> OnlineParty:
        if not self._online:
            from blockbuddies.app.party.online import OnlineParty

            self._online = OnlineParty(self)
        return self._online

    @property
    def practising(self) -> ReadyFlow | None:
        live = self.shell.live
        return live.flow if live and isinstance(live.flow, ReadyFlow) else None

    @property
    def _hosting(self) -> Hosting | None:
        return self._online.hosting if self._online else None

    @property
    def _visiting(self) -> bool:
        return bool(self._online and self._online.visiting)

    def host(self, direct: Address | None, setup: Setup | None, seats: Sequence[str]) -> None:
        """As the command line asks. With a `setup`, the menu offers that match."""
        self._planned = setup
        self.online.host(direct)
        for kind in seats if setup else ():
            if kind == HUMAN and self.guests.free_key_sets:
                self.guests.welcome(self.guests.free_key_sets[0])
            elif kind in SKILLS:
                self.guests.add(kind)
        assert self._hosting
        print(self._hosting.invite, flush=True)

    def visit(self, invite: Invite, people: int) -> None:
        self.to_island()
        for keys in self.guests.free_key_sets[:people]:
            self.guests.welcome(keys)
        self.online.visit(invite)

    def ask_to_part(self) -> None:
        self.online.ask_to_part()

    def to_island(self) -> None:
        self.clear()
        label = (
            N_("Menu")
            if self._visiting
            else N_("Go on")
            if self.cup_flow.cup
            else NC_("start the match", "Play")
            if self._planned
            else N_("Party Cup")
        )
        other_homes = None if self._visiting else lambda: self.online.show_ways()
        self.show(LobbyFlow(self.shell, self.guests, label, self._open_menu, other_homes).screen)
        self.tell_other_homes("island")

    def quit(self) -> None:
        self._to_hub()

    def key(self, key: str, down: bool) -> None:
        key_sets.press(self.shell, key, down)

    def update(self, seconds: float) -> None:
        if self._online:
            self._online.update()
        if not self.shell.live:
            self.ui.speaker.play_music(MENU_TUNE)
        version, screens = self._shown_for
        if self._show_again and version != self.guests.version and len(self.ui.screens) == screens:
            self._show_again()

    def save(self) -> None:
        """Each result is saved as it comes, so this matters only if a file has vanished since."""
        self.cup_flow.restore()
        self._records.restore()

    def close(self) -> None:
        self.save()
        if self._online:
            self._online.close()
        self.shell.guests = None
        self.shell.party.dismiss()
        super().close()

    def clear(self) -> None:
        """Close what is shown, before the next match takes its place as the live one."""
        self.ui.screens.pop_to(self)
        self.shell.party.seat(())

    def show(self, screen: Screen, open: bool = True, again: Callable[[], None] | None = None) -> None:
        self.ui.screens.pop_to(self)
        self.ui.screens.push(screen)
        self.guests.open, self._show_again = open, again
        self._shown_for = (self.guests.version, len(self.ui.screens))

    def back(self) -> Callable[[], None]:
        return partial(self.ui.screens.pop_to, self.ui.screens[-1])

    def _open_menu(self) -> None:
        start: list[Choice] = [("start", N_("Start the cup"), self.cup_flow.ask_to_start)]
        if self.cup_flow.cup:
            start = [
                ("start", N_("Go on with the cup"), self.cup_flow.go_on),
                ("new_cup", N_("New cup"), self.cup_flow.ask_to_start),
            ]
        elif planned := self._planned:
            play = partial(self.play_one, planned.game, planned.mode, planned)
            start = [
                ("start", planned.game.short_title, play),
                ("new_cup", N_("Party Cup"), self.cup_flow.ask_to_start),
            ]
        linking: list[Choice] = [("invite", N_("Invite"), lambda: self.online.show_invite())]
        if not self._hosting:
            linking.append(("join", N_("Join"), lambda: self.online.ask_for_a_code()))
        others = (
            (
                "one_game",
                N_("One game"),
                lambda: self.ui.screens.push(OneGameMenu(self.ui, self.play_one, self.back())),
            ),
            *linking,
            (
                "players",
                N_("Players"),
                lambda: self.ui.screens.push(GuestsCard(self.ui, self.guests, self.back())),
            ),
            ("phones", N_("Phones"), self.shell.open_phones),
            ("records", N_("Records"), self.show_records),
            ("settings", N_("Settings"), self.shell.open_settings),
            ("more_games", N_("More games"), self.quit),
        )
        if self._visiting:
            kept = [each for each in others if each[0] in ("players", "phones", "settings")]
            choices = [
                ("back", N_("Island"), self.back()),
                *kept,
                ("part", N_("Leave the party"), self.ask_to_part),
            ]
            words = N_("The host chooses the games, and this screen follows.")
            self.ui.screens.push(NewsCard(self.ui, N_("Visiting"), words, choices, back=self.back()))
        else:
            self.ui.screens.push(CupMenu(self.ui, self.cup_flow.choices, start, others, self.back()))

    def tell_other_homes(self, kind: SceneKind, cup: Cup | None = None, setup: Setup | None = None) -> None:
        if self._hosting:
            self._hosting.show(kind, cup, setup)

    def start_match(self, setup: Setup, record: Callable[[Live], None], go_on: Callable[[], None]) -> None:
        hosting = self._hosting if self._hosting and self._hosting.room.guests else None
        flow = hosting.match(setup, record, go_on) if hosting else CupMatch(self.shell, setup, record, go_on)
        self.show(flow.screen, open=False)

    def play_one(self, game: Game, mode: str, planned: Setup | None = None) -> None:
        self.clear()
        chosen, setup = line_up(self.ui, self.guests, game, mode, self._turns, planned)
        self._turns += 1
        self.shell.party.seat(chosen)

        def play() -> None:
            self.clear()
            self.shell.party.seat(chosen)
            self.start_match(setup, lambda _: None, self.to_island)

        if game.mode(mode).ends is Ends.NEVER:  # so there is nothing to practise for
            play()
        else:
            self.tell_other_homes("practice", None, setup)
            self.show(
                ReadyFlow(self.shell, setup, billing_alone(setup), play, self.to_island).screen, open=False
            )

    def show_records(self) -> None:
        self.ui.screens.push(RecordsCard(self.ui, self._records, self.back()))
