"""The things that bots build.

A model is drawn as it looks from the front, top row first. Several drawings side by side are
slices from front to back. The letters are colours: Sky, Mint, sUn and Berry.
"""

from blockbuddies.core.events.blocks import Cell

Model = dict[Cell, str]

_COLORS = {"S": "sky", "M": "mint", "U": "sun", "B": "berry"}

_DRAWINGS = {
    "house": """
        ..B.. ..B.. ..B..
        .BBB. .B.B. .BBB.
        BUUUB B...B BUUUB
        .U.U. .U.U. .UUU.
        .U.U. .U.U. .UUU.
    """,
    "heart": """
        .B.B.
        BBBBB
        BBBBB
        .BBB.
        ..B..
    """,
    "tree": """
        ... .M. ...
        .M. MMM .M.
        MMM MMM MMM
        ... .U. ...
        ... .U. ...
    """,
    "pyramid": """
        ..... ..... ..B.. ..... .....
        ..... .SSS. .S.S. .SSS. .....
        UUUUU U...U U...U U...U UUUUU
    """,
    "rainbow": """
        .BBBB.
        BBUUBB
        BU..UB
        BU..UB
    """,
    "castle": """
        B...B
        S.S.S
        SSSSS
        SS.SS
        SS.SS
    """,
    "flower": """
        .B.
        BUB
        .B.
        .M.
        MMM
    """,
    "duck": """
        ...UU. ...UU.
        U..UUB U..UUB
        UUUUU. UUUUU.
        .UUU.. .UUU..
    """,
    "boat": """
        ..U..
        ..UU.
        ..B..
        SSSSS
        .SSS.
    """,
    "tower": """
        BB BB
        SS SS
        SS SS
        MM MM
        MM MM
    """,
}


def _parse(drawing: str) -> Model:
    rows = [row.split() for row in reversed(drawing.strip().splitlines())]
    return {
        (x, y, z): _COLORS[letter]
        for y, slices in enumerate(rows)
        for z, letters in enumerate(reversed(slices))
        for x, letter in enumerate(letters)
        if letter != "."
    }


MODELS = [_parse(drawing) for drawing in _DRAWINGS.values()]
