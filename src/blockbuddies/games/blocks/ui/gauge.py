"""A player's colour, and what their cursor's column holds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from blockbuddies.components.blocks import LAYERS, Block, Cursor
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import faded
from blockbuddies.core.language import N_
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, rim_color
from blockbuddies.games.blocks.ui.names import PAINT_NAMES
from blockbuddies.render.sketch import Pen
from blockbuddies.render.text import caption
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.readout import readout
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Row, Widget, fitted

LayerContent = tuple[int | None, str] | None  # a block's owner and colour; a ghost block has no owner


class Gauge(Panel):
    """It stands upright beside the board, or lies flat above it in a narrow window."""

    def __init__(
        self,
        seat: int,
        owners: Sequence[Side],
        upright: bool,
        wanted: Mapping[Cell, Block],
        owned: bool,
        keys: Mapping[str, Widget],
        layers: int = LAYERS,
    ) -> None:
        """Blocks that are `owned` show their owner. `keys` has pictures, by action."""
        self._owned = owned
        self._seat, self._upright, self._wanted = seat, upright, wanted
        self._owners, side = owners, owners[seat - 1]
        self._layers, self._pitch = layers, (32 if upright else 19.5) * LAYERS / layers
        self.color, self.layer = "sky", -1  # no layer yet, so the first `show` draws
        self.column: list[LayerContent] = [None] * self._layers
        size = (
            (self._pitch, self._pitch * self._layers)
            if upright
            else (self._pitch * self._layers, self._pitch)
        )
        self._slots = Drawing(*size, self._draw_slots)
        self._swatch = Drawing(*((44, 46) if upright else (20, 20)), self._draw_swatch)
        numbers = self._slots.gui.attach_new_node("numbers", sort=-1)  # a block covers its number
        if layers == LAYERS:  # more leave no room
            for layer in range(layers):
                caption(numbers, str(layer), self._slot_at(layer), 15 if upright else 11, theme.SOFT_TEXT)
        numbers.flatten_strong()
        self._labels: list[Label] = []
        if upright:
            self._labels = [
                readout(PAINT_NAMES.values(), 13.5, 56),
                readout([_height(0)], 13, 56, theme.SOFT_TEXT, bold=False),
            ]
            title, (name, height) = fitted(side.name, 22, 56, side.color), self._labels
            ladder = Row(self._slots)
            for action, top in (("raise", 6), ("lower", ladder.height - 26)):
                if action in keys:
                    ladder.add(keys[action], ladder.width + 1, top)
            if "raise" in keys:
                ladder.width += 18
            if "place" in keys:
                self._swatch.add(keys["place"], 31, 26)
            super().__init__(Column(title, self._swatch, name, ladder, height, gap=9), (10, 14))
        else:
            super().__init__(Row(self._swatch, self._slots, gap=5), (8, 6), radius=12)

    def show(self, cursor: Cursor, blocks: Mapping[Cell, Block]) -> None:
        x, layer, z = cursor.cell
        column = [self._slot((x, y, z), blocks) for y in range(self._layers)]
        if (cursor.color, layer, column) == (self.color, self.layer, self.column):
            return
        repainted = cursor.color != self.color
        self.color, self.layer, self.column = cursor.color, layer, column
        if repainted:
            self._swatch.redraw()
        self._slots.redraw()
        for label, text in zip(self._labels, (PAINT_NAMES[cursor.color], _height(layer)), strict=False):
            label.set_text(text)

    def _slot(self, cell: Cell, blocks: Mapping[Cell, Block]) -> LayerContent:
        if block := blocks.get(cell):
            return block.owner, block.color
        return (None, self._wanted[cell].color) if cell in self._wanted else None

    def _slot_at(self, layer: int) -> Point:
        along, middle = self._pitch * (layer + 0.5), self._pitch / 2
        return (middle, self._pitch * self._layers - along) if self._upright else (along, middle)

    def _draw_swatch(self, pen: Pen, at: Point) -> None:
        icons.cube(pen, at, at[1], BLOCK_COLORS[self.color])

    def _draw_slots(self, pen: Pen, _: Point) -> None:
        side, radius = self._pitch * 0.84, self._pitch / 5
        for layer, content in enumerate(self.column):
            at = self._slot_at(layer)
            match content:
                case (int(owner), color):
                    pen.box(
                        at,
                        (side, side),
                        BLOCK_COLORS[color],
                        radius=radius,
                        border=side / 9 if self._owned else 0,
                        edge=rim_color(self._owners[owner - 1], owner),
                    )
                case (None, color):
                    ghost = BLOCK_COLORS[color]
                    pen.box(at, (side, side), faded(ghost, 0.3), radius=radius, border=side / 9, edge=ghost)
                case _:
                    pen.box(at, (side, side), theme.BUTTON, radius=radius)
        marker, around = self._owners[self._seat - 1].color, self._pitch * 1.14
        at = self._slot_at(self.layer)
        pen.box(at, (around, around), faded(marker, 0), radius=radius * 1.6, border=around / 11, edge=marker)


def _height(layer: int) -> str:
    return N_("Height {layer}", layer=layer)
