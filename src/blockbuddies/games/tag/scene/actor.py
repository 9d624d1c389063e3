"""One player on screen: their figure, its squash and stretch, and the signs of IT, shield and dash."""

from __future__ import annotations

import math

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.tag import TILE, Mover
from blockbuddies.core.color import BLACK, INK, WHITE, Color, faded, rgb
from blockbuddies.core.language import NC_
from blockbuddies.games.tag.scene.style import FRINGE, Mood, Style
from blockbuddies.render.buddy import HAT_HEIGHT
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.smoothing import Smoothing
from blockbuddies.render.text import caption, width_of
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.systems.tag.physics import Physics

IT_YELLOW, SHIELD = rgb(0xFFE81F), rgb(0xC8FAFF)
STRETCHES = {"jump": 0.3, "spring": 0.5, "land": -0.3, "dash": -0.22, "tagged": -0.4}
SETTLE_PER_SECOND = 13
IT_THROB = 0.07
CHEER_HOP, HOPS_A_SECOND = 1.1, 2.2
DROOP = -0.28
HEART, HEART_SWELL_SECONDS, HEART_CRACK_SECONDS = rgb(0xFF2D55), 0.2, 0.8
HALF_A_HEART = (
    (0, -0.24),
    (0.1, -0.38),
    (0.25, -0.43),
    (0.4, -0.38),
    (0.49, -0.23),
    (0.48, -0.06),
    (0.36, 0.12),
    (0, 0.46),
)


def feet_of(body: Mover, between_ticks: float) -> Point:
    before, now = body.before, body.now
    x, y = before.x + (now.x - before.x) * between_ticks, before.y + (now.y - before.y) * between_ticks
    return x / TILE, -y / TILE


def draw_meter(pen: Pen, feet: Point, share: float, color: Color) -> None:
    x, y = feet[0], feet[1] + 0.32
    track = Rect(x - 0.55, y - 0.08, x + 0.55, y + 0.08)
    pen.gradient(track.inset(-0.06), INK, INK)
    pen.gradient(track._replace(right=track.left + track.width * share), color, color)


class Actor:
    def __init__(self, parent: NodePath[PandaNode], style: Style, physics: Physics, seat: int) -> None:
        self._physics, self._color = physics, style.colors[seat]
        self._height = height = physics.height / TILE
        self.at: Point = (0, 0)  # of its feet
        self._stretch = 0.0
        self.node = parent.attach_new_node("actor")
        self._glow = Sketch(self.node, FRINGE)
        with self._glow.redraw() as pen:
            pen.disc((0, -height / 2), height * 0.95, faded(IT_YELLOW, 0.95), blur=1.1)
            # Or yellow would be lost in it.
            pen.disc((0, -height / 2), height * 0.66, faded(INK, 0.8), blur=0.35)
        self._body = self.node.attach_new_node("body")
        self._figure = style.figure(self._body, seat, style.sides[seat - 1])
        self._arrow = self.node.attach_new_node("arrow")
        self._arrow_height = height + (HAT_HEIGHT if style.party else style.hat_height) + 0.25
        with Sketch(self._arrow, FRINGE).redraw() as pen:
            pen.polygon([(-0.62, -0.6), (0.62, -0.6), (0, 0.06)], BLACK)
            pen.box((0, -0.96), (1.4, 1.02), IT_YELLOW, radius=0.22, border=0.1, edge=BLACK)
            pen.polygon([(-0.42, -0.6), (0.42, -0.6), (0, -0.12)], IT_YELLOW)
        # Translators: the sign over the player who chases. It has room for about four letters.
        sign = NC_("tag", "IT")
        caption(self._arrow, sign, (0, -0.95), min(0.76, 1.05 / width_of(sign)), BLACK)

    @property
    def middle(self) -> Point:
        return self.at[0], self.at[1] - self._height / 2

    def jolt(self, cause: str) -> None:
        self._stretch = STRETCHES.get(cause, self._stretch)

    def place(self, body: Mover, between_ticks: float, smoothing: Smoothing, seconds: float) -> None:
        x, y = feet_of(body, between_ticks)
        dx, dy = smoothing.offset(self, (x, y), seconds, furthest=5)
        self.at = (x + dx, y + dy)
        self.node.set_pos(self.at[0], 0, -self.at[1])

    def act(self, body: Mover, mood: Mood, pulse: float, time: float, seconds: float) -> None:
        """`pulse` runs from -1 to 1, and `seconds` have passed since the last frame."""
        self._figure.pose(body.now, mood)
        rest = DROOP if mood is Mood.DROOPING else 0
        rate = SETTLE_PER_SECOND / (6 if mood is Mood.DROOPING else 1)
        size = 1 + IT_THROB * pulse * (mood is Mood.IT)
        self._body.set_scale(size / (1 + self._stretch), 1, size * (1 + self._stretch))
        self._stretch = rest + (self._stretch - rest) * math.exp(-rate * seconds)
        self._body.set_z(CHEER_HOP * abs(math.sin(math.pi * HOPS_A_SECOND * time)) * (mood is Mood.CHEERING))
        for sign in (self._glow.node, self._arrow):
            (sign.show if mood is Mood.IT else sign.hide)()
        self._glow.node.set_alpha_scale(0.8 + 0.2 * pulse)
        self._arrow.set_z(self._arrow_height + 0.1 * pulse)

    def draw_shield(self, pen: Pen, share_left: float) -> None:
        radius = self._height * 0.62 + 0.3
        pen.disc(self.middle, radius + 0.05, faded(SHIELD, 0.35), border=0.05, edge=faded(INK, 0.7))
        pen.ring(self.middle, radius - 0.06, 0.04 + 0.14 * share_left, WHITE)

    def draw_broken_heart(self, pen: Pen, seconds: float) -> None:
        """It swells over their head, cracks, and its halves fall away."""
        size, broken = 2.6 * min(1, seconds / HEART_SWELL_SECONDS), max(0, seconds - HEART_CRACK_SECONDS)
        for side in (-1, 1):
            x, y = self.at[0] + side * broken * 1.6, self.at[1] - self._height - 2.1 + 6 * broken**2
            for grow, color in ((1.14, WHITE), (1, HEART)):
                half = [
                    (x + side * across * size * grow, y + down * size * grow) for across, down in HALF_A_HEART
                ]
                pen.polygon(half, color)

    def draw_recharge(self, pen: Pen, body: Mover) -> None:
        if body.now.recharging:
            draw_meter(pen, self.at, 1 - body.now.recharging / self._physics.recharge_ticks, self._color)
