"""One piece on screen. Levels only say where a piece is; gliding, fading and gloss are all here."""

from __future__ import annotations

import math
from typing import NamedTuple

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.black import GREY, WHITE, Box, Piece, Polygon, Words
from blockbuddies.core.color import Color, mixed
from blockbuddies.render.sketch import Pen
from blockbuddies.render.text import caption
from blockbuddies.render.viewport import Point, Rect

FRINGE = 4  # page units; a pixel or more in the smallest window
CLOSE_ENOUGH = 0.015  # of a shade, and a hundred times that of a length
BODY = 0.84  # a white piece is this bright just under its highlight, and whiter again at its foot
GLOSSY_FROM = 40  # a smaller piece is plain white


def grey(shade: float, opacity: float = 1) -> Color:
    return (shade, shade, shade, opacity)


class Disc(NamedTuple):
    at: Point
    shade: float
    radius: float


class Sprite:
    def __init__(self, piece: Piece) -> None:
        """A new sprite starts transparent, and fades in."""
        self.piece = piece
        self._now, self._goal = _numbers(piece, 0), _numbers(piece, 1)
        self.bounds = self._measure()
        self._drawn_as: object = None
        self._vertices = b""

    @property
    def leaving(self) -> bool:
        return not self._goal[1]

    @property
    def gone(self) -> bool:
        return self.leaving and self._now == self._goal

    @property
    def plain_disc(self) -> Disc | None:
        """The disc that this sprite now shows, or None if it is not an opaque disc of one shade."""
        shape, (shade, opacity, *form) = self.piece.shape, self._now
        if not isinstance(shape, Box) or shape.hollow or self.piece.shade == WHITE or opacity < 1:
            return None
        x, y, width, height, radius, _ = (number * 100 for number in form)
        return Disc((x, y), shade, width / 2) if width == height <= 2 * radius else None

    def aim(self, piece: Piece, opacity: float) -> None:
        self.piece, self._goal = piece, _numbers(piece, opacity)
        self.bounds = self._measure()

    def glide(self, share_left: float) -> bool:
        """Returns whether it moved."""
        if self._now == self._goal:
            return False
        gaps = [(now - goal) * share_left for now, goal in zip(self._now, self._goal, strict=True)]
        close = max(map(abs, gaps)) < CLOSE_ENOUGH
        self._now = self._goal if close else [goal + gap for goal, gap in zip(self._goal, gaps, strict=True)]
        self.bounds = self._measure()
        return True

    def draw(self, pen: Pen, words: NodePath[PandaNode], pivot: Point, size: float) -> None:
        """Most pieces are drawn again only because a neighbour changed, so each keeps its shapes."""
        look = (self.piece, self._now, pivot, size)
        if look != self._drawn_as or isinstance(self.piece.shape, Words):
            own = Pen(FRINGE)
            self._draw(own, words, pivot, size)
            self._drawn_as, self._vertices = look, own.vertices()
        pen.stamp(self._vertices)

    def _draw(self, pen: Pen, words: NodePath[PandaNode], pivot: Point, size: float) -> None:
        def placed(at: Point) -> Point:
            return pivot[0] + (at[0] - pivot[0]) * size, pivot[1] + (at[1] - pivot[1]) * size

        shape, (shade, opacity, *form) = self.piece.shape, self._now
        color = grey(shade, opacity)
        body = grey(shade * BODY, opacity) if self.piece.shade == WHITE else None
        if isinstance(shape, Words):
            caption(words, shape.text, placed(shape.at), shape.size * size, color)
        elif isinstance(shape, Polygon):
            pen.polygon([placed(corner) for corner in shape.corners], color, fade_to=body)
        else:
            x, y, width, height, radius, angle = form
            at, scale = placed((x * 100, y * 100)), 100 * size
            extent = (width * scale, height * scale)
            if shape.hollow:
                pen.box(at, extent, grey(shade, 0), radius=radius * scale, border=shape.hollow, edge=color)
            elif body and min(shape.size) >= GLOSSY_FROM and not (angle or shape.radius > shape.size[1] / 2):
                _glossy(pen, at, extent, radius * scale, color, body)
            else:  # on a line, a highlight would show the joints
                pen.box(at, extent, color, radius=radius * scale, angle=angle)

    def _measure(self) -> Rect:
        shape = self.piece.shape
        if isinstance(shape, Polygon):
            return Rect.around(shape.corners)
        if isinstance(shape, Words):
            (x, y), across, down = shape.at, shape.size * len(shape.text) / 2, shape.size / 2
        else:
            x, y, width, height = (number * 100 for number in self._now[2:6])
            cos, sin = abs(math.cos(self._now[7])), abs(math.sin(self._now[7]))
            across, down = (width * cos + height * sin) / 2, (width * sin + height * cos) / 2
        return Rect(x - across, y - down, x + across, y + down)


def _glossy(pen: Pen, at: Point, size: Point, radius: float, white: Color, body: Color) -> None:
    """Moulded plastic: a grey lip below, and a window's reflection above."""
    (x, y), (width, height) = at, size
    lip = min(width, height, 200) * 0.045
    pen.box(at, size, grey(GREY * white[0], white[3]), radius=radius)
    pen.box((x, y - lip / 2), (width, height - lip), body, radius=radius, fade_to=white)
    shine = (width - 2 * lip - radius * 0.55, height * 0.46)
    top = y - height / 2 + lip * 0.8
    pen.box((x, top + shine[1] / 2), shine, white, radius=radius * 0.8, fade_to=mixed(white, body, 0.3))


def _numbers(piece: Piece, opacity: float) -> list[float]:
    """Shade and opacity, then for a box its place, size and radius in hundreds, and its angle."""
    box = piece.shape
    form = (*box.at, *box.size, box.radius, box.angle * 100) if isinstance(box, Box) else ()
    return [piece.shade, opacity, *(number / 100 for number in form)]
