"""One match of a party, at home or between homes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from blockbuddies.app.match_flow import MatchFlow
from blockbuddies.app.party.moments import candidates_in
from blockbuddies.app.replays.highlight import Clip, HighlightScreen
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_
from blockbuddies.party.actions import Excuse, GoBack, GoOn, Restart
from blockbuddies.party.state import Lineup, Party, Playing, Result
from blockbuddies.session import Playback
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button, Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.party.news_card import NewsCard
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.view import Phase, skip_label

if TYPE_CHECKING:
    from blockbuddies.app.party.screen import PartyScreen
    from blockbuddies.net.online import Online


class PartyMatch(MatchFlow):
    always_asks = True

    def __init__(self, owner: PartyScreen, lineup: Lineup) -> None:
        super().__init__(owner.shell, owner.home.start_match(lineup), Phase.PLAYING)
        self._owner, self._home, self._lineup = owner, owner.home, lineup
        self._cup = owner.party.cup.id if owner.party.cup and lineup.in_cup else ""
        setup = self.session.setup
        self._only_bots = HUMAN not in setup.seats and not self.session.unstoppable
        self.skip: Button | None = None
        self._stopped = False
        keeper = setup.game.presentation(setup.mode).keeper
        self._keep = keeper(self.ui, self.shell.saves) if keeper else None

    @property
    def skippable(self) -> bool:
        return not self.session.unstoppable and (self._only_bots or super().skippable)

    def follow(self, party: Party) -> None:
        """A seat that a bot played is marked as one on the result."""
        if isinstance(phase := party.phase, Result):
            self.screen.runner.names = [
                N_("Bot for {name}", name=side.name) if seat in phase.absent else side.name
                for seat, side in enumerate(self.session.setup.sides, start=1)
            ]

    def played_by_bots(self) -> list[str]:
        """The names of the people for whom bots are playing just now."""
        if self.screen.runner.phase is not Phase.PLAYING or not self.session.setup.declaration.stand_ins:
            return []
        away = {
            seat
            for seat, absence in self.shell.controllers.awaited.items()
            if self.session.unstoppable or not absence.kept
        }
        return [
            self.session.setup.sides[seat - 1].name for seat in sorted(away | self.session.played_by_bots)
        ]

    def open_menu(self) -> bool:
        """Between homes nothing pauses, since the others play on."""
        if not self.session.unstoppable:
            return False
        question, verb, end = N_("End this match for everyone?"), N_("End it"), self.leave
        if not self._home.is_host:
            question, verb = N_("Leave the party?"), N_("Leave")
            end = self.ui.not_by_phone(self._owner.other_homes.disconnect)
        back = partial(self.ui.screens.pop_to, self.screen)
        card = Confirm(self.ui, question, verb, end, back, N_("Play on"), N_("It goes on while you decide."))
        card.veils = True
        self.ui.screens.push(card)
        return True

    def restart(self) -> None:
        self._report()
        self._owner.act(Restart() if isinstance(self._home.party.phase, Playing) else GoOn())

    def reset(self) -> None:
        """A held button on one phone must not call off a match that counts."""
        self.screen.pause()

    def leave(self) -> None:
        self._report()
        self._owner.act(GoBack())

    def go_on_without(self, seats: list[int]) -> None:
        self._owner.act(Excuse())

    def quit(self) -> None:
        self._owner.quit()

    def layout(self) -> None:
        self.close()
        if self._only_bots and self.screen.runner.phase is Phase.PLAYING:
            area = self.ui.free_area.inset(theme.MARGIN)
            label = skip_label(any(device.kind == "Keys" for device in self._owner.players.awake))
            self.skip = Button("skip", label, self.start, (270, 42), fill=theme.PANEL)
            self.skip.fit(self.screen.stage.root, area._replace(top=area.bottom - self.skip.height))

    def finish(self) -> None:
        if self.screen.runner.skipping and self._only_bots:  # nobody is watching
            self.leave()
        else:
            super().finish()

    def update(self) -> None:
        self._report()
        if (
            self.session.unstoppable
            and cast("Online", self.session).differs_at is not None
            and not self._stopped
        ):
            self._stop(cast("Online", self.session))

    def save(self, in_background: bool) -> None:
        self._report()
        if self._keep:
            self._keep(self.session, in_background)
        super().save(in_background)
        if self._cup and self.session.decided and not in_background:
            self._note_moments()

    def show_result(self) -> None:
        self.follow(self._home.party)
        outcome, menus = self.screen.runner.outcome(), self._owner.menus
        more: list[Choice] = []
        if not self._cup:
            if self._home.is_host:
                more.append(("again", N_("Play again"), partial(menus.act, Restart())))
            more.append(("watch", N_("Watch again"), self._watch_again))
        more += self._owner.keepsakes.choices(self._to_result, self.session.setup.rules)
        onward = self._onward()
        self.ui.screens.push(ResultCard(self.ui, outcome, onward, menus.leaving, onward, more))

    def close(self) -> None:
        if self.skip:
            self.skip.destroy()
        self.skip = None

    def _note_moments(self) -> None:
        path = self.screen.recorder.file.path
        name = path.name if path else f"unsaved {self._lineup.number}"
        found = candidates_in(self.session, self._lineup, name, self._home.absent_seats())
        self.ui.tell(self._owner.moments.add(self._cup, name, self.session.replay(), found))

    def _watch_again(self) -> None:
        replay = self.session.replay()
        clip = Clip(partial(Playback, replay), replay.ticks or 0, N_("Watch again"), replay.setup.game.title)
        self.ui.screens.pop_to(self.screen)
        self.ui.screens.push(HighlightScreen(self.shell, clip, self._to_result))

    def _onward(self) -> Choice:
        if self._home.is_host:
            return "continue", N_("Continue"), self.leave
        return self._owner.menus.waiting_for_the_host

    def _report(self) -> None:
        """Tells the home how the match stands, unless the party has already moved on to another."""
        if (lineup := self._home.party.lineup) and lineup.number == self._lineup.number:
            self._home.watch(self.session)

    def _stop(self, session: Online) -> None:
        from blockbuddies.net.difference import save_difference

        self._stopped = session.halted = True
        self.ui.screens.pop_to(self.screen)
        words = save_difference(session)
        self.ui.screens.push(NewsCard(self.ui, N_("The match has stopped"), words, [self._onward()]))
