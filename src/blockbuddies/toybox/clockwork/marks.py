"""The marks that call for these toys."""

MARKS = (
    *("hatch", "points"),
    *("robot", "dock"),
    *("battery", "wire", "gap", "bulb"),
    *("pan", "weight"),
    *("tin_giant", "coil"),
    *("cog", "teddy", "spaceship"),
)
