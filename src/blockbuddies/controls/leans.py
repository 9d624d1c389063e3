"""Turns how analogue sticks lean into few commands, so that replays and packets stay small."""

import math

from blockbuddies.core.commands import Command
from blockbuddies.core.controls import AT_REST, FULL_LEAN, LEAN

DEAD_ZONE, RIM = 0.25, 0.9  # of a stick's reach; a worn one neither rests at 0 nor gets to 1
STEP = 5  # of `FULL_LEAN`
LEAST = 2 * STEP  # at the edge of the dead zone, so that a lean is never rounded away
INTERVAL_SECONDS = 0.06  # between two commands for one seat, unless the stick has left or found its rest


class Leans:
    def __init__(self) -> None:
        self._wanted: dict[int, tuple[float, float]] = {}  # these are all by seat
        self._sent: dict[int, tuple[int, int]] = {}
        self._waits: dict[int, float] = {}

    def set(self, seat: int, x: float, z: float) -> None:
        """Each is from -1 to 1, as a device reads it."""
        far = math.hypot(x, z)
        share = min(1, (far - DEAD_ZONE) / (RIM - DEAD_ZONE))
        gain = (LEAST + (FULL_LEAN - LEAST) * share) / far if far > DEAD_ZONE else 0
        self._wanted[seat] = x * gain, z * gain

    def start_over(self) -> None:
        """In a new match every stick is at rest, until it is told otherwise."""
        self._sent.clear()

    def changes(self, seconds: float, in_play: bool) -> list[Command]:
        """Called once a frame. Out of play every stick counts as at rest."""
        commands = []
        for seat, wanted in sorted(self._wanted.items()):
            x, z = wanted if in_play else AT_REST
            sent, lean = self._sent.get(seat, AT_REST), (STEP * round(x / STEP), STEP * round(z / STEP))
            self._waits[seat] = self._waits.get(seat, 0) - seconds
            # More than half a step, or a stick that trembles between two would send both for ever.
            moved = max(abs(x - sent[0]), abs(z - sent[1])) > 0.8 * STEP
            if lean != sent and (AT_REST in (lean, sent) or (moved and self._waits[seat] <= 0)):
                self._sent[seat], self._waits[seat] = lean, INTERVAL_SECONDS
                commands.append(Command(seat, LEAN, lean))
        return commands
