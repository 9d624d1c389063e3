"""One match of a Party Cup."""

from __future__ import annotations

from collections.abc import Callable

from blockbuddies.app.match_flow import MatchFlow
from blockbuddies.app.presentation import Keeper
from blockbuddies.app.shell import Shell
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.session import Live
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.view import SKIP_LABEL, Phase


class CupMatch(MatchFlow):
    def __init__(
        self, shell: Shell, setup: Setup | Live, record: Callable[[Live], None], go_on: Callable[[], None]
    ) -> None:
        """`record` gets the match once it is decided. `go_on` leads back to the cup, over or not."""
        super().__init__(shell, setup, Phase.PLAYING)
        self._record, self._go_on = record, go_on
        self._only_bots = HUMAN not in self.session.setup.seats
        self.skip: Button | None = None
        self._recorded = False
        self._keep = self._new_keeper()

    @property
    def skippable(self) -> bool:
        return self._only_bots or super().skippable

    def restart(self) -> None:
        if self.session.decided:
            self.leave()
        else:
            self.screen.switch_to(self.session.setup, Phase.PLAYING)
            self._keep = self._new_keeper()  # so that what was made is not written over

    def reset(self) -> None:
        """A held button on one phone must not call off a match that counts."""
        self.screen.pause()

    def leave(self) -> None:
        self._go_on()

    def quit(self) -> None:
        self.ui.screens[0].quit()

    def layout(self) -> None:
        self.close()
        if self._only_bots and self.screen.runner.phase is Phase.PLAYING:
            area = self.ui.free_area.inset(theme.MARGIN)
            self.skip = Button("skip", SKIP_LABEL, self.start, (270, 42), fill=theme.PANEL)
            self.skip.fit(self.screen.stage.root, area._replace(top=area.bottom - self.skip.height))

    def finish(self) -> None:
        if self.screen.runner.skipping and self._only_bots:  # nobody is watching
            self.leave()
        else:
            super().finish()

    def update(self) -> None:
        """The result is recorded before any celebration, so nothing that happens then can undo it."""
        seating = self.shell.party.seating
        for seat in seating.numbers:
            if not seating.holder(seat) and seat not in seating.kept:
                self.session.stand_in(seat)
        if not self._recorded and self.session.decided:
            self._recorded = True
            self._record(self.session)

    def save(self, in_background: bool) -> None:
        self.update()
        if self._keep:
            self._keep(self.session.sure, in_background)
        super().save(in_background)

    def show_result(self) -> None:
        onward, out = ("continue", N_("Continue"), self.leave), ("leave", N_("Leave the party"), self.quit)
        self.ui.screens.push(ResultCard(self.ui, self.screen.runner.outcome(), onward, out, back=onward))

    def close(self) -> None:
        if self.skip:
            self.skip.destroy()
        self.skip = None

    def _new_keeper(self) -> Keeper | None:
        maker = self.session.setup.game.presentation(self.session.setup.mode).keeper
        return maker(self.ui, self.shell.saves, self.session.setup) if maker else None
