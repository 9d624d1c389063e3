"""How much play a replay may hold, so that no file can take all the time or memory there is."""

import math
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from blockbuddies.core.commands import Command
from blockbuddies.core.controls import LEAN, POINTER_REACH

MOST_A_TICK = 1000
# A game may follow a pointer in small steps, and remember every press. An hour of brisk play is within these.
MOST_TRAVEL = 3_000_000
MOST_PRESSES = 20_000


def first_excess(commands: Iterable[tuple[int, Command]]) -> tuple[int, str] | None:
    """The first tick that passes a limit, and the limit."""
    travel, presses = 0.0, 0
    fingers: dict[str, list[int]] = {}
    for tick, group in groupby(sorted(commands, key=itemgetter(0)), key=itemgetter(0)):
        for count, (_, command) in enumerate(group, start=1):
            if count > MOST_A_TICK:
                return tick, f"{MOST_A_TICK} commands in one tick"
            if command.at is None or command.action == LEAN:
                continue
            verb = command.action.rstrip("0123456789")
            finger = command.action.removeprefix(verb)
            at = [max(-POINTER_REACH, min(POINTER_REACH, part)) for part in command.at]
            travel += math.dist(at, fingers.get(finger, at))
            if verb == "press":
                presses += 1
            fingers[finger] = at
            if travel > MOST_TRAVEL:
                return tick, f"{MOST_TRAVEL} units of pointer movement"
            if presses > MOST_PRESSES:
                return tick, f"{MOST_PRESSES} presses of a pointer"
    return None
