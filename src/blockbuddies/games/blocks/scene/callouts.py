"""Words that pop up on the board, where the players are looking: why a press failed, or what gold paid."""

from __future__ import annotations

import math
from dataclasses import dataclass
from random import Random

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.blocks.events import EditRefused, GoldTaken, Refusal
from blockbuddies.core.color import INK, WHITE, Color, rgb
from blockbuddies.core.events import Event
from blockbuddies.core.language import N_
from blockbuddies.games.blocks.scene.flat_block import middle_of
from blockbuddies.games.blocks.scene.gold import BODY, SMALLEST_UNIT
from blockbuddies.games.blocks.scene.overlay import Canvas, Overlay
from blockbuddies.games.blocks.scene.palette import SHINE
from blockbuddies.render.particles import Particles, Speck
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.text import caption, width_of
from blockbuddies.render.viewport import Point

REFUSALS = {
    Refusal.NO_BRICKS: N_("Need bricks"),
    # Translators: two players pressed on one cell at once.
    Refusal.CLASH: N_("Bump!"),
    Refusal.LOCKED: N_("Gold is safe"),
    # Translators: a player may reserve only one gold coin at a time.
    Refusal.ONE_EACH: N_("One each!"),
}
REFUSAL_COLOR = rgb(0xE8294F)
REFUSAL_SECONDS, PRIZE_SECONDS, POP_SECONDS = 0.6, 1.0, 0.1
COINS, COIN_SECONDS = 12, 0.6


@dataclass
class _Callout:
    node: NodePath[PandaNode]
    at: Point
    life: float  # seconds
    rise: float  # over its life
    age: float = 0


class Callouts(Overlay):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._unit = max(self.camera.unit, SMALLEST_UNIT)
        self._random = Random(0)
        self._coins, self._sketch = Particles(), Sketch(self.root)
        self._coins_for = 0.0  # seconds
        # One for each seat and kind of event, so that mashing does not pile them up.
        self._callouts: dict[tuple[int, type[Event]], _Callout] = {}

    def react(self, event: Event) -> None:
        match event:
            case EditRefused(seat, cell, reason):
                x, y = self.camera.project(middle_of(cell))
                words = REFUSALS[reason]
                node = self._bubble(words, (max(98, 15 * width_of(words) + 12), 24), 15, REFUSAL_COLOR, WHITE)
                self._show(seat, event, _Callout(node, (x, y + self._unit * 1.75), REFUSAL_SECONDS, rise=0))
            case GoldTaken(seat, cell, _, worth):
                x, y = self.camera.project(middle_of(cell))
                node = self._bubble(f"+{worth}", (54, 38), 28, self.sides[seat - 1].color, INK)
                self._show(
                    seat, event, _Callout(node, (x, y - self._unit * 1.8), PRIZE_SECONDS, self._unit * 1.6)
                )
                self._throw_coins((x, y))

    def draw(self, seconds: float) -> None:
        for key, callout in list(self._callouts.items()):
            callout.age += seconds
            if callout.age >= callout.life:
                self._callouts.pop(key).node.remove_node()
                continue
            x, y = callout.at
            callout.node.set_pos(x, 0, callout.rise * math.sqrt(callout.age / callout.life) - y)
            callout.node.set_scale(
                0.5 + 0.5 * min(POP_SECONDS, callout.age, callout.life - callout.age) / POP_SECONDS
            )
        if self._coins_for > 0:
            self._coins_for -= seconds
            if self._coins_for <= 0:
                self._coins.clear()
            with self._sketch.redraw() as pen:
                self._coins.draw(pen, seconds)

    def _bubble(
        self, text: str, size: Point, text_size: float, fill: Color, ink: Color
    ) -> NodePath[PandaNode]:
        node = self.root.attach_new_node("callout")
        with Sketch(node).redraw() as pen:
            pen.box((0, 0), size, fill, radius=size[1], border=size[1] / 12, edge=WHITE)
        caption(node, text, (0, 0), text_size, ink)
        return node

    def _show(self, seat: int, event: Event, callout: _Callout) -> None:
        if earlier := self._callouts.get((seat, type(event))):
            earlier.node.remove_node()
        self._callouts[seat, type(event)] = callout

    def _throw_coins(self, at: Point) -> None:
        self._coins_for, unit = COIN_SECONDS, self._unit
        for number in range(COINS):
            angle, speed = math.tau * number / COINS, unit * self._random.uniform(4, 7)
            velocity = (speed * math.cos(angle), speed * math.sin(angle) - 3 * unit)
            color = (BODY, SHINE, WHITE)[number % 3]
            self._coins.add(Speck(at, velocity, unit * 0.45, color, COIN_SECONDS, 14 * unit, roundness=0.5))
