"""Makes the fonts for Japanese and Chinese: `python -m tools.cjk_fonts NotoSansCJK-Bold.ttc`.

That file is in Debian's fonts-noto-cjk. Each font has its country's standard set, which covers most names.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from blockbuddies.assets import asset

# The place of each face in the collection, and an encoding that lists JIS X 0208 or GB 2312.
FACES = {"ja": (0, "euc_jp"), "zh_CN": (2, "gb2312")}
FIRST_OF_THEIRS = 0x2E80  # Fredoka has the alphabets


def characters(encoding: str) -> Iterator[int]:
    for row in range(0xA1, 0xFF):
        for cell in range(0xA1, 0xFF):
            with suppress(UnicodeDecodeError):
                yield ord(bytes((row, cell)).decode(encoding))


def main(collection: str) -> None:
    for language, (number, encoding) in FACES.items():
        font = TTFont(collection, fontNumber=number, recalcTimestamp=False)
        options = Options(layout_features=[], hinting=False, desubroutinize=True)
        options.drop_tables += ["BASE", "GDEF", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
        subsetter = Subsetter(options)
        subsetter.populate(unicodes=[ord("～"), *(c for c in characters(encoding) if c >= FIRST_OF_THEIRS)])
        subsetter.subset(font)
        font.save(asset("fonts", f"noto-sans-{language}.otf"))


if __name__ == "__main__":
    main(*sys.argv[1:])
