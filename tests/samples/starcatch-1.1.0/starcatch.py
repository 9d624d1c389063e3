"""Star Catch: stars appear on the island, and fade unless someone catches them."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Position, Score, System, Tick, entities, query, the

STAR = kit.Shape((kit.ball((0, 0.6, 0), 0.8, kit.rgb(0xFFD42E)),))
SKY = range(-6 * CELL, 6 * CELL)


class Rules(kit.IslandRules, frozen=True, kw_only=True):
    round_ticks: kit.Duration = kit.ticks(45)
    star_ticks: kit.Duration = kit.ticks(1)  # between stars


@dataclass(frozen=True)
class Prize:
    points: int


@dataclass
class Fading:
    ticks_left: int


class Caught(kit.Sparkled):
    pass


class DropStars(System):
    def __init__(self, period: int) -> None:
        self._period = period

    def process(self, tick: Tick) -> None:
        if tick.number % self._period == 0:
            dice, clock = the(kit.Dice), the(kit.Clock)
            esper.create_entity(
                Prize(3 if clock.ticks_left < kit.ticks(10) else 1),
                Position(dice.pick(SKY), dice.pick(SKY)),
                kit.Appearance(STAR, floats=True),
                Fading(kit.ticks(4)),
            )


class CatchPrizes(System):
    def process(self, tick: Tick) -> None:
        for entity, (prize, there) in entities(Prize, Position):
            for score, at in query(Score, Position):
                if at.distance_to(there) < CELL:
                    score.points += prize.points
                    tick.emit(Caught(score.seat, there.x, there.z))
                    esper.add_component(entity, Fading(0))


class Fade(System):
    def process(self, tick: Tick) -> None:
        for entity, fading in entities(Fading):
            fading.ticks_left -= 1
            if fading.ticks_left < 0:
                esper.delete_entity(entity, immediate=True)


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    yield [kit.Plate()]
    for seat, (x, z) in enumerate(kit.ring(seats, 4 * CELL, dice), start=1):
        yield kit.buddy(seat, x, z)


class Catcher(kit.IslandBot):
    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        star = self.best((at for _, at in match.query(Prize, Position)), me.distance_to)
        return kit.Intent(star.x, star.z) if star else None


GAME = kit.island_game(
    "starcatch",
    "Star Catch",
    goal="Catch the stars before they fade. The last ones are worth three.",
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [DropStars(rules.star_ticks), CatchPrizes(), Fade()],
    bot=Catcher,
    setting="night",
    sounds={Caught: kit.Cue("gold_taken")},
)
