#!/bin/sh
# Makes the game's two fonts. Fredoka lacks Cyrillic, and most Latin letters beyond western Europe's, so
# those come from Nunito, which is as round. Needs npm, and fonttools in $PYTHON.
set -eu
fonts=$(cd "$(dirname "$0")/../src/blockbuddies/assets/fonts" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
for family in fredoka nunito; do
    tar xf "$(npm pack --silent "@fontsource/$family@5.3.1")"
done
"${PYTHON:-python3}" - "$fonts" <<'END'
import sys

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

LETTERS = {*range(0x100, 0x2B0), *range(0x400, 0x530), *range(0x1E00, 0x1F00)}

for name, weight, nunito_weight in (("medium", 500, 700), ("semibold", 600, 800)):
    parts = [f"package/files/fredoka-latin-{weight}-normal.woff"]
    fredoka = TTFont(parts[0])
    missing = LETTERS - fredoka.getBestCmap().keys()
    for script in ("latin-ext", "vietnamese", "cyrillic", "cyrillic-ext"):
        font = TTFont(f"package/files/nunito-{script}-{nunito_weight}-normal.woff")
        subsetter = Subsetter(Options(drop_tables=["GDEF", "GPOS", "GSUB", "STAT"]))
        subsetter.populate(unicodes=missing)
        subsetter.subset(font)
        missing -= font.getBestCmap().keys()
        parts.append(f"{script}.woff")
        font.save(parts[-1])
    merged = Merger().merge(parts)
    # Lines keep Fredoka's height.
    for table, fields in (("hhea", "ascent descent"), ("OS/2", "sTypoAscender sTypoDescender usWinAscent usWinDescent")):
        for field in fields.split():
            setattr(merged[table], field, getattr(fredoka[table], field))
    merged.flavor = "woff"
    merged.save(f"{sys.argv[1]}/fredoka-{name}.woff")
END
