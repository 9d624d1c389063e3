"""How a box moves through terrain, as pure functions that bodies and the bots' routes share.

Everything is in whole sub-units and treats x and z alike, so a turned or mirrored terrain plays the same.
"""

from typing import NamedTuple

from blockbuddies.components.island import CELL, EDGE, SKY, Body, Position, Terrain

STEP = CELL // 2  # a body walks up or down this much, which is a slab
STRIDE = CELL // 4  # the furthest that a box moves between two checks, so that it skips nothing
NO_FLOOR = -SKY


class Size(NamedTuple):
    """An upright box, whose position is the middle of its underside."""

    half: int  # of its width
    height: int


def size_of(body: Body | None) -> Size:
    """A body's box is narrower than the body, so it fits easily through a gap of one cell."""
    return Size(max(STRIDE // 2, body.radius * 2 // 3), body.height) if body else LOOSE


BUDDY = size_of(Body())
LOOSE = Size(BUDDY.half, CELL // 2)  # anything with no body, such as a brick


class Room(NamedTuple):
    floor: int
    ceiling: int


class Arrival(NamedTuple):
    x: int
    z: int
    y: int
    stopped_x: bool = False
    stopped_z: bool = False
    stopped_y: bool = False  # by a floor or a ceiling


def room_at(terrain: Terrain, size: Size, x: int, z: int, y: int, step: int = 0) -> Room | None:
    """What is under and over a box, or None if it does not fit even by rising `step`."""
    half, floor, ceiling = size.half, NO_FLOOR, SKY
    x, z = x + EDGE, z + EDGE
    for column in range((x - half) // CELL, (x + half - 1) // CELL + 1):
        for row in range((z - half) // CELL, (z + half - 1) // CELL + 1):
            dx, dz = x - column * CELL - CELL // 2, z - row * CELL - CELL // 2
            for solid in terrain.solids((column, row)):
                if abs(dx) < solid.half_x + half and abs(dz) < solid.half_z + half:
                    top = solid.top_under(dx, dz, half)
                    if top > y + step:
                        ceiling = min(ceiling, solid.bottom)
                    elif top > floor:
                        floor = top
    return Room(floor, ceiling) if ceiling - max(y, floor) >= size.height else None


def room_above(terrain: Terrain, size: Size, x: int, z: int, y: int) -> Room:
    """The room at a place, or if that is inside terrain, the nearest one straight up."""
    step = 0
    while not (room := room_at(terrain, size, x, z, y, step)):
        step += STRIDE
    return room


def travel(
    terrain: Terrain,
    size: Size,
    start: tuple[int, int, int],
    way: tuple[int, int, int],
    step: int,
    walking: bool,
) -> Arrival:
    """Move a box by an x, z and y, sliding along what it meets.

    It rises onto slopes and whatever is within `step`. If it is `walking` it follows them down too.
    """
    x, z, y = start
    room = room_above(terrain, size, x, z, y)
    y, stopped_x, stopped_z, stopped_y = max(y, room.floor), False, False, False
    for dx, dz, dy in _strides(way):
        reach = max(step, abs(dx), abs(dz))
        if dx or dz:
            ahead = room_at(terrain, size, x + dx, z + dz, y, reach)
            if not ahead:
                free_x, free_z = _slide(terrain, size, (x, z, y), dx, dz, reach)
                stopped_x, stopped_z = stopped_x or free_x != dx, stopped_z or free_z != dz
                dx, dz = free_x, free_z
                ahead = room_at(terrain, size, x + dx, z + dz, y, reach)
            if ahead:
                x, z, room = x + dx, z + dz, ahead
        walking = walking and y - room.floor <= reach
        wanted = y + dy
        y = room.floor if walking else max(room.floor, min(wanted, room.ceiling - size.height))
        stopped_y = y == room.floor if way[2] < 0 else stopped_y or y < wanted
    return Arrival(x, z, y, stopped_x, stopped_z, stopped_y)


def push(terrain: Terrain, at: Position, body: Body | None, dx: int, dz: int, dy: int = 0) -> None:
    """Shift something at once, as far as terrain lets it."""
    if terrain.columns:
        at.x, at.z, at.y, *_ = travel(terrain, size_of(body), (at.x, at.z, at.y), (dx, dz, dy), 0, False)
    else:
        at.x, at.z, at.y = at.x + dx, at.z + dz, at.y + dy


def _strides(way: tuple[int, int, int]) -> list[tuple[int, ...]]:
    count = -(-max(abs(way[0]), abs(way[1])) // STRIDE)
    if count <= 1:
        return [way]
    return [
        tuple(
            (abs(part) * (n + 1) // count - abs(part) * n // count) * (1 if part > 0 else -1) for part in way
        )
        for n in range(count)
    ]


def _slide(
    terrain: Terrain, size: Size, start: tuple[int, int, int], dx: int, dz: int, step: int
) -> tuple[int, int]:
    """How much of a blocked stride is left."""
    x, z, y = start

    def fits(dx: int, dz: int) -> bool:
        return room_at(terrain, size, x + dx, z + dz, y, step) is not None

    def furthest(way: int, along_x: bool, aside: int) -> int:
        sign, free, blocked = 1 if way > 0 else -1, 0, abs(way) + 1
        while blocked - free > 1:
            # Most are already against the wall or free all the way, so try those before halving.
            if not free:
                tried = 1
            elif blocked > abs(way):
                tried = abs(way)
            else:
                tried = (free + blocked) // 2
            if fits(sign * tried, aside) if along_x else fits(aside, sign * tried):
                free = tried
            else:
                blocked = tried
        return sign * free

    dx, dz = furthest(dx, True, 0), furthest(dz, False, 0)
    if fits(dx, dz):
        return dx, dz
    # It meets a corner, and goes along the side that costs it less.
    short_x, short_z = furthest(dx, True, dz), furthest(dz, False, dx)
    if abs(dx - short_x) == abs(dz - short_z):
        return short_x, short_z
    return (short_x, dz) if abs(dx - short_x) < abs(dz - short_z) else (dx, short_z)
