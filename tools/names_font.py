"""Makes the font for whatever letters of a name the other fonts lack: `python -m tools.names_font`.

Run it after fonts.sh and cjk_fonts.py. It needs Debian's fonts-noto-core, fonts-noto-cjk and unicode-data.
"""

import bz2
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from blockbuddies.assets import asset
from blockbuddies.render import accents
from tools.cjk_fonts import FIRST_OF_THEIRS, MOST_ERROR, faces

ALPHABETS = "/usr/share/fonts/truetype/noto/NotoSans-Bold.ttf"
CJK, SIMPLIFIED = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc", 2
UNIHAN = [f"/usr/share/unicode/Unihan_{part}.txt.bz2" for part in ("OtherMappings", "IRGSources")]
OTHER_FONTS = ("fredoka-semibold.woff", *(f"noto-sans-{language}.ttf" for language in faces()))
SCRIPTS = re.compile("(LATIN|GREEK|CYRILLIC|MODIFIER LETTER|HANGUL LETTER|HIRAGANA|(HALFWIDTH )?KATAKANA)")
JOINERS = "\u2010\u2011\u2027"  # two hyphens, and the dot that Taiwan puts between the parts of a name
# China's and Japan's official lists, and IICore, which adds what Taiwan, Hong Kong and Korea use most.
COMMON_CHINESE = re.compile(r"U\+(\w+)\t(kTGH|kJoyoKanji|kJinmeiyoKanji|kIICore)")
FIRST_LEVEL, LEVEL_HEIGHT = 580, 210  # of an accent's foot, in thousandths of the size


def wanted() -> Iterator[int]:
    for code in range(0x10000):
        if SCRIPTS.match(unicodedata.name(chr(code), "")):
            yield code
        if chr(code).isalpha():
            with suppress(UnicodeEncodeError):
                chr(code).encode("cp932")  # which adds the forms of Japanese surnames, such as 髙
                yield code
    yield from map(ord, JOINERS)
    for file in UNIHAN:
        with bz2.open(file, "rt", encoding="utf-8") as lines:
            yield from (int(found[1], 16) for found in map(COMMON_CHINESE.match, lines) if found)


def main() -> None:
    alphabets, cjk = TTFont(ALPHABETS), TTFont(CJK, fontNumber=SIMPLIFIED)
    had = {code for file in OTHER_FONTS for code in TTFont(asset("fonts", file)).getBestCmap()}
    # Panda3D's characters have 16 bits on Windows.
    missing = {code for code in wanted() if code < 0x10000 and code not in had} | {*accents.ACCENTS}
    glyphs, advances, names = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": 0}, {}

    def add(code: int, pen: TTGlyphPen, advance: int) -> None:
        names[code] = name = f"u{code:04X}"
        glyphs[name], advances[name] = pen.glyph(), advance

    for source in (alphabets, cjk):
        outlines = source.getGlyphSet()
        for code, name in sorted(source.getBestCmap().items()):
            if code in missing and code not in names and (source is alphabets or code >= FIRST_OF_THEIRS):
                outline, pen = DecomposingRecordingPen(outlines), TTGlyphPen(None)
                outlines[name].draw(outline)
                outline.replay(Cu2QuPen(pen, MOST_ERROR, reverse_direction=True) if source is cjk else pen)
                add(code, pen, outlines[name].width)

    for code, width, level in product(accents.ACCENTS, accents.WIDTHS, range(accents.LEVELS)):
        accent = glyphs[names[code]]
        accent.recalcBounds(None)
        above = unicodedata.combining(chr(code)) == accents.ABOVE
        up = FIRST_LEVEL + level * LEVEL_HEIGHT - accent.yMin if above else -level * LEVEL_HEIGHT
        pen = TTGlyphPen(glyphs)
        pen.addComponent(names[code], (1, 0, 0, 1, -(1000 * width + accent.xMin + accent.xMax) / 2, up))
        add(accents.private_code(chr(code), width, level), pen, 0)

    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (advances[name], glyph.xMin) for name, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=cjk["hhea"].ascent, descent=cjk["hhea"].descent)
    font.setupPost(keepGlyphNames=False)
    notice = " ".join(source["name"].getDebugName(0) for source in (alphabets, cjk))
    font.setupNameTable({"familyName": "Noto Sans", "styleName": "Bold", "copyright": notice})
    font.save(asset("fonts", "noto-sans-names.ttf"))


if __name__ == "__main__":
    main()
