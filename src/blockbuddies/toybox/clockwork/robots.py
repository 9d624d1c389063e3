"""A wind-up robot marches straight on and turns right at a wall. One that reaches a dock stays to work it."""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.kit import CELL, Box, Cue, Plate, Position, System, Tick, entities, query, the
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.clockwork import walkers
from blockbuddies.toybox.clockwork.palette import BRASS, DARK, SIDES, TIN
from blockbuddies.toybox.clockwork.sockets import socket_at
from blockbuddies.toybox.parts import Room, Switch

SPEED, FALL_SPEED = 10, 32
WINDING_TICKS, TURNING_TICKS = kit.ticks(0.8), kit.ticks(0.25)
SPRING = 32  # steps and turns until it runs down, so that none goes round and round for ever
TRAIL_TICKS = 8  # between looks at where it would go
MARCHING = [walkers.robot_shape(stride, 45 * n) for n, stride in enumerate((0, 0.12, 0, -0.12))]


def _shrunk(box: Box) -> Box:
    (x, y, z), scale = box.at, 0.65
    squash = box.squash[0] * scale, box.squash[1] * scale, box.squash[2] * scale
    return box._replace(at=(x * scale, y * scale + 0.25, z * scale), squash=squash, joints=())


_PAD = (
    kit.disc((0, 0.08, 0), 1.3, 0.16),
    kit.disc((0, 0.17, 0), 0.95, 0.06, BRASS),
    *(Box((0.17 * side, 0.22, 0), (0.22, 0.04, 0.44), DARK, 0.02, outline=0) for side in SIDES),
)
# A pale little robot stands where the real one is wanted.
_WANTED = (box._replace(color=TIN if box.color != DARK else DARK) for box in MARCHING[0].boxes)
DOCK, FREE_DOCK = kit.Shape(_PAD), kit.Shape((*_PAD, *(_shrunk(box) for box in _WANTED)))


@dataclass(slots=True)
class Robot:
    home: kit.Marker
    cell: kit.Cell  # to whose middle it is going
    turn: int
    spring: int = SPRING
    waiting: int = WINDING_TICKS
    docked: bool = False


@dataclass(frozen=True, slots=True)
class Dock:
    pass


class Turned(kit.IslandEvent):
    pass


class Rewound(kit.Crashed):
    pass


class Docked(kit.Sparkled):
    pass


SOUNDS: dict[type[kit.Event], Cue] = {Turned: Cue("tick", 1.4), Rewound: Cue("drip"), Docked: Cue("chime")}


def robots_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("robot"):
        yield [Robot(marker, marker.cell, marker.turn), Position(*marker.place), robot_look(marker.turn)]
    for marker in plate.marked("dock"):
        yield [Dock(), *socket_at(plate, marker)]


def robot_look(turn: int, frame: int = 0) -> kit.Appearance:
    return kit.Appearance(MARCHING[frame % len(MARCHING)], "ocean", heading=90 * turn, size=125)


def free_docks() -> dict[tuple[kit.Cell, int], Switch]:
    return {(at.cell, at.y): switch for _, switch, at in query(Dock, Switch, Position) if not switch.down}


def next_move(plate: Plate, cell: kit.Cell, y: int, turn: int) -> tuple[kit.Cell, int]:
    ahead = walkers.ahead_of(cell, turn)
    return (cell, walkers.to_the_right(turn)) if (plate.height(ahead) or 0) > y else (ahead, turn)


@dataclass(eq=False)
class March(System):
    """One that falls in, runs down, strays or is built on begins again at home."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        for robot, at in query(Robot, Position):
            at.was = at.x, at.z, at.y
            if robot.docked or self.arena.room_of(robot.home.cell) != the(Room).number:
                continue
            if robot.waiting:
                robot.waiting -= 1
            elif walkers.walk(at, robot.cell, SPEED):
                self._go_on(tick, robot, at)

    def _go_on(self, tick: Tick, robot: Robot, at: Position) -> None:
        floor = the(Plate).height(robot.cell)
        strayed = self.arena.room_of(robot.cell) != the(Room).number
        if at.y > (-CELL if floor is None else floor):
            at.y -= FALL_SPEED
        elif floor != at.y or strayed or not robot.spring:
            tick.emit(Rewound(0, at.x, at.z, y=at.y))
            (at.x, at.z, at.y), at.was = robot.home.place, None
            robot.cell, robot.turn = robot.home.cell, robot.home.turn
            robot.spring, robot.waiting = SPRING, WINDING_TICKS
        elif switch := free_docks().get((robot.cell, at.y)):
            robot.docked, robot.turn, switch.down = True, 0, True
            tick.emit(Docked(0, at.x, at.z, y=at.y))
        else:
            cell, robot.turn = next_move(the(Plate), robot.cell, at.y, robot.turn)
            if cell == robot.cell:
                robot.waiting = TURNING_TICKS
                tick.emit(Turned(0, at.x, at.z, y=at.y))
            robot.cell, robot.spring = cell, robot.spring - 1


def route_from(cell: kit.Cell, y: int, turn: int) -> tuple[list[walkers.Footprint], bool]:
    """Where a robot would go, with the bricks that are about to be set, and whether that ends at a dock."""
    plate, docks = the(Plate), free_docks()
    planned = {each for each in walkers.planned_cells() if plate.height(each) == y}
    footprints: list[walkers.Footprint] = []
    for _ in range(SPRING):
        if walkers.ahead_of(cell, turn) in planned:
            turn = walkers.to_the_right(turn)
        else:
            cell, turn = next_move(plate, cell, y, turn)
        if (floor := plate.height(cell)) is None or (cell, floor) in docks:
            return footprints, floor is not None
        y = floor
        footprints.append((plate.top_of(cell), turn))
    return footprints, False


def trail_of(robot: Robot, at: Position) -> tuple[list[walkers.Footprint], bool]:
    """Its route from home, and its way on from here, which differs if a brick has been moved behind it."""
    from_home, arrives = route_from(robot.home.cell, robot.home.y, robot.home.turn)
    if arrives or the(Plate).height(robot.cell) != at.y:
        return from_home, arrives
    from_here, arrives = route_from(robot.cell, at.y, robot.turn)
    return from_here if arrives else from_home + from_here, arrives


@dataclass(eq=False)
class ShowRobots(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        for entity, (_, switch) in entities(Dock, Switch):
            look = kit.Appearance(DOCK if switch.down else FREE_DOCK, switch.paint, shadow=False)
            show(entity, look, kit.Appearance)
        for entity, (robot, at) in entities(Robot, Position):
            here = self.arena.room_of(robot.home.cell) == the(Room).number
            show(entity, robot_look(robot.turn, here * tick.number // 7), kit.Appearance)
            if tick.number % TRAIL_TICKS == 0:
                footprints, arrives = trail_of(robot, at) if here and not robot.docked else ([], False)
                walkers.show_trail(entity, footprints, "mint" if arrives else "ocean")
