"""Crumble: tiles crack underfoot and fall, floor by floor, and the fallen lob bricks from their rafts."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Literal

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, N_, NC_, Position, Score, System, Tick, entities, every, query, the, ticks

RAFT_REACH, RAFT_SPEED = 8 * CELL, 26
PAUSE_TICKS = ticks(1.2)
ROUND_NAMES = (N_("Round 1"), N_("Round 2: double points"), N_("Round 3: triple points"))
FLIGHT_TICKS = 40  # of a lobbed brick
LOB_DROP = 200  # from the hands that lob it to its target's knees
PATIENT_TICKS = ticks(20)
TICKS_A_POINT = 30
FLAT_TOE, HILLY_TOE = 60, 84  # how far a foot reaches, on a flat plate and on one with height
STEPS = [(dx * far, dz * far) for dx, dz, far in product((-1, 0, 1), (-1, 0, 1), (1, 2)) if dx or dz]


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    on_builds = kit.BuildNeeds(reachable=65, sides=range(14, 23, 2))

    round_ticks: kit.Duration = ticks(60)  # of all the rounds
    rounds: Literal[1, 2, 3] = 2
    first_crack_ticks: kit.Duration = 30  # for each of a tile's three cracks, as a round begins
    last_crack_ticks: kit.Duration = 14
    rot_ticks: kit.Duration = ticks(1.2)  # between tiles that crack by themselves, at first
    lob_ticks: kit.Duration = ticks(1.6)
    raft_ticks: kit.Delay = ticks(6)  # until a swimmer is back. With none, the last one up ends the round
    rescues: kit.Count = 3  # for each level of a boost
    boost_tenths: kit.Amount = 1  # likewise, of the time for which they score as if a floor higher
    tuning: kit.Tuning = kit.Tuning(boost_percents=(100, 100))  # speed only uses up the floor


EARLIER = {
    "round_ticks": ticks(66),
    "rounds": 3,
    "first_crack_ticks": 28,
    "last_crack_ticks": 6,
    "raft_ticks": 0,
    "boost_tenths": 0,
}


@dataclass(slots=True)
class Heat:
    """One of the rounds."""

    number: int = 1
    age: int = 0
    alone: int = 0  # ticks for which at most one has been standing
    cracking: dict[kit.Cell, int] = field(default_factory=dict)  # the age of each tile's first crack


@dataclass(slots=True)
class Castaway:
    ticks_left: int


class CameBack(kit.Sparkled):
    """A swimmer has hit someone with a brick, and so is back in."""


class Crumbled(kit.IslandEvent):
    pass


def floor_for(rules: Rules, seats: int) -> kit.Plate:
    if rules.arena:
        return rules.arena.terrain()
    plate, radius = kit.Plate(walls=False), 5 * CELL + seats * CELL // 4
    plate.paint_all(lambda cell: kit.GRASS if kit.distance_from_middle(cell) < radius else kit.HOLE)
    return plate


class CrackTiles(System):
    """A foot, a brick or a blast starts a crack, as does time, more and more. After three the tile falls."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        plate, heat, rules = the(kit.Plate), the(Heat), self._rules
        cells = self._struck(tick, plate)
        if heat.age % max(10, rules.rot_ticks - heat.age // 30) == 0:
            sound = [cell for cell, tile in plate.tiles.items() if not (tile.hole or cell in heat.cracking)]
            if sound:
                cells.append(the(kit.Dice).pick(sound))
        for cell in cells:
            if heat.age > PAUSE_TICKS and cell not in heat.cracking and plate.solids(cell):
                heat.cracking[cell] = heat.age
        first, last, length = rules.first_crack_ticks, rules.last_crack_ticks, the(kit.Clock).length
        for cell, since in list(heat.cracking.items()):
            cracks, part = divmod(
                heat.age - since, max(1, first + (last - first) * since * rules.rounds // length)
            )
            if cracks == 3:
                del heat.cracking[cell]
                x, z, y = plate.top_of(cell)
                plate.set_floor(cell, kit.HOLE)
                tick.emit(Crumbled(0, x, z, y=y))
            elif not part:
                plate.set_floor(cell, kit.Tile(("sand", "sun", "berry")[cracks], cracks=cracks + 1))

    def _struck(self, tick: Tick, plate: kit.Plate) -> list[kit.Cell]:
        standing = query(Position, kit.Velocity, kit.Body, without=kit.Swimming)
        struck = [at for at, velocity, _ in standing if not velocity.airborne]
        struck += (Position(each.x, each.z, each.y) for each in tick.seen(kit.Landed) if not each.seat)
        cells = [at.cell for at in struck if plate.height(at.cell) == at.y]
        toe = HILLY_TOE if plate.columns else FLAT_TOE
        for at in struck:
            if plate.height(at.cell) != at.y:  # whoever hangs on by a toe cracks what they hang on to
                near = (Position(at.x + dx, at.z + dz).cell for dx, dz in product((-toe, toe), repeat=2))
                cells += (cell for cell in near if (plate.height(cell) or 0) >= at.y)
        for blast in tick.seen(kit.Exploded):
            x, z = Position(blast.x, blast.z).cell
            cells += product(range(x - 1, x + 2), range(z - 1, z + 2))
        return cells


class RideRafts(System):
    """A raft goes round the plate, and `use` lobs a brick at whoever is nearest."""

    def __init__(self, lob_ticks: int) -> None:
        self._lob_ticks = lob_ticks

    def process(self, tick: Tick) -> None:
        standing = [at for at, _ in query(Position, kit.Body, without=kit.Swimming)]
        for entity, (seat, at, buttons, swimming) in entities(kit.Seat, Position, kit.Buttons, kit.Swimming):
            x, z = kit.stick_of(buttons)
            goal = kit.scaled(at.x + x * RAFT_SPEED, at.z + z * RAFT_SPEED or (not at.x), RAFT_REACH)
            drift = min(2 * RAFT_SPEED, at.distance_to(Position(*goal)))
            dx, dz = kit.scaled(goal[0] - at.x, goal[1] - at.z, drift)
            at.x, at.z, swimming.age = at.x + dx, at.z + dz, swimming.age + 1
            if swimming.age >= self._lob_ticks:
                # Translators: throw a brick in a high arc.
                esper.add_component(entity, kit.Sign(N_("Lob!")))
            if "use" in buttons.pressed and swimming.age >= self._lob_ticks and standing:
                esper.remove_component(entity, kit.Sign)
                swimming.age = 0
                target = min(standing, key=at.distance_to)
                lift = kit.upward_speed_for(
                    FLIGHT_TICKS, (the(kit.Plate).height(target.cell) or 0) - LOB_DROP
                )
                flight = kit.Velocity(
                    int((target.x - at.x) / FLIGHT_TICKS), int((target.z - at.z) / FLIGHT_TICKS), lift
                )
                esper.create_entity(kit.Brick("stone", seat.number), Position(at.x, at.z, CELL), flight)
                tick.emit(kit.Threw(seat.number, at.x, at.z))


class BringBack(System):
    """A swimmer drops in again after a while, or at once if they hit someone."""

    def __init__(self, raft_ticks: int) -> None:
        self._raft_ticks = raft_ticks

    def process(self, tick: Tick) -> None:
        hitters = {shove.by for shove in tick.seen(kit.Shoved)}
        for entity, (seat, at, _, castaway) in entities(
            kit.Seat, Position, kit.Swimming, kit.maybe(Castaway)
        ):
            if not castaway:
                esper.add_component(entity, Castaway(self._raft_ticks))
                continue
            castaway.ticks_left -= 1
            if seat.number in hitters:
                tick.emit(CameBack(seat.number, at.x, at.z))
            if seat.number in hitters or castaway.ticks_left <= 0:
                drop_in(entity)


def drop_in(entity: int) -> None:
    for kind in (kit.Sign, Castaway):
        esper.try_remove_component(entity, kind)
    kit.respawn(entity)


class RunHeats(System):
    """Pays whoever stands, more on each higher floor and in each round."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        heat, clock, plate = the(Heat), the(kit.Clock), the(kit.Plate)
        standing = query(Score, Position, kit.maybe(kit.Boost), without=kit.Swimming)
        heat.age += 1
        if len(standing) <= 1 and not self._rules.raft_ticks:
            heat.alone += 1
        if heat.age % TICKS_A_POINT == 0:
            for score, at, boost in standing:
                extra = bool(
                    boost and heat.age // TICKS_A_POINT % 10 < boost.level * self._rules.boost_tenths
                )
                score.points += heat.number * (1 + (plate.height(at.cell) or 0) // CELL + extra)
        the(kit.Announcement).text = ROUND_NAMES[heat.number - 1] if heat.age < 3 * PAUSE_TICKS else ""
        end = clock.length * heat.number // self._rules.rounds
        if heat.alone >= (3 if standing else 1) * PAUSE_TICKS or clock.elapsed + 1 >= end:
            if heat.number == self._rules.rounds:
                kit.end_match(tick)
            else:
                clock.elapsed = max(clock.elapsed, end - 1)  # each round has its own share of the clock
                self._next_heat(heat, plate)

    def _next_heat(self, heat: Heat, plate: kit.Plate) -> None:
        heat.number, heat.age, heat.alone, heat.cracking = heat.number + 1, 0, 0, {}
        whole = floor_for(self._rules, len(every(Score)))
        plate.tiles, plate.columns = whole.tiles, whole.columns
        for entity, _ in entities(kit.Brick):
            esper.delete_entity(entity, immediate=True)
        for entity, _ in entities(kit.Seat):
            drop_in(entity)


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    plate = floor_for(rules, seats)
    yield [plate, Heat()]
    starts = (
        kit.spread(plate.marked("start"), seats, dice) if rules.arena else kit.ring(seats, 3 * CELL, dice)
    )
    for seat, place in enumerate(starts, start=1):
        yield kit.buddy(seat, *place)


def systems(rules: Rules) -> list[System]:
    back = [BringBack(rules.raft_ticks)] if rules.raft_ticks else []
    return [kit.Rescue(rules.rescues), CrackTiles(rules), RideRafts(rules.lob_ticks), *back, RunHeats(rules)]


class Tiptoer(kit.IslandBot):
    """Gets the most out of each tile, and then steps or hops to a sound one that is high and has room."""

    plans = ("lingering", "wrecking")
    finds_routes = False
    _goal: kit.Cell | None = None

    def is_busy(self, match: kit.Match) -> bool:
        return True

    def _is_wrecking(self, heat: Heat) -> bool:
        return self.plan == "wrecking" if self.plan else heat.age > PATIENT_TICKS

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        if self.mine(match, kit.Swimming):
            return kit.Intent(me.x, me.z, "use")
        plate, heat, (x, z) = match.the(kit.Plate), match.the(Heat), me.cell
        rival = min(self.rivals(match), key=me.distance_to, default=None) if self._is_wrecking(heat) else None
        if rival and me.distance_to(rival) < 2 * CELL and abs(rival.y - me.y) < CELL and self.clever():
            return kit.Intent(rival.x, rival.z, "use", 2 * CELL)
        here = plate.floor((x, z))
        if not heat.cracking or (
            here.cracks < 2 and not here.hole and heat.age < PATIENT_TICKS and self.clever()
        ):
            return kit.Intent(*kit.middle_of((x, z)))

        def sound(cell: kit.Cell) -> bool:
            return cell not in heat.cracking and plate.solid(cell)

        def cost(cell: kit.Cell) -> float:
            room = sum(sound((cell[0] + dx, cell[1] + dz)) for dx, dz in STEPS)
            far = max(abs(cell[0] - x), abs(cell[1] - z))
            chase = Position(*kit.middle_of(cell)).distance_to(rival) / CELL / 2 if rival else 0
            low = 3 - plate.top_of(cell)[2] / CELL
            return 4 * (not sound(cell)) + far + 2 * low + (len(STEPS) - room) / 5 + chase

        goal = self._goal
        if not goal or not sound(goal) or max(abs(goal[0] - x), abs(goal[1] - z)) > 2:
            near = ((x + dx, z + dz) for dx, dz in STEPS)
            cells = [cell for cell in near if plate.solid(cell) and plate.top_of(cell)[2] <= me.y + CELL]
            flustered = not (self.clever() and self.clever())
            goal = self._goal = self.best(cells, (lambda _: self.random.random()) if flustered else cost)
        if not goal:
            return None
        between = plate.height((x + (goal[0] > x) - (goal[0] < x), z + (goal[1] > z) - (goal[1] < z)))
        hop = between is None or between < min(me.y, plate.top_of(goal)[2])
        return kit.Intent(*kit.middle_of(goal), "jump" if hop else "", kit.SIDE * CELL)


GAME = kit.island_game(
    "crumble",
    N_("Crumble"),
    goal=N_("Stay up as long as you can while the floor falls away. Higher floors score more."),
    use=N_("Dash/Lob"),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("score a little more, and bounce back out of the water"),
    rules=Rules,
    spawn=spawn,
    systems=systems,
    bot=Tiptoer,
    arenas=[NC_("arena", "Layer Cake"), NC_("arena", "Twin Peaks"), NC_("arena", "Crater")],
    items=["bomb", "spring", "ice", "magnet"],
    twists=["ice", "moon", "giants", "wind", "meteors", "swap"],
    earlier=EARLIER,
    genre="survival",
    final=True,
    setting="winter",
    tune="tiptoe",
    sounds={Crumbled: kit.Cue("crack"), CameBack: kit.Cue("spring")},
)
