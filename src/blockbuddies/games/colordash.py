"""Color Dash: a colour is called, and every other tile sinks. Some calls are tricks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, N_, NC_, Position, Score, System, Tick, entities, every, query, the, ticks

PAINTS = ("sky", "sun", "berry", "mint", "plum")
CALLS = {
    "sky": N_("Blue!"),
    "sun": N_("Yellow!"),
    "berry": N_("Pink!"),
    "mint": N_("Green!"),
    "plum": N_("Purple!"),
}
NOT_CALLS = {
    "sky": N_("Not blue!"),
    "sun": N_("Not yellow!"),
    "berry": N_("Not pink!"),
    "mint": N_("Not green!"),
    "plum": N_("Not purple!"),
}
LOOK_TICKS, SUNK_TICKS = ticks(0.9), ticks(1.1)
TRICKS = ("not", "switch", "slide")
TRICK_TICKS = ticks(1)  # that a switch or a slide adds to a call
SLIDES = (TRICK_TICKS * 2 // 3, TRICK_TICKS)  # when the paints move, by a cell each time
PLAIN_PERCENT = 12  # of the match, before any trick
PRIZE_RADIUS = CELL * 5 // 4


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    on_builds = kit.BuildNeeds(reachable=88, sides=range(14, 21, 2))

    first_run_ticks: kit.Duration = ticks(2.4)  # from a call until the floor sinks
    last_run_ticks: kit.Duration = ticks(1.3)
    first_patches: kit.Count = 6  # that are safe
    trick_percent: kit.Amount = 55  # of the calls
    prizes: bool = True
    rescues: kit.Count = 1  # for each level of a boost


EARLIER = {"first_run_ticks": ticks(2.2), "last_run_ticks": ticks(1), "trick_percent": 0, "prizes": False}


@dataclass(slots=True)
class Caller:
    age: int = 0  # of this call
    run_ticks: int = 0
    worth: int = 1
    paint: str = ""  # that is safe
    trick: str = ""
    decoy: str = ""  # the paint that a trick names

    @property
    def start_ticks(self) -> int:
        """The age at which the safe paint is final, and the time to run begins."""
        return LOOK_TICKS + (TRICK_TICKS if self.trick in ("switch", "slide") else 0)


@dataclass(frozen=True, slots=True)
class Prize:
    pass


class Called(kit.Event):
    pass


class Tricked(kit.Event):
    pass


class Sank(kit.Event):
    pass


class CallColors(System):
    """Lays a new floor, calls a colour, sinks the rest, and pays whoever is left standing."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._whole = rules, whole_floor(rules)

    def process(self, tick: Tick) -> None:
        caller, plate = the(Caller), the(kit.Plate)
        if caller.age == 0:
            self._lay_floor(caller)
            announce("")
            for entity, _ in entities(kit.Swimming):
                kit.respawn(entity)
        caller.age += 1
        self._call(tick, caller, caller.age - LOOK_TICKS)
        running = caller.age - caller.start_ticks
        if running == 0 and self._rules.prizes:
            place_prize(plate, caller.paint)
        elif running == caller.run_ticks // 2:
            for cell in doomed(plate, caller.paint):
                plate.set_floor(cell, plate.floor(cell)._replace(cracks=2))
        elif running == caller.run_ticks:
            for cell in doomed(plate, caller.paint):
                plate.tiles[cell] = kit.HOLE
                if cell in plate.columns:
                    plate.columns[cell] = ()
            tick.emit(Sank())
        elif running == caller.run_ticks + SUNK_TICKS:
            caller.age = 0
            pay(tick, caller.worth)

    def _call(self, tick: Tick, caller: Caller, since_call: int) -> None:
        if since_call == 0:
            announce(
                caller.decoy if caller.trick in ("not", "switch") else caller.paint, caller.trick == "not"
            )
            tick.emit(Called())
        elif caller.trick == "switch" and since_call == TRICK_TICKS:
            announce(caller.paint)
            tick.emit(Tricked())
        elif caller.trick == "slide" and since_call in SLIDES:
            slide(the(kit.Plate))
            tick.emit(Tricked())

    def _lay_floor(self, caller: Caller) -> None:
        """As the clock runs, safe patches get fewer, calls quicker, and each is worth more."""
        rules, clock, dice = self._rules, the(kit.Clock), the(kit.Dice)
        gone = 100 * clock.elapsed // clock.length
        caller.run_ticks = max(
            2, rules.first_run_ticks + (rules.last_run_ticks - rules.first_run_ticks) * gone // 100
        )
        caller.worth, caller.paint, caller.trick = 1 + gone // 25, dice.pick(PAINTS), ""
        others = [other for other in PAINTS if other != caller.paint]
        if rules.trick_percent and gone >= PLAIN_PERCENT and dice.pick(range(100)) < rules.trick_percent:
            caller.trick, caller.decoy = dice.pick(TRICKS), dice.pick(others)
        safe = max(1, rules.first_patches * (100 - gone) // 100) + (len(every(kit.Seat)) > 4)
        if caller.trick == "not":
            others = [caller.decoy]
        lay(the(kit.Plate), self._whole, dice, [caller.paint] * safe, others)


def announce(paint: str, crossed: bool = False) -> None:
    call = the(kit.Announcement)
    call.text, call.paint, call.crossed = (NOT_CALLS if crossed else CALLS).get(paint, ""), paint, crossed


def doomed(plate: kit.Plate, paint: str) -> list[kit.Cell]:
    """The cells that will sink, since they are not of the safe paint."""
    return [cell for cell, tile in plate.tiles.items() if not tile.hole and tile.paint != paint]


def repaint(plate: kit.Plate, cell: kit.Cell, paint: str) -> None:
    """The ground and all that stands on it."""
    plate.tiles[cell] = kit.Tile(paint)
    if cell in plate.columns:
        plate.columns[cell] = tuple(tile._replace(paint=paint) for tile in plate.columns[cell])


def slide(plate: kit.Plate) -> None:
    """Each paint moves one cell to the right, and the last of a row comes round to the first."""
    cells = sorted(doomed(plate, ""))
    for row in {z for _, z in cells}:
        line = [cell for cell in cells if cell[1] == row]
        paints = [plate.tiles[cell].paint for cell in line]
        for cell, paint in zip(line, [paints[-1], *paints], strict=False):
            repaint(plate, cell, paint)


def place_prize(plate: kit.Plate, paint: str) -> None:
    """On the safe tiles that are furthest from everyone, so that it is a risk to go for it."""
    players = [at for _, at in query(kit.Seat, Position)]
    safe = [Position(*plate.top_of(cell)) for cell, tile in plate.tiles.items() if tile.paint == paint]
    if safe:
        furthest = max(safe, key=lambda at: min(map(at.distance_to, players)))
        patch = [at for at in safe if at.distance_to(furthest) < 3 * CELL // 2]
        x, z = sum(at.x for at in patch) // len(patch), sum(at.z for at in patch) // len(patch)
        esper.create_entity(Prize(), Position(x, z, furthest.y), kit.Zone(PRIZE_RADIUS, "sun"))


def pay(tick: Tick, worth: int) -> None:
    prizes = entities(Prize, Position)
    for score, at in query(Score, Position, without=kit.Swimming):
        if at.y >= 0:
            on_a_prize = any(at.distance_to(there) < PRIZE_RADIUS for _, (_, there) in prizes)
            score.points += 2 * worth if on_a_prize else worth
            tick.emit(kit.Sparkled(score.seat, at.x, at.z, y=at.y))
    for entity, _ in prizes:
        esper.delete_entity(entity, immediate=True)


def whole_floor(rules: Rules) -> kit.Plate:
    if rules.arena:
        return rules.arena.terrain()
    plate = kit.Plate(walls=False)
    plate.paint_all(lambda cell: kit.GRASS if min(cell) > 0 and max(cell) < kit.SIDE - 1 else kit.HOLE)
    return plate


def lay(
    plate: kit.Plate, whole: kit.Plate, dice: kit.Dice, first: Sequence[str], others: Sequence[str]
) -> None:
    """Patches of four tiles. Some get the `first` paints, and each of the rest any of the `others`."""
    plate.tiles, plate.columns = dict(whole.tiles), dict(whole.columns)
    cells = [cell for cell in whole.tiles if whole.solid(cell)]
    left, top = (min(each, default=0) for each in ([x for x, _ in cells], [z for _, z in cells]))
    patches = sorted({(x - (x - left) % 2, z - (z - top) % 2) for x, z in cells})
    for number, (x, z) in enumerate(kit.shuffled(patches, dice)):
        paint = first[number] if number < len(first) else dice.pick(others)
        for cell in product((x, x + 1), (z, z + 1)):
            if whole.solid(cell):
                repaint(plate, cell, paint)


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    plate = whole_floor(rules)
    lay(plate, whole_floor(rules), dice, [PAINTS[0]] * 9, PAINTS[1:])
    yield [plate, Caller()]
    starts = (
        kit.spread(plate.marked("start"), seats, dice) if rules.arena else kit.ring(seats, 3 * CELL, dice)
    )
    for seat, place in enumerate(starts, start=1):
        yield kit.buddy(seat, *place)


class Dasher(kit.IslandBot):
    """Runs to the nearest safe tile, or to the prize if there is time. A dull one falls for tricks."""

    plans = ("careful", "greedy")
    _goal: Position | None = None

    def is_busy(self, match: kit.Match) -> bool:
        return bool(match.the(kit.Announcement).paint)

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        call, plate = match.the(kit.Announcement), match.the(kit.Plate)
        if not call.paint:
            self._goal = None
            starts = (Position(*marker.place) for marker in plate.marked("start"))
            rest = min(starts, key=me.distance_to, default=Position(0, 0))
            return kit.Intent(rest.x, rest.z) if self.clever() else None

        def safe(tile: kit.Tile) -> bool:
            return not tile.hole and (tile.paint == call.paint) != call.crossed

        if not self._goal and call.crossed and not self.clever():
            return None
        if not (self._goal and safe(plate.tiles[self._goal.cell])):
            cells = (Position(*plate.top_of(cell)) for cell, tile in plate.tiles.items() if safe(tile))
            self._goal = self.best((at for at in cells if at.y <= me.y + 2 * CELL), me.distance_to)
        for _, prize in match.query(Prize, Position):
            if me.distance_to(prize) < self._daring(match) and safe(plate.tiles[prize.cell]):
                self._goal = prize
        if not self._goal:
            return None
        dx, dz = kit.scaled(self._goal.x - me.x, self._goal.z - me.z, 3 * CELL)
        hurry = me.distance_to(self._goal) > 5 * CELL and plate.holds(me.x + dx, me.z + dz) and self.clever()
        return kit.Intent(self._goal.x, self._goal.z, "use" if hurry else "", kit.SIDE * CELL)

    def _daring(self, match: kit.Match) -> float:
        """How far it would go for the prize."""
        caller = match.the(Caller)
        ticks_left = caller.start_ticks + caller.run_ticks - caller.age - 2 * self.skill.reaction_ticks
        return ticks_left * {"careful": 14, "greedy": 999}.get(self.plan, 22 * self.skill.wit)


GAME = kit.island_game(
    "colordash",
    N_("Color Dash"),
    goal=N_("Run to the color that is called, before the rest of the floor sinks. The star pays double."),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("run faster, and bounce back out of the water"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [kit.Rescue(rules.rescues), CallColors(rules)],
    bot=Dasher,
    arenas=[NC_("arena", "Disco"), NC_("arena", "Doughnut"), NC_("arena", "Stairs")],
    items=["banana", "ice", "magnet", "ball"],
    twists=["ice", "moon", "giants", "wind", "turbo", "swap"],
    earlier=EARLIER,
    genre="race",
    setting="night",
    tune="disco",
    sounds={Called: kit.Cue("call"), Tricked: kit.Cue("call", rate=1.35), Sank: kit.Cue("sink")},
)
