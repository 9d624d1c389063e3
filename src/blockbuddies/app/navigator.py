"""The way between the hub and the games."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.app.match_flow import GameFlow
from blockbuddies.app.party.campaign import set_out
from blockbuddies.app.party.screen import PartyScreen, open_party
from blockbuddies.app.replays.flow import open_replays
from blockbuddies.app.shell import Shell
from blockbuddies.core.game import DEFAULT_MODE, HUMAN, MAP, Game
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.button import Action, Choice
from blockbuddies.ui.hub import Hub


class Navigator:
    def __init__(self, shell: Shell) -> None:
        self.shell, self._screens = shell, shell.ui.screens
        self._last: dict[str, Setup] = {}  # so that each game comes back with the mode and seats that it had
        self._seed = 0
        self._way_back: Action | None = None
        self._left_by = ""  # the id of the button by which the hub was left, unless that was a game's

    def play(self, setup: Setup, at_once: bool = False, back: Action | None = None) -> GameFlow:
        """Open a game at its first card, or `at_once` in play. Leaving it leads `back`, or to the hub."""
        self._way_back = back
        self._screens.pop_to(None)
        flow = setup.game.presentation(setup.mode).flow(self, setup)
        self._screens.push(flow.screen)
        flow.begin(at_once)
        return flow

    def open(self, setup: Setup, at_once: bool) -> None:
        """What the command line asks for. A campaign that people alone play opens as a party's."""
        level = getattr(setup.rules, "level", MAP)  # below the map's, it is no level of the campaign
        if setup.game.campaign and set(setup.seats) == {HUMAN} and level >= MAP:
            self.campaign(setup.game, level if at_once else MAP)
        else:
            self.play(setup, at_once)

    def to_hub(self, left: Setup) -> None:
        self._seed = left.seed + 1
        if self._way_back:
            self._way_back()
            return
        if not self._left_by:
            self._last[left.game.id] = left
        self.hub(focus=self._left_by or left.game.id)

    def hub(self, focus: str) -> None:
        self._left_by = ""
        self._screens.pop_to(None)
        shell = self.shell
        tools = (
            ("phones", N_("Phones"), shell.open_phones),
            ("settings", N_("Settings"), shell.open_settings),
        )
        games = [game for game in shell.ui.games.values() if not game.campaign]
        self._screens.push(Hub(shell.ui, games, self._choose, self._places(), tools, shell.quit, focus))

    def party(self, then: Callable[[PartyScreen], None] | None = None) -> None:
        def open_it(to_hub: Action) -> None:
            screen = open_party(self.shell, to_hub)
            if then:
                then(screen)

        self._enter_party("party", open_it)

    def campaign(self, game: Game, level: int = MAP) -> None:
        """A party that opens on a game's map or in a level, with whoever is pressing just now."""
        first = partial(set_out, game=game, level=level, by=self._screens.acting)

        def open_it(to_hub: Action) -> None:
            open_party(self.shell, to_hub, first)

        self._enter_party(game.id, open_it)

    def campaigns(self) -> list[Choice]:
        games = self.shell.ui.games.values()
        return [(game.id, game.short_title, partial(self.campaign, game)) for game in games if game.campaign]

    def open_saved_work(self, game: Game, mode: str, back: Action | None) -> None:
        """With no way `back`, that leads to the mode's start card."""
        self.play(self._setup(game, mode)).open_saved_work(back)

    def workshops(self, game: Game) -> list[Choice]:
        """The way from a game's start card to what has been made in it."""
        if not game.workshop:
            return []
        back = partial(self._choose, game)
        return [("workshop", N_("Workshop"), partial(self.open_saved_work, game, game.workshop.mode, back))]

    def _enter_party(self, place: str, open_it: Callable[[Action], None]) -> None:
        """Checks the player's own files first, since a party's matches have no start card to do it behind."""
        enter: Action = partial(self._enter, place, open_it)
        if not self._screens:
            self.hub(place)
        for game in self.shell.ui.games.values():
            if game.own_files:
                enter = partial(self._check_own_files, game, enter)
        enter()

    def _places(self) -> list[Choice]:
        def place(id: str, label: str, open_it: Callable[[Action], None]) -> Choice:
            return id, label, partial(self._enter, id, open_it)

        saved_work = (
            place(f"{game.id} {shop.mode}", shop.label, partial(self.open_saved_work, game, shop.mode))
            for game in self.shell.ui.games.values()
            if (shop := game.workshop)
        )
        replays = place("replays", N_("Replays"), partial(open_replays, self.shell))
        return [("party", N_("Party"), self.party), *self.campaigns(), *saved_work, replays]

    def _enter(self, place: str, open_it: Callable[[Action], None]) -> None:
        """`open_it` is given the way back."""
        self._left_by = place
        self._screens.pop_to(None)
        open_it(partial(self.hub, place))

    def _check_own_files(self, game: Game, then: Action) -> None:
        game.presentation(DEFAULT_MODE).own_files.check(self.shell.ui, then)

    def _choose(self, game: Game) -> None:
        self.play(self._setup(game, self._last[game.id].mode if game.id in self._last else DEFAULT_MODE))

    def _setup(self, game: Game, mode: str) -> Setup:
        seats = self._last[game.id].seats if game.id in self._last else game.default_seats
        return Setup(game, mode, seats, self._seed, rules_for(game, mode))
