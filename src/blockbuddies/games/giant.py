"""Giant Steps: one is huge and stomps, and the rest steal the gold that falls round their feet."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import esper

from blockbuddies import kit
from blockbuddies.kit import (
    CELL,
    N_,
    NC_,
    Box,
    Carrying,
    Intent,
    Position,
    Role,
    Score,
    System,
    Tick,
    Velocity,
    entities,
    every,
    query,
    scaled,
    the,
    ticks,
)

GOLD = "sun"
GIANT = kit.Body(radius=250, weight=460)
GROWTH = 8  # of weight, a tick
LEAP, STOMP_RADIUS = 5 * CELL // 2, 9 * CELL // 4
STOMP_POWER = 130  # percent of a dash's
SPILL = range(-22, 23)  # the x and z of the way that gold falls
SPILL_SPEEDS = range(11, 17)
GRAB_REACH, CHEST_REACH = 210, 400
HEAPS = (0, 1, 8, 16, 28)  # the points from which a chest looks fuller

_GOLD, _DARK, _SOLE = kit.rgb(0xFFDC28), kit.rgb(0x39406B), kit.rgb(0xD92B2B)
_CHEST = (
    Box((0, 1.15, -0.62), (1.7, 0.95, 0.3), None, 0.14, (-18, 0, 0), sort_at=(0, 0, -2)),
    Box((0, 0.38, 0), (1.7, 0.76, 1.15), None, 0.1, sort_at=(0, 0, -1)),
    Box((0, 0.76, 0), (1.4, 0.04, 0.86), _DARK, 0.02, outline=0),
    *(Box((x, 0.38, 0.58), (0.18, 0.76, 0.06), _GOLD, 0.03, outline=0.02) for x in (-0.55, 0.55)),
    Box((0, 0.52, 0.6), (0.32, 0.36, 0.1), _GOLD, 0.08),
)
_BARS = tuple(
    Box((x, y, 0), (0.56, 0.34, 0.56), _GOLD, 0.07, (0, turn, 0))
    for x, y, turn in ((-0.36, 0.85, 12), (0.36, 0.85, -15), (0, 1.15, 30), (0.05, 1.48, -8))
)
CHESTS = tuple(kit.Shape((*_CHEST, *_BARS[:count])) for count in range(len(HEAPS)))
_TOES = ((0.36, -0.82, 0.42, 0.5), (0.76, -0.78, 0.3, 0.36), (1.08, -0.58, 0.26, 0.3))
FOOTPRINTS = kit.Shape(
    tuple(
        Box((side * x, 0, z), (width, 1, length), _SOLE, 0.45, squash=(1, 0.03, 1), outline=-1)
        for side in (-1, 1)
        for x, z, width, length in ((0.65, 0.35, 0.95, 1.6), *_TOES)
    )
)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    on_builds = kit.BuildNeeds(reachable=70, step_in=True)

    round_ticks: kit.Duration = ticks(72)
    tuning: kit.Tuning = kit.Tuning(burden_percent=9, safe_ticks=ticks(1.2), boost_percents=(118, 136))
    worths: tuple[kit.Count, kit.Count] = (2, 5)  # of a hit, against one thief and against seven
    giant_speed: kit.Count = 13
    stomp_ticks: kit.Duration = ticks(0.6)  # from the warning to the landing
    rest_ticks: kit.Duration = ticks(0.55)  # between stomps
    mercy_ticks: kit.Delay = ticks(0.8)  # added to that rest, divided by the number of thieves
    boost_percent: kit.Amount = 20  # more radius, for each level of a boost
    gold_ticks: kit.Duration = ticks(1)  # between bricks, for each thief
    capacity: kit.Count = 5
    full_load_points: kit.Amount = 4  # a bonus for banking as many as can be carried
    item_ticks: kit.Delay = ticks(12)


@dataclass(frozen=True, slots=True)
class Chest:
    seat: int


@dataclass(slots=True)
class Stomp:
    """The place, with a `Zone`, where the giant is about to land."""

    ticks_left: int


@dataclass(slots=True)
class Resting:
    until: int  # a tick


class Stomped(kit.Exploded):
    pass


class Flattened(kit.IslandEvent):
    """A thief has been stomped on. Its seat is the giant's."""


class Banked(kit.Sparkled):
    pass


class Trudge(System):
    """The giant walks slowly."""

    def __init__(self, speed: int) -> None:
        self._speed = speed

    def process(self, tick: Tick) -> None:
        for _, velocity in query(Role, Velocity, without=kit.Rooted):
            if velocity.x**2 + velocity.z**2 > self._speed**2:
                velocity.x, velocity.z = scaled(velocity.x, velocity.z, self._speed)


class Leap(System):
    """Either button sends the giant up, to land ahead if the stick is held and on the spot if not."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        rules = self._rules
        for entity, (_, buttons, at, velocity, resting) in entities(
            Role, kit.Buttons, Position, Velocity, Resting
        ):
            wanted, way = {"jump", "use"} & {*buttons.pressed}, kit.stick_of(buttons)
            buttons.pressed = [each for each in buttons.pressed if each not in wanted]
            ready = the(kit.Rounds).phase == kit.TURN_PHASE and tick.number >= resting.until
            if not (wanted and ready and kit.in_control(entity)) or velocity.airborne:
                continue
            flight, rest = rules.stomp_ticks, rules.rest_ticks + rules.mercy_ticks // len(every(Carrying))
            velocity.x, velocity.z = scaled(way[0] * CELL, way[1] * CELL, min(CELL - 1, LEAP // flight))
            velocity.y, resting.until = kit.upward_speed_for(flight), tick.number + flight + rest
            radius = STOMP_RADIUS * (100 + rules.boost_percent * kit.boost_of(entity)) // 100
            landing = Position(at.x + velocity.x * flight, at.z + velocity.z * flight, at.y)
            prints = kit.Appearance(FOOTPRINTS, shadow=False)
            esper.create_entity(Stomp(flight), landing, kit.Zone(radius), prints)
            esper.add_component(entity, kit.Rooted())
            tick.emit(kit.Jumped(esper.component_for_entity(entity, Score).seat, at.x, at.z, y=at.y))


class Land(System):
    """A stomp knocks over everyone in its circle, and each of them scores for the giant."""

    def process(self, tick: Tick) -> None:
        for mark, (stomp, zone, middle) in entities(Stomp, kit.Zone, Position):
            stomp.ticks_left -= 1
            if stomp.ticks_left and not kit.ended(
                tick, kit.TURN_PHASE
            ):  # the end of a turn brings it down early
                continue
            esper.delete_entity(mark, immediate=True)
            for giant, (_, score) in entities(Role, Score):
                esper.remove_component(giant, kit.Rooted)
                if not stomp.ticks_left:
                    self._flatten(tick, score, middle, zone.radius)

    def _flatten(self, tick: Tick, score: Score, middle: Position, radius: int) -> None:
        tick.emit(Stomped(score.seat, middle.x, middle.z, radius, y=middle.y))
        for thief, (_, at) in entities(Carrying, Position, without=(kit.Tumbling, kit.Immune, kit.Swimming)):
            if at.distance_to(middle) < radius:
                kit.knock_over(tick, thief, (at.x - middle.x, at.z - middle.z), STOMP_POWER, score.seat)
                score.points += the(kit.Turns).worth
                tick.emit(Flattened(score.seat, at.x, at.z, y=at.y))


class Grow(System):
    """Whoever has the role grows, and nothing can knock them over. What they carried is theirs."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity

    def process(self, tick: Tick) -> None:
        for entity, (_, score, carrying) in entities(Role, Score, Carrying):
            score.points += len(carrying.bricks)
            esper.remove_component(entity, Carrying)
            esper.add_component(entity, Resting(0))
        for entity, (_, body, immune) in entities(Role, kit.Body, kit.maybe(kit.Immune)):
            body.radius, body.weight = GIANT.radius, min(GIANT.weight, body.weight + GROWTH)
            if not immune or immune.ticks_left < 2:
                esper.add_component(entity, kit.Immune(ticks(1)))
        for entity, _ in entities(Resting, without=Role):
            esper.remove_component(entity, Resting)
            for component in (kit.Body(), Carrying(capacity=self._capacity)):
                esper.add_component(entity, component)


def _inwards(way: int, place: int) -> int:
    """Near the edge, gold falls towards the middle, and so stays within reach."""
    return -way if way * place > 0 and abs(place) > 3 * CELL else way


class SpillGold(System):
    """Gold falls out of the giant's pockets, faster for more thieves."""

    def __init__(self, gold_ticks: int) -> None:
        self._gold_ticks = gold_ticks

    def process(self, tick: Tick) -> None:
        thieves, dice = len(every(Score)) - 1, the(kit.Dice)
        if tick.number % max(1, self._gold_ticks // thieves) or len(every(kit.Brick)) >= 7 + thieves:
            return
        for _, at in query(Role, Position, without=kit.Swimming):
            x, z = (_inwards(dice.pick(SPILL), place) for place in (at.x, at.z))
            flight = Velocity(*scaled(x, z, dice.pick(SPILL_SPEEDS)), 30)
            esper.create_entity(kit.Brick(GOLD), Position(at.x, at.z, at.y + 2 * CELL), flight)


class GrabGold(System):
    """A thief with room picks up the gold that they run into. If two do, the nearer gets it."""

    def process(self, tick: Tick) -> None:
        thieves = entities(Score, Position, Carrying)
        for brick, (_, there, velocity) in entities(kit.Brick, Position, Velocity):
            near = [
                (at.distance_to(there), at.x, at.z, score.seat, carrying)
                for entity, (score, at, carrying) in thieves
                if abs(at.x - there.x) < GRAB_REACH > at.distance_to(there) and abs(at.y - there.y) < CELL
                if len(carrying.bricks) < carrying.capacity and kit.in_control(entity) and velocity.y <= 0
            ]
            if near:
                *_, seat, carrying = min(near)
                carrying.bricks.append(GOLD)
                esper.delete_entity(brick, immediate=True)
                tick.emit(kit.PickedUp(seat, there.x, there.z, y=there.y))


class ShedGold(System):
    """A dash leaves a brick behind, or it would undo the weight of a load."""

    def process(self, tick: Tick) -> None:
        for dash, (score, carrying) in product(tick.seen(kit.Dashed), query(Score, Carrying)):
            if dash.seat == score.seat and carrying.bricks:
                kit.scatter([carrying.bricks.pop()], dash.x, dash.z, dash.y + 2 * CELL)


class FillChests(System):
    def __init__(self, full_load_points: int) -> None:
        self._full_load_points = full_load_points

    def process(self, tick: Tick) -> None:
        chests = {chest.seat: (entity, there) for entity, (chest, there) in entities(Chest, Position)}
        for score, at, carrying in query(Score, Position, Carrying):
            chest, there = chests[score.seat]
            if carrying.bricks and at.distance_to(there) < CHEST_REACH:
                load, carrying.bricks = len(carrying.bricks), []
                score.points += load + (self._full_load_points if load == carrying.capacity else 0)
                shape = CHESTS[sum(score.points >= least for least in HEAPS) - 1]
                esper.add_component(chest, kit.Appearance(shape, seat=score.seat))
                tick.emit(Banked(score.seat, there.x, there.z, y=there.y))


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    yield [plate, *kit.taking_turns(seats, rules.round_ticks, rules.worths, dice)]
    for seat, place in enumerate(kit.spread(plate.marked("start"), seats, dice), start=1):
        at = Position(*place)
        column, row = at.cell
        for cell in product(range(column - 1, column + 2), range(row - 1, row + 2)):
            if plate.height(cell) == at.y:
                plate.set_floor(cell, kit.Tile(seat=seat))
        yield [Chest(seat), at, kit.Appearance(CHESTS[0], seat=seat)]
        dx, dz = scaled(-at.x, -at.z, 3 * CELL // 2)
        yield [*kit.buddy(seat, at.x + dx, at.z + dz, at.y), Carrying(capacity=rules.capacity)]


class Burglar(kit.IslandBot):
    """As a thief it fills its hands and runs from circles. As the giant it leaps at whoever is slow."""

    plans = ("greedy", "nimble")

    def decide(self, match: kit.Match, me: Position) -> Intent | None:
        carrying = self.mine(match, Carrying)
        if not carrying:
            return self._hunt(match, me)
        load = len(carrying.bricks)
        chest = next(at for chest, at in match.query(Chest, Position) if chest.seat == self.seat)
        for _, zone, middle in match.query(Stomp, kit.Zone, Position):
            if (distance := me.distance_to(middle)) < zone.radius + CELL:
                dx, dz = scaled(me.x - middle.x or chest.x, me.z - middle.z or chest.z, zone.radius + CELL)
                dash = distance < zone.radius - CELL // 2 and self.clever()
                return Intent(middle.x + dx, middle.z + dz, "use" if dash else "", kit.SKY)
        giants = [at for _, at in match.query(Role, Position)]

        def cost(at: Position) -> int:
            return me.distance_to(at) + sum(max(0, 3 * CELL - at.distance_to(each)) for each in giants)

        loose = (at for _, at in match.query(kit.Brick, Position) if 0 <= at.y < 2 * CELL)
        gold = self.best((at for at in loose if me.distance_to(at) > GRAB_REACH), cost)
        enough = {"greedy": carrying.capacity, "nimble": 2}.get(self.plan, 3)
        late = match.the(kit.Clock).ticks_left < ticks(3)
        if load and (load >= enough or late or not gold or cost(gold) > 2 * me.distance_to(chest)):
            return Intent(chest.x, chest.z)
        return Intent(gold.x, gold.z) if gold else Intent(chest.x // 2, chest.z // 2)

    def is_busy(self, match: kit.Match) -> bool:
        return bool(self.mine(match, Role) or match.every(Stomp))

    def _hunt(self, match: kit.Match, me: Position) -> Intent:
        thieves = match.query(Position, Velocity, Carrying, without=(kit.Tumbling, kit.Swimming))
        prey = self.best(
            thieves, lambda each: me.distance_to(each[0]) + CELL * (5 - len(each[2].bricks)) // 2
        )
        if not prey or match.the(kit.Rounds).phase == kit.NEXT_PHASE or me.distance_to(prey[0]) > 6 * CELL:
            return Intent(0, 0)
        (at, velocity, _), lead = prey, 20 if self.clever() else 0
        x, z = at.x + velocity.x * lead, at.z + velocity.z * lead
        if me.distance_to(Position(x, z)) < LEAP // 2:
            return Intent(me.x, me.z, "jump", kit.SKY)
        dx, dz = scaled(x - me.x, z - me.z, LEAP + CELL // 2)
        dry = match.the(kit.Plate).holds(me.x + dx, me.z + dz)
        return Intent(x, z, "jump" if dry else "", LEAP + CELL)


GAME = kit.island_game(
    "giant",
    N_("Giant Steps"),
    goal=N_("Carry gold to your chest: five at once pay extra. When you are the giant, jump on the others!"),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("run faster, and stomp wider"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [Trudge(rules.giant_speed), Leap(rules)],
    systems=lambda rules: [
        kit.RunRounds(),
        Land(),
        kit.PassRole(sign_above=13 * CELL // 2),
        Grow(rules.capacity),
        SpillGold(rules.gold_ticks),
        ShedGold(),
        GrabGold(),
        FillChests(rules.full_load_points),
        kit.Respawn(),
    ],
    bot=Burglar,
    arenas=[NC_("arena", "Big Garden"), NC_("arena", "Cloud Top")],
    items=["banana", "magnet", "ice"],
    twists=["ice", "wind", "night", "turbo"],
    one_against_all=True,
    genre="chase",
    tune="stomp",
    sounds={Stomped: kit.Cue("stomp_hit"), Banked: kit.Cue("coins"), kit.TookRole: kit.Cue("grow")},
    feats=[
        kit.Feat(
            "stomps",
            N_("Big foot"),
            kit.plural("{count} thief stomped", "{count} thieves stomped"),
            lambda event: event.seat if isinstance(event, Flattened) else None,
        )
    ],
)
