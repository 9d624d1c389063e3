"""What a builder's buddy does. Each act is a few held stances, since every change of stance is redrawn."""

from __future__ import annotations

from blockbuddies.render import poses
from blockbuddies.render.poses import Pose, Stance

Act = tuple[tuple[float, Stance], ...]  # each stance, with the second at which it ends

# These face right, and are mirrored for a buddy who faces left.
HOLDING = Pose(arms=(0, 60), spread=(8, 30))
_THROWING = Pose("laugh", legs=25, arms=(-20, 35), spread=(70, 120), tilt=-6)
_CHEERING = Pose("laugh", spread=(125, 125))
_STARTLED = Pose("gasp", legs=-20, spread=(80, 80), lean=-12)

TOSS: Act = ((0.2, Stance(_THROWING, 0.08, 1.05)),)
GLOAT: Act = (*TOSS, (0.36, Stance(poses.JUMPING, 0.16, 1.04)), (0.6, Stance(_CHEERING, 0, 0.95)))
YANK: Act = ((0.2, Stance(poses.WINDING_UP, 0, 0.95)),)
WINCE: Act = ((0.22, Stance(_STARTLED, 0.12, 1.06)), (0.7, Stance(Pose("sad", spread=(0, 0)), 0, 0.94)))

BREATH_SECONDS, BLINK_SECONDS = 1.8, 0.14
DANCE_SECONDS = 6.9  # three rounds of it, which end before the result stops moving


def stance_in(act: Act, age: float) -> Stance | None:
    """None once it is over."""
    return next((stance for until, stance in act if age < until), None)


def waiting(time: float, seat: int) -> Stance:
    """All breathe together, so that one redraw serves them all, and they blink in turn."""
    breaths, into = divmod(time, BREATH_SECONDS)
    blinks = (breaths + seat) % 3 == 0 and into >= BREATH_SECONDS - BLINK_SECONDS
    pose = HOLDING._replace(face="blink" if blinks else "smile")
    return Stance(pose, stretch=1 if into < BREATH_SECONDS / 2 else 0.98)


def ending(won: bool, age: float, dance: str) -> Stance:
    if age >= DANCE_SECONDS:
        return Stance(_CHEERING) if won else poses.sulking(0)
    return poses.dancing(age, dance) if won else poses.sulking(age)


def greeting(time: float) -> Stance:
    """It waves, waits, and now and then hops for joy."""
    into = time % 9
    if into < 2:
        return poses.waving(time)._replace(stretch=poses.standing(time).stretch)
    if 5.5 <= into < 5.5 + 2 / 2.6:
        return poses.dancing(into - 5.5 + 4 / 2.6)
    return poses.standing(time)


def mirrored(pose: Pose) -> Pose:
    return pose._replace(arms=pose.arms[::-1], spread=pose.spread[::-1], legs=-pose.legs, tilt=-pose.tilt)
