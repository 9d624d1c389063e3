"""The workshop's tools: their names, keys and pictures, and what each builder has in hand."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from blockbuddies.components.blocks import LAYERS, Block
from blockbuddies.core.color import Color
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.shapes import Shape
from blockbuddies.games.blocks.scene.miniature import draw_miniature
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import icons

CAMERA = ("look_left", "look_right", "zoom_in", "zoom_out")
HEIGHTS = range(1, LAYERS + 1)
PIECE_NAMES = {
    "cube": NC_("building piece", "Cube"),
    "slope": NC_("building piece", "Slope"),
    "slab": NC_("building piece", "Slab"),
    # Translators: a cylinder.
    "round": NC_("building piece", "Round"),
    "arch": NC_("building piece", "Arch"),
    "door": NC_("building piece", "Door"),
    "window": NC_("building piece", "Window"),
    "cone": NC_("building piece", "Cone"),
    "fence": NC_("building piece", "Fence"),
    "flower": NC_("building piece", "Flower"),
    "lamp": NC_("building piece", "Lamp"),
    "flag": NC_("building piece", "Flag"),
}
# By what is chosen. The first that applies is shown.
HINTS = {
    "walk": N_("Steer your buddy as you do the cursor. Press Walk again to build."),
    "use_remove": N_("Click or drag over blocks to erase them."),
    "use_paint": N_("Click or drag over blocks to paint them."),
    "slope": N_("Drag from corner to corner for a roof."),
    "door": N_("Click a wall to set a door in it."),
    "window": N_("Click a wall to set a window in it."),
    "cube": N_("Click or drag to build. Right-click erases. Drag the sea to turn. It saves as you go."),
}
MOUSE_HINTS = [hint for tool, hint in HINTS.items() if tool != "walk"]
WITHOUT_A_MOUSE = N_("Move your cursor, and place blocks. It saves as you go.")


@dataclass
class Hand:
    """The part of a builder's choice that only shapes their commands, and so is not in the match."""

    verb: str = "place"  # what a click or their Place does
    height: int = 1  # of what a drag builds
    pointing: bool = False  # whether they last used the mouse


class Toy(NamedTuple):
    """A piece that does something once the course is run."""

    piece: str  # and the action that chooses it
    label: str
    hint: str
    shape: Shape
    color: Color  # of the boxes that have none


class Tool(NamedTuple):
    label: str
    icon: Callable[[Pen, Point, Color], None]


def _walker(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    pen.box((x, y - 6), (14, 11), color, radius=3)
    pen.box((x, y + 3.5), (9, 6), color, radius=2)
    for side in (-1, 1):
        pen.line((x + 2 * side, y + 6), (x + 5 * side, y + 10.5), 3.4, color)


def _play(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    pen.polygon([(x - 7, y - 10), (x + 10, y), (x - 7, y + 10)], color)


def _grid(pen: Pen, at: Point, color: Color) -> None:
    for dx, dy in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        pen.box((at[0] + 5.5 * dx, at[1] + 5.5 * dy), (8.5, 8.5), color, radius=2)


TOOLS = {
    "undo": Tool(N_("Undo"), partial(icons.curl, way=-1)),
    "redo": Tool(N_("Redo"), partial(icons.curl, way=1)),
    "use_place": Tool(NC_("building tool", "Build"), lambda pen, at, color: icons.cube(pen, at, 11, color)),
    "use_paint": Tool(NC_("building tool", "Paint"), icons.brush),
    "use_remove": Tool(NC_("building tool", "Erase"), icons.cross),
    "turn": Tool(N_("Turn piece"), icons.spin),
    "mirror": Tool(NC_("building tool", "Mirror"), icons.mirror),
    "walk": Tool(NC_("building tool", "Walk"), _walker),
    # Translators: play the course that is being built, from where the cursor is.
    "run": Tool(NC_("building tool", "Try it"), _play),
    "look_left": Tool(N_("Look left"), partial(icons.spin, way=1)),
    "look_right": Tool(N_("Look right"), partial(icons.spin, way=-1)),
    "zoom_in": Tool(NC_("zoom", "Closer"), partial(icons.lens, plus=True)),
    "zoom_out": Tool(NC_("zoom", "Further"), partial(icons.lens, plus=False)),
    "pause": Tool(N_("Menu"), icons.pause),
    "toolbox": Tool(N_("Tools"), _grid),
}
PAD = {
    "y": "next_color",
    "lt": "next_piece",
    "rt": "turn",
    "b": "undo",
    "select": "toolbox",
    "look_left": "look_left",
    "look_right": "look_right",
    "look_up": "zoom_in",
    "look_down": "zoom_out",
}


def draw_piece(pen: Pen, at: Point, size: float, piece: str, color: str, turn: int = 0) -> None:
    box = Rect(*at, *at).inset(-size / 2)
    draw_miniature(pen, {(0, 0, 0): Block((0, 0, 0), 1, color, piece, turn)}, box, largest=1)
