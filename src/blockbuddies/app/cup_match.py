"""One match of a Party Cup, under the players' own names."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from blockbuddies.app.live import LiveScreen
from blockbuddies.app.match_screen import SKIPPED_TICKS_A_FRAME
from blockbuddies.catalog import HUMAN, Setup
from blockbuddies.controls.menu import Move
from blockbuddies.render.color import Color
from blockbuddies.session import Live
from blockbuddies.ui import theme
from blockbuddies.ui.cup.name_tags import NameTags
from blockbuddies.ui.result import Outcome, ResultCard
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
        """`record` gets the merits as soon as it is over. `go_on` leads back to the cup, over or not."""
        super().__init__(ui, Live(setup), Phase.PLAYING)
        self._setup, self._names, self._record, self._go_on = setup, names, record, go_on
        self._merits: Sequence[int] = ()
        self._hurrying = False
        self.tags: NameTags | None = None

    @property
    def players(self) -> Sequence[tuple[str, Color]]:
        return [(name, color) for name, (_, color) in zip(self._names, self.view.players, strict=False)]

    def free_seats(self) -> list[int]:
        """Only those whose device has gone: an onlooker must not take over from someone on the keys."""
        return [seat for seat in super().free_seats() if seat in self.ui.seating.awaited]

    def restart(self) -> None:
        if self._merits:
            self.leave()
        else:
            self._hurrying = False
            self.switch_to(Live(self._setup), Phase.PLAYING)

    def leave(self) -> None:
        self._go_on()

    def hurry(self) -> None:
        """Play it out unseen, and go straight back to the cup."""
        self._hurrying = True

    def move(self, move: Move) -> None:
        if move is Move.START and self.running and HUMAN not in self.seats:
            self.hurry()
        else:
            super().move(move)

    def layout(self) -> None:
        super().layout()
        self._remove_tags()
        if self.phase is Phase.PLAYING:
            self.tags = NameTags(
                self.ui, self.stage, self.players, None if HUMAN in self.seats else self.hurry
            )

    def update(self, seconds: float) -> None:
        if self._hurrying and self.running:
            for _ in range(SKIPPED_TICKS_A_FRAME):
                self.view.react(self.session.step())
            if self.session.finished:
                self._record_once()
                self.leave()
                return
        super().update(0 if self._hurrying else seconds)

    def save(self) -> None:
        """This comes before any slow motion, so a match that is over is never lost."""
        self._record_once()
        super().save()

    def show_result(self) -> None:
        self._record_once()
        best = [seat for seat, merit in enumerate(self._merits) if merit == max(self._merits)]
        name, color = self.players[best[0]]
        standings = [
            replace(standing, name=own)
            for standing, own in zip(self.view.outcome().standings, self._names, strict=True)
        ]
        outcome = (
            Outcome("Draw", theme.TEXT, standings) if best[1:] else Outcome(f"{name} wins", color, standings)
        )
        self.ui.push(ResultCard(self.ui, outcome, ("Continue", self.leave), ("Leave the cup", self.quit)))

    def quit(self) -> None:
        self.ui.screens[0].quit()

    def close(self) -> None:
        self._remove_tags()
        super().close()

    def _record_once(self) -> None:
        merits_of = self._setup.recipe.merits
        if merits_of and self.session.match.over and not self._merits:
            self._merits = merits_of(self.session.match)
            self._record(self._merits)

    def _remove_tags(self) -> None:
        if self.tags:
            self.tags.destroy()
        self.tags = None
