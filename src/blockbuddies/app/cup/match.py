"""One match of a Party Cup, under the players' own names."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blockbuddies.app.live import LiveScreen
from blockbuddies.catalog import HUMAN, Setup
from blockbuddies.session import Live
from blockbuddies.ui.cup.name_tags import NameTags
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import Phase


class CupMatch(LiveScreen):
    def __init__(
        self,
        ui: Ui,
        setup: Setup,
        names: Sequence[str],
        record: Callable[[Sequence[int]], None],
        go_on: Callable[[], None],
    ) -> None:
        """`record` gets the merits once it is decided. `go_on` leads back to the cup, over or not."""
        super().__init__(ui, Live(setup), Phase.PLAYING)
        self.names, self._record, self._go_on = names, record, go_on
        self.tags: NameTags | None = None
        self._recorded = False

    @property
    def skippable(self) -> bool:
        return HUMAN not in self.seats or super().skippable

    def free_seats(self) -> list[int]:
        """Only those whose device has gone: an onlooker must not take over from someone on the keys."""
        return [seat for seat in super().free_seats() if seat in self.ui.seating.awaited]

    def restart(self) -> None:
        if self.session.decided:
            self.leave()
        else:
            self.switch_to(Live(self.session.setup), Phase.PLAYING)

    def reset(self) -> None:
        """A held button on one phone must not call off a match that counts."""
        self.pause()

    def leave(self) -> None:
        self._go_on()

    def quit(self) -> None:
        self.ui.screens[0].quit()

    def layout(self) -> None:
        super().layout()
        self._remove_tags()
        if self.phase is Phase.PLAYING:
            skip = None if HUMAN in self.seats else self.start
            self.tags = NameTags(self.ui, self.stage, self.players[: len(self.seats)], skip)

    def finish(self) -> None:
        if self._skipping and HUMAN not in self.seats:  # nobody is watching
            self.leave()
        else:
            super().finish()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.running:
            self._record_if_decided()

    def save_work(self, in_background: bool) -> None:
        self._record_if_decided()
        super().save_work(in_background)

    def show_result(self) -> None:
        self.ui.push(
            ResultCard(self.ui, self.outcome(), ("Continue", self.leave), ("Leave the cup", self.quit))
        )

    def close(self) -> None:
        self._remove_tags()
        super().close()

    def _record_if_decided(self) -> None:
        """This comes before any celebration or slow motion, so nothing that happens then can undo it."""
        merits = self.session.setup.recipe.merits
        if merits and not self._recorded and self.session.decided:
            self._recorded = True
            self._record(merits(self.session.match))

    def _remove_tags(self) -> None:
        if self.tags:
            self.tags.destroy()
        self.tags = None
