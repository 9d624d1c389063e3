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
    Swimming,
    Velocity,
)
from blockbuddies.components.scores import points_by_seat
from blockbuddies.core.color import BLACK, INK, WHITE, Color, faded, mixed
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import Box, Shape, disc
from blockbuddies.render.buddy import ink_on
from blockbuddies.render.island.backdrop import SHADOW
from blockbuddies.render.island.camera import BUDDY_PITCH, PITCH
from blockbuddies.render.island.frame import Frame
from blockbuddies.render.labels import Words
from blockbuddies.render.solids import Model, shape_model
from blockbuddies.render.viewport import Rect

BRICK_HEIGHT = 0.46
_BLOCK = Box((0, 0, 0), (0.74, BRICK_HEIGHT, 0.74), None, 0.08)
BRICK = Shape((_BLOCK, disc((0, 0.28, 0), 0.36, 0.18)._replace(outline=0.02)))
# Only the front of a brick shows under the next, and each pixel that is drawn costs time.
FACING = Shape((_BLOCK._replace(at=(0, 0, 0.3), size=(0.74, BRICK_HEIGHT, 0.14)),))
TALLEST = 2.6  # cells up the window; beyond it all stacks are squeezed alike
SWAYING_TICKS = 40
SCORE_SIZE, TEAM_SCORE_SIZE = 0.42, 0.8  # cells; a leader's is larger


def place_props(frame: Frame) -> None:
    match, unit, row = frame.match, frame.camera.unit, frame.camera.row
    for brick, at, velocity in match.query(Brick, Position, Velocity):
        if match.over and at.y:  # or it would hang in the air
            continue
        (x, y), ground = frame.places(at)
        if at.y >= 0:
            frame.below.box(ground, (0.95 * unit, 0.95 * row), SHADOW, radius=unit)
        roll = (at.x + at.z + at.y) // 40 % 12 * 30 if at.y > CELL // 8 else 0
        model = shape_model(BRICK, PAINTS[brick.paint][0], 20 + 50 * (velocity.x < 0), PITCH, roll)
        frame.models.append(
            (at.z + at.y / 4, model, (x, y - frame.camera.rise * BRICK_HEIGHT / 2), frame.unit_at(at), 1)
        )
    for appearance, at in match.query(Appearance, Position):
        (x, y), sway = frame.places(at)[0], math.sin(2.4 * frame.time + at.x) * appearance.floats
        color = frame.color_of(appearance.seat, appearance.paint)
        heading = appearance.heading + 5 * round(4 * sway)
        model = shape_model(appearance.shape, color, heading, BUDDY_PITCH if appearance.floats else PITCH)
        frame.models.append((at.z, model, (x, y - 0.1 * sway * unit), unit, 1))
    for sign, at in match.query(Sign, Position):
        x, y = frame.places(at)[1]
        frame.labels.append((Words(sign.text, unit * 0.42, WHITE), (x, y + 0.5 * unit)))
    _place_scoreboards(frame)
    tallest = max((stack.height for stack in match.every(Stack)), default=0)
    for stack, at in match.query(Stack, Position):
        _place_stack(frame, stack, at, tallest)


def _place_scoreboards(frame: Frame) -> None:
    points = points_by_seat(frame.match)
    afloat = [at for _, at in frame.match.query(Swimming, Position)]
    for board, at in frame.match.query(Scoreboard, Position):
        (x, y), own = frame.places(at)[1], points[board.seat - 1]
        color = frame.color_of(0 if board.paint else board.seat, board.paint)
        size = frame.camera.unit * (TEAM_SCORE_SIZE if board.paint else SCORE_SIZE)
        size *= 1.3 if own == max(points) > min(points) else 1
        below = 0.55 if at in afloat else 0.25  # cells: clear of a raft, or of feet
        foot = (x, y + below * frame.camera.unit + 1.4 * size)
        frame.floor_labels.append((Words(str(own), size, color, ink_on(color)), foot))


@lru_cache(maxsize=32)
def _stack_models(color: Color) -> list[list[Model]]:
    """The bricks that are covered and the top one, each in the two shades that take turns."""
    shades = (mixed(color, BLACK, 0.05), mixed(color, WHITE, 0.3))
    return [[shape_model(shape, shade, 0, PITCH) for shade in shades] for shape in (FACING, BRICK)]


def _place_stack(frame: Frame, stack: Stack, at: Position, tallest: int) -> None:
    camera, (x, y), color = frame.camera, frame.places(at)[1], frame.color_of(stack.seat, stack.paint)
    width = 2 * stack.radius / CELL
    unit, size = camera.unit * width / _BLOCK.size[0], (width * camera.unit, width * camera.row)
    frame.below.box(
        (x, y), size, faded(INK, 0.22), radius=size[0] / 8, border=size[0] / 14, edge=faded(WHITE, 0.9)
    )
    thickness = BRICK_HEIGHT * camera.rise * unit / camera.unit
    step = min(thickness * 0.9, 0.24 * camera.unit, TALLEST * camera.unit / max(1, tallest))
    shake = min(1, stack.shaken / SWAYING_TICKS)
    sway = camera.unit * (
        0.002 * stack.height * math.sin(2.2 * frame.time + at.x) + 0.035 * shake * math.sin(17 * frame.time)
    )
    facings, tops = _stack_models(color)
    for level in range(stack.height):
        model = (tops if level == stack.height - 1 else facings)[level % 2]
        place = (x + sway * level * step / thickness, y - thickness / 2 - level * step)
        frame.models.append((at.z + level / 100, model, place, unit, 1))
    top = y - step * stack.height - size[1] / 2
    if stack.height > 2:
        frame.screens.append((at.z, Rect(x - size[0] / 2, top, x + size[0] / 2, y)))
    if stack.seat and stack.height:
        frame.labels.append((Words(str(stack.height), camera.unit * 0.5, WHITE), (x, y + size[1] * 1.2)))
