"""The editor's brushes, and maps as small pictures in their colours."""

from itertools import groupby

from blockbuddies.core.color import INK, WHITE, Color, rgb
from blockbuddies.core.language import NC_
from blockbuddies.games.tag.arena import AIR, PLATFORMS, STARTS, ArenaDrawing
from blockbuddies.games.tag.editor.edits import START
from blockbuddies.games.tag.scene.obstacles import PORTALS
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, widgets

BRUSHES: dict[str, tuple[str, Color]] = {
    "#": (NC_("arena brush", "Platform"), WHITE),
    # Translators: it throws a player up.
    "^": (NC_("arena brush", "Spring"), rgb(0x5CF27A)),
    # Translators: a conveyor belt that runs to the left.
    "<": (NC_("arena brush", "Belt left"), rgb(0xFFD42E)),
    ">": (NC_("arena brush", "Belt right"), rgb(0xFFD42E)),
    "*": (NC_("arena brush", "Syrup"), rgb(0xFF7AC8)),
    "~": (NC_("arena brush", "Water"), rgb(0x3DBDFF)),
    "|": (NC_("arena brush", "Updraft"), rgb(0xFFB37A)),
    "A": (NC_("arena brush", "Portals A"), PORTALS["portal_a"]),
    "B": (NC_("arena brush", "Portals B"), PORTALS["portal_b"]),
    # Translators: the place where a player starts.
    START: (NC_("arena brush", "Start"), rgb(0xFF5C5C)),
    AIR: (NC_("arena brush", "Erase"), WHITE),
}
SKIES = {
    "checker": 0xB4480A,
    "factory": 0x4A5CA8,
    "space": 0x251468,
    "volcano": 0x8A2438,
    "reef": 0x0F7FA8,
    "candy": 0xB8508E,
    "meadow": 0x2F8F4A,
    "ruins": 0x646C94,
    "beach": 0xB8802E,
    "snow": 0x3F86D6,
}


def draw_brush(pen: Pen, at: Point, brush: str) -> None:
    (x, y), color = at, BRUSHES[brush][1]
    if brush in PLATFORMS:
        pen.box((x, y + 4), (30, 12), color, radius=4)
    if brush in "<>":
        icons.chevron(pen, (x, y + 4), "left" if brush == "<" else "right", INK, 4.5)
    elif brush in "^|":
        rises = (-9,) if brush == "^" else (7, -1, -9)
        for rise in rises:
            icons.chevron(pen, (x, y + rise + 1), "up", color, 5.5)
    elif brush == "~":
        pen.box(at, (28, 20), color, radius=5)
    elif brush in "AB":
        pen.box(at, (16, 24), INK, radius=8, border=3.5, edge=color)
    elif brush == START:
        pen.box(at, (20, 20), color, radius=5)
        for side in (-1, 1):
            pen.disc((x + 4 * side, y - 2), 2, INK)
    elif brush == AIR:
        icons.cross(pen, at, color)


def small_map(drawing: ArenaDrawing, width: float, height: float) -> widgets.Widget:
    def draw(pen: Pen, at: Point) -> None:
        pen.box(at, (width, height), rgb(SKIES[drawing.look]), radius=10)
        columns, rows = drawing.size
        unit = min((width - 12) / columns, (height - 12) / rows)
        for row, line in enumerate(drawing.map):
            x, y = at[0] - columns * unit / 2, at[1] + (row + 0.5 - rows / 2) * unit
            for symbol, run in groupby(line):
                length = len(list(run)) * unit
                if symbol != AIR:
                    color = BRUSHES[START if symbol in STARTS else symbol][1]
                    pen.box((x + length / 2, y), (length, unit), color, radius=unit / 4)
                x += length

    return widgets.Drawing(width, height, draw)
