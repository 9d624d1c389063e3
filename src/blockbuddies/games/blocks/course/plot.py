"""A course's plot, and the toys that can be put on it."""

from typing import NamedTuple

from blockbuddies.components.blocks import CHOSEN, LAND_PAINTS, PAINTS, TOY, Plot, ToyKind
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.adventure.level import MOST_ROOMS, ROOM, Level

WIDTH, DEPTH, LAYERS = MOST_ROOMS * ROOM, 12, 16
START, GOAL, CHECKPOINT = "start", "goal", "checkpoint"
BEACH, SNOW, CLOCKWORK, VOLCANO = 0, 6, 14, 22  # the stars that open each island's toys


class Offer(NamedTuple):
    """A toy as the editor offers it."""

    stars: int
    label: str
    hint: str
    kind: ToyKind = ToyKind()


_COLORED, _FLAT = ToyKind(CHOSEN), ToyKind(flat=True)
_WORKS = N_("It works the gates and bridges of its color.")
_NEEDS_A_SWITCH = N_("Put a switch of its color between the same lines of buoys.")
OFFERS = {
    START: Offer(BEACH, NC_("toy", "Start"), N_("Runners begin here."), ToyKind(one_in=WIDTH)),
    GOAL: Offer(BEACH, NC_("toy", "Finish"), N_("Reach the flag"), ToyKind(one_in=WIDTH)),
    CHECKPOINT: Offer(
        BEACH,
        NC_("toy", "Checkpoint"),
        N_("Whoever falls in nearby comes back here."),
        ToyKind("white", one_in=ROOM),
    ),
    "brick": Offer(BEACH, NC_("toy", "Brick"), N_("Runners carry it, and build steps and bridges.")),
    "coin": Offer(BEACH, NC_("toy", "Coin"), N_("Drag for a trail of coins.")),
    "gold": Offer(BEACH, NC_("toy", "Golden brick"), N_("Hide it well!"), ToyKind(one_in=WIDTH)),
    "bush": Offer(
        BEACH, NC_("toy", "Bush"), N_("It hides a coin or the golden brick in the same place."), _FLAT
    ),
    "spring": Offer(BEACH, NC_("trap", "Spring"), N_("It throws a runner the way that it points.")),
    "belt": Offer(BEACH, NC_("toy", "Belt"), N_("It carries runners along."), _FLAT),
    "fan": Offer(BEACH, NC_("trap", "Fan"), N_("It blows runners aside.")),
    "spinner": Offer(BEACH, NC_("trap", "Spinner"), N_("Runners must jump its bar.")),
    "cannon": Offer(BEACH, NC_("trap", "Cannon"), N_("Its balls knock runners over.")),
    "crab": Offer(BEACH, NC_("toy", "Crab"), N_("It steals bricks, and is good to bounce on.")),
    "switch": Offer(
        BEACH,
        NC_("toy", "Switch"),
        N_("A buddy or a brick on it holds open the gates of its color."),
        _COLORED,
    ),
    "gate": Offer(BEACH, NC_("toy", "Gate"), _NEEDS_A_SWITCH, ToyKind(tower=("cube", "cube", "fence"))),
    "bridge": Offer(BEACH, NC_("toy", "Bridge"), _NEEDS_A_SWITCH, ToyKind(CHOSEN, flat=True)),
    "boss": Offer(SNOW, NC_("level", "King Crab"), N_("Red gates open when he is beaten.")),
    "ice": Offer(
        SNOW,
        NC_("block color", "Ice"),
        N_("Runners slide until something stops them."),
        ToyKind("ice", flat=True),
    ),
    "igloo": Offer(SNOW, NC_("toy", "Penguin"), N_("It slides off, and turns left at whatever it meets.")),
    "fish": Offer(
        SNOW, NC_("toy", "Fish"), N_("When a penguin gets it, ice walls of its color break."), _COLORED
    ),
    "icewall": Offer(
        SNOW, NC_("toy", "Ice wall"), N_("Give it a fish of the same color."), ToyKind(tower=("cube",) * 3)
    ),
    "chute": Offer(SNOW, NC_("toy", "Snowballs"), N_("They roll, and pile up behind a brick.")),
    "cloud": Offer(SNOW, NC_("toy", "Wind"), N_("It blows in gusts. A brick gives shelter.")),
    "robot": Offer(CLOCKWORK, NC_("toy", "Robot"), N_("It marches, and turns right at a wall.")),
    "dock": Offer(CLOCKWORK, NC_("toy", "Robot's switch"), _WORKS, _COLORED),
    "battery": Offer(CLOCKWORK, NC_("toy", "Battery"), N_("Join it to a bulb with wire.")),
    "wire": Offer(CLOCKWORK, NC_("toy", "Wire"), N_("Leave a gap for a brick to close."), _FLAT),
    "bulb": Offer(CLOCKWORK, NC_("toy", "Bulb"), _WORKS, _COLORED),
    "geyser": Offer(
        VOLCANO,
        NC_("toy", "Geyser"),
        N_("A brick on one makes the others of its color blow higher."),
        _COLORED,
    ),
    "lake": Offer(VOLCANO, NC_("toy", "Lava"), N_("Bricks on it soon melt."), ToyKind("red", flat=True)),
    "fireball": Offer(VOLCANO, NC_("toy", "Fireball"), N_("It leaps out of lava.")),
}
# A level that is opened brings its other toys along. Only the map has doors.
MARKS = tuple(mark for mark in Level.known_marks if mark != "door")
PLOT = Plot(
    WIDTH,
    DEPTH,
    LAYERS,
    (*LAND_PAINTS, *PAINTS),
    {TOY + mark: offer.kind for mark, offer in OFFERS.items()},
    afloat=True,
)
# Those for which it matters which way they point.
TURNED = (
    "spring",
    "belt",
    "fan",
    "cannon",
    "crab",
    "igloo",
    "chute",
    "cloud",
    "robot",
    "hint",
    "hatch",
    "points",
    "pan",
)
