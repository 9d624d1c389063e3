"""One player on screen: their figure, its squash and stretch, and the signs of IT, shield and dash."""

from __future__ import annotations

import math

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.tag import TILE, Body
from blockbuddies.core.color import BLACK, INK, WHITE, Color, faded, rgb
from blockbuddies.games.tag.scene.style import FRINGE, Mood, Style
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.text import caption
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.systems.tag.physics import Physics

IT_YELLOW, SHIELD = rgb(0xFFE81F), rgb(0xC8FAFF)
STRETCHES = {"jump": 0.3, "spring": 0.5, "land": -0.3, "dash": -0.22, "tagged": -0.4}
SETTLE_PER_SECOND = 13
IT_THROB = 0.07
CHEER_HOP, HOPS_A_SECOND = 1.1, 2.2
DROOP = -0.28


def feet_of(body: Body, between_ticks: float) -> Point:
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
        self._body = self.node.attach_new_node("body")
        self._figure = style.figure(self._body, seat)
        self._arrow = self.node.attach_new_node("arrow")
        self._arrow_height = height + style.hat_height + 0.25
        with Sketch(self._arrow, FRINGE).redraw() as pen:
            pen.polygon([(-0.62, -0.6), (0.62, -0.6), (0, 0.06)], BLACK)
            pen.box((0, -0.96), (1.4, 1.02), IT_YELLOW, radius=0.22, border=0.1, edge=BLACK)
            pen.polygon([(-0.42, -0.6), (0.42, -0.6), (0, -0.12)], IT_YELLOW)
        caption(self._arrow, "IT", (0, -0.95), 0.88, BLACK)

    @property
    def middle(self) -> Point:
        return self.at[0], self.at[1] - self._height / 2

    def jolt(self, cause: str) -> None:
        self._stretch = STRETCHES.get(cause, self._stretch)

    def place(self, body: Body, between_ticks: float) -> None:
        self.at = feet_of(body, between_ticks)
        self.node.set_pos(self.at[0], 0, -self.at[1])

    def act(self, body: Body, mood: Mood, pulse: float, time: float, seconds: float) -> None:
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

    def draw_recharge(self, pen: Pen, body: Body) -> None:
        if body.now.recharging:
            draw_meter(pen, self.at, 1 - body.now.recharging / self._physics.recharge_ticks, self._color)
