"""Pictures of keys, labelled as the player's own keyboard prints them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from blockbuddies.core.color import BLACK, INK, WHITE, Color, mixed, rgb
from blockbuddies.core.controls import Controls
from blockbuddies.core.language import NC_
from blockbuddies.render.sketch import Pen
from blockbuddies.render.text import printable
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Drawing, Row, Widget, fitted

PLASTIC = rgb(0xE9EEFF)
AFTER_LATIN = "\u0300"  # where Unicode goes on to bare accents, Greek, Cyrillic and the rest
NAMED_KEYS = {
    "space": NC_("key", "Space"),
    "enter": NC_("key", "Enter"),
    "tab": NC_("key", "Tab"),
    "backspace": NC_("key", "Backspace"),
    "escape": NC_("key", "Escape"),
    "menu": NC_("key", "Menu"),
    "pause": NC_("key", "Pause"),
    "print_screen": NC_("key", "Print screen"),
    "insert": NC_("key", "Insert"),
    "delete": NC_("key", "Delete"),
    "home": NC_("key", "Home"),
    "end": NC_("key", "End"),
    "page_up": NC_("key", "Page up"),
    "page_down": NC_("key", "Page down"),
    "caps_lock": NC_("key", "Caps lock"),
    "num_lock": NC_("key", "Num lock"),
    "scroll_lock": NC_("key", "Scroll lock"),
    "arrow_up": NC_("key", "Arrow up"),
    "arrow_down": NC_("key", "Arrow down"),
    "arrow_left": NC_("key", "Arrow left"),
    "arrow_right": NC_("key", "Arrow right"),
    # Translators: these begin with L for the left key of a pair, and R for the right.
    "lshift": NC_("key", "Lshift"),
    "lcontrol": NC_("key", "Lcontrol"),
    "lalt": NC_("key", "Lalt"),
    "lmeta": NC_("key", "Lmeta"),
    "rshift": NC_("key", "Rshift"),
    "rcontrol": NC_("key", "Rcontrol"),
    "ralt": NC_("key", "Ralt"),
    "rmeta": NC_("key", "Rmeta"),
}
_SHIFT = ((0, -0.26), (0.2, 0), (0.09, 0), (0.09, 0.22), (-0.09, 0.22), (-0.09, 0), (-0.2, 0), (0, -0.26))
# Strokes in shares of a cap, for keys whose names are too long to read on one. A bar marks a Shift's side.
PICTURED: dict[str, Sequence[Sequence[Point]]] = {
    "space": [((-0.28, -0.04), (-0.28, 0.16), (0.28, 0.16), (0.28, -0.04))],
    "lshift": [_SHIFT, ((-0.34, -0.22), (-0.34, 0.22))],
    "rshift": [_SHIFT, ((0.34, -0.22), (0.34, 0.22))],
}


def key_name(ui: Ui, key: str) -> str:
    """A layout in another script than Latin gets the US letters, which such keyboards also carry."""
    label = ui.key_label(key)
    latin = all(printable(letter) and letter < AFTER_LATIN for letter in label)
    return label if label and latin else NAMED_KEYS.get(key, key.capitalize())


class KeyCap(Drawing):
    """It sinks and lights while its key is down, so players can find what their keyboard drops."""

    def __init__(self, ui: Ui, key: str, size: float, color: Color = PLASTIC, ink: Color = INK) -> None:
        self.key = key
        self.lit, self.colored = False, color not in (PLASTIC, WHITE)
        self._color, self._ink = color, ink
        super().__init__(size, size, self._draw_cap)
        if not (key.startswith("arrow_") or key in PICTURED):
            name = key_name(ui, key)
            label = fitted(name, size * (0.56 if len(name) == 1 else 0.3), size * 0.92, ink)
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
            icons.chevron(pen, face, self.key.removeprefix("arrow_"), self._ink, size / 5)
        elif self.key in PICTURED:
            for stroke in PICTURED[self.key]:
                pen.path([(face[0] + x * size, face[1] + y * size) for x, y in stroke], size / 12, self._ink)


def key_groups(ui: Ui, controls: Controls, keys: Mapping[str, str], size: float) -> list[tuple[str, Widget]]:
    """Each caption of a game's legend, with a row of its keys."""
    return [
        (group.label, Row(*(KeyCap(ui, keys[action], size) for row in group.rows for action in row), gap=2))
        for group in controls.legend
    ]


def light_keys(card: Widget | None, key: str, lit: bool) -> None:
    if not card:
        return
    for widget in card.walk():
        if isinstance(widget, KeyCap) and widget.key == key:
            widget.light(lit)
