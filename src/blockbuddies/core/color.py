"""Colours as they appear on screen (sRGB), with straight alpha."""

Color = tuple[float, float, float, float]

GAMMA = 2.2
LEGIBLE = 4.5  # the least contrast of text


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


def contrast(a: Color, b: Color) -> float:
    """From 1 to 21, as the Web Content Accessibility Guidelines define it."""
    darker, lighter = sorted((_luminance(a), _luminance(b)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Color) -> float:
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in color[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def text_on(fill: Color, wanted: Color = INK) -> Color:
    """The colour that is wanted, if it can be read there. The lightest or the darkest always can."""
    return next(each for each in (wanted, INK, WHITE, BLACK) if contrast(each, fill) >= LEGIBLE)


def css(color: Color) -> str:
    return "#" + bytes(round(part * 255) for part in color[:3]).hex()
