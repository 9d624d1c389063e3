"""Pictures of keys, labelled as the player's own keyboard prints them."""

from __future__ import annotations

from collections.abc import Mapping

from blockbuddies.core.color import BLACK, INK, WHITE, Color, mixed, rgb
from blockbuddies.core.controls import Controls
from blockbuddies.render.sketch import Pen
from blockbuddies.render.text import printable
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Drawing, Label, Row, Widget

PLASTIC = rgb(0xE9EEFF)
AFTER_LATIN = "\u0370"  # where Unicode goes on to Greek, Cyrillic and the rest


def key_name(ui: Ui, key: str) -> str:
    """A layout in another script than Latin gets the US letters, which such keyboards also carry."""
    label = ui.key_label(key)
    latin = all(printable(letter) and letter < AFTER_LATIN for letter in label)
    return label if label and latin else key.capitalize()


class KeyCap(Drawing):
    """It sinks and lights while its key is down, so players can find what their keyboard drops."""

    def __init__(self, ui: Ui, key: str, size: float, color: Color = PLASTIC) -> None:
        self.key = key
        self.lit = False
        self._color = color
        super().__init__(size, size, self._draw_cap)
        if not key.startswith("arrow_"):
            name = key_name(ui, key)
            label = Label(name, size * (0.56 if len(name) == 1 else 0.3), INK)
            self.add(label, (size - label.width) / 2, (size * 0.9 - label.height) / 2)

    def light(self, lit: bool) -> None:
        self.lit = lit
        self.redraw()

    def _draw_cap(self, pen: Pen, at: Point) -> None:
        size, radius = self.width, self.width / 4.5
        face = (at[0], at[1] - size * 0.05)
        if self.lit:
            pen.box(at, (size + 8, size + 8), theme.ACCENT, radius=radius + 4, blur=5)
        pen.box(at, (size, size), mixed(self._color, BLACK, 0.35), radius=radius)
        pen.box(
            face,
            (size, size * 0.9),
            mixed(theme.ACCENT, WHITE, 0.4) if self.lit else self._color,
            radius=radius,
        )
        if self.key.startswith("arrow_"):
            icons.chevron(pen, face, self.key.removeprefix("arrow_"), INK, size / 5)


def key_groups(ui: Ui, controls: Controls, keys: Mapping[str, str], size: float) -> list[tuple[str, Widget]]:
    """Each caption of a game's legend, with a row of its keys."""
    return [
        (group.label, Row(*(KeyCap(ui, keys[action], size) for row in group.rows for action in row), gap=2))
        for group in controls.legend
    ]


def light_keys(card: Widget | None, key: str, lit: bool) -> None:
    for widget in card.walk() if card else ():
        if isinstance(widget, KeyCap) and widget.key == key:
            widget.light(lit)
