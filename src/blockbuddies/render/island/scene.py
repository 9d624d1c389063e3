"""Draws the plate, and on it whatever has a position: buddies, bricks, and things with a look."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter
from random import Random

from blockbuddies.components import Seat
from blockbuddies.components.island import (
    CELL,
    Brick,
    Carrying,
    Dash,
    Heading,
    Look,
    Plate,
    Position,
    Sign,
    Swimming,
    Tumbling,
    Tuning,
    Velocity,
)
from blockbuddies.components.island.events import Dashed, Happening, Jumped, Landed, Shoved, Sparkled
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import INK, WHITE, faded
from blockbuddies.core.events import Event
from blockbuddies.core.match import Match
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import Box, Shape, disc
from blockbuddies.render.buddy import buddy_model
from blockbuddies.render.island.actor import Actor, Doing
from blockbuddies.render.island.backdrop import SHADOW
from blockbuddies.render.island.camera import BUDDY_PITCH, PITCH, IslandCamera
from blockbuddies.render.island.effects import burst
from blockbuddies.render.island.floor import Floor
from blockbuddies.render.island.settings import Setting
from blockbuddies.render.labels import Labels, Words
from blockbuddies.render.marks import draw_boost
from blockbuddies.render.particles import Particles
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.solids import Model, Solids, shape_model
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point

BRICK_HEIGHT = 0.46
BRICK = Shape(
    (
        Box((0, 0, 0), (0.74, BRICK_HEIGHT, 0.74), None, 0.08),
        disc((0, 0.28, 0), 0.36, 0.18)._replace(outline=0.02),
    )
)
SQUASHES: dict[type, float] = {Jumped: 0.3, Landed: -0.28, Dashed: -0.2, Shoved: -0.35, Sparkled: 0.25}
OVERHEAD = 2.75  # cells up, where a name stands

Placed = tuple[float, Model, Point, float, float]  # its depth, model, place, unit and stretch


class IslandScene:
    def __init__(self, stage: Stage, camera: IslandCamera, setting: Setting, match: Match) -> None:
        self.camera, self._match = camera, match
        self._root = root = stage.root.attach_new_node("island", sort=-1)
        self._floor = Floor(Stage(stage.output, root), camera, setting, match.the(Plate))
        self._shadows, self._solids, self._signs = (
            Sketch(root),
            Solids(root, light=setting.light),
            Sketch(root),
        )
        self._labels, self._particles, self._random = Labels(root), Particles(), Random(0)
        self._actors: dict[int, Actor] = {}
        self._time = self._between = 0.0
        self.moods: Mapping[int, str] = {}  # by seat
        self.named = False  # whether names stand over the buddies

    def react(self, events: Iterable[Event], sides: Sequence[Side]) -> None:
        for event in events:
            if isinstance(event, Happening):
                burst(self._particles, event, self.camera, sides, self._random)
                if event.seat in self._actors and type(event) in SQUASHES:
                    self._actors[event.seat].jolt(SQUASHES[type(event)])

    def draw(self, sides: Sequence[Side], seconds: float, between_ticks: float) -> None:
        self._time, self._between = self._time + seconds, between_ticks
        self._floor.show(self._match.the(Plate), sides)
        placed: list[Placed] = []
        labels = [
            (Words(sign.text, self.camera.unit * 0.42, WHITE), self._place(at, -0.9))
            for sign, at in self._match.query(Sign, Position)
        ]
        with self._shadows.redraw() as below, self._signs.redraw() as above:
            self._place_things(below, placed, sides)
            self._place_buddies(below, above, placed, labels, sides, seconds)
            self._labels.show(above, labels)
            self._particles.draw(above, seconds)
        with self._solids.redraw() as batch:
            for _, model, at, unit, stretch in sorted(placed, key=itemgetter(0)):
                batch.add(model, at, unit, stretch)

    def close(self) -> None:
        self._floor.close()
        self._root.remove_node()

    def _place(self, at: Position, lift: float = 0, on_floor: bool = False) -> Point:
        (x, z, y), share = at.was or (at.x, at.z, at.y), self._between
        height = 0 if on_floor else (y + (at.y - y) * share) / CELL + lift
        return self.camera.project((x + (at.x - x) * share) / CELL, (z + (at.z - z) * share) / CELL, height)

    def _shade(self, pen: Pen, at: Position, width: float, ring: Side | None = None) -> None:
        if at.y >= 0:
            size = (width * self.camera.unit, width * self.camera.row)
            fill = faded(INK, 0.34) if ring else SHADOW
            pen.box(
                self._place(at, on_floor=True),
                size,
                fill,
                radius=99,
                border=size[0] * 0.08 * bool(ring),
                edge=ring.color if ring else fill,
            )

    def _place_things(self, below: Pen, placed: list[Placed], sides: Sequence[Side]) -> None:
        match, unit = self._match, self.camera.unit
        for brick, at, velocity in match.query(Brick, Position, Velocity):
            self._shade(below, at, 0.95)
            roll = (at.x + at.z + at.y) // 40 % 12 * 30 if at.y > CELL // 8 else 0
            model = shape_model(BRICK, PAINTS[brick.paint][0], 20 + 50 * (velocity.x < 0), PITCH, roll)
            placed.append((at.z + at.y / 4, model, self._place(at, BRICK_HEIGHT / 2), unit, 1))
        owners = {id(look): seat.number for seat, look in match.query(Seat, Look)}
        for look, at in match.query(Look, Position):
            seat, sway = owners.get(id(look)), math.sin(2.4 * self._time + at.x) * look.floats
            color = sides[seat - 1].color if seat else PAINTS[look.paint or "white"][0]
            model = shape_model(
                look.shape, color, look.heading + 5 * round(4 * sway), BUDDY_PITCH if look.floats else PITCH
            )
            placed.append((at.z, model, self._place(at, 0.1 * sway), unit, 1))

    def _place_buddies(
        self,
        below: Pen,
        above: Pen,
        placed: list[Placed],
        labels: list[tuple[Words, Point]],
        sides: Sequence[Side],
        seconds: float,
    ) -> None:
        match, unit, tuning = self._match, self.camera.unit, self._match.the(Tuning)
        tumbling = {seat.number: each for seat, each in match.query(Seat, Tumbling)}
        carried = {seat.number: each.bricks for seat, each in match.query(Seat, Carrying)}
        swimming = {seat.number for seat, _ in match.query(Seat, Swimming)}
        for (seat, at, velocity, heading), (_, dash) in zip(
            match.query(Seat, Position, Velocity, Heading), match.query(Seat, Dash), strict=True
        ):
            number, side = seat.number, sides[seat.number - 1]
            if number in swimming:
                continue
            actor = self._actors.get(number) or self._actors.setdefault(number, Actor(number))
            bricks = carried.get(number, ())
            doing = Doing(
                velocity, heading, dash, tumbling.get(number), bool(bricks), self.moods.get(number, "")
            )
            pose, lift, stretch = actor.act(doing, tuning, seconds)
            self._shade(below, at, 1.3, side)
            model = buddy_model(
                side._replace(hat="studs") if bricks else side, pose, actor.degrees, BUDDY_PITCH
            )
            placed.append((at.z + at.y / 4, model, self._place(at, lift), unit, stretch))
            for level, paint in enumerate(bricks):
                model = shape_model(BRICK, PAINTS[paint][0], 12 * (-1) ** level, BUDDY_PITCH)
                height = lift + (2.15 + 0.58 * level) * stretch
                placed.append((at.z + at.y / 4 + 1 + level, model, self._place(at, height), unit, 1))
            if self.named:
                labels.append(
                    (
                        Words(side.name, max(13, unit * 0.4), side.color),
                        self._place(at, OVERHEAD + 0.3 * len(bricks)),
                    )
                )
            x, y = self._place(at, on_floor=True)
            draw_boost(above, side.boost, (x + 0.62 * unit, y + 0.1 * unit), 0.5 * unit)
