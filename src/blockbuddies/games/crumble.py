"""Crumble: tiles crack underfoot and fall, and the fallen lob bricks from their rafts."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

import esper

from blockbuddies.kit import (
    CELL,
    GRASS,
    HOLE,
    N_,
    SIDE,
    Announcement,
    Body,
    Brick,
    Bundle,
    Buttons,
    Cell,
    Clock,
    Count,
    Cue,
    Dice,
    Duration,
    Intent,
    IslandBot,
    IslandEvent,
    IslandRules,
    Landed,
    Match,
    Plate,
    Position,
    Rescue,
    Score,
    Seat,
    Sign,
    Swimming,
    System,
    Threw,
    Tick,
    Tile,
    Tuning,
    Velocity,
    buddy,
    distance_from_middle,
    end_match,
    entities,
    every,
    island_game,
    middle_of,
    query,
    respawn,
    ring,
    scaled,
    stick_of,
    the,
    ticks,
)

RAFT_REACH, RAFT_SPEED = 8 * CELL, 26
ROUNDS, PAUSE_TICKS = 3, ticks(1.2)
ROUND_NAMES = (N_("Round 1 of 3"), N_("Round 2: double points"), N_("Round 3: triple points"))
PATIENT_TICKS = ticks(10)
TICKS_A_POINT = 30
STEPS = [(dx * far, dz * far) for dx, dz, far in product((-1, 0, 1), (-1, 0, 1), (1, 2)) if dx or dz]


class Rules(IslandRules, frozen=True, kw_only=True):
    round_ticks: Duration = ticks(66)  # of all three, at most
    first_crack_ticks: Duration = 28  # for each of a tile's three cracks, as a round begins
    last_crack_ticks: Duration = 6
    rot_ticks: Duration = ticks(1.2)  # between tiles that crack by themselves, at first
    lob_ticks: Duration = ticks(1.6)
    rescues: Count = 3  # for each level of a boost
    tuning: Tuning = Tuning(boost_percents=(100, 100))  # speed only uses up the floor


@dataclass(slots=True)
class Heat:
    """One of the three rounds."""

    number: int = 1
    age: int = 0
    alone: int = 0  # ticks for which at most one has been standing
    cracking: dict[Cell, int] = field(default_factory=dict)  # the age of each tile's first crack


class Crumbled(IslandEvent):
    pass


def lay_floor(plate: Plate, seats: int) -> None:
    radius = 5 * CELL + seats * CELL // 4
    plate.paint_all(lambda cell: GRASS if distance_from_middle(cell) < radius else HOLE)


class CrackTiles(System):
    """A foot or a brick starts a crack, as does time, more and more. After three the tile falls."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        plate, heat = the(Plate), the(Heat)
        struck = [
            at
            for at, velocity, _ in query(Position, Velocity, Body, without=Swimming)
            if not velocity.airborne
        ]
        struck += (Position(each.x, each.z) for each in tick.seen(Landed) if not each.seat)
        cells = [at.cell for at in struck if plate.solid(at.cell)]
        # Whoever hangs on by a toe cracks what they hang on to.
        hanging = (at for at in struck if not plate.solid(at.cell))
        cells += (
            Position(at.x + dx, at.z + dz).cell for at in hanging for dx, dz in product((-60, 60), repeat=2)
        )
        period = max(10, self._rules.rot_ticks - heat.age // 30)
        if heat.age % period == 0 and (
            sound := [cell for cell, tile in plate.tiles.items() if tile == GRASS]
        ):
            cells.append(the(Dice).pick(sound))
        for cell in cells if heat.age > PAUSE_TICKS else ():
            if cell not in heat.cracking and plate.solid(cell):
                heat.cracking[cell] = heat.age
        for cell, since in list(heat.cracking.items()):
            first, last = self._rules.first_crack_ticks, self._rules.last_crack_ticks
            cracks, part = divmod(
                heat.age - since, max(1, first + (last - first) * since * ROUNDS // the(Clock).length)
            )
            if not part:
                plate.tiles[cell] = (
                    HOLE if cracks == 3 else Tile(("sand", "sun", "berry")[cracks], cracks=cracks + 1)
                )
            if cracks == 3:
                del heat.cracking[cell]
                tick.emit(Crumbled(0, *middle_of(cell)))


class RideRafts(System):
    """A raft goes round the plate, and `use` lobs a brick at whoever is nearest."""

    def __init__(self, lob_ticks: int) -> None:
        self._lob_ticks = lob_ticks

    def process(self, tick: Tick) -> None:
        standing = [at for at, _ in query(Position, Body, without=Swimming)]
        for entity, (seat, at, buttons, swimming) in entities(Seat, Position, Buttons, Swimming):
            x, z = stick_of(buttons)
            goal = scaled(at.x + x * RAFT_SPEED, at.z + z * RAFT_SPEED or (not at.x), RAFT_REACH)
            drift = min(2 * RAFT_SPEED, at.distance_to(Position(*goal)))
            dx, dz = scaled(goal[0] - at.x, goal[1] - at.z, drift)
            at.x, at.z, swimming.age = at.x + dx, at.z + dz, swimming.age + 1
            if swimming.age >= self._lob_ticks:
                # Translators: throw a brick in a high arc.
                esper.add_component(entity, Sign(N_("Lob!")))
            if "use" in buttons.pressed and swimming.age >= self._lob_ticks and standing:
                esper.remove_component(entity, Sign)
                swimming.age = 0
                target = min(standing, key=at.distance_to)
                flight = Velocity(int((target.x - at.x) / 40), int((target.z - at.z) / 40), 55)
                esper.create_entity(Brick("stone", seat.number), Position(at.x, at.z, CELL), flight)
                tick.emit(Threw(seat.number, at.x, at.z))


class RunHeats(System):
    """Pays whoever stands, more in each round. A round ends soon after all but one have fallen."""

    def process(self, tick: Tick) -> None:
        heat, clock = the(Heat), the(Clock)
        standing = every(Score, without=Swimming)
        heat.age, heat.alone = heat.age + 1, heat.alone + (len(standing) <= 1)
        if heat.age % TICKS_A_POINT == 0:
            for score in standing:
                score.points += heat.number
        the(Announcement).text = ROUND_NAMES[heat.number - 1] if heat.age < 3 * PAUSE_TICKS else ""
        end = clock.length * heat.number // ROUNDS
        if (
            heat.alone >= 3 * PAUSE_TICKS
            or (heat.alone >= PAUSE_TICKS and not standing)
            or clock.elapsed + 1 >= end
        ):
            if heat.number == ROUNDS:
                end_match(tick)
            else:
                clock.elapsed = max(clock.elapsed, end - 1)  # each round has its own third of the clock
                self._next_heat(heat)

    def _next_heat(self, heat: Heat) -> None:
        heat.number, heat.age, heat.alone, heat.cracking = heat.number + 1, 0, 0, {}
        lay_floor(the(Plate), len(every(Score)))
        for entity, _ in entities(Brick):
            esper.delete_entity(entity, immediate=True)
        for entity, _ in entities(Seat):
            esper.try_remove_component(entity, Sign)
            respawn(entity)


def spawn(rules: Rules, seats: int, dice: Dice) -> Iterator[Bundle]:
    plate = Plate(walls=False)
    lay_floor(plate, seats)
    yield [plate, Heat()]
    for seat, place in enumerate(ring(seats, 3 * CELL, dice), start=1):
        yield buddy(seat, *place)


class Tiptoer(IslandBot):
    """Steps or hops from each cracked tile to a sound one that has more round it."""

    _goal: Cell = (0, 0)

    def decide(self, match: Match, me: Position) -> Intent | None:
        if self.mine(match, Swimming):
            return Intent(me.x, me.z, "use")
        tiles, (x, z) = match.the(Plate).tiles, me.cell
        heat, here = match.the(Heat), tiles.get((x, z), HOLE)
        # While tiles last long, it gets the most out of each.
        if not heat.cracking or (
            here.cracks < 2 and not here.hole and heat.age < PATIENT_TICKS and self.clever()
        ):
            return Intent(*middle_of((x, z)))

        flustered = not (self.clever() and self.clever())

        def cost(step: Cell) -> float:
            if flustered:
                return self.random.random()
            there = (x + step[0], z + step[1])
            room = sum(tiles.get((there[0] + dx, there[1] + dz)) == GRASS for dx, dz in STEPS)
            return 1 + 3 * tiles[there].cracks + max(map(abs, step)) + (len(STEPS) - room) / 5

        stale = tiles[self._goal] != GRASS or max(abs(self._goal[0] - x), abs(self._goal[1] - z)) > 2
        if stale and (
            step := self.best(
                (each for each in STEPS if not tiles.get((x + each[0], z + each[1]), HOLE).hole), cost
            )
        ):
            self._goal = (x + step[0], z + step[1])
        hop = tiles.get(
            (x + (self._goal[0] > x) - (self._goal[0] < x), z + (self._goal[1] > z) - (self._goal[1] < z)),
            HOLE,
        ).hole
        return Intent(*middle_of(self._goal), "jump" if hop else "", SIDE * CELL)


GAME = island_game(
    "crumble",
    N_("Crumble"),
    goal=N_("Stay up as long as you can while the floor falls away."),
    use=N_("Dash/Lob"),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("bounce back out of the water"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [Rescue(rules.rescues), CrackTiles(rules), RideRafts(rules.lob_ticks), RunHeats()],
    bot=Tiptoer,
    setting="winter",
    tune="tiptoe",
    sounds={Crumbled: Cue("crack")},
)
