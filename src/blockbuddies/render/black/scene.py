"""Shows the pieces of Black. Levels only say where pieces are; gliding, fading and gloss are all here."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

from blockbuddies.components.black import (
    BLACK,
    GREY,
    REACH,
    WHITE,
    Bounce,
    Box,
    Piece,
    Pointer,
    Polygon,
    Words,
)
from blockbuddies.core.match import Match
from blockbuddies.render.color import Color
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.stage import Stage
from blockbuddies.render.text import caption
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.systems.black.bounces import BOUNCE_TICKS
from blockbuddies.systems.black.hits import piece_at

FRINGE = 4  # page units; a pixel or more in the smallest window
CATCH_UP_PER_SECOND = 24
CLOSE_ENOUGH = 0.004  # of a shade; a hundred times that of a length
GLOSS = 0.86  # white fades to this towards a piece's foot
SHRUNK = 0.9


def grey(shade: float, opacity: float = 1) -> Color:
    return (shade, shade, shade, opacity)


@dataclass
class _Shown:
    piece: Piece
    now: list[float]  # as `_numbers` lists them
    goal: list[float]


def _numbers(piece: Piece, opacity: float) -> list[float]:
    """Shade and opacity, then for a box its place, size, radius and angle, in hundreds."""
    box = piece.shape
    form = (*box.at, *box.size, box.radius, box.angle * 100) if isinstance(box, Box) else ()
    return [piece.shade, opacity, *(number / 100 for number in form)]


class BlackScene:
    def __init__(self, stage: Stage, match: Match) -> None:
        self._output = stage.output
        self._output.set_clear_color((0, 0, 0, 1))
        self._output.set_clear_color_active(True)
        self.root = stage.root.attach_new_node("page")
        self._sketch = Sketch(self.root, FRINGE)
        self._words = self.root.attach_new_node("words")
        self._middle: Point = (0, 0)
        self._unit = 1.0
        self.show(match)

    def show(self, match: Match) -> None:
        self._match = match
        self._pieces: list[Piece] = []
        self._shown: dict[Hashable, _Shown] = {}
        self._drawn: object = None

    def frame(self, area: Rect) -> None:
        self._middle, self._unit = area.center, max(1, min(area.width, area.height)) / (2 * REACH)
        self.root.set_pos_hpr_scale((area.center[0], 0, -area.center[1]), (0, 0, 0), (self._unit,) * 3)

    def to_page(self, at: Point) -> Point:
        return (at[0] - self._middle[0]) / self._unit, (at[1] - self._middle[1]) / self._unit

    def draw(self, seconds: float, between_ticks: float) -> None:
        if (pieces := self._match.every(Piece)) != self._pieces:
            self._aim_at(pieces)
        gliding = self._glide(seconds)
        sizes = {
            each.key: _bounce((each.age + between_ticks) / BOUNCE_TICKS) for each in self._match.every(Bounce)
        }
        hovered = piece_at(pieces, self._match.the(Pointer).at)
        if not gliding and (sizes, hovered) == self._drawn:
            return
        self._drawn = (sizes, hovered)
        self._words.get_children().detach()
        pivots: dict[Hashable, Point] = {}
        with self._sketch.redraw() as pen:
            for shown in self._shown.values():
                key = shown.piece.key
                self._draw(pen, shown, pivots.setdefault(key, shown.piece.shape.at), sizes.get(key, 1))
            # A black tile still takes taps, and says so under the pointer.
            if (
                hovered
                and hovered.shade == BLACK
                and isinstance(box := hovered.shape, Box)
                and box.radius < 30
            ):
                pen.box(box.at, box.size, grey(GREY, 0), radius=box.radius, border=5, edge=grey(GREY))

    def close(self) -> None:
        self._output.set_clear_color_active(False)

    def _aim_at(self, pieces: list[Piece]) -> None:
        """A piece is known by its key, its kind and how many such came before it."""
        self._pieces, self._drawn = pieces, None
        counts: Counter[Hashable] = Counter()
        present: dict[Hashable, _Shown] = {}
        for piece in pieces:
            kind = (piece.key, type(piece.shape).__name__)
            counts[kind] += 1
            before = self._shown.pop((kind, counts[kind]), None)
            present[kind, counts[kind]] = _Shown(
                piece, before.now if before else _numbers(piece, 0), _numbers(piece, 1)
            )
        for leaving in self._shown.values():
            leaving.goal = _numbers(leaving.piece, 0)
        self._shown = present | self._shown

    def _glide(self, seconds: float) -> bool:
        """Returns whether anything moved."""
        behind, moved = math.exp(-CATCH_UP_PER_SECOND * seconds), False
        for name, shown in list(self._shown.items()):
            if shown.now != shown.goal:
                gaps = [(now - goal) * behind for now, goal in zip(shown.now, shown.goal, strict=True)]
                close = max(map(abs, gaps)) < CLOSE_ENOUGH
                shown.now = (
                    shown.goal if close else [goal + gap for goal, gap in zip(shown.goal, gaps, strict=True)]
                )
                moved = True
            elif not shown.goal[1]:
                del self._shown[name]
        return moved

    def _draw(self, pen: Pen, shown: _Shown, pivot: Point, size: float) -> None:
        def placed(at: Point) -> Point:
            return pivot[0] + (at[0] - pivot[0]) * size, pivot[1] + (at[1] - pivot[1]) * size

        shape, (shade, opacity, *form) = shown.piece.shape, shown.now
        color = grey(shade, opacity)
        foot = grey(shade * GLOSS, opacity) if shown.piece.shade == WHITE else None
        if isinstance(shape, Words):
            caption(self._words, shape.text, placed(shape.at), shape.size * size, color)
        elif isinstance(shape, Polygon):
            pen.polygon([placed(corner) for corner in shape.corners], color, fade_to=foot)
        else:
            x, y, width, height, radius, angle = form
            at, extent, radius = (
                placed((x * 100, y * 100)),
                (width * 100 * size, height * 100 * size),
                radius * 100 * size,
            )
            if shape.hollow:
                pen.box(at, extent, grey(shade, 0), radius=radius, border=shape.hollow, edge=color)
            else:
                is_line = angle or shape.radius > shape.size[1] / 2  # a gloss would show the joints
                pen.box(at, extent, color, radius=radius, angle=angle, fade_to=None if is_line else foot)


def _bounce(done: float) -> float:
    """Down to 0.9 at once, then a spring back that overshoots a little."""
    return 1 - (1 - SHRUNK) * math.cos(1.5 * math.pi * done) * (1 - done)
