"""How each toy looks while a course is being built. Most are asked: set down alone, they show themselves."""

from functools import cache

from blockbuddies.components.blocks import TOY
from blockbuddies.components.island import Appearance, Position
from blockbuddies.core.color import INK, WHITE, Color, rgb
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import Box, Shape, ball, disc
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.level import OWN, Level, Rules
from blockbuddies.games.blocks.course.plot import CHECKPOINT, OFFERS, START
from blockbuddies.games.blocks.ui.tools import Toy
from blockbuddies.island.arena import Legend
from blockbuddies.render.buddy import HEIGHT
from blockbuddies.render.island.toys import SHAPES, USUAL_PAINTS
from blockbuddies.toybox import shapes

FLOOR = "plum"  # of the tile on which a toy is asked, to see whether it takes that tile's colour
LIME, ICE, LAVA, GOLD = rgb(0x7CF04A), rgb(0xB4E4FF), rgb(0xFF5A2A), rgb(0xFFD42E)


def _slab(color: Color | None) -> Box:
    return Box((0, 0.05, 0), (0.9, 0.1, 0.9), color, 0.05)


def _bars(color: Color | None) -> Shape:
    posts = (Box((x, 0.4, 0), (0.14, 0.8, 0.14), color, 0.05) for x in (-0.36, 0, 0.36))
    return Shape((*posts, Box((0, 0.8, 0), (0.95, 0.16, 0.18), color, 0.05)))


# These have no look of their own, or are part of the terrain once the course is run.
DRAWN = {
    START: Shape(
        (
            disc((0, 0.04, 0), 0.95, 0.08, LIME),
            Box((0, 0.42, 0), (0.56, 0.6, 0.4), LIME, 0.16),
            Box((0, HEIGHT * 0.68, 0), (0.84, 0.7, 0.66), LIME, 0.2),
            *(ball((0.18 * side, HEIGHT * 0.7, 0.33), 0.14, INK) for side in (-1, 1)),
        )
    ),
    CHECKPOINT: Shape(
        (
            disc((0, 0.04, 0), 0.9, 0.08, LIME),
            Box((-0.2, 0.6, 0), (0.1, 1.2, 0.1), WHITE, 0.04),
            Box((0.12, 0.98, 0), (0.6, 0.42, 0.08), LIME, 0.04),
        )
    ),
    "hint": shapes.ARROW,
    "gate": _bars(None),
    "icewall": _bars(ICE),
    "bridge": Shape(tuple(Box((x, 0.06, 0), (0.22, 0.12, 0.9), None, 0.04) for x in (-0.3, 0, 0.3))),
    "ice": Shape((_slab(ICE), Box((0, 0.11, 0), (0.6, 0.02, 0.08), WHITE, 0.01, (0, 40, 0), outline=0))),
    "lake": Shape((_slab(LAVA), ball((0.1, 0.12, 0), 0.36, GOLD))),
    "wire": Shape((Box((0, 0.06, 0), (1, 0.12, 0.24), GOLD, 0.06),)),
}
PIN = Shape((disc((0, 0.06, 0), 0.45, 0.12, WHITE),))


@cache
def look_of(mark: str) -> tuple[Shape, Color | None, float]:
    """Its shape, its colour unless that is its floor's, and its scale."""
    if mark in DRAWN:
        return DRAWN[mark], None, 1
    if mark in SHAPES:
        return SHAPES[mark], PAINTS[USUAL_PAINTS.get(mark, "red")][0], 1
    if not (look := _as_in_a_level(mark)):
        return PIN, WHITE, 1
    return look.shape, None if look.paint == FLOOR else PAINTS[look.paint or "white"][0], look.size / 100


def opened_by(stars: int) -> list[Toy]:
    return [
        Toy(TOY + mark, offer.label, offer.hint, look_of(mark)[0], look_of(mark)[1] or PAINTS["berry"][0])
        for mark, offer in OFFERS.items()
        if offer.stars <= stars
    ]


def _as_in_a_level(mark: str) -> Appearance | None:
    """The largest of its parts."""
    level = Level("toy", "... .x. ...", {"x": Legend(FLOOR, mark=mark)})
    rules = Rules(level=OWN, course=level, start=level.cell(1, 1))
    with ADVENTURE.mode(DEFAULT_MODE).start(rules, 0, 1) as match:
        match.step()
        looks = [look for look, at in match.query(Appearance, Position) if at.cell == level.cell(2, 2)]
    return max(looks, key=lambda look: len(look.shape.boxes), default=None)
