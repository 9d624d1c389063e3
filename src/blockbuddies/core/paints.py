"""The colours of bricks and tiles. Those that can decide a game have a symbol, which no buddy wears."""

from blockbuddies.core.color import Color, rgb

PAINTS: dict[str, tuple[Color, str]] = {
    "sky": (rgb(0x2FC4FF), "wave"),
    "mint": (rgb(0x22C97E), "clover"),
    "sun": (rgb(0xFFDC28), "ring"),
    "berry": (rgb(0xFF4F8E), "diamond"),
    "plum": (rgb(0x7A52E0), "moon"),
    "white": (rgb(0xF4F6FF), ""),
    "coal": (rgb(0x4A4F70), ""),
    "sand": (rgb(0xF2DDA8), ""),
    "stone": (rgb(0x9AA6C8), ""),
    "track": (rgb(0xD9A066), "rails"),
    "wood": (rgb(0xC4854A), ""),
    "red": (rgb(0xF0403C), ""),
    "orange": (rgb(0xFF9124), ""),
    "lime": (rgb(0xA8E635), ""),
    "forest": (rgb(0x1E9450), ""),
    "ocean": (rgb(0x2A6CF0), ""),
    "ice": (rgb(0x9CD0FF), ""),
    "blossom": (rgb(0xFFBEDC), ""),
}
BRICK_PAINTS = ("sky", "mint", "sun", "berry")
