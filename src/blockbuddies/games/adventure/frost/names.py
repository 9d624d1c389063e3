"""The island's levels, and the marks that their maps add."""

from blockbuddies.kit import NC_

LEVEL_NAMES = (
    NC_("level", "Slip and Slide"),
    NC_("level", "Penguin Lunch"),
    NC_("level", "Snowball Stairs"),
    NC_("level", "Huff and Puff"),
    NC_("level", "Big Snowman"),
)
MARKS = ("ice", "icewall", "igloo", "fish", "chute", "cloud", "campfire", "snowman")
