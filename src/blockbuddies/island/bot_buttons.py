"""Turns where a bot wants to go into the presses and releases that a person would make."""

from blockbuddies.components.island import CELL, Position, Terrain, Velocity
from blockbuddies.core.commands import Command
from blockbuddies.core.controls import AT_REST, LEAN
from blockbuddies.core.match import Match
from blockbuddies.systems.island.collision import STEP

LOOK_AHEAD = CELL * 5 // 8


class BotButtons:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._held: set[str] = set()
        self._lean = AT_REST

    def hold(self, buttons: set[str]) -> list[Command]:
        """The commands that leave just these buttons down."""
        if buttons == self._held:
            return []
        changes = [f"-{each}" for each in sorted(self._held - buttons)]
        changes += (f"+{each}" for each in sorted(buttons - self._held))
        self._held = buttons
        return [Command(self._seat, action) for action in changes]

    def lean(self, x: int, z: int) -> list[Command]:
        """The command, if one is needed, that leaves an analogue stick there. Each is from -100 to 100."""
        was, self._lean = self._lean, (x, z)
        return [] if was == self._lean else [Command(self._seat, LEAN, self._lean)]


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


def with_hops(match: Match, at: Position, velocity: Velocity, stick: set[str]) -> set[str]:
    """The same buttons, and a jump if they lead into a step."""
    if not stick or velocity.airborne or match.ticks % 2:  # a button must be let go to be pressed again
        return stick
    x, z = ("right" in stick) - ("left" in stick), ("back" in stick) - ("forward" in stick)
    ahead = match.the(Terrain).floor_below(at.x + x * LOOK_AHEAD, at.z + z * LOOK_AHEAD, at.y + 2 * CELL - 1)
    bumped = velocity.impact and any(velocity.impact[:2]) and not (velocity.x or velocity.z)
    return stick | {"jump"} if bumped or (ahead or 0) > at.y + STEP else stick
