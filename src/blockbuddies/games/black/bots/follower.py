"""Plays Black by following "Show a move"."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random

from blockbuddies.components.black.events import Spot
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.games.black.geometry import between
from blockbuddies.games.black.state import next_move
from blockbuddies.systems.black.level import Gesture
from blockbuddies.systems.black.read_pointer import finger_action

HAND_SPEED = 30  # units a tick
REST_TICKS = 28  # two taps a second, like a quick person


def perform(gesture: Gesture) -> Iterator[list[Command]]:
    """The commands of a gesture, a tick at a time."""

    def fingers(verb: str, spots: Iterable[Spot]) -> list[Command]:
        return [
            Command(1, finger_action(verb, number), (round(x), round(y)))
            for number, (x, y) in enumerate(spots, 1)
        ]

    yield from [[]] * gesture.delay
    if gesture.kind in ("undo", "restart"):
        yield [Command(1, gesture.kind)]
    elif gesture.path:
        pressing, stages = gesture.kind != "sweep", list(zip(gesture.path, *gesture.others, strict=True))
        yield fingers("press" if pressing else "move", stages[0])
        for starts, ends in pairwise(stages):
            steps = max(1, math.ceil(math.dist(starts[0], ends[0]) / HAND_SPEED))
            for step in range(1, steps + 1):
                yield fingers("move", (between(*leg, step / steps) for leg in zip(starts, ends, strict=True)))
        yield from [[]] * gesture.linger
        yield fingers("release", stages[-1]) if pressing else []
    yield from [[]] * REST_TICKS


class Follower:
    def __init__(self, seat: int, skill: str, random: Random) -> None:
        """Every skill follows the same hints."""
        self._doing: Iterator[list[Command]] = iter(())

    def think(self, match: Match) -> list[Command]:
        if (commands := next(self._doing, None)) is None:
            self._doing = perform(next_move(match))
            commands = next(self._doing)
        return commands
