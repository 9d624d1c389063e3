"""Places accents that Unicode cannot compose with their letter, as in the Yoruba "Ọ̀".

Panda3D places none. So the font for names holds each accent in several places, under private codes.
"""

import unicodedata

ACCENTS = range(0x300, 0x370)
WIDTHS = (0.25, 0.4, 0.55, 0.7, 0.85)  # of the letters that they are centred on, as shares of the text size
LEVELS = 3  # an accent stands one further out for a tall letter, and for each accent that is there already
ABOVE = 230  # Unicode's combining class
TALL = "bdfhijkltбф"
_PRIVATE_USE = 0xE000


def private_code(accent: str, width: float, level: int) -> int:
    place = level * len(WIDTHS) + WIDTHS.index(width)
    return _PRIVATE_USE + place * len(ACCENTS) + ACCENTS.index(ord(accent))


def placed(accent: str, letter: str, width: float) -> str:
    """The character that draws an accent on a letter, which ends with any earlier accents."""
    base, *earlier = list(unicodedata.normalize("NFD", letter))
    side = unicodedata.combining(accent)
    level = sum(unicodedata.combining(each) == side for each in earlier)
    if side == ABOVE and (base.isupper() or base in TALL):
        level += 1
    nearest = min(WIDTHS, key=lambda each: abs(each - width))
    return chr(private_code(accent, nearest, min(level, LEVELS - 1)))
