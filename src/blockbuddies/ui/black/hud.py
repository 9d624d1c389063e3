"""The level's number, the hints and the few buttons round the page."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from blockbuddies.controls.keys import PUZZLE_KEYS
from blockbuddies.render.viewport import Rect
from blockbuddies.ui import icons, theme
from blockbuddies.ui.black.look import GREY, quiet_button
from blockbuddies.ui.keycaps import key_name
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget

SIDE = 236  # the room on each side of the page in a wide window
ABOVE, BELOW = 66, 214  # and in a tall one


@dataclass(frozen=True)
class Readout:
    title: str
    advice: str
    buttons: tuple[str, ...]


def page_area(ui: Ui) -> Rect:
    area = ui.free_area
    if ui.viewport.wide:
        return Rect(SIDE, 14, area.right - SIDE, area.bottom - 14)
    return Rect(4, ABOVE, area.right - 4, area.bottom - BELOW)


class BlackHud(Widget):
    def __init__(self, ui: Ui, readout: Readout, actions: Mapping[str, Callable[[], None]]) -> None:
        area, wide = ui.free_area, ui.viewport.wide
        super().__init__(area.width, area.height)

        def button(name: str, width: float) -> Widget:
            words = Label(f"{name}  ({key_name(ui, PUZZLE_KEYS[name])})", 17 if wide else 15, GREY)
            return quiet_button(name, actions[name], (width, 46), words)

        icon = Drawing(24, 24, lambda pen, at: icons.pause(pen, at, GREY))
        corner = (theme.CORNER_BUTTON, theme.CORNER_BUTTON)
        self.add(quiet_button("Pause", actions["Pause"], corner, icon), theme.MARGIN, theme.MARGIN)
        width = SIDE - 36 if wide else min(area.width, 520) - 28
        title = Label(readout.title, 24 if wide else 20, GREY, width=width if wide else 280)
        self.moves = Label("", 16 if wide else 14, GREY, bold=False, width=180)
        advice = Label(readout.advice, 18 if wide else 16, GREY, bold=False, width=width)
        if wide:
            words = Column(title, self.moves, Widget(0, 10), advice)
            buttons = Column(Widget(), *(button(name, 184) for name in readout.buttons))
            page = page_area(ui)
            gutter = (area.width - min(page.width, page.height)) / 2
            self.add(words, (gutter - words.width) / 2, area.height * 0.36)
            self.add(buttons, area.width - (gutter + buttons.width) / 2, area.height * 0.36)
        else:
            heading = Column(title, self.moves, gap=5)
            names = (readout.buttons[:3], readout.buttons[3:])
            rows = [
                Row(*(button(name, 124 if row is names[0] else 160) for name in row)) for row in names if row
            ]
            self.add(heading, (area.width - heading.width) / 2, theme.MARGIN + 2)
            self.add(advice, (area.width - advice.width) / 2, area.height - BELOW + 6)
            self.add(
                below := Column(Widget(), *rows, gap=6), (area.width - below.width) / 2, area.height - 116
            )
