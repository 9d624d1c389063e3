"""Turns the time between frames into whole ticks, and holds presses until theirs."""

import math

from blockbuddies.core.commands import Command
from blockbuddies.core.tick import TICKS_PER_SECOND

MOST_TICKS_A_FRAME = 8  # after a longer stall the lost time is dropped, not raced through
_ROUNDING = 1e-6  # so that sixty sixtieths are a whole second


class Pacer:
    def __init__(self) -> None:
        self.between_ticks = 0.0  # how far the present is past the last tick, from 0 to 1
        self.pressed: list[Command] = []

    def ticks_due(self, seconds: float, speed: float) -> list[list[Command]]:
        """The presses of each tick that is due."""
        owed = self.between_ticks + seconds * speed * TICKS_PER_SECOND
        due = int(owed + _ROUNDING)
        self.between_ticks = owed - due
        ticks: list[list[Command]] = [[] for _ in range(min(due, math.ceil(MOST_TICKS_A_FRAME * speed)))]
        if ticks:
            # Presses belong to the frame's last tick, the present. So when they act
            # does not depend on how many ticks a frame holds.
            ticks[-1], self.pressed = self.pressed, []
        return ticks
