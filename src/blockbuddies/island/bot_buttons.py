"""Turns where a bot wants to go into the presses and releases that a person would make."""

from blockbuddies.components.island import CELL, Position
from blockbuddies.core.commands import Command


class BotButtons:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._held: set[str] = set()

    def hold(self, buttons: set[str]) -> list[Command]:
        """The commands that leave just these buttons down."""
        if buttons == self._held:
            return []
        changes = [f"-{each}" for each in sorted(self._held - buttons)]
        changes += (f"+{each}" for each in sorted(buttons - self._held))
        self._held = buttons
        return [Command(self._seat, action) for action in changes]


def stick_towards(at: Position, x: int, z: int, near_enough: int = CELL // 4) -> set[str]:
    """The nearest of the eight directions, or none once it is there."""
    dx, dz = x - at.x, z - at.z
    further = max(abs(dx), abs(dz))
    least = further * 2 // 5
    ways: set[str] = set()
    if further > near_enough:
        if abs(dx) > least:
            ways.add("right" if dx > 0 else "left")
        if abs(dz) > least:
            ways.add("back" if dz > 0 else "forward")
    return ways
