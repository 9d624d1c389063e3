"""King Crab brings his open claw down on someone. Bricks under it hurt him: one, then two, then three.

In his second stage he first pounds with a mallet, and in his third he first sweeps the beach. No brick helps
against those, and whoever is hit loses one. After each miss of the player's, he strikes once less.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Plate, Position, System, Tick, entities, every, query, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.bricks import hand_over, held_by, place_of, send_back
from blockbuddies.toybox.crabs import crab_at
from blockbuddies.toybox.parts import BOSS_HITS, Boss, Built, Claw, Holder, Hurt, Slammed, Spot, Swept

WAKING_REACH, RADIUS, HOVER = 9 * CELL, 7 * CELL // 4, 7 * CELL // 2
MALLET_RADIUS, SWEEP_RADIUS, SWEEP_REACH = 3 * CELL // 2, CELL, 6 * CELL  # the last is to either side of him
CLAW_SPEED, CHASING_SPEED, SWEEP_SPEED, LIFT_SPEED = 26, 48, 40, 48
DROP_TICKS, SLAM_POWER, BLOW_POWER = 8, 110, 70
DOWN_TICKS = kit.ticks(0.3)  # the claw soon lifts after a slam, since on the ground it hides a buddy
# What he does, and for how many ticks.
TICKS = {
    "hunting": kit.ticks(2.5),
    "aiming": kit.ticks(3),
    "resting": kit.ticks(1.2),
    "hurt": kit.ticks(2.5),
    "chasing": kit.ticks(1.1),
    "pounding": kit.ticks(1.1),
    "lining up": kit.ticks(1.1),
    "warning": kit.ticks(1.1),
    "sweeping": 2 * SWEEP_REACH // SWEEP_SPEED,
}
AIM_TICKS_A_BRICK = kit.ticks(1)  # more, in each later stage
FOLLOWED_BY = {"hunting": "aiming", "chasing": "pounding", "lining up": "warning", "warning": "sweeping"}
BLOWS = {2: "chasing", 3: "lining up"}  # how one begins, in each stage that has them
MOST_BLOWS = 3  # before he opens his claw


@dataclass(frozen=True, slots=True)
class Subject:
    """On a king's claw and on the crabs that he calls out, since a course may have several kings."""

    throne: kit.Cell


def boss_at(marker: kit.Marker) -> Iterator[kit.Bundle]:
    x, z, y = marker.place
    yield [Boss(), Position(x, z, y), kit.Appearance(shapes.KING, "red", size=520)]
    yield [
        Claw(),
        Subject(marker.cell),
        Position(x + 3 * CELL, z + CELL, y + CELL),
        kit.Appearance(shapes.OPEN_CLAW, "red", shadow=False),
    ]


def claw_of(home: Position) -> tuple[int, Position]:
    claws = entities(Claw, Subject, Position)
    return next((entity, at) for entity, (_, subject, at) in claws if subject.throne == home.cell)


def bricks_under(claw: Position, radius: int = RADIUS) -> list[Built]:
    return [each for each in every(Built) if claw.distance_to(Position(*place_of(each.voxel))) <= radius]


def sweep_way(boss: Boss) -> int:
    """To the right is 1. He sweeps to and fro."""
    return 1 if boss.blows % 2 else -1


def begin(boss: Boss, doing: str) -> None:
    boss.doing = doing
    boss.ticks_left = TICKS[doing] + (boss.stage - 1) * AIM_TICKS_A_BRICK * (doing == "aiming")


def move_towards(claw: Position, x: int, z: int, speed: int) -> None:
    dx, dz = kit.scaled(x - claw.x, z - claw.z, min(speed, claw.distance_to(Position(x, z))))
    claw.x, claw.z = claw.x + dx, claw.z + dz


class Fight(System):
    def process(self, tick: Tick) -> None:
        for boss, home in query(Boss, Position):
            if boss.doing == "beaten":
                continue
            _, claw = claw_of(home)
            claw.was = claw.x, claw.z, claw.y
            buddies = [
                at
                for _, at in query(kit.Body, Position, without=kit.Swimming)
                if at.distance_to(home) < WAKING_REACH + 2 * CELL
            ]
            if boss.doing == "sleeping" and any(at.distance_to(home) < WAKING_REACH for at in buddies):
                begin(boss, "hunting")
            if boss.doing not in TICKS:
                continue
            boss.ticks_left -= 1
            if boss.doing == "aiming" and len(bricks_under(claw)) >= boss.stage:
                boss.ticks_left = min(boss.ticks_left, DROP_TICKS)  # before another press takes a brick back
            self._steer(boss, home, claw, min(buddies, key=claw.distance_to, default=claw))
            self._lift(boss, home, claw)
            if boss.doing == "sweeping":
                self._strike(tick, claw, SWEEP_RADIUS)
            if boss.ticks_left <= 0:
                self._go_on(tick, boss, home, claw)

    def _steer(self, boss: Boss, home: Position, claw: Position, prey: Position) -> None:
        match boss.doing:
            case "sweeping":
                claw.x += sweep_way(boss) * SWEEP_SPEED
            case _ if claw.y == home.y:  # it lifts before it moves on
                pass
            case "hunting":
                move_towards(claw, prey.x, prey.z, CLAW_SPEED)
            case "chasing":
                move_towards(claw, prey.x, prey.z, CHASING_SPEED)
            case "lining up":
                move_towards(claw, home.x - sweep_way(boss) * SWEEP_REACH, prey.z, CHASING_SPEED)

    def _lift(self, boss: Boss, home: Position, claw: Position) -> None:
        if boss.doing in ("aiming", "pounding", "warning"):
            claw.y = min(claw.y + LIFT_SPEED, home.y + HOVER * min(DROP_TICKS, boss.ticks_left) // DROP_TICKS)
        elif boss.doing != "sweeping" and boss.ticks_left < TICKS[boss.doing] - DOWN_TICKS:
            claw.y = min(home.y + HOVER, claw.y + LIFT_SPEED)

    def _go_on(self, tick: Tick, boss: Boss, home: Position, claw: Position) -> None:
        if boss.doing == "aiming":
            self._slam(tick, boss, home, claw)
            return
        if boss.doing == "warning":
            tick.emit(Swept(0, claw.x, claw.z, y=claw.y))
        elif boss.doing == "pounding":
            tick.emit(Slammed(0, claw.x, claw.z, MALLET_RADIUS, y=claw.y))
            self._strike(tick, claw, MALLET_RADIUS)
        if boss.doing in FOLLOWED_BY:
            begin(boss, FOLLOWED_BY[boss.doing])
        elif boss.stage in BLOWS and boss.blows < MOST_BLOWS - boss.misses:
            boss.blows += 1
            begin(boss, BLOWS[boss.stage])
        else:
            boss.blows = 0
            begin(boss, "hunting")

    def _strike(self, tick: Tick, claw: Position, radius: int) -> None:
        """A blow throws a buddy towards the front or the back, and so out of a sweep's lane."""
        for built in bricks_under(claw, radius):
            send_back(built.voxel)
        for entity, at in kit.bodies_near(claw, radius - CELL // 2):
            kit.knock_over(tick, entity, (0, at.z - claw.z or 1), BLOW_POWER, 0)
            for brick in held_by(entity)[-1:]:
                hand_over(brick, None)

    def _slam(self, tick: Tick, boss: Boss, home: Position, claw: Position) -> None:
        under = bricks_under(claw)
        for built in under:
            send_back(built.voxel)
        if len(under) < boss.stage:
            tick.emit(Slammed(0, claw.x, claw.z, RADIUS, y=claw.y))
            for entity, at in kit.bodies_near(claw, RADIUS - CELL // 2):
                kit.knock_over(tick, entity, (at.x - claw.x, at.z - claw.z), SLAM_POWER, 0)
            boss.misses += 1
            begin(boss, "resting")
            return
        tick.emit(Hurt(0, claw.x, claw.z, y=claw.y))
        begin(boss, "hurt")
        if boss.stage == BOSS_HITS:
            boss.doing = "beaten"
            self._dismiss(home)
            for aside in (-3, 0, 3):
                tick.emit(kit.Sparkled(0, home.x + aside * CELL, home.z + 2 * CELL, y=home.y + 2 * CELL))
            return
        for marker in the(Plate).marked("item")[boss.stage - 1 : boss.stage]:
            self._call_a_crab(home, marker)
        boss.stage, boss.misses = boss.stage + 1, 0

    def _call_a_crab(self, home: Position, marker: kit.Marker) -> None:
        """One comes for each hurt, at a cell that is marked `item`. It snatches a brick that lies near."""
        crab, at = esper.create_entity(Subject(home.cell), *crab_at(marker)), Position(*marker.place)
        lying = entities(Spot, Position, without=(Holder, Built))
        for far, brick in sorted((at.distance_to(there), brick) for brick, (_, there) in lying)[:1]:
            if far < WAKING_REACH:
                hand_over(brick, crab)

    def _dismiss(self, home: Position) -> None:
        for entity, subject in entities(Subject):
            if subject.throne == home.cell:
                for brick in held_by(entity):
                    hand_over(brick, None)
                esper.delete_entity(entity, immediate=True)
