"""The kinds of piece that builds and terrain are made of."""

Step = tuple[int, int, int]  # along x, y and z

CUBE = "cube"
PIECES = (CUBE, "slope", "slab", "round", "arch", "door", "window", "cone", "fence", "flower", "lamp", "flag")
OPENINGS = ("arch", "door", "window")  # they take the place of a block in a wall
FRONTS: tuple[Step, ...] = ((0, 0, 1), (1, 0, 0), (0, 0, -1), (-1, 0, 0))  # where a piece faces, by its turn
