"""The track that shows how far a replay has got."""

from __future__ import annotations

from collections.abc import Callable

from direct.gui import DirectGuiGlobals

from blockbuddies.core.color import WHITE, Color, faded
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui.button import Button
from blockbuddies.ui.widgets import Drawing

SEEK = "seek"
HEIGHT, THICKNESS, KNOB = 30, 8, 10
END = 16  # between each end of the track and the widget's edge


class SeekBar(Button):
    """A button only so as to take the focus. The mouse passes through it, for its menu to follow a drag."""

    def __init__(self, width: float, color: Color, action: Callable[[], object]) -> None:
        self._color, self._done, self._span = color, 0.0, width - 2 * END
        self._track = Drawing(width, HEIGHT, self._draw)
        super().__init__(SEEK, self._track, action, (width, HEIGHT), fill=faded(WHITE, 0.04))
        self._gui["state"] = DirectGuiGlobals.DISABLED

    def show(self, done: float) -> None:
        """`done` runs from 0 to 1."""
        if done != self._done:
            self._done = done
            self._track.redraw()

    def share_at(self, x: float, bounds: Rect) -> float:
        """How far along a pointer is, given where the bar lies in the window."""
        own_x = (x - bounds.left) * self.width / bounds.width
        return min(max((own_x - END) / self._span, 0), 1)

    def _draw(self, pen: Pen, at: Point) -> None:
        knob = (END + self._span * self._done, at[1])
        pen.line((END, at[1]), (END + self._span, at[1]), THICKNESS, faded(WHITE, 0.2))
        pen.line((END, at[1]), knob, THICKNESS, self._color)
        pen.disc(knob, KNOB, WHITE, border=3, edge=self._color)
