"""The colours of Block Buddies."""

from collections.abc import Sequence

from blockbuddies.components.blocks import LAND_PAINTS, PAINTS
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import Color, rgb
from blockbuddies.games.blocks.game import BLOCKS

BLOCK_COLORS = {
    "sky": rgb(0x2FD9FF),
    "mint": rgb(0x35F09A),
    "sun": rgb(0xFFDC28),
    "berry": rgb(0xFF5CA8),
    "red": rgb(0xF0403C),
    "orange": rgb(0xFF9124),
    "lime": rgb(0xA8E635),
    "forest": rgb(0x1E9450),
    "ocean": rgb(0x2A6CF0),
    "plum": rgb(0x9356E8),
    "blossom": rgb(0xFFBEDC),
    "sand": rgb(0xF5DCA4),
    "wood": rgb(0xA8683A),
    "white": rgb(0xF7F8FF),
    "stone": rgb(0x9AA4BC),
    "coal": rgb(0x3C4058),
    "grass": rgb(0x6CC94F),
    "ice": rgb(0xB4DEFF),
    "gold": rgb(0xF5B800),
}
EVERY_PAINT = (*PAINTS, *LAND_PAINTS)
SHINE = rgb(0xFFF0A0)  # of gold
STRAY = rgb(0xE8233F)
USUAL_SIDES = tuple(BLOCKS.sides)
# Deeper than the seats' own, so that P1's rim shows on Sky and they differ in grey as well.
_RIMS = (rgb(0x0A66F5), rgb(0xFF7F14), rgb(0x1F7A1A), rgb(0x7A2BD9))


def rim_color(side: Side, seat: int) -> Color:
    """At a party, where players have symbols, it is their own."""
    return side.color if side.symbol else _RIMS[seat - 1]


def with_absent(sides: Sequence[Side]) -> tuple[Side, ...]:
    """One for every possible owner of a block."""
    return (*sides, *USUAL_SIDES[len(sides) :])
