"""The stack of screens, and the way in which a press reaches the top one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from blockbuddies.controls.controllers import Device
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import PressGate, Source

if TYPE_CHECKING:
    from blockbuddies.ui.screen import Screen


class ScreenStack(list["Screen"]):
    """All of them are drawn, and the last takes the input."""

    def __init__(self, is_shared: Callable[[Device], bool]) -> None:
        """`is_shared` tells whether two people play on a device."""
        super().__init__()
        self.presses = PressGate()
        self.acting: Source = None  # whose press is being carried out just now
        self.refusals: dict[Device, str] = {}  # why a device's last press on this screen did nothing
        self._is_shared = is_shared
        self._watched: tuple[Screen | None, bool] = (None, False)  # the top, and whether it was in play

    @property
    def top(self) -> Screen | None:
        return self[-1] if self else None

    def push(self, screen: Screen) -> None:
        self.append(screen)
        screen.layout()

    def pop_to(self, screen: Screen | None) -> None:
        """Close everything above a screen, or all of them."""
        while self and self[-1] is not screen:
            self.close_top()

    def close_top(self) -> None:
        self.pop().close()

    def way_back(self) -> Callable[[], None]:
        """The Back action of a screen that is about to be pushed: it returns to the present top."""
        return partial(self.pop_to, self[-1])

    def act(self, source: Source, action: Callable[[], object]) -> None:
        """Do what a press asks of a menu, unless the press was meant for the screen before."""
        self.watch_top()
        if not (self and self.presses.admits(source)):
            return
        before, in_play = self._watched
        self.acting = source
        self.refusals = {device: why for device, why in self.refusals.items() if device != source}
        try:
            action()
        finally:
            self.acting = None
        if self.top is not before:
            self.presses.close(after_play=in_play)
            # Of two who share a phone, the other is still playing.
            if not (in_play and source and self._is_shared(source)):
                self.presses.open_for(source)
        self._note_top()

    def make_move(self, source: Source, move: Move) -> None:
        self.act(source, lambda: self[-1].move(move, source))

    def watch_top(self) -> None:
        """If a card has come up by itself in the middle of play, ignore presses for a moment."""
        before, in_play = self._watched
        if in_play and self.top is not before:
            self.presses.close(after_play=True)
        self._note_top()

    def _note_top(self) -> None:
        if self.top is not self._watched[0]:
            self.refusals = {}
        self._watched = (self.top, bool(self.top and self.top.running))
