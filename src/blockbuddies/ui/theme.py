"""The colours and sizes that all screens share."""

from dataclasses import dataclass
from functools import lru_cache

from blockbuddies.core.color import INK, LEGIBLE, WHITE, Color, contrast, faded, mixed, rgb

TEXT = WHITE
SOFT_TEXT = rgb(0xC3D2F5)
ON_COLOR = INK  # text on a bright fill
PANEL = faded(INK, 0.9)
CARD = rgb(0x141F48, 0.97)
INSET = faded(WHITE, 0.07)
BORDER = faded(WHITE, 0.2)
BUTTON = faded(WHITE, 0.13)
ACCENT = rgb(0xFFD42E)
PARTY = rgb(0xFF7AC8)
ADVENTURE = rgb(0x35F09A)
WARNING = rgb(0xFF7A90)
HEART = rgb(0xFF4D6D)
FOCUS = WHITE
BACKDROP = (rgb(0x0E1A5E), rgb(0x4A2596))  # top and bottom
VEIL = rgb(0x0A1A50, 0.62)  # over a paused scene
PALEST_GROUND = rgb(0x2E385C)  # of coloured text: a panel over snow

MARGIN = 10
TALL_WIDTH = 368  # of a card's content in a narrow window
CORNER_BUTTON = 44  # pause and mute, in the top corners


@lru_cache(maxsize=256)
def legible(ink: Color) -> Color:
    """A player's colour, or any as vivid, made pale enough to be read on a panel. Others stay as they are."""
    vivid = max(ink[:3]) > 0.8
    while vivid and contrast(ink, PALEST_GROUND) < LEGIBLE:
        ink = mixed(ink, (1, 1, 1, ink[3]), 0.03)
    return ink


@dataclass(frozen=True)
class Skin:
    """The colours of what lies over every game: the pause menu, the mute button and notices."""

    accent: Color
    soft: Color
    panel: Color
    card: Color
    veil: Color


BRIGHT = Skin(ACCENT, SOFT_TEXT, PANEL, CARD, VEIL)
