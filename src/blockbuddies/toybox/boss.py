"""King Crab brings his claw down on someone. Bricks under it hurt him: one, then two, then three."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, N_, Plate, Position, System, Tick, entities, every, query, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.bricks import hand_over, held_by, place_of, send_back, show
from blockbuddies.toybox.crabs import crab_at
from blockbuddies.toybox.parts import BOSS_HITS, Boss, Built, Claw, Hurt, Slammed

WAKING_REACH, RADIUS, HOVER = 9 * CELL, 7 * CELL // 4, 7 * CELL // 2
CLAW_SPEED, LIFT_SPEED, DROP_TICKS, SLAM_POWER = 26, 48, 8, 110
DOWN_TICKS = kit.ticks(0.3)  # the claw soon lifts after a slam, since on the ground it hides a buddy
# What he does, for how many ticks, and what he does next.
PATTERN = {
    "hunting": (kit.ticks(2.5), "aiming"),
    "aiming": (kit.ticks(3), "resting"),
    "resting": (kit.ticks(1.2), "hunting"),
    "hurt": (kit.ticks(2.5), "hunting"),
}
BLINK_TICKS = kit.ticks(0.25)  # so that he flashes only twice a second
AIM_TICKS_A_BRICK = kit.ticks(0.7)  # more, in each later stage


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


def bricks_under(claw: Position) -> list[Built]:
    return [each for each in every(Built) if claw.distance_to(Position(*place_of(each.voxel))) <= RADIUS]


def begin(boss: Boss, doing: str) -> None:
    boss.doing = doing
    boss.ticks_left = PATTERN[doing][0] + (boss.stage - 1) * AIM_TICKS_A_BRICK * (doing == "aiming")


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
            if boss.doing not in PATTERN:
                continue
            boss.ticks_left -= 1
            if boss.doing == "hunting" and (prey := min(buddies, key=claw.distance_to, default=None)):
                dx, dz = kit.scaled(prey.x - claw.x, prey.z - claw.z, min(CLAW_SPEED, claw.distance_to(prey)))
                claw.x, claw.z = claw.x + dx, claw.z + dz
            if boss.doing == "aiming":
                if len(bricks_under(claw)) >= boss.stage:  # before another press takes a brick back
                    boss.ticks_left = min(boss.ticks_left, DROP_TICKS)
                claw.y = home.y + HOVER * min(DROP_TICKS, boss.ticks_left) // DROP_TICKS
            elif boss.doing != "resting" or boss.ticks_left < PATTERN["resting"][0] - DOWN_TICKS:
                claw.y = min(home.y + HOVER, claw.y + LIFT_SPEED)
            if boss.ticks_left <= 0:
                self._go_on(tick, boss, home, claw)

    def _go_on(self, tick: Tick, boss: Boss, home: Position, claw: Position) -> None:
        if boss.doing != "aiming":
            begin(boss, PATTERN[boss.doing][1])
            return
        under = bricks_under(claw)
        for built in under:
            send_back(built.voxel)
        if len(under) < boss.stage:
            tick.emit(Slammed(0, claw.x, claw.z, RADIUS, y=claw.y))
            for entity, at in kit.bodies_near(claw, RADIUS - CELL // 2):
                kit.knock_over(tick, entity, (at.x - claw.x, at.z - claw.z), SLAM_POWER, 0)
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
        # Each hurt calls a crab out, if there is a cell that is marked `item` for it.
        for marker in the(Plate).marked("item")[boss.stage - 1 : boss.stage]:
            esper.create_entity(Subject(home.cell), *crab_at(marker))
        boss.stage += 1

    def _dismiss(self, home: Position) -> None:
        for entity, subject in entities(Subject):
            if subject.throne == home.cell:
                for brick in held_by(entity):
                    hand_over(brick, None)
                esper.delete_entity(entity, immediate=True)


class ShowBoss(System):
    def process(self, tick: Tick) -> None:
        kings = entities(Boss, Position)
        for entity, (boss, home) in kings:
            beaten = boss.doing == "beaten"
            shake = (10 if tick.number // 4 % 2 else -10) * (boss.doing == "hurt")
            paint, size = (
                "white" if shake and tick.number // BLINK_TICKS % 2 else "red",
                300 if beaten else 580 - 60 * boss.stage,
            )
            show(entity, kit.Appearance(shapes.KING, paint, heading=shake, size=size), kit.Appearance)
            cry = N_("Ouch!") if boss.doing == "hurt" else N_("You win!") if beaten else ""
            show(entity, kit.Sign(cry, "sun", size=170, above=3 * CELL) if cry else None, kit.Sign)
            if not beaten:
                self._show_claw(boss, *claw_of(home))
        if doings := {boss.doing for _, (boss, _) in kings}:
            over = N_("Now to the flag!") if doings == {"beaten"} else ""
            the(kit.Announcement).text = N_("Build under the claw!") if "aiming" in doings else over

    def _show_claw(self, boss: Boss, entity: int, claw: Position) -> None:
        aiming, hunting = boss.doing == "aiming", boss.doing == "hunting"
        shape = shapes.SHUT_CLAW if boss.doing in ("resting", "hurt") else shapes.OPEN_CLAW
        count = kit.Sign(f"{len(bricks_under(claw))}/{boss.stage}", "orange", size=150, above=CELL // 2)
        show(entity, kit.Appearance(shape, "red", shadow=False), kit.Appearance)
        show(entity, kit.Zone(RADIUS, "red" if aiming else "white") if aiming or hunting else None, kit.Zone)
        show(entity, count if aiming else None, kit.Sign)
