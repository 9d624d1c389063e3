"""The colours of these toys."""

from blockbuddies.kit import rgb

TIN, DARK, WHITE = rgb(0xDDE5FA), rgb(0x2B2F55), rgb(0xFFFFFF)
BRASS, RED, GLOW = rgb(0xFFD42E), rgb(0xF0403C), rgb(0xFFF7A8)
SIDES = (-1, 1)
