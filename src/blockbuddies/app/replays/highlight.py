"""The moment that decided a match, shown again in slow motion. It leaves the real match alone."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.controls.menu import Move
from blockbuddies.core.events import Cue
from blockbuddies.core.tick import ticks
from blockbuddies.session import Live
from blockbuddies.ui.replays.slow_motion import SlowMotionBar
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import Phase

BEFORE_TICKS, AFTER_TICKS = ticks(1.1), ticks(0.5)
SOUND_RATE = 0.6  # as slow as the picture, sounds would only rumble


class HighlightScreen(MatchScreen):
    pause_labels = ("Watch again", "Skip")
    speed = 1 / 3

    def __init__(self, ui: Ui, played: Live, tick: int, then: Callable[[], None]) -> None:
        """It takes the place of the top screen's picture until `then` closes it."""
        self._flashback = partial(played.flashback, tick, BEFORE_TICKS, AFTER_TICKS)
        super().__init__(ui, self._flashback(), Phase.PLAYING)
        self._then, self._covered = then, ui.screens[-1].stage.root
        self._covered.hide()
        self._first, self._last = self.session.match.ticks, tick + AFTER_TICKS
        self.bar = SlowMotionBar(ui, skip=then, pause=self.pause)

    def restart(self) -> None:
        self.switch_to(self._flashback(), Phase.PLAYING)

    def leave(self) -> None:
        self._then()

    def finish(self) -> None:
        self._then()

    def move(self, move: Move) -> None:
        self.bar.move(move)

    def layout(self) -> None:
        self.bar.layout()
        super().layout()

    def update(self, seconds: float) -> None:
        done = (self.session.match.ticks - self._first) / (self._last - self._first)
        self.bar.show(seconds, done, focused=self.on_top)
        super().update(seconds)
        self.ui.speaker.play_music(None)

    def sound(self, cue: Cue) -> None:
        self.ui.speaker.play(Cue(cue.sound, cue.rate * SOUND_RATE))

    def close(self) -> None:
        self._covered.show()
        self.bar.close()
        super().close()
