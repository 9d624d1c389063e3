"""What a level's file needs to know of the storm's island."""

from blockbuddies.kit import NC_

LEVEL_NAMES = (
    NC_("level", "Full Steam"),
    NC_("level", "Lava Lanes"),
    NC_("level", "Meltaway"),
    NC_("level", "Bath Time"),
    NC_("level", "The Storm"),
)
MARKS = (
    *("windsock", "geyser"),
    *("crater", "channel", "weir", "outlet", "reef"),
    *("lake", "fireball"),
    *("drain", "tap", "duck", "ferry"),
    *("storm", "rocket", "rod", "barrier", "rainbow"),
)
