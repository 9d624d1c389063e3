"""A game for the kit of release 1.1.0, which joins its components in ways that no shipped game does.

Each seat's score sums up where one of the odd things has been, so any change in how it moves shows.
"""

from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Body, Position, Velocity

SHAPE = kit.Shape(
    (
        kit.Box((0, 0.5, 0), (0.6, 0.6, 0.6), None, 0.1),
        kit.ball((0, 1, 0), 0.4, kit.rgb(0xFFD42E)),
        kit.disc((0, 0, 0), 1, 0.1, None),
    )
)


class Rules(kit.IslandRules, frozen=True, kw_only=True):
    round_ticks: kit.Duration = kit.ticks(12)


@dataclass
class Odd:
    seat: int


def spawn(rules, seats, dice):
    plate = kit.Plate(walls=dice.pick((False, True)))
    plate.paint_all(lambda cell: kit.HOLE if cell == kit.CELLS[100] else kit.Tile("track", cracks=1))
    yield [plate, kit.Announcement("Go", "sky")]
    for seat, (x, z) in enumerate(kit.ring(seats, 3 * CELL, dice), start=1):
        yield kit.buddy(seat, x, z)
    yield [Position(0, 2 * CELL), kit.Stack(3, "wood"), kit.Scoreboard(1, "sun")]
    oddments = (
        [Velocity(30, 7, 40, 1)],
        [Velocity(-20, 9), Body(200, 300)],
        [Body()],
        [Velocity(5, -25, 30, 1), kit.Brick("berry")],
        [Velocity(), Body(), kit.Home(0, 0), kit.Heading(0, 1)],
        [Velocity(11, 13), Body(), kit.Dash(), kit.Heading(1, 0), kit.Carrying(), kit.Home(CELL, 0)],
        [Velocity(40, 40), kit.Sign("Hi")],
    )
    for seat, parts in enumerate(oddments, start=1):
        yield [Odd(seat), Position((seat - 4) * CELL, 0), kit.Appearance(SHAPE, "plum", heading=30), *parts]


class Stir(kit.System):
    def process(self, tick):
        dice = kit.the(kit.Dice)
        if tick.number % 90 == 0:
            for _, velocity in kit.query(Odd, Velocity):
                velocity.x, velocity.z = kit.scaled(dice.pick((-3, 1, 2)), dice.pick((-2, 1)), 45)
            kit.scatter(["sky", "mint"], 0, 0, CELL)
        if tick.number % 150 == 0:
            entity, _ = dice.pick(kit.entities(kit.Seat, Position))
            if kit.in_control(entity):
                kit.knock_over(tick, entity, (1, 0), 80, 0)
                tick.emit(kit.Sparkled(1, 0, 0))
        if tick.number == 400:
            entity, _ = kit.entities(kit.Seat, Position)[0]
            kit.respawn(entity)
            esper.add_component(entity, kit.Sign("Back"))


class Trace(kit.System):
    def process(self, tick):
        places = {odd.seat: at for odd, at in kit.query(Odd, Position)}
        for score, own in kit.query(kit.Score, Position):
            at = places.get(score.seat, own)
            score.points = (score.points * 31 + at.x + 3 * at.z + 7 * at.y) % 9973


class Chaser(kit.IslandBot):
    def decide(self, match, me):
        at = self.best((at for _, at in match.query(Odd, Position)), me.distance_to)
        return at and kit.Intent(at.x, at.z, "use" if self.clever() else "jump", CELL)


GAME = kit.island_game(
    "oddments",
    "Oddments",
    goal="Run into things.",
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [kit.Throw(), kit.PickUp()],
    systems=lambda rules: [Stir(), kit.CollideWithStacks(), kit.Rescue(1), kit.Respawn(), Trace()],
    bot=Chaser,
    setting="winter",
)
