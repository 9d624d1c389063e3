"""Finds the part of a level's solution that comes next for a player, from where they have got to."""

from collections.abc import Sequence
from itertools import groupby
from math import hypot
from typing import NamedTuple

from blockbuddies import kit
from blockbuddies.games.adventure.level import ROOM
from blockbuddies.games.adventure.parts import Script, Tally
from blockbuddies.kit import CELL, Position, ticks
from blockbuddies.session import Session
from blockbuddies.toybox.parts import Builder, Built, Gathered, Holder, Room, SetDown, Spot, Voxel

# What each difference between a player and the solution counts for, in cells of distance.
A_CELL_UP, A_BRICK_IN_HAND, A_BRICK_BUILT, A_CHANGE = 4, 9, 3, 30
LONGEST_WAIT, LONGEST_CLIP, AFTERWARDS = ticks(0.4), ticks(5), ticks(1.2)


class Step(NamedTuple):
    """One buddy in one tick of a run."""

    room: int
    at: tuple[int, int, int]
    velocity: tuple[int, int, int, int]
    heading: tuple[int, int]
    held: int  # bricks
    bricks: frozenset[Voxel]  # that are built in the room
    changes: tuple[int, int]  # the hits on a boss, and how much else stands in the room
    treasure: int  # coins and golden bricks that have been found
    did: str = ""  # with `use`: "set", "take", "call" or none

    @property
    def airborne(self) -> bool:
        return bool(self.velocity[3])

    @property
    def place(self) -> object:
        return kit.cell_at(*self.at[:2]), self.at[2]

    @property
    def owned(self) -> int:
        """Bricks, in hand or built."""
        return self.held + len(self.bricks)

    @property
    def state(self) -> object:
        return self.held, self.bricks, self.changes


def next_tick(session: Session) -> Step | None:
    """Plays one tick of a run, and gives the step of its first seat."""
    events = session.step()
    step, action = step_of(session.match, 1), session.match.every(Builder)[0].action
    done = SetDown if action == "set" else Gathered
    if step and action in ("set", "take", "call") and any(isinstance(event, done) for event in events):
        return step._replace(did=action)
    return step


def step_of(match: kit.Match, seat: int) -> Step | None:
    """None while that seat has no buddy."""
    buddies = match.query(kit.Seat, Position, kit.Velocity, kit.Heading, kit.Carrying)
    for _, at, velocity, heading, carrying in (each for each in buddies if each[0].number == seat):
        room, plate, level = match.the(Room).number, match.the(kit.Plate), match.the(Script).level
        tally = match.the(Tally)
        bricks = frozenset(each.voxel for each in match.every(Built) if level.room_of(each.voxel[0]) == room)
        return Step(
            room,
            (at.x, at.z, at.y),
            (velocity.x, velocity.z, velocity.y, velocity.airborne),
            (heading.x, heading.z),
            len(carrying.bricks),
            bricks,
            (tally.hits, _tiles_in(plate, level.cell(1 + room * ROOM, 1)[0]) - len(bricks)),
            tally.coins + tally.gold,
        )
    return None


def ring_to_call_at(match: kit.Match, seat: int) -> Position | None:
    """The nearest brick's place in this room, if all its bricks are built and the seat can do nothing."""
    level, room = match.the(Script).level, match.the(Room).number
    spots = match.query(Spot, Position, kit.maybe(Built))
    here = [(at, built) for _, at, built in spots if level.room_of(at.cell) == room]
    for own, builder, carrying, at in match.query(kit.Seat, Builder, kit.Carrying, Position):
        idle = not carrying.bricks and builder.action not in ("take", "call")
        if own.number == seat and idle and all(built for _, built in here):
            return min((ring for ring, _ in here), key=at.distance_to, default=None)
    return None


def _tiles_in(plate: kit.Plate, left: int) -> int:
    """Of one room. The count changes as a gate opens, a bridge appears or a wall breaks."""
    ground = (tile for (x, _), tile in plate.tiles.items() if left <= x < left + ROOM)
    above = (tile for (x, _), column in plate.columns.items() if left <= x < left + ROOM for tile in column)
    return sum(not tile.hole for tile in (*ground, *above))


def straightened(steps: Sequence[Step]) -> list[Step]:
    """A run without its long waits, and without the trips that end where they began."""
    way: list[Step] = []
    visited: dict[object, int] = {}  # since the last change, each place with the way's length on leaving it
    for _, same in groupby(_without_treasure_hunts(steps), key=lambda step: (step.at, step.state)):
        for step in list(same)[:LONGEST_WAIT]:
            if way and (step.did or step.state != way[-1].state):
                visited = {}
            if not step.airborne:
                place = step.place
                if visited.get(place, len(way)) < len(way) - LONGEST_WAIT:
                    del way[visited[place] :]
                    visited = {each: left for each, left in visited.items() if left <= len(way)}
                visited[place] = len(way) + 1
            way.append(step)
    return way


def _without_treasure_hunts(steps: Sequence[Step]) -> list[Step]:
    """Leaves out what is built only to reach treasure, and then taken back: nobody who is stuck needs it."""
    way: list[Step] = []
    left_at: dict[object, int] = {}  # for each place and state, the way's length when it was last there
    for step in steps:
        if not step.airborne:
            length = left_at.get((step.place, step.state))
            if length and way[length - 1].treasure < step.treasure and any(each.did for each in way[length:]):
                del way[length:]
                left_at = {each: left for each, left in left_at.items() if left <= length}
                step = step._replace(did="")
            left_at[step.place, step.state] = len(way) + 1
        way.append(step)
    return way


def strays_of(way: Sequence[Step], player: Step) -> frozenset[Voxel]:
    """The player's bricks that stand where the way never has one."""
    return player.bricks.difference(*(step.bricks for step in way))


def loose_bricks(match: kit.Match) -> int:
    """How many lie in this room for the taking."""
    level, room = match.the(Script).level, match.the(Room).number
    return sum(
        level.room_of(at.cell) == room for _, at in match.query(Spot, Position, without=(Holder, Built))
    )


def next_steps(way: Sequence[Step], player: Step) -> Sequence[Step]:
    """From the moment that is most like the player's, until just after the next use of a brick."""
    standing = [number for number, step in enumerate(way) if not step.airborne]
    start = min(reversed(standing), key=lambda number: _difference(way[number], player), default=0)
    while start and _is_at_rest_in(way[start - 1], way[start]):
        start -= 1
    if way and way[start].did:  # which the player has done
        start += 1
    clip = way[start : start + LONGEST_CLIP]
    used = next((number for number, step in enumerate(clip) if step.did), len(clip))
    return way[start : start + min(len(clip), used) + AFTERWARDS]


def _is_at_rest_in(earlier: Step, step: Step) -> bool:
    return (earlier.at, earlier.state) == (step.at, step.state) and not earlier.did


def _difference(step: Step, player: Step) -> float:
    dx, dz, dy = ((a - b) / CELL for a, b in zip(step.at, player.at, strict=True))
    return (
        hypot(dx, dz)
        + A_CELL_UP * abs(dy)
        + A_BRICK_IN_HAND * max(0, step.held - player.held)
        + A_BRICK_IN_HAND * max(0, step.owned - player.owned)
        + A_BRICK_BUILT * len(step.bricks ^ player.bricks)
        + A_CHANGE * (step.changes[0] != player.changes[0])
        + A_BRICK_BUILT * min(3, abs(step.changes[1] - player.changes[1]))
    )
