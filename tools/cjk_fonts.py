"""Makes the fonts for Japanese, Korean and Chinese: `python -m tools.cjk_fonts NotoSansCJK-Bold.ttc`.

That file is in Debian's fonts-noto-cjk. Each font has its country's standard set, which covers most names
and any new text.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from blockbuddies.assets import asset

FIRST_OF_THEIRS = 0x2E80  # Fredoka has the alphabets
MOST_ERROR = 4  # of a curve, in thousandths of the size
LAST_FREQUENT_IN_BIG5 = 0xC67E
# The first consonants of syllables that are typed in parts, the lone letters, and every syllable.
HANGUL = (*range(0x1100, 0x1113), *range(0x3131, 0x3164), *range(0xAC00, 0xD7A4))


def characters(encoding: str, last: int = 0xFEFE) -> Iterator[int]:
    """Those that a national standard lists, in two bytes each."""
    for code in range(0xA140, last + 1):
        with suppress(UnicodeDecodeError):
            if (character := ord(code.to_bytes(2, "big").decode(encoding))) >= FIRST_OF_THEIRS:
                yield character


def faces() -> dict[str, tuple[int, set[int]]]:
    """Each language's place in the collection, and its characters."""
    return {
        "ja": (0, {ord("～"), *characters("euc_jp")}),
        "ko": (1, {*HANGUL}),
        "zh_CN": (2, {*characters("gb2312")}),
        "zh_TW": (3, {*characters("cp950", LAST_FREQUENT_IN_BIG5)}),
    }


def subset(source: TTFont, wanted: Iterable[int]) -> TTFont:
    """With quadratic curves, since Panda3D makes no distance field of cubic ones."""
    outlines, known = source.getGlyphSet(), source.getBestCmap()
    letters = {code: known[code] for code in sorted(wanted) if code in known}
    names, glyphs = [".notdef", *dict.fromkeys(letters.values())], {}
    for name in names:
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, MOST_ERROR, reverse_direction=True))
        glyphs[name] = pen.glyph()
    font = FontBuilder(source["head"].unitsPerEm)
    font.setupGlyphOrder(names)
    font.setupCharacterMap(letters)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: source["hmtx"][name] for name in names})
    font.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
    font.setupPost(keepGlyphNames=False)
    font.font["name"] = source["name"]
    return font.font


def main(collection: str) -> None:
    for language, (number, wanted) in faces().items():
        subset(TTFont(collection, fontNumber=number), wanted).save(
            asset("fonts", f"noto-sans-{language}.ttf")
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
