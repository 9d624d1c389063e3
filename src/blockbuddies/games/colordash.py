"""Color Dash: a colour is called, and every other tile sinks."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from blockbuddies.kit import (
    CELL,
    HOLE,
    N_,
    SIDE,
    Announcement,
    Bundle,
    Clock,
    Count,
    Cue,
    Dice,
    Duration,
    Event,
    Intent,
    IslandBot,
    IslandRules,
    Match,
    Plate,
    Position,
    Rescue,
    Score,
    Seat,
    Sparkled,
    Swimming,
    System,
    Tick,
    Tile,
    buddy,
    entities,
    every,
    island_game,
    middle_of,
    query,
    respawn,
    ring,
    shuffled,
    the,
    ticks,
)

PAINTS = ("sky", "sun", "berry", "mint", "plum")
CALLS = {
    "sky": N_("Blue!"),
    "sun": N_("Yellow!"),
    "berry": N_("Pink!"),
    "mint": N_("Green!"),
    "plum": N_("Purple!"),
}
PATCHES = list(product(range(1, SIDE - 1, 2), repeat=2))  # the far left cell of each four
LOOK_TICKS, SUNK_TICKS = ticks(0.9), ticks(1.1)


class Rules(IslandRules, frozen=True, kw_only=True):
    first_run_ticks: Duration = ticks(2.2)  # from a call until the floor sinks
    last_run_ticks: Duration = ticks(1)
    first_patches: Count = 6  # that are safe
    rescues: Count = 1  # for each level of a boost


@dataclass(slots=True)
class Caller:
    age: int = 0  # of this call
    run_ticks: int = 0
    worth: int = 1
    paint: str = ""


class Called(Event):
    pass


class Sank(Event):
    pass


class CallColors(System):
    """Lays a new floor, calls a colour, sinks the rest, and pays whoever is left standing."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        caller, call, plate = the(Caller), the(Announcement), the(Plate)
        if caller.age == 0:
            self._lay_floor(caller)
            call.text, call.paint = "", ""
            for entity, _ in entities(Swimming):
                respawn(entity)
        caller.age += 1
        if caller.age == LOOK_TICKS:
            call.text, call.paint = CALLS[caller.paint], caller.paint
            tick.emit(Called())
        elif caller.age == LOOK_TICKS + caller.run_ticks // 2:
            plate.tiles = {
                cell: tile if tile.paint == caller.paint else tile._replace(cracks=2)
                for cell, tile in plate.tiles.items()
            }
        elif caller.age == LOOK_TICKS + caller.run_ticks:
            plate.tiles = {
                cell: tile if tile.paint == caller.paint else HOLE for cell, tile in plate.tiles.items()
            }
            tick.emit(Sank())
        elif caller.age == LOOK_TICKS + caller.run_ticks + SUNK_TICKS:
            caller.age = 0
            for score, at in query(Score, Position, without=Swimming):
                if at.y >= 0:
                    score.points += caller.worth
                    tick.emit(Sparkled(score.seat, at.x, at.z, y=at.y))

    def _lay_floor(self, caller: Caller) -> None:
        """As the clock runs, safe patches get fewer, calls quicker, and each is worth more."""
        rules, clock, dice = self._rules, the(Clock), the(Dice)
        gone = 100 * clock.elapsed // clock.length
        caller.run_ticks = max(
            2, rules.first_run_ticks + (rules.last_run_ticks - rules.first_run_ticks) * gone // 100
        )
        caller.worth, caller.paint = 1 + gone // 25, dice.pick(PAINTS)
        safe = max(1, rules.first_patches * (100 - gone) // 100) + (len(every(Seat)) > 4)
        lay(the(Plate), dice, caller.paint, safe)


def lay(plate: Plate, dice: Dice, paint: str, safe: int) -> None:
    plate.paint_all(lambda cell: HOLE)
    others = [other for other in PAINTS if other != paint]
    for number, (x, z) in enumerate(shuffled(PATCHES, dice)):
        tile = Tile(paint if number < safe else dice.pick(others))
        plate.tiles |= dict.fromkeys(product((x, x + 1), (z, z + 1)), tile)


def spawn(rules: Rules, seats: int, dice: Dice) -> Iterator[Bundle]:
    plate = Plate(walls=False)
    lay(plate, dice, PAINTS[0], len(PATCHES) // len(PAINTS))
    yield [plate, Caller()]
    for seat, place in enumerate(ring(seats, 3 * CELL, dice), start=1):
        yield buddy(seat, *place)


class Dasher(IslandBot):
    _goal: Position | None = None

    def decide(self, match: Match, me: Position) -> Intent | None:
        paint, tiles = match.the(Announcement).paint, match.the(Plate).tiles
        if not paint:
            self._goal = None
            return Intent(0, 0) if self.clever() else None
        safe = (Position(*middle_of(cell)) for cell, tile in tiles.items() if tile.paint == paint)
        self._goal = self._goal or self.best(safe, me.distance_to)
        if not self._goal:
            return None
        hurry = me.distance_to(self._goal) > 5 * CELL and self.clever()
        return Intent(self._goal.x, self._goal.z, "use" if hurry else "", SIDE * CELL)


GAME = island_game(
    "colordash",
    N_("Color Dash"),
    goal=N_("Run to the color that is called, before the rest of the floor sinks."),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("run faster, and bounce back out of the water"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [Rescue(rules.rescues), CallColors(rules)],
    bot=Dasher,
    setting="night",
    tune="rumble",
    sounds={Called: Cue("call"), Sank: Cue("sink")},
)
