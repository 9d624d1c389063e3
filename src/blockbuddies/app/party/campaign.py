"""A campaign in the window: the way straight onto its map, and each of its matches."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from blockbuddies.app.party.match import PartyMatch
from blockbuddies.app.prizes import hand_over_prizes, people_here, prizes_await
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.local_players import KEY_SETS
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.commands import Command
from blockbuddies.core.game import MAP, Game
from blockbuddies.core.language import N_
from blockbuddies.party.actions import GoOn, PlayLevel, Restart, Role, ShelveCup
from blockbuddies.party.players import local_id_of
from blockbuddies.party.state import Lineup, Party, Podium, Welcome
from blockbuddies.storage.best_runs import best_run, saving_if_best
from blockbuddies.ui.button import Choice
from blockbuddies.ui.party.news_card import NewsCard
from blockbuddies.ui.result import ResultCard

if TYPE_CHECKING:
    from blockbuddies.app.party.screen import PartyScreen

TO_THE_MAP = N_("To the map")


def set_out(owner: PartyScreen, game: Game, level: int, by: Device | None) -> None:
    """Take a party that has just opened past its island, with whoever pressed. A saved cup stays on offer."""
    home, players, device = owner.home, owner.players, by or KEY_SETS[0]
    owner.keeper.follow(home)  # which counts a cup whose podium was never seen
    if isinstance(home.party.phase, Welcome | Podium):
        home.act(ShelveCup() if isinstance(home.party.phase, Welcome) else GoOn())
    players.claim(device)
    player, records = players.awake[device], players.records
    if player.own_buddy.name not in records.by_name:
        # Someone who has picked up another device today is most likely the last who earned a star.
        starred = (name for name, id in records.ids.items() if id in owner.keeper.campaign.stars.entries)
        if name := next(starred, None):
            players.rename(player, name, Role.PROGRAM)
    if (name := players.awake[device].own_buddy.name) in records.by_name:
        owner.ui.notify(N_("Welcome back, {name}!", name=name))
    home.act(PlayLevel(game.id, level))


class CampaignMatch(PartyMatch):
    """A level or the map. It waits for nobody: buddies come and go with their players."""

    def __init__(self, owner: PartyScreen, lineup: Lineup) -> None:
        super().__init__(owner, lineup)
        campaign = self.session.setup.game.campaign
        assert campaign
        self._campaign, self._keeper, self._lineup = campaign, owner.keeper.campaign, lineup
        self._level = lineup.level or MAP
        self._earned = self._keeper.earned(lineup, self._home.id)
        self._here = self._seats_here()
        self.pause_labels = (N_("Restart"), TO_THE_MAP if lineup.level else N_("Home island"))
        if (alone := self._alone()) and (run := best_run(self.ui.games, alone, self._level)):
            self.screen.runner.view.race(run)

    def follow(self, party: Party) -> None:
        if party.lineup and party.lineup != self._lineup:
            self._lineup = party.lineup
            self.session.setup = self._home.setup_of(party.lineup)
            self.screen.runner.layout()

    def move(self, move: Move, by: Source) -> bool:
        """On the map, Start goes on to the level that is next."""
        if move is not Move.START or self._lineup.level or not self._home.is_host:
            return False
        self._owner.act(PlayLevel(self._lineup.game, self._campaign.next_level(self._earned)))
        return True

    def open_menu(self) -> bool:
        """Between homes nothing pauses. A restart lets in those who have come since."""
        if not (self.session.unstoppable and self._home.is_host):
            return super().open_menu()
        back, (restart, leave) = partial(self.ui.screens.pop_to, self.screen), self.pause_labels
        ways: list[Choice] = [
            ("back", N_("Play on"), back),
            ("restart", restart, self.restart),
            ("leave", leave, self.leave),
        ]
        title = self.session.setup.game.title
        self.ui.screens.push(NewsCard(self.ui, title, N_("It goes on while you decide."), ways, back=back))
        return True

    def restart(self) -> None:
        self._report()
        self._owner.act(Restart())

    def update(self) -> None:
        super().update()
        if self.screen.running or self.session.unstoppable:
            self._drop_in_and_out()
        on_the_hosts_map = (
            self._home.is_host and self._home.party.lineup == self._lineup and not self._lineup.level
        )
        if on_the_hosts_map and self._keeper.earned(self._lineup, self._home.id) != self._earned:
            self._home.act(Restart())  # so that it shows the stars of whoever has just come

    def save(self, in_background: bool) -> None:
        if self._lineup.level:
            super().save(in_background)

    def finish(self) -> None:
        if self._campaign.leads_to(self.session.confirmed) is None:
            super().finish()

    def show_result(self) -> None:
        if alone := self._alone():
            save = saving_if_best(self.ui.games, alone, self._level, self.session.replay())
            self.ui.tell(self.shell.saves.save((alone, self._level), save))
        self._show_card()

    def _show_card(self) -> None:
        """Shows the result. Prizes follow whichever button the host takes, and a guest has one for them."""
        self.ui.screens.pop_to(self.screen)
        level, menus, outcome = self._level, self._owner.menus, self.screen.runner.outcome()
        to_map: Choice = ("leave", TO_THE_MAP, self._after_prizes(self.leave))
        again: Choice = ("again", N_("Play again"), self._after_prizes(self.restart))
        if not self._home.is_host:
            prize: Choice = ("prize", N_("Open your prize"), self._after_prizes(self._show_card))
            onward = prize if prizes_await(self.shell) else self._onward()
            card = ResultCard(self.ui, outcome, onward, menus.leaving, self._onward())
        elif self._campaign.ends_a_chapter(level):
            card = ResultCard(self.ui, outcome, to_map, again, back=to_map)
        else:
            go_on = self._after_prizes(partial(menus.act, GoOn()))
            onward = ("next", N_("Level {number}", number=level + 1), go_on)
            card = ResultCard(self.ui, outcome, onward, to_map, more=[again])
        self.ui.screens.push(card)

    def _after_prizes(self, then: Callable[[], None]) -> Callable[[], None]:
        return lambda: hand_over_prizes(self.shell, people_here(self.shell), then)

    def _report(self) -> None:
        self._keeper.watch(self._lineup, self._home.id, self.session.confirmed)
        super()._report()

    def _alone(self) -> str | None:
        """The local id of one who has a level to themselves. Only such a run is kept or raced."""
        [first, *others] = self._lineup.seats
        return local_id_of(first.id) if self._level != MAP and not others else None

    def _seats_here(self) -> set[int]:
        """Those of this home's people who are on a device."""
        return {self._lineup.seat_of(each.id) for each in self._owner.players.awake.values()} - {0}

    def _drop_in_and_out(self) -> None:
        """Presses join or leave for whoever has come or gone, since joining the party used up their press."""
        was, self._here = self._here, self._seats_here()
        for seat in sorted(was - self._here):
            self.screen.runner.press(Command(seat, self._campaign.leave))
        for seat in sorted(self._here - was):
            for action in self._campaign.join:
                self.screen.runner.press(Command(seat, action))
