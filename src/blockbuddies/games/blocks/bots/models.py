"""The small things that bots build, drawn as games/blocks/models.py describes."""

from blockbuddies.components.blocks.events import Cell
from blockbuddies.games.blocks.models import drawn

Model = dict[Cell, str]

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

MODELS: list[Model] = [{**drawn(drawing)} for drawing in _DRAWINGS.values()]
