"""The colours of bricks and tiles, each with a symbol for those who cannot tell them apart."""

from blockbuddies.core.color import Color, rgb

PAINTS: dict[str, tuple[Color, str]] = {
    "sky": (rgb(0x2FC4FF), "dot"),
    "mint": (rgb(0x22C97E), "triangle"),
    "sun": (rgb(0xFFDC28), "star"),
    "berry": (rgb(0xFF4F8E), "heart"),
    "plum": (rgb(0x7A52E0), "bolt"),
    "white": (rgb(0xF4F6FF), ""),
    "coal": (rgb(0x4A4F70), ""),
    "sand": (rgb(0xF2DDA8), ""),
    "stone": (rgb(0x9AA6C8), ""),
    "track": (rgb(0xD9A066), "rails"),
    "wood": (rgb(0xC4854A), ""),
}
BRICK_PAINTS = ("sky", "mint", "sun", "berry")
