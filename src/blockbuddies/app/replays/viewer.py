"""A replay plays under a bar that can pause it, change its speed and seek."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.app.match_runner import MatchRunner, Watching
from blockbuddies.app.replays.timeline import Timeline
from blockbuddies.app.shell import Shell
from blockbuddies.controls.menu import Move
from blockbuddies.controls.pointer import PointerChange
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.events import Cue
from blockbuddies.core.language import N_
from blockbuddies.core.tick import ticks
from blockbuddies.session import Playback
from blockbuddies.storage.replays import Replay
from blockbuddies.ui.pause import PauseMenu
from blockbuddies.ui.replays.end_card import EndCard
from blockbuddies.ui.replays.playback_bar import Pace, PlaybackBar
from blockbuddies.ui.screen import Screen
from blockbuddies.ui.theme import Skin
from blockbuddies.ui.view import Phase

TIME_LAPSE_TICKS = ticks(10)
FASTEST_HEARD = 2  # above this speed the cues would be a din
SURVEY_SECONDS, HURRIED_SURVEY_SECONDS = 0.003, 0.1  # a frame; it hurries while a seek waits for it


class ViewerScreen(Screen):
    def __init__(
        self, shell: Shell, replay: Replay, back: Callable[[], None], to_hub: Callable[[], None]
    ) -> None:
        super().__init__(shell.ui)
        self._back, self._to_hub, self._open_settings = back, to_hub, shell.open_settings
        self.session = Playback(replay)
        self.runner = MatchRunner(
            self.ui,
            self.stage,
            Watching(self.pause),
            self.session,
            names=replay.names,
            play_cue=self._play_cue,
        )
        self.timeline = Timeline(replay)
        self.pace = Pace()
        self._sought: int | None = None
        self.ui.speaker.play_music(self.runner.view.music)
        self.ui.speaker.update()  # decoding the tune later would hold up a seek
        self.bar = PlaybackBar(self.ui, self, offers_time_lapse=bool(replay.setup.game.workshop))

    @property
    def running(self) -> bool:
        return self.runner.phase is Phase.PLAYING and self.on_top

    @property
    def watched(self) -> bool:
        return self.running and self.runner.speed > 0

    @property
    def skin(self) -> Skin:
        return self.runner.view.skin

    @property
    def docked_height(self) -> float:
        return self.bar.height

    @property
    def position(self) -> int:
        return self.session.match.ticks if self._sought is None else self._sought

    @property
    def length(self) -> int:
        return self.timeline.length

    @property
    def steerable(self) -> bool:
        """Under its result the bar still takes clicks, but not under the pause menu."""
        return self.on_top or self.runner.phase is Phase.FINISHED

    @property
    def prompt(self) -> str:
        return N_("Left and right seek. Start pauses.")

    def seek(self, tick: int) -> None:
        """It happens in the next update, so that a drag costs one seek a frame."""
        self._sought = max(0, tick)

    def pause(self) -> None:
        if self.running:
            resume, labels = partial(self.ui.screens.pop_to, self), (N_("Watch again"), N_("Close"))
            self.ui.screens.push(
                PauseMenu(self.ui, resume, self.restart, self.leave, labels, self._open_settings)
            )

    def restart(self) -> None:
        self.ui.screens.pop_to(self)
        self.pace = self.pace._replace(paused=False)
        self.seek(0)

    def leave(self) -> None:
        self._back()

    def quit(self) -> None:
        self._to_hub()

    def interrupt(self) -> None:
        self.pause()

    def move(self, move: Move, by: Source = None) -> None:
        self.bar.move(move, by)

    def point(self, change: PointerChange) -> None:
        self.bar.point(change)

    def layout(self) -> None:
        self.bar.layout()
        self.runner.layout()

    def update(self, seconds: float) -> None:
        waiting = self._sought is not None and not self.timeline.reaches(self._sought)
        self.timeline.survey(HURRIED_SURVEY_SECONDS if waiting else SURVEY_SECONDS)
        self.runner.speed = self._speed()
        if self._sought is not None and self.timeline.reaches(self._sought):
            self._go_to(self._sought)
        if self.running:
            self.runner.advance(seconds)
        if self.watched and self.session.finished:
            self._finish()
        self.runner.draw(seconds, self.running)
        self.bar.show(focused=self.on_top)

    def close(self) -> None:
        self.bar.close()
        self.timeline.close()
        self.runner.close()
        super().close()

    def _finish(self) -> None:
        self.runner.phase = Phase.FINISHED
        self.layout()
        again, leave = ("again", N_("Watch again"), self.restart), ("leave", N_("Close"), self.leave)
        self.ui.screens.push(EndCard(self.ui, self.runner.outcome(), again, leave, self.bar.seek_back))

    def _play_cue(self, cue: Cue) -> None:
        """Nobody is playing, so nothing rumbles."""
        if self.runner.speed <= FASTEST_HEARD:
            self.ui.speaker.play(cue)

    def _speed(self) -> float:
        if self.runner.phase is Phase.FINISHED:
            return 1  # for the celebration
        if self.pace.paused or self.bar.dragging or self._sought is not None:
            return 0
        return max(1, self.length / TIME_LAPSE_TICKS) if self.pace.time_lapse else self.pace.speed

    def _go_to(self, tick: int) -> None:
        self._sought = None
        if min(tick, self.length) == self.session.match.ticks:
            return
        if self.runner.phase is Phase.FINISHED:
            self.ui.screens.pop_to(self)
        self.runner.phase, self.runner.speed = Phase.PLAYING, 0
        self.timeline.wind(self.session, tick)
        self.runner.view.show(self.session)
        self.runner.layout()
