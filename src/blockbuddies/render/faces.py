"""A buddy's face: the marks of each mood, and what the faces that can be earned do to them."""

from typing import NamedTuple

from blockbuddies.core.color import INK, WHITE, Color, rgb

# x, y, width, height, degrees, colour and cut. Those off the middle are mirrored.
Mark = tuple[float, float, float, float, float, Color, int]

SKIN, CHEEK, TONGUE, TEAR = rgb(0xFFF4DC), rgb(0xFFA3A3), rgb(0xE8435F), rgb(0x58C8FF)
HAIR, HEART, SCREEN, GLOW, PATCH = map(rgb, (0x7A4422, 0xFF2E63, 0x16224D, 0x5CFFB0, 0x2B3150))

_EYE, _GLINT = (0.19, 0.06, 0.13, 0.22, 0, INK, 0), (0.2, 0.11, 0.05, 0.06, 0, WHITE, 0)
_CHEEKS, _SMILE = (0.31, -0.1, 0.13, 0.08, 0, CHEEK, 0), (0, -0.1, 0.18, 0.18, 0, INK, 1)
_MOODS: dict[str, tuple[Mark, ...]] = {
    "smile": (_CHEEKS, _EYE, _GLINT, _SMILE),
    "blink": (_CHEEKS, (0.19, 0.04, 0.17, 0.05, 0, INK, 0), _SMILE),
    "laugh": (
        _CHEEKS,
        (0.2, 0.05, 0.2, 0.2, 0, INK, -1),
        (0, -0.05, 0.34, 0.36, 0, INK, 1),
        (0, -0.18, 0.15, 0.08, 0, TONGUE, 0),
    ),
    "fierce": (
        (0.19, 0.03, 0.13, 0.16, 0, INK, 0),
        (0.19, 0.15, 0.24, 0.06, 24, INK, 0),
        (0, -0.14, 0.3, 0.07, 0, INK, 0),
    ),
    "gasp": (_EYE, _GLINT, (0, -0.14, 0.14, 0.18, 0, INK, 0)),
    "dizzy": (
        (0.2, 0.06, 0.24, 0.06, 45, INK, 0),
        (0.2, 0.06, 0.24, 0.06, -45, INK, 0),
        (0, -0.15, 0.16, 0.14, 0, TONGUE, 0),
    ),
    "sad": (
        (0.19, 0.02, 0.12, 0.15, 0, INK, 0),
        (0.21, 0.17, 0.2, 0.05, -20, INK, 0),
        (0.27, -0.12, 0.08, 0.13, 0, TEAR, 0),
        (0, -0.2, 0.2, 0.18, 0, INK, -1),
    ),
}


class FaceStyle(NamedTuple):
    skin: Color = SKIN
    happy: tuple[Mark, ...] = ()  # in the place of a smile, a blink or a laugh. Other moods still show
    over: tuple[Mark, ...] = ()  # on top of every mood
    ink: Color = INK


def _heart(x: float) -> tuple[Mark, ...]:
    return (x - 0.045, 0.06, 0.15, 0.27, 38, HEART, 0), (x + 0.045, 0.06, 0.15, 0.27, -38, HEART, 0)


FACE_STYLES = {
    "smile": FaceStyle(),
    "whiskers": FaceStyle(
        over=(
            *((0.4, -0.09 + degrees / 260, 0.34, 0.035, degrees, INK, 0) for degrees in (-20, 0, 20)),
            (0, -0.02, 0.17, 0.12, 0, TONGUE, 0),
        )
    ),
    "hearts": FaceStyle(happy=(*_heart(0.21), (0, -0.12, 0.22, 0.22, 0, INK, 1))),
    "shades": FaceStyle(
        over=(
            (0, 0.17, 0.92, 0.07, 0, INK, 0),
            (0.21, 0.17, 0.36, 0.48, 0, INK, 1),
            (0.25, 0.08, 0.05, 0.13, -30, TEAR, 0),
        )
    ),
    "moustache": FaceStyle(
        over=(
            (0.15, -0.11, 0.34, 0.16, -14, HAIR, 0),
            (0.34, -0.09, 0.2, 0.08, 48, HAIR, 0),
            (0.2, 0.22, 0.22, 0.07, -8, HAIR, 0),
        )
    ),
    "panda": FaceStyle(
        WHITE,
        happy=(
            (0.22, 0.05, 0.27, 0.36, 28, PATCH, 0),
            (0.2, 0.08, 0.1, 0.11, 0, WHITE, 0),
            (0, -0.17, 0.16, 0.14, 0, TONGUE, 1),
        ),
        over=((0, -0.09, 0.15, 0.09, 0, PATCH, 0),),
    ),
    "robot": FaceStyle(
        SCREEN,
        happy=(
            (0.19, 0.08, 0.2, 0.14, 0, GLOW, 0),
            *((x, y, 0.08, 0.08, 0, GLOW, 0) for x, y in ((0, -0.16), (0.1, -0.16), (0.2, -0.11))),
        ),
        ink=GLOW,
    ),
}


def marks_of(face: str, mood: str) -> list[Mark]:
    """From the lowest to the uppermost."""
    style = FACE_STYLES[face]
    marks = style.happy if style.happy and mood in ("smile", "blink", "laugh") else _MOODS[mood]
    inked = ((*mark[:5], style.ink, mark[6]) if mark[5] == INK else mark for mark in marks)
    return [*inked, *style.over]
