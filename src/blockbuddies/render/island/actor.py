"""One buddy on the plate: which pose their components call for, and how they turn, squash and stretch."""

from __future__ import annotations

import math
from typing import NamedTuple

from blockbuddies.components.island import CELL, Dash, Heading, Riding, Tumbling, Tuning, Velocity
from blockbuddies.core.buddies import DANCES
from blockbuddies.render import poses
from blockbuddies.render.poses import Stance

TURNS_A_SECOND, SETTLE_PER_SECOND, GROWTH_PER_SECOND = 3.2, 13, 9
STRIDE_CELLS = 2.2
# The degrees of each heading. Sideways they turn a little to the eye, so that face and symbol show.
DEGREES = {
    (0, 1): 0,
    (1, 1): 40,
    (1, 0): 62,
    (1, -1): 140,
    (0, -1): 180,
    (-1, -1): 220,
    (-1, 0): 298,
    (-1, 1): 320,
}


class Doing(NamedTuple):
    """The components from which a pose follows."""

    velocity: Velocity
    heading: Heading
    dash: Dash
    tumbling: Tumbling | None
    carrying: bool
    mood: str  # "dancing", "sulking", "clapping", "sleeping" or none
    riding: Riding | None = None
    dance: str = DANCES[0]


_MOODS = {
    "sulking": poses.sulking,
    "clapping": poses.clapping,
    "sleeping": poses.sleeping,
}


class Actor:
    def __init__(self, seat: int) -> None:
        self.degrees = 0.0
        self._time = seat * 0.77  # so that they do not all blink at once
        self._strides = self._squash = 0.0
        self._size = 1.0

    def jolt(self, squash: float) -> None:
        self._squash = squash

    def grow(self, size: float, seconds: float) -> float:
        """The size to draw, which comes quickly to the one that is wanted."""
        self._size = size + (self._size - size) * math.exp(-GROWTH_PER_SECOND * seconds) if seconds else size
        return self._size

    def act(self, doing: Doing, tuning: Tuning, seconds: float) -> Stance:
        self._time += seconds
        wanted = 0 if doing.mood else DEGREES[doing.heading.x, doing.heading.z]
        if doing.riding:  # in steps, since each different one is a model to make
            wanted = round(doing.riding.degrees / 10) * 10 % 360
        turn, most = (wanted - self.degrees + 180) % 360 - 180, TURNS_A_SECOND * 360 * seconds
        self.degrees = (self.degrees + max(-most, min(most, turn))) % 360 if seconds else wanted
        stance = self._stance(doing, tuning, seconds)
        if doing.carrying:
            stance = stance._replace(pose=stance.pose._replace(arms=poses.CARRYING_ARMS, spread=(8, 8)))
        stretch = stance.stretch * (1 + self._squash)
        self._squash *= math.exp(-SETTLE_PER_SECOND * seconds)
        return stance._replace(stretch=stretch)

    def _stance(self, doing: Doing, tuning: Tuning, seconds: float) -> Stance:
        velocity = doing.velocity
        if doing.mood == "dancing":
            return poses.dancing(self._time, doing.dance)
        if doing.mood:
            return _MOODS[doing.mood](self._time)
        if doing.tumbling and doing.tumbling.age < tuning.tumble_ticks:
            return poses.tumbling(min(1, 1.25 * doing.tumbling.age / tuning.tumble_ticks))
        if doing.riding:
            return poses.standing(self._time)
        if doing.dash.ticks_left:
            return Stance(poses.DASHING)
        if doing.dash.charge:
            return Stance(poses.WINDING_UP, stretch=1 - doing.dash.charge / 500)
        if velocity.airborne > 2:
            return Stance(poses.JUMPING if velocity.y > -tuning.jump_speed else poses.FALLING)
        if not (velocity.x or velocity.z):
            return poses.standing(self._time)
        self._strides += math.hypot(velocity.x, velocity.z) * 60 * seconds / CELL / STRIDE_CELLS
        return poses.running(self._strides)
