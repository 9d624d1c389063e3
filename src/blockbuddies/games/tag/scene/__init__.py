"""The scene of both tag games. Its unit is a tile, and as everywhere on screen y runs down."""
