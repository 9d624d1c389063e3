"""People play a match: their keys and buttons become commands, and its replay is saved."""

from __future__ import annotations

from dataclasses import replace

from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.app.replays.highlight import HighlightScreen
from blockbuddies.catalog import HUMAN
from blockbuddies.controls.keys import bound_to
from blockbuddies.core.commands import Command
from blockbuddies.core.tick import ticks
from blockbuddies.session import Live, Session
from blockbuddies.storage import replays
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import Phase

AUTOSAVE_TICKS = ticks(5)  # the most that is lost if the process is killed


class LiveScreen(MatchScreen):
    takes_commands = True
    session: Live

    def __init__(self, ui: Ui, session: Live, phase: Phase) -> None:
        super().__init__(ui, session, phase)
        self.replay_file, self._saved_ticks = replays.ReplayFile(), 0

    def key(self, key: str, down: bool) -> None:
        for seat, action in bound_to(key, self.ui.settings.current.keys[self.session.setup.game.name]):
            # P2's arrow keys are P1's too, while no person plays P2 on the keyboard.
            lent = seat == 2 and key.startswith("arrow_") and not self._on_keys(2)
            if self._on_keys(1 if lent else seat):
                self.button(1 if lent else seat, action, down)

    def button(self, seat: int, action: str, down: bool) -> None:
        """A command is either a press, such as `place`, or a held button's `+left` and `-left`."""
        for name in self.session.setup.game.actions & ({action, "+" + action} if down else {"-" + action}):
            self.press(Command(seat, name), letting_go=not down)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.phase is Phase.PLAYING and self in self.ui.screens and not self.ui.saves.busy:
            due = AUTOSAVE_TICKS if self.running else 1  # a pause may last all night
            if self.session.match.ticks - self._saved_ticks >= due:
                self.save_work(in_background=True)

    def switch_to(self, session: Session, phase: Phase) -> None:
        self.save()
        self.replay_file, self._saved_ticks = replays.ReplayFile(), 0
        super().switch_to(session, phase)

    def finish(self) -> None:
        self.save()
        tick = self.session.setup.recipe.highlight(self.session.match)
        if tick is None:
            super().finish()
        else:
            self.phase = Phase.FINISHED
            self.ui.push(HighlightScreen(self.ui, self.session, tick, then=self._after_highlight))

    def close(self) -> None:
        self.save()
        super().close()

    def save(self) -> None:
        """Save a match that is in play, as it ends or is left."""
        if self.phase is Phase.PLAYING and self.session.match.ticks:
            self.save_work(in_background=False)

    def save_work(self, in_background: bool) -> None:
        """Save the replay so far. A subclass adds whatever else it keeps."""
        self._saved_ticks = self.session.match.ticks
        replay = replace(self.session.replay(), summary=self._summary())
        if in_background:
            self.ui.saves.save_in_background(self.replay_file, self.replay_file.saving_so_far(replay))
        else:
            self.ui.tell(self.ui.saves.save(self.replay_file, self.replay_file.saving(replay)))

    def _summary(self) -> replays.Summary:
        names = tuple(name for name, _ in self.players[: len(self.session.setup.seats)])
        return replays.Summary(names, self.outcome().headline if self.session.match.over else "")

    def _after_highlight(self) -> None:
        self.ui.pop_to(self)
        super().finish()

    def _on_keys(self, seat: int) -> bool:
        return list(self.seats[seat - 1 : seat]) == [HUMAN] and seat not in self.ui.seating.holders
