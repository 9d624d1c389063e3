"""Auto-repeat for a key or a direction that is held."""

from collections.abc import Callable, Hashable

FIRST_SECONDS, NEXT_SECONDS = 0.4, 0.09


class Repeat:
    """As on a keyboard, only the control that went down last repeats."""

    def __init__(self, first_seconds: float = FIRST_SECONDS, next_seconds: float = NEXT_SECONDS) -> None:
        self._first, self._next = first_seconds, next_seconds
        self._control: Hashable = None
        self._screen: object = None
        self._action: Callable[[], None] | None = None
        self._due_in = 0.0
        self._fresh = False

    def hold(self, control: Hashable, screen: object, action: Callable[[], None]) -> None:
        self._control, self._screen, self._action, self._due_in = control, screen, action, self._first
        self._fresh = True

    def release(self, control: Hashable) -> None:
        if control == self._control:
            self._screen = self._action = None

    def update(self, seconds: float, screen: object) -> None:
        """It ends with its screen, so that a direction held in play does not run through the next card."""
        if screen is not self._screen:
            self.release(self._control)
        # The time of the frame in which it went down had passed before it did.
        self._due_in -= 0 if self._fresh else seconds
        self._fresh = False
        if self._action and self._due_in <= 0:
            self._due_in = self._next  # after a stall too, only one step is made
            self._action()
