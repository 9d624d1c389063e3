"""The viewer's controls: a seek bar over a row of buttons."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from blockbuddies.controls.menu import Move
from blockbuddies.controls.pointer import PointerChange
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.cycling import following
from blockbuddies.core.language import N_
from blockbuddies.core.tick import ticks
from blockbuddies.core.words import clock
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.replays.dock import Dock
from blockbuddies.ui.replays.seek_bar import SEEK, SeekBar
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget

SPEEDS = (0.25, 0.5, 1, 2, 4)
JUMP_TICKS = ticks(10)
NUDGE_TICKS, MOST_NUDGES = ticks(3), 40  # for left and right on the seek bar, from end to end
BUTTON_HEIGHT = 42
PLAY = "play"


class Pace(NamedTuple):
    speed: float = 1
    paused: bool = False
    time_lapse: bool = False


class PlaybackControls(Protocol):
    """What the controls work. Positions and lengths are in ticks."""

    pace: Pace

    @property
    def position(self) -> int: ...

    @property
    def length(self) -> int: ...

    @property
    def steerable(self) -> bool: ...

    def seek(self, tick: int) -> None: ...

    def pause(self) -> None:
        """Open the pause menu."""

    def leave(self) -> None: ...


class PlaybackBar(Dock):
    height = 104

    def __init__(self, ui: Ui, playback: PlaybackControls, offers_time_lapse: bool) -> None:
        super().__init__(ui, SEEK, {Move.START: self._play_or_pause, Move.BACK: playback.pause})
        self._playback, self._offers_time_lapse = playback, offers_time_lapse
        self.dragging = False

    @property
    def listening(self) -> bool:
        return self._playback.steerable

    @property
    def _at_end(self) -> bool:
        return self._playback.position >= self._playback.length

    @property
    def _still(self) -> bool:
        return self._playback.pace.paused or self._at_end

    def compose(self) -> Widget:
        wide, skin = self.ui.viewport.wide, self.ui.skin
        pace, still = self._composed_for = self._playback.pace, self._still
        self._now, self._end = (Label("", 17, color, width=52) for color in (theme.TEXT, skin.soft))
        self._track = SeekBar(self.area().width - 124, skin.accent, self._play_or_pause)
        icon = Drawing(24, 24, partial(icons.play if still else icons.pause, color=theme.ON_COLOR))
        play = Button(PLAY, icon, self._play_or_pause, (84 if wide else 54, BUTTON_HEIGHT), fill=skin.accent)
        groups: list[Widget] = [Row(self._jump("rewind", -1), play, self._jump("forward", 1)), self._speeds()]
        if self._offers_time_lapse:
            groups.append(
                self._chip(
                    "time_lapse", N_("Time-lapse"), self._time_lapse, 130 if wide else 96, pace.time_lapse
                )
            )
        groups.append(self._chip("close", N_("Close"), self._playback.leave, 90 if wide else 60))
        return Column(
            Row(self._now, self._track, self._end, gap=10), Row(*groups, gap=36 if wide else 8), gap=11
        )

    def show(self, focused: bool) -> None:
        playback = self._playback
        if (playback.pace, self._still) != self._composed_for:
            self.layout()
        position = min(playback.position, playback.length)
        self._now.set_text(clock(position))
        self._end.set_text(clock(playback.length))
        self._track.show(position / max(1, playback.length))
        self.show_focus(focused)

    def move(self, move: Move, by: Source = None) -> None:
        if self.focus == SEEK and move in (Move.LEFT, Move.RIGHT):
            nudge = max(NUDGE_TICKS, self._playback.length // MOST_NUDGES)
            self._seek_by(nudge if move is Move.RIGHT else -nudge)
        else:
            super().move(move, by)

    def seek_back(self) -> None:
        """One step left on the seek bar, wherever the focus was."""
        self._focus_on(SEEK)
        self.move(Move.LEFT)

    def point(self, change: PointerChange) -> None:
        (x, y), bounds = change.at, self._track.bounds(self.stage.root)
        if change.action == "press" and self.listening:
            reach = bounds.inset(-6)
            self.dragging = reach.left <= x <= reach.right and reach.top <= y <= reach.bottom
        if self.dragging:
            self._focus_on(SEEK)
            self._playback.seek(round(self._track.share_at(x, bounds) * self._playback.length))
            self.dragging = change.action != "release"

    def _jump(self, name: str, way: int) -> Button:
        face: Widget = Drawing(22, 24, partial(icons.wind, color=theme.TEXT, way=way))
        if self.ui.viewport.wide:
            face = Row(*[Label(N_("{seconds} s", seconds=JUMP_TICKS // ticks(1)), 16), face][::way], gap=6)
        size = (face.width + 22, BUTTON_HEIGHT)
        return Button(name, face, partial(self._seek_by, way * JUMP_TICKS), size)

    def _speeds(self) -> Widget:
        """Each has a button where there is room. Otherwise one button steps through them."""
        pace = self._playback.pace
        if self.ui.viewport.wide:
            chosen = None if pace.time_lapse else pace.speed
            return Row(
                *(
                    self._chip(f"speed {s}", f"{s}x", partial(self._set_speed, s), 64, s == chosen)
                    for s in SPEEDS
                )
            )
        face = Label(f"{pace.speed}x", 16)
        return Button(
            "speed", face, partial(self._set_speed, following(pace.speed, SPEEDS)), (56, BUTTON_HEIGHT)
        )

    def _chip(
        self, id: str, label: str, action: Callable[[], None], width: float, lit: bool = False
    ) -> Button:
        fill = (*self.ui.skin.soft[:3], 1) if lit else theme.BUTTON
        return Button(
            id,
            label,
            action,
            (width, BUTTON_HEIGHT),
            fill=fill,
            text_size=18 if self.ui.viewport.wide else 16,
        )

    def _seek_by(self, distance: int) -> None:
        self._playback.seek(min(self._playback.position + distance, self._playback.length))

    def _set_speed(self, speed: float) -> None:
        self._playback.pace = Pace(speed, self._playback.pace.paused)

    def _play_or_pause(self) -> None:
        playback = self._playback
        if self._at_end and not playback.pace.paused:
            playback.seek(0)
        else:
            playback.pace = playback.pace._replace(paused=not playback.pace.paused)

    def _time_lapse(self) -> None:
        playback = self._playback
        playback.pace = Pace(time_lapse=not playback.pace.time_lapse or self._at_end)
        if playback.pace.time_lapse:
            playback.seek(0)
