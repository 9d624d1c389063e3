"""The game's tuned numbers, components and events."""

import math
from dataclasses import dataclass

from blockbuddies import kit

BEAT = 30  # ticks, in the tune
# A swing takes the rope once round, and ends under everyone's feet on a beat. A phrase is a letter for each.
SLOW, STARRY, QUICK, WAIT, FEINT = "S*QWF"
BEATS = {SLOW: 2, STARRY: 2, QUICK: 1, WAIT: 4, FEINT: 4}
GENTLE, GENTLE_STARS = ("SWS", "SSQQS"), ("S*SS", "*SW")
TRICKY, TRICKY_STARS = ("SQQQQS", "FSQQ", "SQQF", "FW"), ("*SF", "*SQQQQ", "*SQQS", "*FQQ")
OPENING, FINALES = "WSSSS", ("S*SQQQQFQQQQQQ", "SQQQQ*FQQSQQQQ")
PHRASES = (*[GENTLE_STARS, GENTLE] * 2, *[TRICKY_STARS, TRICKY_STARS, TRICKY] * 2, TRICKY_STARS, FINALES)
DOUBLE_TICKS = 20 * BEAT  # before the bell
FEINT_DEGREES = 80

EARLY, LATE = 14, 9  # ticks by which a jump may miss its beat. LATE allows for a TV's and a phone's delay
HOP_SPEED, LEAP_SPEED = 52, 88
LEAP_TICKS = 14  # from the floor to a star
PATIENCE = 5  # ticks for which a press waits for its buddy to land
WINDED_TICKS = 20  # after a jump over nothing
BEST_RUN = 2  # so that jumps in a row score 1, 2 and then 3

SPACING, RADIUS, STAR_HEIGHT, BEAD_GAP = 350, 590, 900, 112
SINES = [round(1000 * math.sin(math.radians(degrees))) for degrees in range(360)]
RUN_SIGNS = (kit.Sign("x1", "stone"), kit.Sign("x2", "white"), kit.Sign("x3", "orange"))


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    on_builds = kit.BuildNeeds(backdrop=True)

    tuning: kit.Tuning = kit.Tuning(gravity=6)
    star_points: kit.Count = 5


@dataclass
class Rope:
    swings: str = OPENING  # the one in progress, and those to come
    phrases: int = 0  # so far
    began: int = 0  # when the swing in progress did, by the clock
    passed: int = -BEAT  # when the rope was last under their feet
    showers: int = 0  # of stars, so far

    @property
    def due(self) -> int:
        return self.began + BEAT * BEATS[self.swings[0]]


@dataclass(frozen=True)
class Bead:
    radius: int  # of its circle
    axle: tuple[int, int]  # the z and y of that circle's middle
    striped: bool


@dataclass
class Jumper:
    run: int = 0  # of good jumps, up to `BEST_RUN`
    pressed: int = -BEAT  # when, by the clock
    jumped: int | None = None  # likewise, for a jump that has not cleared the rope yet
    judged: int = -BEAT  # the last pass that they cleared or missed
    winded_until: int = 0
    cleared: int = 0  # jumps so far. Each level of a boost adds a point to one in three


@dataclass(frozen=True)
class RunBoard:
    """On the sign that shows what a seat's next jump will score."""

    seat: int


@dataclass(frozen=True)
class Star:
    leap_at: int  # the beat on which all who want it leap together


@dataclass(frozen=True)
class Leaping:
    x: int  # of the star


class Swished(kit.Event):
    pass


class Warned(kit.Event):
    """The rope is about to double its speed."""


class Cleared(kit.IslandEvent):
    pass


class Tripped(kit.Crashed):
    pass


class Bonked(kit.Crashed):
    """Heads have met at a star."""


class TookStar(kit.Sparkled):
    pass
