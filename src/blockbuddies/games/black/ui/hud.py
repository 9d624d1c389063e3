"""The level's number, the hints and the few buttons round the page."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from blockbuddies.games.black.ui.look import GREY, quiet_button
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import theme
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.keycaps import key_name
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget

LABELS = {"undo": "Undo", "restart": "Restart", "hint": "Hint", "show": "Show a move", "skip": "Skip"}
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


class BlackHud(Hud):
    def __init__(
        self, ui: Ui, stage: Stage, readout: Readout, actions: Mapping[str, Callable[[], None]]
    ) -> None:
        area, wide = ui.free_area, ui.viewport.wide

        [keys] = ui.settings.current.keys["black"]

        def button(name: str, width: float) -> Widget:
            """Each keeps its place while it is not on offer, so that none moves under the pointer."""
            offered = name in readout.buttons
            if not offered and not (name == "undo" and readout.buttons):
                return Widget(width, 46)
            words = Label(f"{LABELS[name]}  ({key_name(ui, keys[name])})", 17 if wide else 15, GREY)
            made = quiet_button(name, words, actions[name], (width, 46))
            if not offered:  # dimmed, as a gap there would look like a fault
                made.disable()
            return made

        width = SIDE - 36 if wide else min(area.width, 520) - 28
        title = Label(readout.title, 24 if wide else 20, GREY, width=width if wide else 280)
        self._moves = Label("", 16 if wide else 14, GREY, bold=False, width=180)
        advice = Label(readout.advice, 18 if wide else 16, GREY, bold=False, width=width)
        corners: dict[Widget, Point]
        if wide:
            words = Column(title, self._moves, Widget(0, 10), advice)
            buttons = Column(*(button(name, 184) for name in LABELS))
            page = page_area(ui)
            gutter, top = (area.width - min(page.width, page.height)) / 2, area.height * 0.36
            corners = {
                words: ((gutter - words.width) / 2, top),
                buttons: (area.width - (gutter + buttons.width) / 2, top),
            }
        else:
            buttons = Column(
                Row(*(button(name, 124) for name in ("undo", "restart", "hint"))),
                Row(Widget(104, 46), button("show", 164), button("skip", 104)),
                gap=6,
            )
            tops = {
                Column(title, self._moves, gap=5): theme.MARGIN + 2,
                advice: area.height - BELOW + 6,
                buttons: area.height - 110,
            }
            corners = {widget: ((area.width - widget.width) / 2, top) for widget, top in tops.items()}
        super().__init__(ui, stage, actions["pause"], corners)

    def show(self, moves: str) -> None:
        self._moves.set_text(moves)
        self.refresh(moves)
