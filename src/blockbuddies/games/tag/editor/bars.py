"""The editor's buttons: bars above and below the arena, and a card with the same for a pad."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from blockbuddies.controls.menu import Move
from blockbuddies.core.color import faded
from blockbuddies.core.language import N_
from blockbuddies.games.tag.arena import PORTALS
from blockbuddies.games.tag.editor.brushes import BRUSHES, draw_brush
from blockbuddies.render.stage import Stage
from blockbuddies.render.text import width_of
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button
from blockbuddies.ui.hud import KeptWidgets
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Widget, card, fitted, grid

CHOSEN = faded(theme.ACCENT, 0.45)
MOUSE_HELP = N_(
    "Drag to paint, and right-click to erase. Or: arrows move, Space paints, X erases, Q and E choose."
)
PORTAL_HELP = N_("Put down two portals of this color. Each leads to the other.")
PAD_HELP = N_("A paints, X erases, LB and RB change the brush, B undoes, Y tries it, Start has the rest.")


class Readout(NamedTuple):
    labels: tuple[tuple[str, str], ...]  # by the name of each action
    brush: str
    mirror: bool
    by_pad: bool


def _buttons(readout: Readout, actions: Mapping[str, Action], size: tuple[float, float]) -> list[Widget]:
    fills = {"try": theme.ACCENT, "mirror": CHOSEN if readout.mirror else theme.BUTTON}
    return [
        Button(name, label, actions[name], size, fill=fills.get(name, theme.BUTTON), text_size=17)
        for name, label in readout.labels
    ]


class Bars(KeptWidgets):
    def __init__(
        self,
        ui: Ui,
        stage: Stage,
        readout: Readout,
        actions: Mapping[str, Action],
        choose: Callable[[str], None],
    ) -> None:
        area, wide, margin = ui.viewport.area, ui.viewport.wide, theme.MARGIN
        room = area.width - 3 * margin - theme.CORNER_BUTTON - 12  # beside the mute button
        across = len(readout.labels) if wide else 3
        top = Panel(grid(_buttons(readout, actions, (min(130, room / across - 4), 38)), across, 4), (6, 5))

        def brush(symbol: str) -> Button:
            size, fill = (78 if wide else 62, 50), CHOSEN if symbol == readout.brush else theme.BUTTON
            icon = Drawing(30, 26, partial(draw_brush, brush=symbol))
            face = Column(icon, fitted(BRUSHES[symbol][0], 13, size[0] - 6), gap=3)
            return Button(f"brush {symbol}", face, partial(choose, symbol), size, fill=fill)

        brushes = grid([brush(symbol) for symbol in BRUSHES], len(BRUSHES) if wide else 6, 4)
        advice = PORTAL_HELP if readout.brush in PORTALS else PAD_HELP if readout.by_pad else MOUSE_HELP
        words = Widget(brushes.width, 18 if wide else 36)  # so that the arena keeps still when they change
        size = min(14, brushes.width * (1 if wide else 1.9) / width_of(advice))
        words.add_centered(Label(advice, size, theme.SOFT_TEXT, bold=False, width=brushes.width))
        foot = Panel(Column(brushes, words, gap=6), (7, 7))
        foot_top = area.bottom - foot.height - 5
        corners: dict[Widget, tuple[float, float]] = {
            top: (margin + (room + 12 - top.width) / 2, 6.0),
            foot: (area.center[0] - foot.width / 2, foot_top),
        }
        super().__init__(ui, stage, corners)
        self.readout, self.room = readout, area._replace(top=top.height + 6, bottom=foot_top).inset(5)


class EditorMenu(Menu):
    veils = True

    def __init__(self, ui: Ui, readout: Callable[[], Readout], actions: Mapping[str, Action]) -> None:
        back = ui.screens.way_back()
        super().__init__(ui, "try", {Move.BACK: back, Move.START: back})
        self._readout, self._actions, self._back = readout, actions, back

    def compose(self) -> Widget:
        readout = self._readout()
        actions = {name: partial(self._do, name) for name, _ in readout.labels}
        buttons = grid(_buttons(readout, actions, (170, 50)), 2, 12)
        return card(Column(buttons, Button("back", N_("Back"), self._back, (130, 46)), gap=20), (18, 20))

    def _do(self, name: str) -> None:
        stays = name in ("undo", "redo", "size", "look", "mirror")
        if not stays:
            self._back()
        self._actions[name]()
        if stays:
            self.layout()
