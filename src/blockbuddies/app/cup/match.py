"""One match of a Party Cup, under the players' own names."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blockbuddies.app.match_flow import MatchFlow
from blockbuddies.app.shell import Shell
from blockbuddies.core.game import HUMAN
from blockbuddies.core.setup import Setup
from blockbuddies.ui.cup.name_plates import NamePlates
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.view import Phase


class CupMatch(MatchFlow):
    def __init__(
        self, shell: Shell, setup: Setup, record: Callable[[Sequence[int]], None], go_on: Callable[[], None]
    ) -> None:
        """`record` gets the ranking scores once it is decided. `go_on` leads back to the cup, over or not."""
        super().__init__(shell, setup, Phase.PLAYING, [player.name for player in shell.party.seating.players])
        self._record, self._go_on = record, go_on
        self._only_bots = HUMAN not in setup.seats
        self.plates: NamePlates | None = None
        self._recorded = False

    @property
    def skippable(self) -> bool:
        return self._only_bots or super().skippable

    def restart(self) -> None:
        if self.session.decided:
            self.leave()
        else:
            self.screen.switch_to(self.session.setup, Phase.PLAYING)

    def reset(self) -> None:
        """A held button on one phone must not call off a match that counts."""
        self.screen.pause()

    def leave(self) -> None:
        self._go_on()

    def quit(self) -> None:
        self.ui.screens[0].quit()

    def layout(self) -> None:
        self.close()
        runner = self.screen.runner
        if runner.phase is Phase.PLAYING:
            self.plates = NamePlates(
                self.ui, self.screen.stage, runner.sides, self.start if self._only_bots else None
            )

    def finish(self) -> None:
        if self.screen.runner.skipping and self._only_bots:  # nobody is watching
            self.leave()
        else:
            super().finish()

    def update(self) -> None:
        """The result is recorded before any celebration, so nothing that happens then can undo it."""
        ranking_scores = self.session.setup.recipe.ranking_scores
        if ranking_scores and not self._recorded and self.session.decided:
            self._recorded = True
            self._record(ranking_scores(self.session.match))

    def save(self, in_background: bool) -> None:
        self.update()
        super().save(in_background)

    def show_result(self) -> None:
        onward, out = ("continue", "Continue", self.leave), ("leave", "Leave the cup", self.quit)
        self.ui.screens.push(ResultCard(self.ui, self.screen.runner.outcome(), onward, out))

    def close(self) -> None:
        if self.plates:
            self.plates.destroy()
        self.plates = None
