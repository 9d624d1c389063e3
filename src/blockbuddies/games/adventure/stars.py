"""A level's three stars: for its flag, for its golden brick, and for its challenge."""

from collections.abc import Iterator

import esper

from blockbuddies import kit
from blockbuddies.games.adventure import treasure
from blockbuddies.games.adventure.level import STARS, StarName
from blockbuddies.games.adventure.parts import Coin, CoinFound, Gold, GoldFound, Tally
from blockbuddies.kit import CELL, Position, System, Tick, entities, query, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.parts import Hurt, SetDown
from blockbuddies.toybox.storm.bath import Soaked

REACH, FLAG_REACH = CELL, 5 * CELL // 4


def prizes_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    yield from treasure.things_on(plate)
    for marker in plate.marked("goal"):
        yield [Position(*marker.place), kit.Appearance(shapes.FLAG, "berry", size=140)]


def checkpoint_flags(plate: kit.Plate) -> Iterator[kit.Bundle]:
    """A course shows those that its maker set down. A level's are too many to be worth it."""
    for marker in plate.marked("checkpoint"):
        if plate.floor(marker.cell).paint == "white":
            yield [Position(*marker.place), kit.Appearance(shapes.FLAG, "lime", size=55)]


def challenge_count(tally: Tally, clock: kit.Clock) -> tuple[int, int]:
    """The figure that the challenge is about, and the one to reach or to stay within."""
    if tally.challenge.kind == "coins":
        return tally.coins, tally.all_coins
    counts = {"seconds": clock.elapsed // kit.ticks(1), "swims": tally.swims, "bricks": tally.bricks}
    return counts[tally.challenge.kind], tally.challenge.most


def stars_of(tally: Tally) -> list[StarName]:
    return [name for name, won in zip(STARS, (tally.finished, tally.gold, tally.met), strict=True) if won]


class Collect(System):
    def process(self, tick: Tick) -> None:
        tally, buddies = the(Tally), query(kit.Score, Position, kit.Body)
        for entity, (_, there, gold) in entities(Coin, Position, kit.maybe(Gold)):
            for score, at, _ in buddies:
                if (
                    abs(at.x - there.x) < REACH
                    and -CELL < at.y - there.y < CELL
                    and at.distance_to(there) < REACH
                ):
                    score.points += 1
                    if gold:
                        tally.gold = True
                    else:
                        tally.coins += 1
                    tick.emit((GoldFound if gold else CoinFound)(score.seat, there.x, there.z, y=there.y))
                    esper.delete_entity(entity, immediate=True)
                    break


class ReachFlag(System):
    """One buddy at the flag finishes the level for all."""

    def process(self, tick: Tick) -> None:
        tally = the(Tally)
        tally.swims += sum(bool(splash.seat) for splash in tick.seen(kit.Splashed)) + len(tick.seen(Soaked))
        tally.bricks += len(tick.seen(SetDown))
        tally.hits += len(tick.seen(Hurt))
        for marker in the(kit.Plate).marked("goal"):
            for entity, at in kit.bodies_near(Position(*marker.place), FLAG_REACH):
                if at.y >= marker.y and not tally.finished:
                    count, wanted = challenge_count(tally, the(kit.Clock))
                    tally.finished = True
                    tally.met = count == wanted if tally.challenge.kind == "coins" else count <= wanted
                    self._land(entity, at, marker)
                    kit.finish_race(tick, entity)
                    kit.end_match(tick)
        the(kit.Stars).count = len(stars_of(tally))

    def _land(self, buddy: int, at: Position, flag: kit.Marker) -> None:
        """Whoever touches the flag in mid-air is set down by it, or they might celebrate in the sea."""
        velocity = esper.component_for_entity(buddy, kit.Velocity)
        if velocity.airborne:
            x, z, at.y = flag.place
            at.x, at.z = x - CELL // 3, z + CELL // 3
            velocity.x = velocity.z = velocity.y = velocity.airborne = 0
