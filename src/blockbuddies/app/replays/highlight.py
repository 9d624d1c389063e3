"""Part of a match, shown again. It leaves the real match alone."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from blockbuddies.app.match_runner import MatchRunner, Watching
from blockbuddies.app.shell import Shell
from blockbuddies.app.skip_vote import SkipVote
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.events import Cue
from blockbuddies.core.language import N_
from blockbuddies.core.tick import ticks
from blockbuddies.session import Live, Playback
from blockbuddies.ui.pause import PauseMenu
from blockbuddies.ui.replays.slow_motion import SlowMotionBar
from blockbuddies.ui.screen import Screen
from blockbuddies.ui.view import Phase

BEFORE_TICKS, AFTER_TICKS = ticks(1.1), ticks(0.5)
SPEED = 1 / 3
SOUND_RATE = 0.6  # as slow as the picture, sounds would only rumble


class Clip(NamedTuple):
    playback: Callable[[], Playback]  # from its first tick
    last_tick: int
    heading: str
    caption: str
    speed: float = 1
    spotlight: tuple[int, ...] = ()  # the seats that it is about
    in_every_home: bool = False  # the party's other homes are shown it too


def slow_motion(played: Live, tick: int, caption: str) -> Clip:
    flashback = partial(played.flashback, tick, BEFORE_TICKS, AFTER_TICKS)
    return Clip(flashback, tick + AFTER_TICKS, N_("SLOW MOTION"), caption, SPEED)


class HighlightScreen(Screen):
    def __init__(self, shell: Shell, clip: Clip, then: Callable[[], None]) -> None:
        """It takes the place of the top screen's picture until `then` closes it."""
        super().__init__(shell.ui)
        self._flashback, self._sound_rate = clip.playback, max(SOUND_RATE, clip.speed)
        self.runner = MatchRunner(
            self.ui, self.stage, Watching(self.interrupt), self._flashback(), play_cue=self._play_cue
        )
        self.runner.speed, self.runner.view.spotlight = clip.speed, clip.spotlight
        self._then, self._open_settings = then, shell.open_settings
        self._covered = self.ui.screens[-1].stage.root
        self._covered.hide()
        self._first, self._last = self.runner.session.match.ticks, clip.last_tick
        self._vote = SkipVote(shell, clip.in_every_home)
        skip = (N_("Skip") if self._vote.needed else N_("Space: skip"), self._skip)
        self.bar = SlowMotionBar(self.ui, clip.heading, clip.caption, skip, pause=self.interrupt)

    @property
    def running(self) -> bool:
        return self.on_top

    @property
    def watched(self) -> bool:
        return self.running

    @property
    def docked_height(self) -> float:
        return self.bar.height

    def interrupt(self) -> None:
        if self.running:
            resume, labels = partial(self.ui.screens.pop_to, self), (N_("Watch again"), N_("Skip"))
            self.ui.screens.push(
                PauseMenu(self.ui, resume, self._again, self._skip, labels, self._open_settings)
            )

    def move(self, move: Move, by: Source = None) -> None:
        self.bar.move(move, by)

    def layout(self) -> None:
        self.bar.layout()
        self.runner.layout()

    def update(self, seconds: float) -> None:
        done = (self.runner.session.match.ticks - self._first) / max(1, self._last - self._first)
        self.bar.show(seconds, done, focused=self.on_top)
        if self.running:
            self.runner.advance(seconds)
        if self.running and self.runner.session.finished:
            self._then()
        else:
            self.runner.draw(seconds, self.running)
        self.ui.speaker.play_music(None)

    def close(self) -> None:
        self._covered.show()
        self.bar.close()
        self.runner.close()
        super().close()

    def _skip(self) -> None:
        self.ui.screens.pop_to(self)
        if self._vote.ask():
            self._then()

    def _again(self) -> None:
        self.ui.screens.pop_to(self)
        self.runner.switch_to(self._flashback(), Phase.PLAYING)
        self.layout()

    def _play_cue(self, cue: Cue) -> None:
        self.ui.speaker.play(Cue(cue.sound, cue.rate * self._sound_rate))
