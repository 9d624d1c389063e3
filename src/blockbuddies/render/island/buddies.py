"""The buddies on the island, with their rings, shadows, loads, rafts and badges."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from blockbuddies.components import Seat
from blockbuddies.components.island import (
    CELL,
    Body,
    Carrying,
    Dash,
    Heading,
    Plate,
    Position,
    Stack,
    Swimming,
    Tumbling,
    Tuning,
    Velocity,
)
from blockbuddies.components.island.events import Dashed, IslandEvent, Jumped, Landed, PickedUp, Shoved
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import INK, WHITE, Color, faded
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import Box, Point3, Shape
from blockbuddies.render.buddy import BODY, BODY_SIZE, HEAD, HEAD_SIZE, HEIGHT, buddy_model
from blockbuddies.render.island.actor import Actor, Doing
from blockbuddies.render.island.moment import Moment
from blockbuddies.render.island.props import BRICK, BRICK_HEIGHT, brick_step
from blockbuddies.render.marks import draw_boost
from blockbuddies.render.smoothing import Smoothing
from blockbuddies.render.solids import Model, model_of, shape_model
from blockbuddies.render.world import decals
from blockbuddies.render.world.director import PITCH
from blockbuddies.render.world.frame import (
    FACING_PITCH,
    OVER_EVERYTHING,
    WHERE_LAND_HIDES_IT,
    Frame,
    depth_of,
)
from blockbuddies.render.world.ground import SEA
from blockbuddies.render.world.piles import pile_model

SQUASHES: dict[type, float] = {Jumped: 0.3, Landed: -0.28, Dashed: -0.2, Shoved: -0.35, PickedUp: -0.2}
RAFT = Shape(tuple(Box((0, -0.1, z), (1.5, 0.34, 0.4), None, 0.17) for z in (-0.4, 0, 0.4)))
ON_A_RAFT = SEA + 0.25
OUTLINE = (Box(BODY, BODY_SIZE, None, 0.17, outline=0.06), Box(HEAD, HEAD_SIZE, None, 0.2, outline=0.06))
HIDES = 0.9  # how far behind it each cell of a stack's height hides a head, in cells
IN_FRONT = 1000  # a depth
GOLD, PEDESTAL, RISING_SECONDS = PAINTS["sun"][0], 4, 0.5


class Shown(NamedTuple):
    """Where a buddy was drawn."""

    feet: Point3
    height: float  # with their hat or their load
    afloat: bool


class Buddies:
    def __init__(self) -> None:
        self._actors: dict[int, Actor] = {}
        self.smoothing, self._cheered = Smoothing(), 0.0
        self.shown: dict[int, Shown] = {}  # by seat

    def react(self, event: IslandEvent) -> None:
        if event.seat in self._actors and type(event) in SQUASHES:
            self._actors[event.seat].jolt(SQUASHES[type(event)])

    def place(self, frame: Frame, moment: Moment, seconds: float, moods: Mapping[int, str]) -> None:
        match, self.shown = moment.match, {}
        self._cheered = self._cheered + seconds if moods else 0
        raised = round(
            pedestal(moods) * min(1, self._cheered / RISING_SECONDS) if seconds else pedestal(moods)
        )
        tumbling = {seat.number: each for seat, each in match.query(Seat, Tumbling)}
        carried = {seat.number: each.bricks for seat, each in match.query(Seat, Carrying)}
        swimming = {seat.number for seat, _ in match.query(Seat, Swimming)}
        dashes = {seat.number: each for seat, each in match.query(Seat, Dash)}
        weights = {seat.number: each.weight for seat, each in match.query(Seat, Body)}
        tuning = match.the(Tuning)
        for seat, at, velocity, heading in match.query(Seat, Position, Velocity, Heading):
            number, side, mood = seat.number, moment.sides[seat.number - 1], moods.get(seat.number, "")
            actor = self._actors.get(number) or self._actors.setdefault(number, Actor(number))
            bricks, dash = () if mood else carried.get(number, ()), dashes.get(number) or Dash()
            doing = Doing(velocity, heading, dash, tumbling.get(number), bool(bricks), mood)
            pose, lift, stretch = actor.act(doing, tuning, seconds)
            x, y, z = moment.place(at)
            dx, dz = self.smoothing.offset(number, (x, z), seconds, furthest=4)
            x, z, scale = x + dx, z + dz, (weights.get(number, 100) / 100) ** 0.6
            floor = frame.floor_below((x, max(y, 0) if mood else y, z))
            if afloat := number in swimming or (bool(mood) and floor == SEA):
                y = ON_A_RAFT
                frame.model(
                    shape_model(RAFT, PAINTS["wood"][0], 0, PITCH), (x, y, z), depth=depth_of((x, y - 0.1, z))
                )
                frame.decals.append(decals.ring((x, SEA, z), 1.05, 0.12, faded(frame.setting.foam, 0.8)))
            else:
                y = floor if mood else y
                frame.shadow((x, y, z), 0.45 * scale, (HEIGHT + BRICK_HEIGHT * len(bricks)) * scale, floor)
                _draw_ring(frame, side, (x, floor, z), scale, dash.charge)
            depth = depth_of((x, y, z))
            if mood == "dancing" and raised:
                frame.model(pile_model(GOLD, 1, 0.8, raised, BRICK_HEIGHT, stud=False), (x, y, z))
                y, depth = y + raised * BRICK_HEIGHT, depth + IN_FRONT / 2
            feet = (x, y + lift * scale, z)
            model = buddy_model(
                side._replace(hat="studs") if bricks else side, pose, actor.degrees, FACING_PITCH
            )
            frame.model(model, feet, scale, stretch, facing=True, depth=depth)
            if bricks:
                frame.model(_load(tuple(bricks)), feet, scale, stretch, facing=True, depth=depth)
            _outline_if_hidden(frame, moment, side, feet, scale)
            if side.boost:
                draw_boost(frame.pen, side.boost, frame.camera.project((x + 0.62, y, z + 0.2)), 20)
            self.shown[number] = Shown((x, y, z), (2.05 + 0.42 * len(bricks)) * scale, afloat)


def pedestal(moods: Mapping[int, str]) -> int:
    """The bricks on which winners rise out of the crowd, unless all have won."""
    return PEDESTAL if any(mood != "dancing" for mood in moods.values()) else 0


def _draw_ring(frame: Frame, side: Side, floor: Point3, scale: float, charge: int) -> None:
    """Straight below them, in their colour. It swells as a dash is wound up."""
    fill = faded(WHITE, 0.6) if charge == 100 else faded(INK, 0.3)
    frame.decals.append(decals.ring(floor, scale * (0.7 + charge / 220), 0.15 * scale, side.color, fill))


@lru_cache(maxsize=512)
def _load(paints: Sequence[str]) -> Model:
    """Bricks on a head."""
    return tuple(
        row
        for level, paint in enumerate(paints)
        for row in model_of(
            (
                box._replace(at=(0, box.at[1] + HEIGHT + BRICK_HEIGHT * (level + 0.5), 0))
                for box in BRICK.boxes
            ),
            PAINTS[paint][0],
            12 * (-1) ** level,
            FACING_PITCH,
        )
    )


@lru_cache(maxsize=32)
def _outline(color: Color) -> Model:
    return model_of(OUTLINE, color, 0, FACING_PITCH)


def _outline_if_hidden(frame: Frame, moment: Moment, side: Side, feet: Point3, scale: float) -> None:
    """The picture of the land knows what it hides. Stacks sway, so they are not in it."""
    stacks = moment.match.query(Stack, Position)
    tallest, (x, y, z) = max((stack.height for stack, _ in stacks), default=0), feet
    behind_a_stack = any(
        abs(at.x / CELL - x) < stack.radius / CELL + 0.1
        and 0 < at.z / CELL - z < HIDES * (at.y / CELL + stack.height * brick_step(tallest) - y - 0.5)
        for stack, at in stacks
    )
    shown = OVER_EVERYTHING if behind_a_stack else WHERE_LAND_HIDES_IT
    if behind_a_stack or y < 0 or moment.match.the(Plate).columns:
        frame.model(_outline(side.color), feet, scale, facing=True, depth=IN_FRONT, shown=shown)
