"""The buddies on the plate, with their shadows, loads, rafts, names and badges."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from blockbuddies.components import Seat
from blockbuddies.components.island import (
    CELL,
    Body,
    Carrying,
    Dash,
    Heading,
    Plate,
    Position,
    Swimming,
    Tumbling,
    Tuning,
    Velocity,
)
from blockbuddies.components.island.events import Dashed, IslandEvent, Jumped, Landed, PickedUp, Shoved
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import INK, WHITE, faded
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import Box, Shape
from blockbuddies.render.buddy import buddy_model
from blockbuddies.render.island.actor import Actor, Doing
from blockbuddies.render.island.camera import BUDDY_PITCH, PITCH
from blockbuddies.render.island.frame import Frame
from blockbuddies.render.island.props import BRICK
from blockbuddies.render.labels import Words
from blockbuddies.render.marks import draw_boost, draw_symbol
from blockbuddies.render.smoothing import Smoothing
from blockbuddies.render.solids import shape_model
from blockbuddies.render.viewport import Point

SQUASHES: dict[type, float] = {Jumped: 0.3, Landed: -0.28, Dashed: -0.2, Shoved: -0.35, PickedUp: -0.2}
RAFT = Shape(tuple(Box((0, -0.1, z), (1.5, 0.34, 0.4), None, 0.17) for z in (-0.4, 0, 0.4)))
HEAD_TOP, OVERHEAD = 1.55, 2.05  # cells up the window: where a load lies, and where a name stands


class Buddies:
    def __init__(self) -> None:
        self._actors: dict[int, Actor] = {}
        self.smoothing = Smoothing()

    def react(self, event: IslandEvent) -> None:
        if event.seat in self._actors and type(event) in SQUASHES:
            self._actors[event.seat].jolt(SQUASHES[type(event)])

    def place(self, frame: Frame, seconds: float, moods: Mapping[int, str], named: bool) -> None:
        match, tuning = frame.match, frame.match.the(Tuning)
        tumbling = {seat.number: each for seat, each in match.query(Seat, Tumbling)}
        carried = {seat.number: each.bricks for seat, each in match.query(Seat, Carrying)}
        swimming = {seat.number for seat, _ in match.query(Seat, Swimming)}
        moving, pushing = match.query(Seat, Position, Velocity, Heading), match.query(Seat, Dash, Body)
        for (seat, at, velocity, heading), (_, dash, body) in zip(moving, pushing, strict=True):
            number, side, mood = seat.number, frame.sides[seat.number - 1], moods.get(seat.number, "")
            actor = self._actors.get(number) or self._actors.setdefault(number, Actor(number))
            bricks = () if mood else carried.get(number, ())
            doing = Doing(velocity, heading, dash, tumbling.get(number), bool(bricks), mood)
            pose, lift, stretch = actor.act(doing, tuning, seconds)
            (x, y), ground = frame.places(at)
            dx, dy = self.smoothing.offset(number, ground, seconds, furthest=4 * frame.camera.unit)
            x, y, ground = x + dx, y + dy, (ground[0] + dx, ground[1] + dy)
            unit = (frame.camera.unit if mood else frame.unit_at(at)) * (body.weight / 100) ** 0.6
            feet, depth = (x, (ground[1] if mood else y) - lift * unit), at.z + at.y / 4
            if number in swimming or (mood and not match.the(Plate).holds(at.x, at.z, CELL // 4)):
                frame.models.append(
                    (depth - 1, shape_model(RAFT, PAINTS["wood"][0], 0, PITCH), ground, frame.camera.unit, 1)
                )
            elif at.y >= 0:
                _draw_footing(frame, side, ground, unit, dash.charge)
            model = buddy_model(
                side._replace(hat="studs") if bricks else side, pose, actor.degrees, BUDDY_PITCH
            )
            frame.models.append((depth, model, feet, unit, stretch))
            _place_load(frame, bricks, depth, feet, unit * stretch)
            _outline_if_hidden(frame, side, at.z, feet, unit)
            draw_boost(frame.above, side.boost, (ground[0] + 0.62 * unit, ground[1] + 0.1 * unit), 0.5 * unit)
            if named:
                words = Words(side.name, max(13, frame.camera.unit * 0.4), side.color)
                frame.labels.append((words, (x, feet[1] + (lift - OVERHEAD - 0.3 * len(bricks)) * unit)))


def _draw_footing(frame: Frame, side: Side, ground: Point, unit: float, charge: int) -> None:
    """A shadow in a ring of their colour, which swells as a dash is wound up."""
    width = unit * (1.3 + charge / 110)
    size = (width, width * frame.camera.row / frame.camera.unit)
    fill = faded(WHITE, 0.6) if charge == 100 else faded(INK, 0.34)
    frame.below.box(ground, size, fill, radius=width, border=unit * 0.1, edge=side.color)


def _place_load(frame: Frame, bricks: Sequence[str], depth: float, feet: Point, height: float) -> None:
    for level, paint in enumerate(bricks):
        model = shape_model(BRICK, PAINTS[paint][0], 12 * (-1) ** level, BUDDY_PITCH)
        place = (feet[0], feet[1] - (HEAD_TOP + 0.41 * level) * height)
        frame.models.append((depth + 1 + level, model, place, frame.camera.unit, 1))


def _outline_if_hidden(frame: Frame, side: Side, z: int, feet: Point, unit: float) -> None:
    x, y = feet[0], feet[1] - 0.95 * unit
    if any(
        z < front and each.left < x < each.right and each.top < y < each.bottom
        for front, each in frame.screens
    ):
        frame.above.box(
            (x, y),
            (1.1 * unit, 1.05 * unit),
            faded(INK, 0.45),
            radius=unit / 4,
            border=unit / 11,
            edge=side.color,
        )
        draw_symbol(frame.above, side.symbol, (x, y), unit * 0.55, WHITE)
