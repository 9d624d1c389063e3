"""The usual flow of a game: from the start card through a match to its result, and round again."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from msgspec import structs

from blockbuddies.app.match_flow import GameFlow
from blockbuddies.controls.controllers import Joining, Occupant
from blockbuddies.controls.own_buddies import own_buddies
from blockbuddies.core.buddies import USUAL_SIDES, Buddy
from blockbuddies.core.language import N_
from blockbuddies.core.phones import TOO_FEW_PHONES, can_deal_secrets, with_phoneless
from blockbuddies.core.setup import Setup
from blockbuddies.storage.records import Records
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.start_card import StartCard, StartChoices, phoneless_of
from blockbuddies.ui.view import Phase

if TYPE_CHECKING:
    from blockbuddies.app.navigator import Navigator


class PlayFlow(GameFlow):
    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator, setup)
        self.game, self.controllers = setup.game, self.shell.controllers
        self._given_boosts, self._given_buddies = setup.boosts, setup.buddies
        self._first_rules = setup.rules
        # A game with sides of its own keeps their names and colours.
        usual = self.game.sides is USUAL_SIDES
        self._records = Records(self.ui.games, self.ui.notify, self.shell.saves) if usual else None
        self._gather(setup.seats)

    def begin(self, at_once: bool) -> None:
        if at_once:
            self.restart()
        elif self._buddies():  # who then wait behind the card too
            self.offer(self.next_setup())
        else:
            self.show_start_card()

    def quit(self) -> None:
        self.navigator.to_hub(self.next_setup())

    def restart(self) -> None:
        setup, phoneless = self.next_setup(), phoneless_of(self.controllers)
        if not setup.declaration.needs_phones:
            self.play(setup)
        elif can_deal_secrets(len(setup.seats), phoneless):
            self.play(replace(setup, rules=with_phoneless(setup.rules, phoneless)))
        else:
            self.offer(setup)
            self.ui.notify(TOO_FEW_PHONES)

    def leave(self) -> None:
        if not self.screen.waiting:
            self.offer(self.next_setup())

    def play(self, setup: Setup) -> None:
        self.controllers.admit(Joining.PEOPLE)
        self._dress(setup.buddies)
        self.screen.switch_to(setup, Phase.PLAYING)

    def offer(self, setup: Setup) -> None:
        self.screen.switch_to(setup, Phase.WAITING)
        self.show_start_card()

    def next_setup(self) -> Setup:
        setup = self.session.setup
        seed = setup.seed + (not self.screen.waiting)
        return replace(
            setup, seats=self.controllers.kinds, seed=seed, boosts=self._boosts(), buddies=self._buddies()
        )

    def start_card(self, choices: StartChoices) -> StartCard:
        return self.game.presentation(choices.mode).start_card(self.ui, choices)

    def show_start_card(self, focus: str = "start") -> None:
        self.controllers.admit(Joining.ANYONE)
        self._dress(self._buddies())
        choices = StartChoices(
            self.game,
            self.session.setup.mode,
            self.controllers,
            start=self.restart,
            back=self.quit,
            open_phones=self.shell.open_phones,
            open_party=self.navigator.party,
            change_mode=self._change_mode,
            change_count=lambda count: self._gather(self._seats_for(count)),
            rules=self.session.setup.rules,
            change_rules=self._change_rules,
            focus=focus,
            campaigns=self.navigator.campaigns(),
            workshops=self.navigator.workshops(self.game),
            first_rules=self._first_rules,
        )
        self.ui.screens.push(self.start_card(choices))

    def show_result(self) -> None:
        again, leave = ("again", N_("Play again"), self.restart), ("leave", N_("Change players"), self.leave)
        self.ui.screens.push(ResultCard(self.ui, self.screen.runner.outcome(), again, leave))

    def update(self) -> None:
        """On the start card, a seat's buddy follows whoever takes it."""
        card = self.ui.screens.top
        if isinstance(card, StartCard) and self._dress(self._buddies()):
            card.layout()

    def close(self) -> None:
        self.controllers.dismiss()

    def _gather(self, kinds: Sequence[str]) -> None:
        players = (Occupant(side, kind) for side, kind in zip(self.game.sides, kinds, strict=False))
        self.controllers.gather(self.game.id, players)

    def _buddies(self) -> tuple[Buddy, ...]:
        if len(self._given_buddies) == len(self.controllers.players):
            return self._given_buddies
        return own_buddies(self._records, self.controllers) if self._records else ()

    def _dress(self, buddies: Sequence[Buddy]) -> bool:
        """Returns whether any seat now looks different."""
        players, changed = self.controllers.players, False
        for player, side in zip(players, [each.side() for each in buddies] or self.game.sides, strict=False):
            changed |= player.side != side
            player.side = side
        return changed

    def _boosts(self) -> tuple[int, ...]:
        """The boosts that the command line gave, which stay with their seats."""
        count = len(self.controllers.players)
        return (*self._given_boosts, *[0] * count)[:count] if self._given_boosts else ()

    def _seats_for(self, count: int) -> tuple[str, ...]:
        """The kinds for `count` seats: the present ones, then the game's usual ones, then bots."""
        kinds = self.controllers.kinds
        return (*kinds, *self.game.default_seats[len(kinds) :], *["normal"] * count)[:count]

    def _change_rules(self, changes: Mapping[str, object], focus: str) -> None:
        setup = self.next_setup()
        self.screen.switch_to(replace(setup, rules=structs.replace(setup.rules, **changes)), Phase.WAITING)
        self.show_start_card(focus)

    def _change_mode(self, mode: str) -> None:
        counts = self.game.mode(mode).seats
        seats = self._seats_for(min(max(len(self.controllers.players), counts[0]), counts[-1]))
        boosts = self._boosts() if len(seats) == len(self.controllers.players) else ()
        seed, rules = self.session.setup.seed, rules_for(self.game, mode)
        self.navigator.play(Setup(self.game, mode, seats, seed, rules, boosts))
