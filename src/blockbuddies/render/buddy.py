"""The buddy: a brick with a face on a small body. It stands on its origin and is 1.5 high without a hat."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache

from blockbuddies.core.buddies import Side
from blockbuddies.core.color import BLACK, INK, WHITE, Color, mixed
from blockbuddies.core.shapes import FLAT, Box, Joint, Point3
from blockbuddies.core.symbols import SYMBOLS
from blockbuddies.render.faces import FACE_STYLES, marks_of
from blockbuddies.render.hats import HAT_BOXES, SIDES
from blockbuddies.render.poses import Pose
from blockbuddies.render.solids import Model, model_of

HEIGHT, HAT_HEIGHT = 1.5, 0.7
HEAD, HEAD_SIZE = (0, 1.08, 0), (1.08, 0.84, 0.86)
BODY, BODY_SIZE = (0, 0.44, 0), (0.7, 0.55, 0.56)
WAIST = (0, 0.7, 0)  # about which it leans and tumbles
HEADING_STEP = 15  # degrees between the cached views


def buddy_model(side: Side, pose: Pose, heading: float = 0, pitch: float = 12) -> Model:
    """With no `heading` it faces the eye, and with 90 the right."""
    heading += pose.turn
    view = (round(heading / HEADING_STEP) * HEADING_STEP % 360, pitch, ((pose.lean, 0, pose.tilt), WAIST))
    body = _body(side.color, side.symbol, pose.legs, pose.arms, pose.spread, pose.ghost, *view)
    head = _head(side.color, side.symbol, side.hat, side.face, pose.face, pose.ghost, *view)
    # Head over heels, the body may be the nearer.
    lean, heading, pitch = map(math.radians, (pose.lean, heading, pitch))
    nearer = math.cos(lean) * math.sin(pitch) + math.sin(lean) * math.cos(heading) * math.cos(pitch)
    return body + head if nearer > -0.3 else head + body


def hat_model(side: Side) -> Model:
    """Their hat alone, as high up as on a buddy."""
    return model_of(map(_on_head, HAT_BOXES[side.hat]), side.color, 15, 12)


def front_view(side: Side) -> list[Box]:
    """Its boxes from back to front, for a flat picture."""
    panel = _panel(side.face)
    hat = sorted(
        map(_on_head, HAT_BOXES[side.hat]), key=lambda box: (box.sort_at or box.at)[1] / 8 + box.at[2] / 4
    )
    limbs = [box for way in SIDES for box in _limbs(way, side.color, side.color)]
    symbol = symbol_boxes(side.symbol, (0, 0.42, 1), 0.36, ink_on(side.color), BODY)
    return [
        *limbs,
        Box(BODY, BODY_SIZE, None, 0.17),
        *symbol,
        Box(HEAD, HEAD_SIZE, None, 0.2),
        panel,
        *_marks(side.face, "smile", panel),
        *hat,
    ]


def ink_on(color: Color) -> Color:
    """Dark or white, whichever shows better."""
    return INK if 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2] > 0.66 else WHITE


def symbol_boxes(symbol: str, at: Point3, size: float, color: Color, sort_at: Point3) -> Iterator[Box]:
    """A player's symbol, standing upright on the front or the back of something."""
    mirror = math.copysign(1, at[2])
    for x, y, width, height, radius, angle in SYMBOLS[symbol]:
        yield Box(
            (at[0] + mirror * x * size, at[1] - y * size, at[2]),
            (width * size, height * size, size),
            color,
            radius * size,
            turn=(0, 0, -mirror * math.degrees(angle)),
            squash=(1, 1, 0.02),
            outline=FLAT,
            sort_at=sort_at,
        )


def _faces_the_eye(heading: float, pitch: float, joint: Joint) -> float:
    """1 for a buddy who faces the eye and -1 for one who faces away, whose marks need not be drawn."""
    lean, heading, pitch = map(math.radians, (joint[0][0], heading, pitch))
    return math.cos(lean) * math.cos(heading) * math.cos(pitch) - math.sin(lean) * math.sin(pitch)


@lru_cache(maxsize=4096)
def _head(
    color: Color,
    symbol: str,
    hat: str,
    face: str,
    mood: str,
    ghost: bool,
    heading: float,
    pitch: float,
    joint: Joint,
) -> Model:
    front, facing = HEAD_SIZE[2] / 2, _faces_the_eye(heading, pitch, joint)
    boxes = [Box(HEAD, HEAD_SIZE, mixed(color, WHITE, 0.8) if ghost else color, 0.2)]
    if facing > 0.08:
        panel = _panel(face)
        boxes += [box._replace(sort_at=HEAD) for box in (panel, *_marks(face, mood, panel))]
    elif facing < -0.08:
        boxes += symbol_boxes(symbol, (0, HEAD[1], -front), 0.56, ink_on(color), HEAD)
    worn = (_on_head(box) for box in HAT_BOXES[hat])
    return model_of(boxes, color, heading, pitch, joint) + model_of(worn, color, heading, pitch, joint)


def _panel(face: str) -> Box:
    return Box(
        (0, HEAD[1] - 0.02, HEAD_SIZE[2] / 2),
        (0.84, 0.58, 0.4),
        FACE_STYLES[face].skin,
        0.19,
        squash=(1, 1, 0.02),
        outline=FLAT,
    )


def _limbs(
    side: int, color: Color, skin: Color, swing: int = 0, lift: int = 0, stride: int = 0
) -> tuple[Box, Box]:
    """An arm and a foot."""
    out = 0.17 * (max(swing, lift) > 100)  # or its head would hide a raised arm
    shoulder, hip = (side * (0.39 + out), 0.62 + out / 2, 0), (side * 0.19, 0.36, 0)
    arm = Box((side * (0.45 + out), 0.43, 0), (0.21, 0.44, 0.23), skin, 0.11)
    foot = Box(
        (side * 0.19, 0.11, 0.05),
        (0.29, 0.22, 0.42),
        mixed(color, BLACK, 0.4) if skin == color else skin,
        0.11,
    )
    return (
        arm._replace(joints=(((0, 0, side * lift), shoulder), ((-swing, 0, 0), shoulder))),
        foot._replace(joints=(((side * stride, 0, 0), hip),), sort_at=(side * 0.1, -2, 0)),
    )


def _marks(face: str, mood: str, panel: Box) -> Iterator[Box]:
    for x, y, width, height, degrees, color, cut in marks_of(face, mood):
        for side in SIDES if x else (1,):
            at = (side * x, panel.at[1] + y, panel.at[2])
            yield panel._replace(
                at=at, size=(width, height, 0.4), color=color, turn=(0, 0, side * degrees), cut=cut
            )


def _on_head(box: Box) -> Box:
    """Height counts for more than depth, so that a hat's tiers lie on each other from any side."""
    (x, y, z), (sort_x, sort_y, sort_z) = box.at, box.sort_at or box.at
    return box._replace(at=(x, y + HEIGHT, z), sort_at=(sort_x, 8 * sort_y, sort_z))


@lru_cache(maxsize=8192)
def _body(
    color: Color,
    symbol: str,
    legs: int,
    arms: tuple[int, int],
    spread: tuple[int, int],
    ghost: bool,
    heading: float,
    pitch: float,
    joint: Joint,
) -> Model:
    skin = mixed(color, WHITE, 0.8) if ghost else color
    boxes = [Box(BODY, BODY_SIZE, skin, 0.17)]
    for side, swing, lift in zip(SIDES, arms, spread, strict=True):
        boxes += _limbs(side, color, skin, swing, lift, legs)
    if _faces_the_eye(heading, pitch, joint) > 0.08:
        ink = mixed(color, INK, 0.2) if ghost else ink_on(color)
        boxes += symbol_boxes(symbol, (0, 0.42, BODY_SIZE[2] / 2), 0.36, ink, BODY)
    return model_of(boxes, color, heading, pitch, joint)
