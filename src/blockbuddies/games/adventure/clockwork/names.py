"""What a level's file needs to know of this island."""

from blockbuddies.kit import NC_

LEVEL_NAMES = (
    NC_("level", "Special Delivery"),
    NC_("level", "Wind-Up Walk"),
    NC_("level", "Live Wire"),
    NC_("level", "Up and Down"),
    NC_("level", "Tin Giant"),
)
MARKS = (
    *("hatch", "points"),
    *("robot", "dock"),
    *("battery", "wire", "bulb"),
    *("pan", "weight"),
    *("giant", "coil"),
    *("cog", "teddy", "spaceship"),
)
