"""What a geyser looks like: a crater of rock with a painted lip, and a jet that falls back in drops."""

from functools import cache
from math import cos, radians, sin

from blockbuddies.kit import Box, Shape, ball, disc, rgb
from blockbuddies.toybox.shapes import DARK, SIDES, WHITE

PHASES, STEPS_A_CELL = 6, 4
ROCK, WATER, SPRAY = rgb(0x6B6590), rgb(0x8FE3FF), rgb(0xD8F6FF)
_VENT = tuple(
    box._replace(sort_at=(0, number / 10 - 2, -1))
    for number, box in enumerate(
        (
            disc((0, 0.08, 0), 1.5, 0.22, ROCK),
            disc((0, 0.22, 0), 1.15, 0.24),
            disc((0, 0.34, 0), 0.7, 0.06, DARK),
        )
    )
)
# Steam leaks from under the plug.
PLUGGED = [
    Shape(
        tuple(
            ball(((0.6 + 0.3 * share) * side, 0.15 + 0.8 * share, 0.5), 0.42 - 0.25 * share, WHITE)._replace(
                outline=0
            )
            for side in SIDES
            for share in ((phase / PHASES + lag + side / 8) % 1 for lag in (0, 0.5))
        )
    )
    for phase in range(PHASES)
]


def _drops(top: float, phase: int) -> list[Box]:
    drops, fall = [], min(top - 0.2, 1.8)
    for number, degrees in enumerate(range(0, 360, 60)):
        for lag in (0, 0.33, 0.66):
            share = (phase / PHASES / 3 + lag + number * 0.11) % 1
            out, y = 0.3 + 0.7 * share, top + 1.4 * share * (1 - share) - fall * share**2
            at = (out * cos(radians(degrees)), y, out * sin(radians(degrees)))
            drops.append(
                ball(at, 0.24 - 0.1 * share, WATER if number % 2 else SPRAY, (1, 1.4, 1))._replace(outline=0)
            )
    return drops


@cache
def plume(steps: int, phase: int) -> Shape:
    top = max(0.5, steps / STEPS_A_CELL)
    jet = Box((0, (top + 0.2) / 2, 0), (0.52, top - 0.2, 0.52), WATER, 0.24, outline=0, sort_at=(0, 0, -0.5))
    streaks = (
        Box((0.1 * (-1) ** n, y, 0.24), (0.1, 0.42, 0.06), WHITE, 0.04, outline=0)
        for n in range(int(2 * top))
        if (y := 0.5 + (n + 2 * phase / PHASES) * 0.6) < top - 0.4
    )
    wide = min(1.35, 0.4 + top / 3) + 0.04 * abs(phase - PHASES / 2)
    foam = (
        ball((0, top - 0.22, 0), wide, WATER, (1, 0.4, 1))._replace(outline=0),
        ball((0, top - 0.08, 0), 0.8 * wide, WHITE, (1, 0.35, 1))._replace(outline=0),
    )
    return Shape((*_VENT, jet, *streaks, *foam, *_drops(top, phase)))
