"""What the cup's cards have in common."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.controls.menu import Move
from blockbuddies.controls.party import Party
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.color import BLACK, WHITE, Color, mixed, rgb
from blockbuddies.core.game import HUMAN
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.button import DeviceButton
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import SEAT_NAMES, device_name, tinted
from blockbuddies.ui.widgets import Drawing, Label, Row, Widget, card, fitted

PLAYER_COLORS = (rgb(0x2FD9FF), rgb(0xFF6FB3), rgb(0x35F09A), rgb(0xC49BFF))
MEDALS = {1: theme.ACCENT, 2: rgb(0xD5DEF2), 3: rgb(0xF09A55), 4: rgb(0x7F92CC)}  # by place


class CupCard(Menu):
    shows_devices = True

    def __init__(self, ui: Ui, party: Party, focus: str, shortcuts: dict[Move, Callable[[], object]]) -> None:
        super().__init__(ui, focus, shortcuts)
        self.party = party

    @property
    def wide(self) -> bool:
        return self.ui.viewport.wide

    def sheet(self, content: Widget) -> Widget:
        return card(content, (30, 26) if self.wide else (12, 16))

    def heading(self, title: str) -> Widget:
        size = 50 if self.wide else 32
        return Row(trophy(size * 1.1), Label(title, size), gap=size / 4)

    def note(self, text: str, width: float | None = None) -> Label:
        return Label(text, 16 if self.wide else 13, theme.SOFT_TEXT, bold=False, width=width)

    def tinted(self, content: Widget, color: Color) -> Widget:
        return tinted(content, color, (14, 13) if self.wide else (6, 8))

    def device_name(self, number: int, kind: str) -> str:
        return SEAT_NAMES[kind] if kind != HUMAN else device_name(self.party, number)

    def device_button(self, number: int, kind: str, size: Point = (96, 34)) -> Widget:
        """Whichever device presses it plays that person from then on."""
        color = theme.TEXT if kind == HUMAN else theme.SOFT_TEXT
        words = fitted(self.device_name(number, kind), 15, size[0] - 10, color)
        if kind == HUMAN:
            return DeviceButton(f"device {number}", words, partial(self._claim, number), size)
        return boxed(words, *size)

    def _claim(self, number: int, by: Source) -> None:
        if not by and number not in self.party.holders | self.party.kept:
            self.ui.notify("To play with a gamepad or a phone, choose this button with it.")
        self.party.assign(number, by)
        self.layout()


def boxed(content: Widget, width: float, height: float, align: float = 0.5) -> Widget:
    """A cell of a set size. `align` runs from 0 for the left to 1 for the right."""
    box = Widget(width, height)
    box.add(content, (width - content.width) * align, (height - content.height) / 2)
    return box


def medal(place: int, size: float) -> Widget:
    color = MEDALS[place]
    disc = Drawing(
        size, size, lambda pen, at: pen.disc(at, size / 2, color, border=3, edge=mixed(color, BLACK, 0.22))
    )
    disc.add_centered(Label(str(place), size * 0.58, theme.ON_COLOR))
    return disc


def trophy(size: float) -> Widget:
    gold, unit = theme.ACCENT, size / 20
    light, shade = mixed(gold, WHITE, 0.45), mixed(gold, rgb(0xC25E00), 0.5)

    def draw(pen: Pen, at: Point) -> None:
        def box(x: float, y: float, width: float, height: float, radius: float, *colors: Color) -> None:
            middle, sides = (at[0] + x * unit, at[1] + y * unit), (width * unit, height * unit)
            pen.box(middle, sides, colors[0], radius=radius * unit, fade_to=colors[-1])

        for side in (-1, 1):
            pen.ring((at[0] + side * 6.2 * unit, at[1] - 4 * unit), 3 * unit, 1.4 * unit, shade)
        box(0, 4.5, 2.6, 6, 0, shade)
        box(0, 8.2, 10, 3, 1, gold, shade)
        box(0, -3, 12.4, 12.4, 6.2, gold)
        box(0, -6, 12.4, 6, 0, gold)
        box(0, -9, 14, 2, 1, light)
        box(-3.4, -4, 1.4, 5.5, 1, light)

    return Drawing(size, size, draw)
