"""Makes the fonts for Japanese and Chinese: `python -m tools.cjk_fonts NotoSansCJK-Bold.ttc`.

That file is in Debian's fonts-noto-cjk. Each font has its country's standard set, which covers most names.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from blockbuddies.assets import asset

# The place of each face in the collection, and an encoding that lists JIS X 0208 or GB 2312.
FACES = {"ja": (0, "euc_jp"), "zh_CN": (2, "gb2312")}
FIRST_OF_THEIRS = 0x2E80  # Fredoka has the alphabets
MOST_ERROR = 4  # of a curve, in thousandths of the size


def characters(encoding: str) -> Iterator[int]:
    for row in range(0xA1, 0xFF):
        for cell in range(0xA1, 0xFF):
            with suppress(UnicodeDecodeError):
                yield ord(bytes((row, cell)).decode(encoding))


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
    for language, (number, encoding) in FACES.items():
        wanted = {ord("～"), *(code for code in characters(encoding) if code >= FIRST_OF_THEIRS)}
        subset(TTFont(collection, fontNumber=number), wanted).save(
            asset("fonts", f"noto-sans-{language}.ttf")
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
