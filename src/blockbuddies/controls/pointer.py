"""One pointer, which the mouse moves and which keys or a pad can steer."""

import math
from typing import NamedTuple, cast

from direct.showbase.DirectObject import DirectObject
from panda3d.core import GraphicsWindow, GraphicsWindowInputDevice

Point = tuple[float, float]

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
NUDGE = 6  # for a tap of a key, however short
SLOWEST, FASTEST, SECONDS_TO_FASTEST = 160, 760, 0.7  # a second; slow at first, for aiming


OTHER_BUTTONS = {
    "mouse2": "middle_press",
    "mouse2-up": "middle_release",
    "mouse3": "right_press",
    "mouse3-up": "right_release",
    "wheel_up": "wheel_up",
    "wheel_down": "wheel_down",
}


class PointerChange(NamedTuple):
    action: str  # move, or press or release for the left button, or one of OTHER_BUTTONS
    at: Point


class Mouse:
    def __init__(self, window: GraphicsWindow) -> None:
        self._window = window
        self._at = self._position()
        self._down = False
        self._actions: list[str] = []
        self._listener = DirectObject()
        # DirectGUI keeps a click on one of its buttons to itself.
        self._listener.accept("mouse1", self._change, [True])
        self._listener.accept("mouse1-up", self._change, [False])
        for event, action in OTHER_BUTTONS.items():
            self._listener.accept(event, lambda action=action: self._actions.append(action))

    def take_changes(self) -> list[PointerChange]:
        """What the mouse has done since the last call, in pixels."""
        at, actions, self._actions = self._position(), self._actions, []
        if at != self._at:
            self._at, actions = at, ["move", *actions]
        return [PointerChange(action, at) for action in actions]

    def release(self) -> None:
        self._change(False)

    def close(self) -> None:
        self._listener.ignore_all()

    def _position(self) -> Point:
        """As the last event had it. The window's own `get_pointer` would ask the X server and wait."""
        pointer = cast(GraphicsWindowInputDevice, self._window.get_input_device(0)).get_pointer()
        return pointer.get_x(), pointer.get_y()

    def _change(self, down: bool) -> None:
        if down != self._down:
            self._down = down
            self._actions.append("press" if down else "release")


class Steering:
    """Turns held directions into movement, in whatever units the pointer is in."""

    def __init__(self) -> None:
        self._held: set[str] = set()
        self._tapped: list[str] = []
        self._seconds_held = 0.0

    def hold(self, direction: str, down: bool) -> None:
        if down:
            self._held.add(direction)
            self._tapped.append(direction)
        else:
            self._held.discard(direction)

    def movement(self, seconds: float, stick: Point) -> Point:
        self._seconds_held = self._seconds_held + seconds if self._held else 0
        speed = SLOWEST + (FASTEST - SLOWEST) * min(1, self._seconds_held / SECONDS_TO_FASTEST)
        steps = [(key, speed * seconds) for key in self._held] + [(key, NUDGE) for key in self._tapped]
        self._tapped = []
        dx, dy = (sum(DIRECTIONS[key][axis] * far for key, far in steps) for axis in (0, 1))
        far = FASTEST * math.hypot(*stick) * seconds  # so a slight lean is very slow
        return dx + stick[0] * far, dy + stick[1] * far
