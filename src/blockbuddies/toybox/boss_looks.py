"""How King Crab shows what comes next: an open claw to build under, and a mallet or a lane to flee."""

from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, N_, Position, System, Tick, entities, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.boss import (
    MALLET_RADIUS,
    RADIUS,
    SWEEP_RADIUS,
    bricks_under,
    claw_of,
    sweep_way,
)
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.parts import Boss

BLINK_TICKS = kit.ticks(0.25)  # so that he flashes only twice a second
CIRCLES = {
    "hunting": kit.Zone(RADIUS, "white"),
    "aiming": kit.Zone(RADIUS, "sun"),
    "pounding": kit.Zone(MALLET_RADIUS, "red"),
    "warning": kit.Zone(SWEEP_RADIUS, "red"),
    "sweeping": kit.Zone(SWEEP_RADIUS, "red"),
}
ARROWS, ARROWS_APART = 6, 2 * CELL


@dataclass(frozen=True, slots=True)
class LaneArrow:
    """It lies on the ground where a claw is about to sweep."""

    claw: int  # an entity
    way: int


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
                self._show_lane(boss, home, *claw_of(home))
        if doings := {boss.doing for _, (boss, _) in kings}:
            over = N_("Now to the flag!") if doings == {"beaten"} else ""
            the(kit.Announcement).text = N_("Build under the claw!") if "aiming" in doings else over

    def _show_claw(self, boss: Boss, entity: int, claw: Position) -> None:
        is_open = boss.doing in ("sleeping", "hunting", "aiming")
        shape = shapes.OPEN_CLAW if is_open else shapes.MALLET if boss.blows else shapes.SHUT_CLAW
        count = kit.Sign(f"{len(bricks_under(claw))}/{boss.stage}", "orange", size=150, above=CELL // 2)
        paint = "coal" if boss.blows else "red"  # a red mallet would be lost in front of him
        show(entity, kit.Appearance(shape, paint, shadow=boss.doing == "chasing"), kit.Appearance)
        show(entity, CIRCLES.get(boss.doing), kit.Zone)
        show(entity, count if boss.doing == "aiming" else None, kit.Sign)

    def _show_lane(self, boss: Boss, home: Position, entity: int, claw: Position) -> None:
        """The arrows are laid with the warning, and the claw wipes them away."""
        arrows = [
            (each, arrow, at) for each, (arrow, at) in entities(LaneArrow, Position) if arrow.claw == entity
        ]
        for each, arrow, at in arrows:
            if boss.doing not in ("warning", "sweeping") or (at.x - claw.x) * arrow.way < 0:
                esper.delete_entity(each, immediate=True)
        if boss.doing == "warning" and not arrows:
            way = sweep_way(boss)
            look = kit.Appearance(shapes.LANE_ARROWS[way], "red", shadow=False)
            for number in range(1, ARROWS + 1):
                at = Position(
                    claw.x + way * number * ARROWS_APART, claw.z - shapes.LANE_BEHIND * CELL, home.y
                )
                esper.create_entity(LaneArrow(entity, way), at, look)
