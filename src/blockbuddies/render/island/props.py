"""Bricks, stacks, signs, and anything else that has an appearance."""

from __future__ import annotations

import math
from functools import lru_cache

from blockbuddies.components.island import (
    CELL,
    Appearance,
    Brick,
    Position,
    Scoreboard,
    Sign,
    Stack,
    Toppling,
    Velocity,
)
from blockbuddies.components.island.twists import Lantern
from blockbuddies.components.scores import points_by_seat
from blockbuddies.core.color import INK, WHITE, Color, faded
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import Box, Point3, Shape, disc
from blockbuddies.render.buddy import ink_on
from blockbuddies.render.island.moment import Moment
from blockbuddies.render.labels import Words
from blockbuddies.render.solids import shape_model
from blockbuddies.render.world import decals
from blockbuddies.render.world.director import PITCH
from blockbuddies.render.world.frame import FACING_PITCH, Frame, depth_of
from blockbuddies.render.world.piles import pile_model

BRICK_HEIGHT = 0.46
_BLOCK = Box((0, 0, 0), (0.74, BRICK_HEIGHT, 0.74), None, 0.08)
BRICK = Shape((_BLOCK, disc((0, 0.28, 0), 0.36, 0.18)._replace(outline=0.02)))
SQUEEZED_FROM, GROWTH = 6, 0.35  # past so many bricks all stacks are squeezed alike, and grow by this power
SWAYING_TICKS = 40
DANGER = PAINTS["red"][0]
SIGN_SIZE, SCORE_SIZE, TEAM_SCORE_SIZE = 17, 17, 30  # a leader's is larger


def place_props(frame: Frame, moment: Moment) -> None:
    match = moment.match
    dark = bool(match.every(Lantern))
    for brick, at, velocity in match.query(Brick, Position, Velocity):
        if (match.over and velocity.airborne) or (dark and not moment.is_lit(at)):  # none may hang in the air
            continue
        x, y, z = place = moment.place(at)
        frame.shadow(place, 0.4, BRICK_HEIGHT)
        roll = (at.x + at.z + at.y) // 40 % 12 * 30 if velocity.airborne > 1 else 0
        model = shape_model(BRICK, PAINTS[brick.paint][0], 20 + 50 * (velocity.x < 0), PITCH, roll)
        frame.model(model, (x, y + BRICK_HEIGHT / 2, z), depth=depth_of(place))
    for appearance, at in match.query(Appearance, Position):
        if match.over and appearance.floats:  # it would hang in the winners' faces
            continue
        (x, y, z), sway = moment.place(at), math.sin(2.4 * frame.time + at.x) * appearance.floats
        scale = appearance.size / 100
        if not frame.shows((x, y, z), _reach(appearance.shape) * scale):
            continue
        color = moment.color_of(appearance.seat, appearance.paint)
        heading = appearance.heading + 5 * round(4 * sway)
        pitch = FACING_PITCH if appearance.floats else PITCH
        model = shape_model(appearance.shape, color, heading, pitch, appearance.roll)
        frame.model(model, (x, y + 0.12 * sway, z), scale, facing=appearance.floats, depth=z)
        if appearance.shadow:
            radius, bottom, top = (each * scale for each in _extent(appearance.shape))
            frame.shadow((x, y + bottom, z), radius, top - bottom)
    if not match.over:
        _place_signs(frame, moment)
        _place_scoreboards(frame, moment)
    tallest = max((stack.height for stack in match.every(Stack)), default=0)
    for stack, at in match.query(Stack, Position):
        _place_stack(frame, stack, moment.place(at), moment.color_of(stack.seat, stack.paint), tallest)
    if not match.over:
        for toppling, at in match.query(Toppling, Position):
            _place_toppling(frame, moment, toppling, moment.place(at), brick_step(tallest))


def brick_step(tallest: int) -> float:
    """The height of a brick in a stack, in cells, when the tallest stack has so many."""
    return BRICK_HEIGHT * math.pow(SQUEEZED_FROM / max(SQUEEZED_FROM, tallest), 1 - GROWTH)


@lru_cache(maxsize=256)
def _extent(shape: Shape) -> tuple[float, float, float]:
    """Roughly its radius, and the heights of its underside and its top."""
    sizes = [
        (box, [side * squash / 2 for side, squash in zip(box.size, box.squash, strict=True)])
        for box in shape.boxes
    ]
    return (
        max(((half[0] + half[2]) / 2 for _, half in sizes), default=0),
        max(0, min((box.at[1] - half[1] for box, half in sizes), default=0)),
        max((box.at[1] + half[1] for box, half in sizes), default=0),
    )


@lru_cache(maxsize=256)
def _reach(shape: Shape) -> float:
    """How far from its origin it, or its shadow, may be seen."""
    return 1 + max((math.hypot(*box.at) + max(box.size) * max(box.squash) for box in shape.boxes), default=0)


def _place_signs(frame: Frame, moment: Moment) -> None:
    for sign, at in moment.match.query(Sign, Position):
        x, y, z = place = moment.place(at)
        if not (sign.text and frame.shows(place, 6 + sign.above / CELL)):
            continue
        color = moment.color_of(sign.seat, sign.paint)
        words = Words(sign.text, frame.text_size(SIGN_SIZE * sign.size / 100), color, ink_on(color))
        frame.label(
            words, (x, y + sign.above / CELL, z) if sign.above else (x, frame.floor_below(place), z + 0.9)
        )


def _place_scoreboards(frame: Frame, moment: Moment) -> None:
    for board, at in moment.match.query(Scoreboard, Position):
        points = points_by_seat(moment.match)
        (x, _, z), own = moment.place(at), points[board.seat - 1]
        color = moment.color_of(0 if board.paint else board.seat, board.paint)
        size = (TEAM_SCORE_SIZE if board.paint else SCORE_SIZE) * (
            1.3 if own == max(points) > min(points) else 1
        )
        across, down = frame.camera.project((x, frame.floor_below(moment.place(at)), z + 0.4))
        frame.labels.append((Words(str(own), size, color, ink_on(color)), (across, down + 1.4 * size)))


def _place_stack(frame: Frame, stack: Stack, at: Point3, color: Color, tallest: int) -> None:
    radius, step = stack.radius / CELL, brick_step(tallest)
    frame.decals.append(
        decals.ring(at, radius + 0.05, 0.08, faded(WHITE, 0.9), faded(INK, 0.22), corner=0.14)
    )
    shake = min(1, stack.shaken / SWAYING_TICKS)
    sway = 0.003 * stack.height * math.sin(2.2 * frame.time + at[0])
    lean = sway + 0.09 * shake * math.sin(17 * frame.time)
    if stack.height:
        frame.model(
            pile_model(color, 1.8 * radius, 1.8 * radius, stack.height, step, stud=True), at, lean=lean
        )
        frame.shadow(at, radius, step * stack.height)


def _place_toppling(frame: Frame, moment: Moment, top: Toppling, foot: Point3, step: float) -> None:
    """It leans slowly, and then its bricks part as they swing down. Rings show where each will land."""
    share = min(1, (top.age + moment.between_ticks) / top.length)
    angle, color = math.pi / 2 * share**2.2, moment.color_of(top.seat, "")
    (x, y, z), (dx, dz) = foot, (each / CELL for each in top.way)
    tilt = -15 * round(math.degrees(angle) * dx / (math.hypot(dx, dz) or 1) / 15)
    roll = 15 * round(math.degrees(angle) * dz / (math.hypot(dx, dz) or 1) / 15)
    for number in range(1, top.bricks + 1):
        far, high = number / top.bricks, (top.stump + number - 0.5) * step
        floor = frame.floor_below((x + dx * far, y + 9, z + dz * far))
        frame.decals.append(
            decals.ring((x + dx * far, floor, z + dz * far), 0.55, 0.1, DANGER, faded(DANGER, 0.3))
        )
        out, up = far * math.sin(angle), math.cos(angle)
        at = (
            x + dx * out,
            (y + high) * up + (floor + 0.3) * (1 - up) + far * math.sin(2 * angle),
            z + dz * out,
        )
        frame.model(shape_model(BRICK, color, 0, PITCH, roll, tilt), at, 1.4)
