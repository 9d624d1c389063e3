"""The rule for presses that were meant for the screen before.

A new screen ignores every device for a moment, except the one that asked for it. If it came in the middle
of play, it goes on ignoring each device until that one has rested.
"""

import math

from blockbuddies.controls.controllers import Device

REST_SECONDS = 0.6

Source = Device | None  # None is the keyboard and mouse


class PressGate:
    def __init__(self) -> None:
        self.now = self._last_press = 0.0
        self._closed_until = -math.inf
        self._exceptions: dict[Source, float] = {}  # those for whom it is closed until another time
        self._needs_rest = False

    @property
    def idle_seconds(self) -> float:
        """The time since anyone pressed anything."""
        return self.now - self._last_press

    def advance(self, seconds: float) -> None:
        self.now += seconds

    def note_press(self) -> None:
        self._last_press = self.now

    def close(self, after_play: bool) -> None:
        """Another screen has come to the top."""
        self._closed_until, self._exceptions = self.now + REST_SECONDS, {}
        self._needs_rest = after_play

    def open_for(self, source: Source) -> None:
        self._exceptions[source] = -math.inf

    def admits(self, source: Source) -> bool:
        """Whether a press that is being made now counts in a menu."""
        self.note_press()
        if self.now >= self._exceptions.get(source, self._closed_until):
            return True
        if self._needs_rest:
            self._exceptions[source] = self.now + REST_SECONDS
        return False
