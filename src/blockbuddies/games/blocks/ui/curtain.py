"""The dark gradient on which the start card stands. It begins opaque, and then lets the island through."""

from __future__ import annotations

from panda3d.core import NodePath, PandaNode, TransparencyAttrib

from blockbuddies.core.color import faded
from blockbuddies.render.composite import Composite, Mark
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.viewport import Rect
from blockbuddies.ui import theme

OPENING_SECONDS = 0.5
LONGEST_STEP = 1 / 20  # of the opening, which follows the long frame that made the island
BEHIND_THE_CARD, BESIDE_THE_CARD, FAR_FROM_THE_CARD = 0.92, 0.34, 0.0  # opacities
FALL_OFF = 0.35  # the share of the island's room over which most of it clears
BENEATH_THE_BUDDIES = -2


class Curtain:
    def __init__(self, parent: NodePath[PandaNode]) -> None:
        self._cover = Sketch(parent, hard=True)
        self._cover.node.set_transparency(TransparencyAttrib.M_alpha)
        self._opacity = 0.0
        self._shade: Mark | None = None

    def layout(self, window: Rect, closed: bool, waiting: bool) -> None:
        """It is `closed` while there is no island to show, and gone unless the match is `waiting`."""
        if self._shade:
            self._shade.remove()
            self._shade = None
        with self._cover.redraw() as pen:
            pen.gradient(window, *theme.BACKDROP)
        self._set_opacity(1 if closed else self._opacity if waiting else 0)

    def shade(self, composite: Composite, window: Rect, card: Rect) -> None:
        """What stays of it is darkest behind the card. It lies in the composite, and so costs nothing."""
        self._shade = Mark(composite, window, 0, BENEATH_THE_BUDDIES)
        deep, light = theme.BACKDROP
        colors = (faded(light, BEHIND_THE_CARD), faded(deep, BESIDE_THE_CARD), faded(deep, FAR_FROM_THE_CARD))
        with self._shade.sketch.redraw() as pen:
            if card.right < window.right:  # it stands on the left
                stops = (window.left, card.right, card.right + FALL_OFF * (window.right - card.right))
                lines = [((x, window.top), (x, window.bottom)) for x in stops]
            else:
                stops = (window.bottom, card.top, card.top * (1 - FALL_OFF))
                lines = [((window.left, y), (window.right, y)) for y in stops]
            for step in range(len(stops) - 1):
                pen.facet((*lines[step], *lines[step + 1][::-1]), colors[step], fade_to=colors[step + 1])

    def open(self, seconds: float, at_once: bool) -> None:
        if self._opacity:
            step = 1 if at_once else min(seconds, LONGEST_STEP) / OPENING_SECONDS
            self._set_opacity(max(0, self._opacity - step))

    def _set_opacity(self, opacity: float) -> None:
        self._opacity = opacity
        self._cover.node.set_alpha_scale(opacity)
        (self._cover.node.show if opacity else self._cover.node.hide)()
