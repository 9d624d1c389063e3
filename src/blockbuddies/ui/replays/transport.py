"""The viewer's controls: a seek bar over a row of buttons."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from blockbuddies.controls.menu import Move
from blockbuddies.controls.pointer import PointerChange
from blockbuddies.core.tick import ticks
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.replays.dock import Dock
from blockbuddies.ui.replays.seek_bar import SEEK, SeekBar
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget
from blockbuddies.ui.words import clock

SPEEDS = (0.25, 0.5, 1, 2, 4)
JUMP_TICKS = ticks(10)
NUDGE_TICKS, MOST_NUDGES = ticks(3), 40  # for left and right on the seek bar, from end to end
BUTTON_HEIGHT = 42
PLAY = "Play or pause"


class Pace(NamedTuple):
    speed: float = 1
    paused: bool = False
    time_lapse: bool = False


class Deck(Protocol):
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


class Transport(Dock):
    height = 104

    def __init__(self, ui: Ui, deck: Deck, offers_time_lapse: bool) -> None:
        super().__init__(ui, SEEK, {Move.START: self._play_or_pause, Move.BACK: deck.pause})
        self._deck, self._offers_time_lapse = deck, offers_time_lapse
        self.dragging = False

    @property
    def listening(self) -> bool:
        return self._deck.steerable

    @property
    def _at_end(self) -> bool:
        return self._deck.position >= self._deck.length

    @property
    def _still(self) -> bool:
        return self._deck.pace.paused or self._at_end

    def compose(self) -> Widget:
        wide, skin = self.ui.viewport.wide, self.ui.skin
        pace, still = self._composed_for = self._deck.pace, self._still
        self._now, self._end = (Label("", 17, color, width=52) for color in (theme.TEXT, skin.soft))
        self._track = SeekBar(self.area().width - 124, skin.accent, self._play_or_pause)
        icon = Drawing(24, 24, partial(icons.play if still else icons.pause, color=theme.ON_COLOR))
        play = Button(
            PLAY, self._play_or_pause, (84 if wide else 54, BUTTON_HEIGHT), content=icon, fill=skin.accent
        )
        groups: list[Widget] = [Row(self._jump("Back", -1), play, self._jump("On", 1)), self._speeds()]
        if self._offers_time_lapse:
            groups.append(self._chip("Time-lapse", self._time_lapse, 130 if wide else 96, pace.time_lapse))
        groups.append(self._chip("Close", self._deck.leave, 90 if wide else 60))
        return Column(
            Row(self._now, self._track, self._end, gap=10), Row(*groups, gap=36 if wide else 8), gap=11
        )

    def show(self, focused: bool) -> None:
        deck = self._deck
        if (deck.pace, self._still) != self._composed_for:
            self.layout()
        position = min(deck.position, deck.length)
        self._now.set_text(clock(position))
        self._end.set_text(clock(deck.length))
        self._track.show(position / max(1, deck.length))
        self.show_focus(focused)

    def move(self, move: Move) -> None:
        if self.focus == SEEK and move in (Move.LEFT, Move.RIGHT):
            nudge = max(NUDGE_TICKS, self._deck.length // MOST_NUDGES)
            self._seek_by(nudge if move is Move.RIGHT else -nudge)
        else:
            super().move(move)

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
            self._deck.seek(round(self._track.share_at(x, bounds) * self._deck.length))
            self.dragging = change.action != "release"

    def _jump(self, name: str, way: int) -> Button:
        face: Widget = Drawing(22, 24, partial(icons.wind, color=theme.TEXT, way=way))
        if self.ui.viewport.wide:
            face = Row(*[Label(f"{JUMP_TICKS // ticks(1)} s", 16), face][::way], gap=6)
        size = (face.width + 22, BUTTON_HEIGHT)
        return Button(name, partial(self._seek_by, way * JUMP_TICKS), size, content=face)

    def _speeds(self) -> Widget:
        """Each has a button where there is room. Otherwise one button steps through them."""
        pace = self._deck.pace
        if self.ui.viewport.wide:
            chosen = None if pace.time_lapse else pace.speed
            return Row(*(self._chip(f"{s}x", partial(self._set_speed, s), 64, s == chosen) for s in SPEEDS))
        following = SPEEDS[(SPEEDS.index(pace.speed) + 1) % len(SPEEDS)]
        face = Label(f"{pace.speed}x", 16)
        return Button("Speed", partial(self._set_speed, following), (56, BUTTON_HEIGHT), content=face)

    def _chip(self, name: str, action: Callable[[], None], width: float, lit: bool = False) -> Button:
        fill = (*self.ui.skin.soft[:3], 1) if lit else theme.BUTTON
        return Button(
            name, action, (width, BUTTON_HEIGHT), fill=fill, text_size=18 if self.ui.viewport.wide else 16
        )

    def _seek_by(self, distance: int) -> None:
        self._deck.seek(min(self._deck.position + distance, self._deck.length))

    def _set_speed(self, speed: float) -> None:
        self._deck.pace = Pace(speed, self._deck.pace.paused)

    def _play_or_pause(self) -> None:
        deck = self._deck
        if self._at_end and not deck.pace.paused:
            deck.seek(0)
        else:
            deck.pace = deck.pace._replace(paused=not deck.pace.paused)

    def _time_lapse(self) -> None:
        deck = self._deck
        deck.pace = Pace(time_lapse=not deck.pace.time_lapse or self._at_end)
        if deck.pace.time_lapse:
            deck.seek(0)
