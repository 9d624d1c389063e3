"""The workshop's buttons: a bar under the board for the mouse, and a card with the same for keys and pads."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from blockbuddies.controls.menu import Move
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import CLEAR, INK, WHITE, faded
from blockbuddies.core.language import N_, joined
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.games.blocks.tool_keys import TOOL_KEYS
from blockbuddies.games.blocks.ui.tools import PIECE_NAMES, TOOLS, Toy, draw_piece
from blockbuddies.render.marks import draw_symbol
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.figure import ShapePicture, name_tag
from blockbuddies.ui.keycaps import key_name
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Row, Widget, card, fitted, grid

GAP, APART = 3, 14
CHOSEN = faded(theme.ACCENT, 0.38)
NARROW = ("toolbox", "undo", "redo", "look_left", "look_right", "zoom_in", "zoom_out", "walk")
HELP = (
    N_(
        "Mouse: drag to fill, and raise Drag height for walls. The right button erases. Drag the sea to turn."
    ),
    N_("Gamepad: Y color, LT piece, RT turn, B undo. The right stick moves the camera."),
    N_("Hold Place or Remove for a moment, move, and let go to fill a line, a wall, a floor or a roof."),
)


class Choices(NamedTuple):
    """What the buttons offer and show."""

    paints: Sequence[str]
    pieces: Sequence[str]  # none in a blueprint
    color: str
    turn: int
    height: int
    chosen: frozenset[str]
    toys: Sequence[Toy] = ()
    next_toys_at: int = 0  # stars
    can_run: bool = False  # in the place of a walk


class Buttons:
    """Makes the buttons, and keeps them showing what is chosen."""

    def __init__(self, choices: Choices, act: Callable[[str], None]) -> None:
        self.choices, self.act = choices, act
        self._made: dict[str, Button] = {}
        self._drawings: list[Drawing] = []  # that follow the colour and the turn
        self._height: Label | None = None

    def tool(self, name: str, size: Point) -> Button:
        tool = TOOLS["run" if name == "walk" and self.choices.can_run else name]
        icon = Drawing(24, 24, lambda pen, at: tool.icon(pen, at, theme.TEXT))
        return self._button(name, Column(icon, fitted(tool.label, 12, size[0] - 6), gap=2), size)

    def toy(self, toy: Toy, size: Point, named: bool = False) -> Button:
        picture = ShapePicture(toy.shape, toy.color, 32)
        face = Column(picture, fitted(toy.label, 12, size[0] - 6), gap=1) if named else picture
        return self._button(toy.piece, face, size)

    def more_toys(self, size: Point) -> list[Button]:
        if not (stars := self.choices.next_toys_at):
            return []
        star = Drawing(20, 20, lambda pen, at: draw_symbol(pen, "star", at, 19, theme.ACCENT))
        return [
            self._button(
                "more_toys", Row(Label("?", 18, theme.SOFT_TEXT), star, Label(str(stars), 16), gap=3), size
            )
        ]

    def swatch(self, color: str, size: Point) -> Button:
        def draw(pen: Pen, at: Point) -> None:
            chosen = color == self.choices.color
            inner = (size[0] - 6 * (not chosen), size[1] - 8 * (not chosen))
            pen.box(at, inner, BLOCK_COLORS[color], radius=9, border=3 * chosen, edge=WHITE)
            if chosen:
                pen.disc(at, 5, WHITE, border=1.5, edge=INK)

        self._drawings.append(Drawing(*size, draw))
        return Button(color, self._drawings[-1], partial(self.act, color), size, fill=CLEAR)

    def piece(self, name: str, size: Point, named: bool = False) -> Button:
        def draw(pen: Pen, at: Point) -> None:
            draw_piece(
                pen, at, 30, name, self.choices.color, self.choices.turn * (name in self.choices.chosen)
            )

        self._drawings.append(picture := Drawing(30, 30, draw))
        face = Column(picture, fitted(PIECE_NAMES[name], 12, size[0] - 6), gap=2) if named else picture
        return self._button(name, face, size)

    def height(self, size: Point) -> Widget:
        def arrow(name: str, way: str) -> Button:
            icon = Drawing(16, 16, lambda pen, at: icons.chevron(pen, at, way, theme.TEXT, 7))
            return self._button(name, icon, (34, size[1]))

        self._height = Label(str(self.choices.height), 22, width=66)
        # Translators: how many blocks high a drag of the mouse builds.
        words = Column(self._height, fitted(N_("Drag height"), 12, 66), gap=3)
        return Row(arrow("shorter", "down"), words, arrow("taller", "up"), gap=GAP)

    def show(self, choices: Choices) -> None:
        was, self.choices = self.choices, choices
        for name in (was.chosen ^ choices.chosen) & self._made.keys():
            self._made[name].set_fill(CHOSEN if name in choices.chosen else theme.BUTTON)
        if was != choices:
            for drawing in self._drawings:
                drawing.redraw()
        if self._height:
            self._height.set_text(str(choices.height))

    def _button(self, name: str, face: Widget, size: Point) -> Button:
        fill = CHOSEN if name in self.choices.chosen else theme.BUTTON
        self._made[name] = Button(name, face, partial(self.act, name), size, fill=fill)
        return self._made[name]


def toolbar(buttons: Buttons, width: float, wide: bool, owner: Side | None) -> Widget:
    """`owner` is named on it if the mouse could be anyone's."""
    if not wide:
        size = (min(64, (width - 12) / len(NARROW) - GAP), 48)
        return Panel(Row(*(buttons.tool(name, size) for name in NARROW), gap=GAP), (6, 6), radius=18)

    def tools(*names: str) -> Widget:
        return Row(*(buttons.tool(name, (62, 46)) for name in names), gap=GAP)

    paints, pieces, *_ = buttons.choices
    stock: list[Widget] = [
        Row(*(buttons.swatch(color, (30 if pieces else 44, 40)) for color in paints), gap=0)
    ]
    groups = [tools("undo", "redo"), tools("use_place", "use_paint", "use_remove")]
    if pieces:
        stock.append(Row(*(buttons.piece(name, (42, 40)) for name in pieces), gap=GAP))
        groups += (buttons.height((0, 46)), tools("turn", "mirror"))
    groups += (tools("look_left", "look_right", "zoom_in", "zoom_out"), tools("walk", "toolbox"))
    if owner:
        stock.insert(
            0, Button("next_builder", name_tag(owner, 15, 56), partial(buttons.act, "next_builder"), (66, 40))
        )
    toys = [buttons.toy(toy, (38, 40)) for toy in buttons.choices.toys] + buttons.more_toys((76, 40))
    rows = Column(
        *([Row(*toys, gap=2)] if toys else []), Row(*stock, gap=APART), Row(*groups, gap=APART), gap=5
    )
    return Panel(rows, (10, 7), radius=20)


class Toolbox(Menu):
    """One choice closes it."""

    veils = covers_panel = True

    def __init__(
        self, ui: Ui, side: Side, choices: Choices, act: Callable[[str], None], taken: Collection[str]
    ) -> None:
        """The keys that are `taken` by builders are not offered for tools."""
        self._taken = taken
        self._close = ui.screens.way_back()
        pieces = (*choices.pieces, *(toy.piece for toy in choices.toys))
        first = next((name for name in pieces if name in choices.chosen), choices.color)
        super().__init__(ui, first, {Move.BACK: self._close, Move.START: self._close})
        self._side, self._choices, self._act = side, choices, act

    def compose(self) -> Widget:
        wide, buttons = self.ui.viewport.wide, Buttons(self._choices, self._choose)
        paints, pieces, *_ = self._choices
        across, size = (12, (64, 54)) if wide else (6, (57, 52))
        names = ["use_place", "use_paint", "use_remove", "undo", "redo", "walk"]
        if pieces:
            names += ("turn", "mirror")
        if self._choices.can_run:  # since a pad's Start runs the course
            names.append("pause")
        width = across * (size[0] + 5)
        stock = [buttons.piece(name, size, named=True) for name in pieces]
        stock += (buttons.toy(toy, size, named=True) for toy in self._choices.toys)
        stock += buttons.more_toys(size)
        swatch = ((width if wide else 2 * width) / len(paints) if paints[16:] else 51 if wide else 45, 46)
        lines = () if self._choices.toys else HELP  # for which toys leave no room
        parts = [
            name_tag(self._side, 26, 200),
            grid(
                [buttons.swatch(color, swatch) for color in paints],
                max(16, len(paints)) // (1 if wide else 2),
                0,
            ),
            *([grid(stock, across, 5)] if stock else []),
            grid([buttons.tool(name, (size[0] + 24, size[1])) for name in names], 9 if wide else 4, 5),
            Column(
                *(
                    Label(line, 15 if wide else 13, theme.SOFT_TEXT, bold=False, width=width)
                    for line in (*lines, _keys(self.ui, self._taken, self._choices.can_run))
                )
            ),
            Button("back", N_("Back"), self._close, (130, 44)),
        ]
        return card(Column(*parts, gap=16 if wide else 10), (24, 20) if wide else (10, 14))

    def _choose(self, name: str) -> None:
        self._close()
        self._act(name)


def _keys(ui: Ui, taken: Collection[str], can_run: bool) -> str:
    labels = {**TOOL_KEYS.labels, **({"walk": TOOLS["run"].label} if can_run else {})}
    bound = ui.settings.current.keys[TOOL_KEYS.id][0].items()
    pairs = (
        joined(": ", (labels[action], key_name(ui, key))) for action, key in bound if key and key not in taken
    )
    return joined("  ·  ", (N_("Undo: Ctrl+Z"), *pairs))
