"""The party in the window: it shows whatever `screen_for` says of the party's state."""

from __future__ import annotations

import random
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from blockbuddies.app.devices import key_sets
from blockbuddies.app.party.campaign import CampaignMatch
from blockbuddies.app.party.gates import GatesFlow
from blockbuddies.app.party.keepsakes import Keepsakes
from blockbuddies.app.party.lobby import LobbyFlow
from blockbuddies.app.party.match import PartyMatch
from blockbuddies.app.party.menus import PartyMenus
from blockbuddies.app.party.practice import PracticeFlow
from blockbuddies.app.party.standings import StandingsScene
from blockbuddies.app.shell import Shell
from blockbuddies.controls.local_players import LocalPlayers, role_of
from blockbuddies.core.commands import Command
from blockbuddies.core.language import N_, joined
from blockbuddies.core.setup import Setup
from blockbuddies.core.steps import work_a_little
from blockbuddies.core.words import listed
from blockbuddies.home.base import Home
from blockbuddies.home.host import Host
from blockbuddies.home.keeper import Keeper
from blockbuddies.home.own_arenas import finding_own_arenas
from blockbuddies.party.actions import Action, Role
from blockbuddies.party.advance import open_party as first_state
from blockbuddies.party.lineups import chosen_rules
from blockbuddies.party.news import news
from blockbuddies.party.screens import Shown, screen_for
from blockbuddies.party.state import Lineup, Party, Playing, Voting
from blockbuddies.render.speaker import Tune
from blockbuddies.storage import error_log, identity
from blockbuddies.storage.moments import Moments
from blockbuddies.ui.party.corner import CornerPanel, Line
from blockbuddies.ui.screen import Screen

if TYPE_CHECKING:
    from blockbuddies.app.party.other_homes import OtherHomes


class Scene(Protocol):
    """What lies over the party's own screen: the island, the gates, a practice, a match or the towers."""

    @property
    def screen(self) -> Screen: ...

    def follow(self, party: Party) -> None:
        """Show a change that does not call for another screen."""


def open_party(
    shell: Shell, to_hub: Callable[[], None], first: Callable[[PartyScreen], None] | None = None
) -> PartyScreen:
    """The stack of screens is empty when this is called, and `to_hub` empties it again.

    `first` may act on the party before anything of it is shown.
    """
    screen = PartyScreen(shell, to_hub)
    shell.ui.screens.push(screen)
    if first:
        first(screen)
    screen.refresh()
    return screen


class PartyScreen(Screen):
    """The bottom screen of a party. It draws nothing itself, and is the same for a host and a guest."""

    def __init__(self, shell: Shell, to_hub: Callable[[], None]) -> None:
        super().__init__(shell.ui)
        self.shell, self.to_hub = shell, to_hub
        self.identity, notice = identity.load()
        self.ui.tell(notice)
        self.keeper = Keeper(self.identity.id, self.ui.games, shell.saves, self.ui.tell)
        saved = self.keeper.load()
        party = first_state(
            self.identity.id, random.getrandbits(63), saved, self.keeper.seen_modes(self.ui.games)
        )
        self.own = Host(party, self.ui.games, self._rules_of)  # which waits here during a visit
        self.players = shell.players = LocalPlayers(
            self.own, self.keeper.records, shell.controllers.connected
        )
        self.menus = PartyMenus(self)
        self.moments, self.keepsakes = Moments(self.ui.games, shell.saves), Keepsakes(self.ui)
        self._finding_arenas = finding_own_arenas(self.ui.games)
        self.planned: Setup | None = None  # the match that the command line asked to host
        self.scene: Scene | None = None
        self.clock: Callable[[], float] = time.monotonic  # of the network
        self.linked: OtherHomes | None = None
        self._corner = CornerPanel(self.ui)
        self._followed: tuple[Home, Party] | None = None
        self._opened: object = None
        self._failed = 0  # the number of a match whose game has raised here
        shell.controllers.gather("party", (), N_("Party"))

    @property
    def home(self) -> Home:
        return self.players.home

    @property
    def party(self) -> Party:
        return self.home.party

    @property
    def other_homes(self) -> OtherHomes:
        """Nothing of the network is loaded until this is asked for."""
        if not self.linked:
            from blockbuddies.app.party.other_homes import OtherHomes

            self.linked = OtherHomes(self)
        return self.linked

    @property
    def role(self) -> Role:
        """The role of whoever is pressing a menu's button just now."""
        return role_of(self.ui.screens.acting)

    def act(self, action: Action) -> bool:
        """Takes a menu button's action, and returns whether it was allowed. If not, its presser hears why."""
        refusal = self.home.act(action, self.role)
        self.ui.refuse(refusal)
        self.refresh()
        return not refusal

    def refresh(self) -> None:
        """Bring the files, the seats and the screen up to date with the party."""
        self.players.sync()
        if self._followed and self._followed[0] is self.home and self._followed[1] is self.party:
            return
        self.keeper.follow(self.home)
        self.players.remember()
        if self._followed and self._followed[0] is self.home:
            self.ui.tell(joined(" ", news(self._followed[1], self.party, self.home.id)))
        self._followed, shown = (self.home, self.party), screen_for(self.party, self.home.id)
        if shown.number and shown.number == self._failed:
            shown = Shown("island")
        lineup = self.party.lineup if shown.number else None
        seats = lineup.seats if lineup else self.party.players
        self.players.arrange(self.shell.controllers, seats)
        self.shell.seated = seats
        try:
            if self.scene and self._opened == (self.home, shown.kind, shown.number):
                self.scene.follow(self.party)
            else:
                self._open(shown, lineup)
        except Exception as error:
            if not self.recover(error):
                raise

    def back_to_the_scene(self) -> None:
        if self.scene:
            self.ui.screens.pop_to(self.scene.screen)

    def recover(self, error: Exception) -> bool:
        """A package's game that raises is named and skipped, and the party goes on."""
        lineup = self.party.lineup
        if not lineup or lineup.game not in self.ui.games.from_packages or lineup.number == self._failed:
            return False
        self._failed, self._followed, self.scene = lineup.number, None, None
        while self.ui.screens.top is not self:
            with suppress(Exception):  # its match may not close cleanly either
                self.ui.screens.pop_to(self)
        self.shell.live = None
        self.ui.stage.root.find_all_matches("LiveScreen").detach()
        notice = N_("{game} has gone wrong, so it is skipped.", game=self.ui.games.title_of(lineup.game))
        self.ui.notify(joined(" ", (notice, error_log.write([error], [notice]))))
        self.home.give_up(lineup)
        self.refresh()
        return True

    def quit(self) -> None:
        if self.linked and self.linked.active:
            self.menus.ask_to_end()
        else:
            self.to_hub()

    def key(self, key: str, down: bool) -> None:
        key_sets.press(self.shell, key, down)

    def update(self, seconds: float) -> None:
        if self.linked:
            self.linked.update(self.clock())
        self.refresh()
        self.keepsakes.update()
        if not isinstance(self.party.phase, Playing):
            work_a_little(self._finding_arenas)
        if not self.shell.live:
            self.ui.speaker.play_music(Tune(self.ui.games.menu_tune))

    def end_frame(self) -> None:
        self.refresh()
        if self.linked:
            self.linked.flush()
        self._corner.show([*self._stand_ins(), *(self.linked.delays() if self.linked else ())])

    def save(self) -> None:
        self.keeper.restore()

    def close(self) -> None:
        self.save()
        if self.linked:
            self.linked.close()
        self._corner.close()
        self.ui.games.own_arenas.clear()
        self.shell.players, self.shell.seated = None, ()
        # Pads and phones take their places along to the next game.
        devices = (device for device in self.players.awake if device.kind != "Keys")
        self.shell.controllers.arrange((), dict(enumerate(devices, start=1)), {})
        self.shell.controllers.dismiss()
        super().close()

    def _open(self, shown: Shown, lineup: Lineup | None) -> None:
        practice = self.scene if isinstance(self.scene, PracticeFlow) else None
        held: set[Command] = practice.screen.held if practice and shown.kind == "match" else set()
        self._opened, self.scene = (self.home, shown.kind, shown.number), None
        self.ui.screens.pop_to(self)
        if lineup and not self.home.is_host:
            self.keepsakes.look_at(self.home.setup_of(lineup).rules)
        scene: Scene
        if lineup and shown.kind == "practice":
            scene = PracticeFlow(self, lineup)
        elif lineup and isinstance(self.party.phase, Playing):
            in_campaign = lineup.level is not None and self.ui.games[lineup.game].campaign
            scene = match = CampaignMatch(self, lineup) if in_campaign else PartyMatch(self, lineup)
            match.screen.hold(held)
        elif isinstance(self.party.phase, Voting):
            scene = GatesFlow(self, self.party.phase)
        elif lineup or shown.kind == "island":  # a match that is over already cannot be joined
            scene = LobbyFlow(self)
        else:
            scene = StandingsScene(self)
        self.scene = scene
        self.ui.screens.push(scene.screen)

    def _rules_of(self, lineup: Lineup) -> Struct:
        if lineup.planned and self.planned:
            return self.planned.rules
        game, chosen = self.ui.games[lineup.game], chosen_rules(lineup, self.ui.games)
        if lineup.level is not None:
            chosen |= self.keeper.campaign.rules(lineup, self.own.id)
        return game.presentation(lineup.mode).own_files.rules(self.ui, game, lineup.mode, chosen)

    def _stand_ins(self) -> list[Line]:
        scene = self.scene
        names = scene.played_by_bots() if isinstance(scene, PartyMatch) else []
        return [Line(N_("A bot plays for {names}", names=listed(names)), urgent=True)] if names else []
