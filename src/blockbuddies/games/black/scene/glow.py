"""The window round the puzzle starts white, and the dark spreads into it as the puzzle goes black."""

from __future__ import annotations

import math

from panda3d.core import NodePath, PandaNode

from blockbuddies.core.color import WHITE
from blockbuddies.render.resources import shader
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.viewport import Rect

DOT_PITCH = 17  # in the window's units
STEPS = 6  # it dims in steps, since each change redraws the whole window
FADE_PER_SECOND = 1.2  # slow enough not to be a flash
REST_SECONDS = 0.06  # between two changes


class Glow:
    def __init__(self, page: NodePath[PandaNode]) -> None:
        self._sketch = Sketch(page, hard=True)
        self._sketch.node.set_shader(shader("halftone", "halftone"))
        self._sketch.node.set_shader_inputs(light=0, box=(0, 0, 0, 0), form=(1, 1))
        self.node, self.light = self._sketch.node, 0.0
        self._waited = 0.0

    def frame(self, window: Rect, puzzle: Rect, unit: float) -> None:
        """`unit` is the page's scale in the window."""
        furthest = max(1, window.right - puzzle.right, window.bottom - puzzle.bottom)
        self._sketch.node.set_shader_inputs(box=tuple(puzzle), form=(1 / furthest, unit / DOT_PITCH))
        with self._sketch.redraw() as pen:
            for part in (
                window._replace(right=puzzle.left),
                window._replace(left=puzzle.right),
                puzzle._replace(top=window.top, bottom=puzzle.top),
                puzzle._replace(top=puzzle.bottom, bottom=window.bottom),
            ):
                pen.gradient(part, WHITE, WHITE)

    def dim_to(self, light: float, seconds: float) -> bool:
        """Returns whether it changed."""
        self._waited += seconds
        if self._waited < REST_SECONDS:
            return False
        step, self._waited = FADE_PER_SECOND * self._waited, 0
        wanted = min(max(math.ceil(light * STEPS) / STEPS, self.light - step), self.light + step)
        changed, self.light = wanted != self.light, wanted
        self._sketch.node.set_shader_input("light", wanted)
        return changed
