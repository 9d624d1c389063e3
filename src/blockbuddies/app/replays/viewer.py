"""A replay plays under a bar that can pause it, change its speed and seek."""

from __future__ import annotations

from collections.abc import Callable

from blockbuddies.app.replays.timeline import Timeline
from blockbuddies.app.replays.watch import WatchScreen
from blockbuddies.catalog import BLOCKS
from blockbuddies.controls.menu import Move
from blockbuddies.controls.pointer import PointerChange
from blockbuddies.core.events import Cue
from blockbuddies.core.tick import ticks
from blockbuddies.session import Playback
from blockbuddies.storage.replays import Replay
from blockbuddies.ui.replays.end_card import EndCard
from blockbuddies.ui.replays.transport import Pace, Transport
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import Phase

TIME_LAPSE_TICKS = ticks(10)
FASTEST_HEARD = 2  # above this speed the cues would be a din
SURVEY_SECONDS, HURRIED_SURVEY_SECONDS = 0.003, 0.1  # a frame; it hurries while a seek waits for it


class ViewerScreen(WatchScreen):
    pause_labels = ("Watch again", "Close")
    session: Playback

    def __init__(self, ui: Ui, replay: Replay, back: Callable[[], None], to_hub: Callable[[], None]) -> None:
        super().__init__(ui, replay)
        self._back, self._to_hub = back, to_hub
        self.timeline = Timeline(replay)
        self.pace = Pace()
        self._sought: int | None = None
        ui.speaker.play_music(self.view.music)
        ui.speaker.update()  # decoding the tune later would hold up a seek
        self.bar = Transport(ui, self, offers_time_lapse=replay.setup.game.name == BLOCKS.name)

    @property
    def position(self) -> int:
        return self.session.match.ticks if self._sought is None else self._sought

    @property
    def length(self) -> int:
        return self.timeline.length

    @property
    def steerable(self) -> bool:
        """Under its result the bar still takes clicks, but not under the pause menu."""
        return self.on_top or self.phase is Phase.FINISHED

    @property
    def prompt(self) -> str:
        return "Left and right seek. Start pauses."

    def seek(self, tick: int) -> None:
        """It happens in the next update, so that a drag costs one seek a frame."""
        self._sought = max(0, tick)

    def restart(self) -> None:
        self.ui.pop_to(self)
        self.pace = self.pace._replace(paused=False)
        self.seek(0)

    def leave(self) -> None:
        self._back()

    def quit(self) -> None:
        self._to_hub()

    def show_result(self) -> None:
        again, leave = (self.again_label, self.restart), (self.leave_label, self.leave)
        self.ui.push(EndCard(self.ui, self.outcome(), again, leave, self.bar.seek_back))

    def move(self, move: Move) -> None:
        self.bar.move(move)

    def point(self, change: PointerChange) -> None:
        self.bar.point(change)

    def layout(self) -> None:
        self.bar.layout()
        super().layout()

    def update(self, seconds: float) -> None:
        waiting = self._sought is not None and not self.timeline.reaches(self._sought)
        self.timeline.survey(HURRIED_SURVEY_SECONDS if waiting else SURVEY_SECONDS)
        self.speed = self._speed()
        if self._sought is not None and self.timeline.reaches(self._sought):
            self._go_to(self._sought)
        super().update(seconds)
        self.bar.show(focused=self.on_top)

    def sound(self, cue: Cue) -> None:
        """Nobody is playing, so nothing rumbles."""
        if self.speed <= FASTEST_HEARD:
            self.ui.speaker.play(cue)

    def close(self) -> None:
        self.bar.close()
        self.timeline.close()
        super().close()

    def _speed(self) -> float:
        if self.phase is Phase.FINISHED:
            return 1  # for the celebration
        if self.pace.paused or self.bar.dragging or self._sought is not None:
            return 0
        return max(1, self.length / TIME_LAPSE_TICKS) if self.pace.time_lapse else self.pace.speed

    def _go_to(self, tick: int) -> None:
        self._sought = None
        if min(tick, self.length) == self.session.match.ticks:
            return
        if self.phase is Phase.FINISHED:
            self.ui.pop_to(self)
        self.phase, self.speed = Phase.PLAYING, 0
        self.timeline.wind(self.session, tick)
        self.view.show(self.session)
        super().layout()
