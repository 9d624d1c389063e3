"""The buddies on the island, with their rings, shadows, loads, rafts and badges."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blockbuddies.components import Seat
from blockbuddies.components.island import (
    CELL,
    Body,
    Carrying,
    Dash,
    Frozen,
    Heading,
    Hidden,
    Position,
    Riding,
    Stack,
    Swimming,
    Team,
    Terrain,
    Tumbling,
    Tuning,
    Velocity,
)
from blockbuddies.components.island.events import Dashed, IslandEvent, Jumped, Landed, PickedUp, Shoved
from blockbuddies.components.island.items import Holding, Magnetic
from blockbuddies.components.island.twists import Giant
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import INK, WHITE, faded
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import Point3
from blockbuddies.core.symbols import ANGULAR
from blockbuddies.core.system import maybe
from blockbuddies.render.buddy import HEIGHT, buddy_model, ink_on
from blockbuddies.render.island import gear
from blockbuddies.render.island.actor import Actor, Doing
from blockbuddies.render.island.items import place_item
from blockbuddies.render.island.moment import Moment
from blockbuddies.render.island.props import BRICK_HEIGHT, brick_step
from blockbuddies.render.marks import draw_boost
from blockbuddies.render.smoothing import Smoothing
from blockbuddies.render.solids import shape_model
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
ON_A_RAFT = SEA + 0.25
HIDES = 0.9  # how far behind it each cell of a stack's height hides a head, in cells
STEP_UP_PER_SECOND = 24  # the rules take a step in one tick, and the picture glides after it
GIANT_SCALE = 1.7
ONLOOKER_SCALE, ELBOW_ROOM = 0.72, 1.5  # at the end: their size, and the cells between them and a winner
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
        match, shown = moment.match, {}
        self._cheered = self._cheered + seconds if moods else 0
        raised_share = min(1, self._cheered / RISING_SECONDS) if seconds else 1
        raised = round(pedestal(moods) * raised_share)
        stacks, has_height = _stacks_of(moment), bool(match.the(Terrain).columns)
        unseen = () if match.over else Hidden
        moving = match.query(Seat, Position, Velocity, Heading, maybe(Dash), maybe(Tumbling), without=unseen)
        equipped = match.query(Seat, maybe(Body), maybe(Carrying), maybe(Swimming), maybe(Team))
        equipment = {each[0]: each[1:] for each in equipped}
        giants = {seat.number for _, seat in match.query(Giant, Seat)}
        looming = (moment.place(at) for _, at in match.query(Giant, Position))
        bulks = [((x, y + GIANT_SCALE * (HEIGHT + 0.3), z), 0.55 * GIANT_SCALE) for x, y, z in looming]
        dancers = [moment.place(at) for seat, at, *_ in moving if moods.get(seat.number) == "dancing"]
        frozen = {seat.number for _, seat in match.query(Frozen, Seat)}
        rides = {} if moods else {seat.number: riding for riding, seat in match.query(Riding, Seat)}
        items = {seat.number: "magnet" for _, seat in match.query(Magnetic, Seat)}
        items |= {seat.number: holding.kind for holding, seat in match.query(Holding, Seat)}
        for seat, at, velocity, heading, dash, tumbling in moving:
            number, (body, carrying, swimming, team) = seat.number, equipment[seat]
            side, mood, dash = moment.sides[number - 1], moods.get(number, ""), dash or Dash()
            bricks = tuple(carrying.bricks) if carrying and not mood else ()
            actor = self._actors.get(number) or self._actors.setdefault(number, Actor(number))
            riding = None if swimming else rides.get(number)
            doing = Doing(velocity, heading, dash, tumbling, bool(bricks), mood, riding, side.dance)
            pose, lift, stretch = actor.act(doing, match.the(Tuning), seconds)
            scale, afloat = 1 if mood else _scale_of(body), bool(swimming)
            onlooker = bool(dancers) and mood != "dancing"
            size = GIANT_SCALE if number in giants and not mood else ONLOOKER_SCALE if onlooker else 1
            scale *= actor.grow(size, seconds)
            (x, y, z), floor = self._footing(frame, number, moment.place(at), not velocity.airborne, seconds)
            if onlooker:
                x += _step_aside(frame, (x, y, z), dancers) * raised_share
            if mood:
                y = floor = frame.floor_below((x, max(y, 0), z))
                afloat |= floor == SEA
            if afloat:
                y = ON_A_RAFT
                _place_raft(frame, x, z)
            else:
                frame.shadow((x, y, z), 0.45 * scale, (HEIGHT + BRICK_HEIGHT * len(bricks)) * scale, floor)
                if team:
                    _place_team_mat(frame, team, (x, floor, z), scale)
                _place_ring(frame, side, (x, floor, z), scale, dash.charge)
            depth = depth_of((x, y, z))
            if mood == "dancing" and raised:
                frame.model(pile_model(GOLD, 1, 0.8, raised, BRICK_HEIGHT, stud=False), (x, y, z))
                y, depth = y + raised * BRICK_HEIGHT, depth + IN_FRONT / 2
            if riding:
                ride = shape_model(riding.shape, side.color, actor.degrees, PITCH)
                frame.model(ride, (x, y, z), scale, depth=depth - 0.01)
                lift += riding.height / CELL
            feet, bare_headed = (x, y + lift * scale, z), side._replace(hat="studs") if bricks else side
            model = buddy_model(bare_headed, pose, actor.degrees, FACING_PITCH) + gear.load_model(bricks)
            model = gear.banner_model(team) + model if team else model
            model += gear.ice_model() if number in frozen and not mood else ()
            frame.model(model, feet, scale, stretch, facing=True, depth=depth)
            height = (2.05 + 0.42 * len(bricks)) * scale
            if number in items and not mood:
                place_item(frame, items[number], (x + 0.75 * scale, y + 0.75 * scale, z + 0.3), 0.85)
            behind = _is_behind(stacks, feet) or (number not in giants and _is_behind(bulks, feet))
            if not mood and (behind or has_height or (y < 0 and not afloat)):
                how = OVER_EVERYTHING if behind else WHERE_LAND_HIDES_IT
                frame.model(
                    gear.outline_model(side.color), feet, scale, facing=True, depth=IN_FRONT, shown=how
                )
            if side.boost:
                draw_boost(frame.pen, side.boost, frame.camera.project((x + 0.62, y, z + 0.2)), 20)
            shown[number] = Shown((x, y, z), height, afloat)
        self.shown = shown

    def _footing(
        self, frame: Frame, seat: int, at: Point3, standing: bool, seconds: float
    ) -> tuple[Point3, float]:
        """Where their feet are drawn, and the height of the floor beneath them."""
        x, y, z = at
        dx, dz = self.smoothing.offset(seat, (x, z), seconds, furthest=4)
        floor = frame.floor_below(at)
        if standing:
            # On a slope the rules hold them by their uphill edge, and on a ledge perhaps only by a toe.
            y = floor = floor if y - floor < 0.4 else y
            if seconds and (last := self.shown.get(seat)) and 0 < y - last.feet[1] < 0.6:
                y += (last.feet[1] - y) * math.exp(-STEP_UP_PER_SECOND * seconds)
        return (x + dx, y, z + dz), floor


def pedestal(moods: Mapping[int, str]) -> int:
    """The bricks on which winners rise out of the crowd, unless all have won."""
    return PEDESTAL if any(mood != "dancing" for mood in moods.values()) else 0


def _step_aside(frame: Frame, at: Point3, winners: Sequence[Point3]) -> float:
    """How far to the right an onlooker goes, to be out of a winner's picture and still on their own level."""
    x, y, z = at
    steps = [winner[0] + side * ELBOW_ROOM - x for winner in winners for side in (-1, 1)]
    level = frame.floor_below((x, max(y, 0), z))
    for step in sorted([0, *steps], key=abs):
        free = all(abs(x + step - winner[0]) > ELBOW_ROOM - 0.01 for winner in winners)
        if free and abs(frame.floor_below((x + step, level + 2, z)) - level) < 0.6:
            return step if abs(step) < 2 * ELBOW_ROOM else 0
    return 0


def _place_raft(frame: Frame, x: float, z: float) -> None:
    at = (x, ON_A_RAFT, z)
    frame.model(shape_model(gear.RAFT, PAINTS["wood"][0], 0, PITCH), at, depth=depth_of(at) - 0.1)
    frame.decals.append(decals.ring((x, SEA, z), 1.05, 0.12, faded(frame.setting.foam, 0.8)))


def _place_team_mat(frame: Frame, team: Team, floor: Point3, scale: float) -> None:
    """A mat under a buddy, round or square as their banner is, which tells the teams apart at a glance."""
    color, corner = PAINTS[team.paint][0], 0.2 * (team.symbol in ANGULAR)
    frame.decals.append(
        decals.ring(floor, (0.9 if corner else 1) * scale, 0.07, ink_on(color), color, corner)
    )


def _place_ring(frame: Frame, side: Side, floor: Point3, scale: float, charge: int) -> None:
    """A ring in a buddy's colour, straight below them. It swells as a dash is wound up."""
    fill = faded(WHITE, 0.6) if charge == 100 else faded(INK, 0.3)
    frame.decals.append(decals.ring(floor, scale * (0.7 + charge / 220), 0.15 * scale, side.color, fill))


def _stacks_of(moment: Moment) -> list[tuple[Point3, float]]:
    """The middle of the top, and the radius, of each stack and of each huge buddy."""
    stacks = moment.match.query(Stack, Position)
    step = brick_step(max((stack.height for stack, _ in stacks), default=0))
    tops = [(at, step * stack.height, stack.radius / CELL) for stack, at in stacks]
    for _, body, at in moment.match.query(Seat, Body, Position):
        if (scale := _scale_of(body)) > GIANT_SCALE:
            tops.append((at, (HEIGHT + 0.5) * scale, 0.5 * scale))
    places = ((moment.place(at), height, radius) for at, height, radius in tops)
    return [((x, y + height, z), radius) for (x, y, z), height, radius in places]


def _scale_of(body: Body | None) -> float:
    return math.pow(body.weight / 100, 0.6) if body else 1


def _is_behind(stacks: Sequence[tuple[Point3, float]], feet: Point3) -> bool:
    """Whether a stack hides a buddy. The land's picture cannot tell, since stacks sway and are not in it."""
    return any(
        abs(x - feet[0]) < radius + 0.1 and 0.3 < z - feet[2] < HIDES * (top - feet[1] - 0.5)
        for (x, top, z), radius in stacks
    )
