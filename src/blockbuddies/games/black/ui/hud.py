"""The level's number, the hints and the few buttons round the page."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from blockbuddies.core.color import BLACK, WHITE, mixed
from blockbuddies.core.language import N_, joined
from blockbuddies.games.black.ui.look import GREY, moves_made, quiet_button
from blockbuddies.render.stage import Stage
from blockbuddies.render.text import width_of
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.keycaps import key_name
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, fitted

LABELS = {
    "undo": N_("Undo"),
    "restart": N_("Restart"),
    "hint": N_("Hint"),
    "show": N_("Show a move"),
    "skip": N_("Level {number}", number=2),
}
SIDE = 220  # the room on each side of the page in a wide window
ABOVE, BELOW = 66, 214  # and in a tall one


@dataclass(frozen=True)
class Readout:
    title: str
    advice: str
    buttons: tuple[str, ...]


def page_area(ui: Ui) -> Rect:
    area = ui.free_area
    if ui.viewport.wide:
        return Rect(SIDE, 4, area.right - SIDE, area.bottom - 4)
    return Rect(4, ABOVE, area.right - 4, area.bottom - BELOW)


def standing(stage: int, stages: int, moves: int | None) -> str:
    return joined(
        ", ",
        [
            # Translators: a part of one level.
            N_("Stage {number} of {total}", number=stage, total=stages) if stages > 1 else "",
            "" if moves is None else moves_made(moves),
        ],
    )


def _plaque(words: Widget) -> Widget:
    return Panel(words, (12, 9), fill=BLACK, edge=mixed(BLACK, WHITE, 0.22), radius=14)


class BlackHud(Hud):
    def __init__(
        self, ui: Ui, stage: Stage, readout: Readout, actions: Mapping[str, Callable[[], None]]
    ) -> None:
        area, wide = ui.free_area, ui.viewport.wide

        [keys] = ui.settings.current.keys["black"]

        def button(name: str, width: float) -> Widget:
            """Each keeps its place while it is not on offer, so that none moves under the pointer."""
            if name not in readout.buttons:
                return Widget(width, 46)
            label = joined("", [LABELS[name], "  (", key_name(ui, keys[name]), ")"])
            words = fitted(label, 17 if wide else 15, width - 12, WHITE)
            return quiet_button(name, words, actions[name], (width, 46))

        width = SIDE - 44 if wide else min(area.width, 520) - 48
        title = Label(readout.title, 24 if wide else 20, WHITE, width=width if wide else 240)
        one_line = 176 / width_of(standing(3, 3, 88))
        self._moves = Label("", min(15 if wide else 14, one_line), GREY, bold=False, width=176)
        size = 18 if wide else 16
        advice = Label(readout.advice, size, WHITE, bold=False, width=width) if readout.advice else None
        corners: dict[Widget, Point]
        if wide:
            words = _plaque(Column(title, self._moves, *((Widget(0, 6), advice) if advice else ())))
            buttons = Column(*(button(name, 184) for name in LABELS))
            top = area.height * 0.3
            corners = {
                words: ((SIDE - words.width) / 2, top),
                buttons: (area.width - (SIDE + buttons.width) / 2, top),
            }
        else:
            buttons = Column(
                Row(*(button(name, 124) for name in ("undo", "restart", "hint"))),
                Row(*(button(name, 190) for name in ("show", "skip"))),
                gap=6,
            )
            tops = {
                _plaque(Column(title, self._moves, gap=5)): 4,
                _plaque(advice) if advice else Widget(1, 1): area.height - BELOW,
                buttons: area.height - 110,
            }
            corners = {widget: ((area.width - widget.width) / 2, top) for widget, top in tops.items()}
        super().__init__(ui, stage, actions["pause"], corners)

    def show(self, moves: str) -> None:
        self._moves.set_text(moves)
        self.refresh(moves)
