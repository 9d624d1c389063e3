"""Lines in the corner of every screen of a party: each other home's delay, and whom bots play for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from blockbuddies.core.language import N_
from blockbuddies.core.words import listed
from blockbuddies.render.stage import Stage
from blockbuddies.ui import theme
from blockbuddies.ui.hud import KeptWidgets
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Panel, fitted

if TYPE_CHECKING:
    from blockbuddies.net.messages import Delay

DELAY_STEP = 10  # milliseconds; a finer figure would never stand still
CALM_SECONDS = 1  # between changes of a line that is not urgent
WIDTH = 300


class Line(NamedTuple):
    words: str
    urgent: bool = False


def delay_line(names: Sequence[str], delay: Delay, host: bool) -> Line:
    who = listed(names[:2]) or (N_("The host") if host else N_("A guest"))
    if delay.silent_seconds:
        return Line(N_("{who}: silent for {seconds} s", who=who, seconds=delay.silent_seconds), urgent=True)
    milliseconds = max(1, round(delay.milliseconds / DELAY_STEP)) * DELAY_STEP
    return Line(N_("{who}: {milliseconds} ms", who=who, milliseconds=milliseconds))


class CornerPanel:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._stage = ui, Stage(ui.stage.output, ui.stage.root.attach_new_node("corner", sort=1))
        self.kept: KeptWidgets | None = None
        self._lines: Sequence[Line] = []
        self._made_for: object = None
        self._made_at = 0.0

    def show(self, lines: Sequence[Line]) -> None:
        ui, now = self._ui, self._ui.screens.presses.now
        made_for = (len(lines), [line for line in lines if line.urgent], ui.viewport, ui.free_area)
        if made_for == self._made_for and (lines == self._lines or now - self._made_at < CALM_SECONDS):
            return
        self._made_for, self._lines, self._made_at = made_for, lines, now
        self._clear()
        if lines:
            labels = (
                fitted(words, 17 if urgent else 13, WIDTH, theme.WARNING if urgent else theme.SOFT_TEXT)
                for words, urgent in lines
            )
            panel, area = Panel(Column(*labels, gap=4), (10, 6), radius=11), ui.free_area
            corner = (area.right - panel.width - 4, area.bottom - panel.height - 4)
            self.kept = KeptWidgets(ui, self._stage, {panel: corner})
            self.kept.refresh(None)

    def close(self) -> None:
        self._clear()
        self._stage.root.remove_node()

    def _clear(self) -> None:
        if self.kept:
            self.kept.destroy()
        self.kept = None
