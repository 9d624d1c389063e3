"""What a buddy can do. Each animation has few different poses, so that their models can be cached."""

import math
from typing import NamedTuple

from blockbuddies.core.buddies import DANCES


class Pose(NamedTuple):
    """Angles are in degrees. Pairs are for the arm on the left of the screen, then the one on the right."""

    face: str = "smile"
    legs: int = 0  # their swing
    arms: tuple[int, int] = (0, 0)  # forwards
    spread: tuple[int, int] = (8, 8)  # sideways
    lean: int = 0  # forwards
    tilt: int = 0  # sideways
    ghost: bool = False
    turn: int = 0  # on the spot


class Stance(NamedTuple):
    """A pose, and what is done to its picture."""

    pose: Pose
    lift: float = 0  # off the ground
    stretch: float = 1


JUMPING = Pose("laugh", legs=35, spread=(120, 120))
FALLING = Pose("gasp", legs=-20, spread=(140, 140))
DASHING = Pose("fierce", legs=50, arms=(-60, -60), lean=25)
WINDING_UP = Pose("fierce", arms=(-50, -50), spread=(30, 30), lean=10)
CARRYING_ARMS, REACHING_ARMS = (165, 165), (85, 85)
_STRIDE = (0, 32, 50, 32, 0, -32, -50, -32)


def standing(time: float) -> Stance:
    """It breathes, and blinks now and then. Give each buddy its own `time`."""
    return Stance(Pose("blink" if time % 3.7 < 0.13 else "smile"), stretch=1 + 0.02 * math.sin(time * 3.4))


def running(strides: float) -> Stance:
    swing = _STRIDE[int(strides * len(_STRIDE)) % len(_STRIDE)]
    return Stance(Pose(legs=swing, arms=(-swing, swing)), lift=0.09 * abs(math.sin(math.tau * strides)))


def tumbling(turns: float) -> Stance:
    return Stance(Pose("dizzy", legs=30, spread=(90, 90), lean=-45 * (int(turns * 8) % 8)))


def waving(time: float) -> Stance:
    return Stance(Pose("laugh", spread=(8, (95, 110, 125, 110)[int(time * 9) % 4])))


def dancing(time: float, dance: str = DANCES[0]) -> Stance:
    return _DANCES[dance](time)


def _hop(time: float) -> Stance:
    """It hops from one foot to the other, and then twice with both arms up."""
    beat, part = divmod(time * 2.6, 1)
    way, hop = (1, -1)[int(beat) % 2], math.sin(math.pi * part)
    if beat % 6 < 4:
        pose = Pose("laugh", legs=25 * way, spread=(125, 30) if way > 0 else (30, 125), tilt=-9 * way)
        return Stance(pose, 0.16 * hop, 0.93 + 0.12 * hop)
    return Stance(JUMPING, 0.45 * hop, 0.86 + 0.26 * hop)


def _twirl(time: float) -> Stance:
    """Twice round on tiptoe with its arms out, and then a bow."""
    into = time % 2.4
    if into < 1.6:
        pose = Pose("laugh", legs=20, spread=(95, 95), turn=45 * int(into * 10))
        return Stance(pose, 0.14 * math.sin(math.pi * into / 1.6), 1.06)
    return Stance(Pose("blink", legs=-20, arms=(60, -30), spread=(0, 70), lean=20), stretch=0.95)


def _flap(time: float) -> Stance:
    """It flaps until it takes off, and comes down with a bump."""
    into, wings = time % 2.2, (35, 85, 140, 85)[int(time * 16) % 4]
    if into < 1.7:
        pose = Pose("laugh", legs=-20, spread=(wings, wings))
        return Stance(pose, 0.5 * min(into / 1.3, 1, (1.7 - into) / 0.15) + wings / 4000)
    return Stance(Pose("gasp", spread=(60, 60)), stretch=0.72 + 0.5 * (into - 1.7))


def _wiggle(time: float) -> Stance:
    """It shakes from side to side, and then turns round to shake its back."""
    way = (-1, 0, 1, 0)[int(time * 11) % 4]
    turn = 180 if time % 3 > 2 else 0
    pose = Pose("laugh", arms=(30, 30), spread=(45 + 45 * way, 45 - 45 * way), tilt=18 * way, turn=turn)
    return Stance(pose, stretch=0.9 + 0.07 * abs(way))


_ROBOT = (
    Pose(arms=(90, 0), turn=-45),
    Pose(arms=(0, 90), turn=-45),
    Pose(spread=(90, 90)),
    Pose(arms=(0, 90), turn=45),
    Pose(arms=(90, 0), turn=45),
    Pose(spread=(170, 90)),
    Pose(spread=(90, 170)),
    Pose("dizzy", arms=(25, 25), lean=30),
)


def _robot(time: float) -> Stance:
    """It jerks from one stiff pose to the next, until it runs down."""
    beat, part = divmod(time * 3, 1)
    return Stance(_ROBOT[int(beat) % len(_ROBOT)], stretch=0.93 if part < 0.2 else 1)


def _flip(time: float) -> Stance:
    """It crouches, turns a cartwheel in the air, and lands with its arms up."""
    into = time % 1.7
    if into < 0.3:
        return Stance(WINDING_UP, stretch=1 - 0.8 * into)
    if (share := (into - 0.3) / 0.7) < 1:
        pose = Pose("laugh", legs=35, spread=(100, 100), tilt=30 * int(12 * share))
        return Stance(pose, 0.55 * math.sin(math.pi * share))
    return Stance(JUMPING._replace(legs=0), stretch=min(1, 0.8 + into - 1))


_DANCES = {"hop": _hop, "twirl": _twirl, "flap": _flap, "wiggle": _wiggle, "robot": _robot, "flip": _flip}


def clapping(time: float) -> Stance:
    apart = (-28, -8, 14, -8)[int(time * 12) % 4]
    return Stance(Pose(arms=(70, 70), spread=(apart, apart)))


def sulking(time: float) -> Stance:
    """It hangs its head and scuffs a foot."""
    scuff = (0, 14, 24, 14, 0, 0, 0, 0)[int(time * 6) % 8]
    return Stance(Pose("sad", legs=scuff, spread=(0, 0), lean=10), stretch=0.93 + 0.012 * math.sin(time * 9))


def sleeping(time: float) -> Stance:
    return Stance(Pose("blink", spread=(0, 0), lean=10, tilt=12), stretch=0.92 + 0.03 * math.sin(time * 2))
