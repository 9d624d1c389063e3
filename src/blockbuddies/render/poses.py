"""What a buddy can do. Each animation has few different poses, so that their models can be cached."""

import math
from typing import NamedTuple


class Pose(NamedTuple):
    """Angles are in degrees. Pairs are for the arm on the left of the screen, then the one on the right."""

    face: str = "smile"
    legs: int = 0  # their swing
    arms: tuple[int, int] = (0, 0)  # forwards
    spread: tuple[int, int] = (8, 8)  # sideways
    lean: int = 0  # forwards
    tilt: int = 0  # sideways
    ghost: bool = False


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


def dancing(time: float) -> Stance:
    """It hops from one foot to the other, and then twice with both arms up."""
    beat, part = divmod(time * 2.6, 1)
    way, hop = (1, -1)[int(beat) % 2], math.sin(math.pi * part)
    if beat % 6 < 4:
        pose = Pose("laugh", legs=25 * way, spread=(125, 30) if way > 0 else (30, 125), tilt=-9 * way)
        return Stance(pose, 0.16 * hop, 0.93 + 0.12 * hop)
    return Stance(JUMPING, 0.45 * hop, 0.86 + 0.26 * hop)


def clapping(time: float) -> Stance:
    apart = (-28, -8, 14, -8)[int(time * 12) % 4]
    return Stance(Pose(arms=(70, 70), spread=(apart, apart)))


def sulking(time: float) -> Stance:
    """It hangs its head and scuffs a foot."""
    scuff = (0, 14, 24, 14, 0, 0, 0, 0)[int(time * 6) % 8]
    return Stance(Pose("sad", legs=scuff, spread=(0, 0), lean=10), stretch=0.93 + 0.012 * math.sin(time * 9))


def sleeping(time: float) -> Stance:
    return Stance(Pose("blink", spread=(0, 0), lean=10, tilt=12), stretch=0.92 + 0.03 * math.sin(time * 2))
