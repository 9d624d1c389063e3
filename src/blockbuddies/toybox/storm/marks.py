"""The marks that call for these toys."""

MARKS = (
    *("windsock", "geyser"),
    *("crater", "channel", "weir", "outlet", "reef"),
    *("lake", "fireball"),
    *("drain", "tap", "duck", "ferry"),
    *("storm", "rocket", "rod", "barrier", "rainbow"),
)
