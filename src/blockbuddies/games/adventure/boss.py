"""King Crab brings his claw down on someone. Bricks under it hurt him: one, then two, then three."""

from collections.abc import Iterator

import esper

from blockbuddies import kit
from blockbuddies.games.adventure import shapes
from blockbuddies.games.adventure.bricks import place_of, send_back, show
from blockbuddies.games.adventure.crabs import crab_at
from blockbuddies.games.adventure.level import BOSS_HITS
from blockbuddies.games.adventure.parts import Boss, Built, Claw, Crab, Hurt, Slammed
from blockbuddies.kit import CELL, N_, Plate, Position, System, Tick, entities, every, query, the

WAKING_REACH, RADIUS, HOVER = 9 * CELL, 7 * CELL // 4, 3 * CELL
CLAW_SPEED, DROP_TICKS, SLAM_POWER = 26, 8, 110
# What he does, for how many ticks, and what he does next.
PATTERN = {
    "hunting": (kit.ticks(2.5), "aiming"),
    "aiming": (kit.ticks(3), "resting"),
    "resting": (kit.ticks(1.2), "hunting"),
    "hurt": (kit.ticks(2.5), "hunting"),
}
AIM_TICKS_A_BRICK = kit.ticks(0.7)  # more, in each later stage


def boss_at(marker: kit.Marker) -> Iterator[kit.Bundle]:
    x, z, y = marker.place
    yield [Boss(), Position(x, z, y), kit.Appearance(shapes.KING, "red", size=520)]
    yield [
        Claw(),
        Position(x + 3 * CELL, z + CELL, y + CELL),
        kit.Appearance(shapes.CLAW, "red", shadow=False),
    ]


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
            [(_, claw)] = query(Claw, Position)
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
            floor = the(Plate).marked("boss")[0].y
            if boss.doing == "hunting" and (prey := min(buddies, key=claw.distance_to, default=None)):
                dx, dz = kit.scaled(prey.x - claw.x, prey.z - claw.z, min(CLAW_SPEED, claw.distance_to(prey)))
                claw.x, claw.z = claw.x + dx, claw.z + dz
            if boss.doing == "aiming":
                claw.y = floor + HOVER * min(DROP_TICKS, boss.ticks_left) // DROP_TICKS
            elif boss.doing != "resting":
                claw.y = min(floor + HOVER, claw.y + CLAW_SPEED)
            if boss.ticks_left <= 0:
                self._go_on(tick, boss, claw)

    def _go_on(self, tick: Tick, boss: Boss, claw: Position) -> None:
        if boss.doing != "aiming":
            begin(boss, PATTERN[boss.doing][1])
            return
        under = bricks_under(claw)
        for built in under:
            send_back(built.voxel)
        if len(under) < boss.stage:
            tick.emit(Slammed(0, claw.x, claw.z, RADIUS, y=claw.y))
            for entity, at in kit.touched(claw, RADIUS - CELL // 2):
                kit.knock_over(tick, entity, (at.x - claw.x, at.z - claw.z), SLAM_POWER, 0)
            begin(boss, "resting")
            return
        tick.emit(Hurt(0, claw.x, claw.z, y=claw.y))
        begin(boss, "hurt")
        if boss.stage == BOSS_HITS:
            boss.doing = "beaten"
            for entity, _ in (*entities(Claw), *entities(Crab)):
                esper.delete_entity(entity, immediate=True)
        else:  # each hurt calls a helper out, at a cell that is marked `item`
            esper.create_entity(*crab_at(the(Plate).marked("item")[boss.stage - 1]))
            boss.stage += 1


class ShowBoss(System):
    def process(self, tick: Tick) -> None:
        for entity, boss in entities(Boss):
            hurt, beaten = boss.doing == "hurt", boss.doing == "beaten"
            shake = (10 if tick.number // 4 % 2 else -10) * hurt
            show(
                entity,
                kit.Appearance(
                    shapes.KING,
                    "white" if shake > 0 else "red",
                    heading=shake,
                    size=130 if beaten else 580 - 60 * boss.stage,
                ),
                kit.Appearance,
            )
            the(kit.Announcement).text = (
                N_("Ouch!") if hurt else N_("Build under the claw!") if boss.doing == "aiming" else ""
            )
            for claw_entity, (_, claw) in entities(Claw, Position):
                aiming = boss.doing == "aiming"
                count = f"{len(bricks_under(claw))}/{boss.stage}"
                show(
                    claw_entity,
                    kit.Zone(RADIUS, "red" if aiming else "white")
                    if aiming or boss.doing == "hunting"
                    else None,
                    kit.Zone,
                )
                show(
                    claw_entity, kit.Sign(count, "orange", size=150, above=CELL) if aiming else None, kit.Sign
                )
