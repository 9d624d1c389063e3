"""The colours of Block Buddies."""

from blockbuddies.core.color import rgb
from blockbuddies.games.blocks.game import BLOCKS

BLOCK_COLORS = {
    "sky": rgb(0x2FD9FF),
    "mint": rgb(0x35F09A),
    "sun": rgb(0xFFDC28),
    "berry": rgb(0xFF5CA8),
    "gold": rgb(0xF5B800),
}
SEAT_COLORS = {seat: side.color for seat, side in enumerate(BLOCKS.sides, start=1)}
# Deeper than the seats' own, so that P1's rim shows on Sky and the two differ in grey as well.
RIM_COLORS = {1: rgb(0x0A93E8), 2: rgb(0xFF8A1A)}
