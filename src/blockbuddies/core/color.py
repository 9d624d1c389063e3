"""Colours as they appear on screen (sRGB), with straight alpha."""

Color = tuple[float, float, float, float]

GAMMA = 2.2


def rgb(code: int, alpha: float = 1.0) -> Color:
    return ((code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha)


WHITE = rgb(0xFFFFFF)
BLACK = rgb(0x000000)
INK = rgb(0x101A3A)  # the dark of outlines and panels
CLEAR = (0.0, 0.0, 0.0, 0.0)


def faded(color: Color, opacity: float) -> Color:
    return (color[0], color[1], color[2], color[3] * opacity)


def mixed(a: Color, b: Color, share_of_b: float) -> Color:
    red, green, blue, alpha = (x + (y - x) * share_of_b for x, y in zip(a, b, strict=True))
    return (red, green, blue, alpha)


def linear(color: Color) -> Color:
    """The amount of light that shows as this colour."""
    return (color[0] ** GAMMA, color[1] ** GAMMA, color[2] ** GAMMA, color[3])


def css(color: Color) -> str:
    return "#" + bytes(round(part * 255) for part in color[:3]).hex()
