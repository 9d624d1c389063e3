"""Stud Stomp: tiles take your colour as you run, a landing splashes, and a closed loop fills."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random

from blockbuddies.kit import (
    CELL,
    CELLS,
    N_,
    SIDE,
    Announcement,
    Bundle,
    Cell,
    Clock,
    Count,
    Cue,
    Dice,
    Duration,
    Feat,
    Intent,
    IslandBot,
    IslandRules,
    Landed,
    Match,
    Plate,
    Position,
    Score,
    Seat,
    Sparkled,
    System,
    Tick,
    Tile,
    Velocity,
    boost_of,
    buddy,
    entities,
    every,
    island_game,
    middle_of,
    plural,
    ring,
    the,
    ticks,
)

# A set of cells is a whole number with a bit for each, so that a flood spreads by shifting it.
ROW = SIDE + 2  # with a margin all round, in which the flood starts
BITS = {(x, z): 1 << (z + 1) * ROW + x + 1 for x, z in CELLS}
EVERYWHERE = (1 << ROW * ROW) - 1
MARGIN = EVERYWHERE - sum(BITS.values())


class Rules(IslandRules, frozen=True, kw_only=True):
    round_ticks: Duration = ticks(50)
    splash_ticks: Duration = ticks(4)  # until the leader's landing splashes again; the others wait half
    big_splash_ticks: Duration = ticks(12)  # before the bell, from when a splash is wider
    largest_fill: Count = 42  # tiles
    boost_reach: Count = 67  # of a brush, in sub-units for each level of a boost


@dataclass(slots=True)
class Brush:
    splash_at: int = 0  # the tick from which a landing splashes


class Splattered(Sparkled):
    pass


class Filled(Sparkled):
    pass


def paint(cells: list[Cell], seat: int) -> bool:
    """Whether any tile changed hands."""
    tiles, changed = the(Plate).tiles, False
    for cell in cells:
        if cell in tiles and (owner := tiles[cell].seat) != seat:
            tiles[cell], changed = Tile(seat=seat), True
            for score in every(Score):
                score.points += (score.seat == seat) - (score.seat == owner)
    return changed


def enclosed(seat: int) -> list[Cell]:
    """The tiles that cannot be reached from outside the plate without crossing a seat's own."""
    open_ = EVERYWHERE - sum(BITS[cell] for cell, tile in the(Plate).tiles.items() if tile.seat == seat)
    flood, before = MARGIN, 0
    while flood != before:
        before, flood = flood, (flood | flood << 1 | flood >> 1 | flood << ROW | flood >> ROW) & open_
    dry = open_ - flood
    return [cell for cell, bit in BITS.items() if bit & dry] if dry else []


class PaintTiles(System):
    """Paints the tile under each buddy, unless two share it, and splashes round those who land."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        clock, landed = the(Clock), {event.seat for event in tick.seen(Landed)}
        reach = 2 if clock.ticks_left < self._rules.big_splash_ticks else 1
        the(Announcement).text = N_("Big splashes!") if reach > 1 else ""
        painters = entities(Seat, Position, Velocity, Brush)
        underfoot = [at.cell for _, (_, at, _, _) in painters]
        for (entity, (seat, at, velocity, brush)), (x, z) in zip(painters, underfoot, strict=True):
            cells = [(x, z)] if not velocity.airborne and underfoot.count((x, z)) == 1 else []
            if cells and (wide := self._rules.boost_reach * boost_of(entity)):
                cells = [Position(at.x + dx, at.z + dz).cell for dx, dz in product((-wide, wide), repeat=2)]
            if seat.number in landed and tick.number >= brush.splash_at:
                points = {score.seat: score.points for score in every(Score)}
                leading = points[seat.number] == max(points.values())
                brush.splash_at = tick.number + self._rules.splash_ticks // (1 if leading else 2)
                near = range(-reach, reach + 1)
                cells = [(x + dx, z + dz) for dx, dz in product(near, near) if abs(dx) + abs(dz) < 4]
                tick.emit(Splattered(seat.number, at.x, at.z, y=at.y))
            if (
                paint(cells, seat.number)
                and 0 < len(inside := enclosed(seat.number)) <= self._rules.largest_fill
            ):
                paint(inside, seat.number)
                if len(inside) > 2:
                    tick.emit(Filled(seat.number, at.x, at.z, y=at.y))


def spawn(rules: Rules, seats: int, dice: Dice) -> Iterator[Bundle]:
    yield [Plate()]
    for seat, place in enumerate(ring(seats, 5 * CELL, dice), start=1):
        yield [*buddy(seat, *place), Brush()]


class Painter(IslandBot):
    """Runs round a box of other people's tiles."""

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._corners: list[Position] = []

    def decide(self, match: Match, me: Position) -> Intent | None:
        if self._corners and me.distance_to(self._corners[0]) < CELL * 3 // 2:
            del self._corners[0]
        self._corners = self._corners or self._new_loop(match.the(Plate), me)
        brush, corner = self.mine(match, Brush), self._corners[0]
        splash = brush and match.ticks > brush.splash_at and len(self._corners) in (1, 4, 5)
        return Intent(corner.x, corner.z, "jump" if splash else "", SIDE * CELL)

    def _new_loop(self, plate: Plate, me: Position) -> list[Position]:
        def cost(box: tuple[int, int, int, int]) -> float:
            x, z, dx, dz = box
            cells = product(
                range(min(x, x + dx), max(x, x + dx) + 1), range(min(z, z + dz), max(z, z + dz) + 1)
            )
            gain = sum(plate.tiles[cell].seat != self.seat for cell in cells)
            return (2 * (abs(dx) + abs(dz)) + me.distance_to(Position(*middle_of((x, z)))) / CELL) / (
                1 + gain
            )

        x, z, dx, dz = min((self._some_box(me) for _ in range(round(10 * self.skill.wit))), key=cost)
        corners = ((x, z), (x + dx, z), (x + dx, z + dz), (x, z + dz), (x, z))
        return [Position(*middle_of(corner)) for corner in corners]

    def _some_box(self, me: Position) -> tuple[int, int, int, int]:
        """A corner near the bot, and the signed lengths of its sides."""
        x, z = (min(max(each + self.random.randint(-4, 4), 0), SIDE - 1) for each in me.cell)
        dx, dz = (
            self.random.choice([side for side in (-6, -5, -4, 4, 5, 6) if 0 <= each + side < SIDE])
            for each in (x, z)
        )
        return x, z, dx, dz


GAME = island_game(
    "paint",
    N_("Stud Stomp"),
    goal=N_("Paint the most tiles: run, jump to splash, and close a loop to fill it."),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("run faster, with a wider brush"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [PaintTiles(rules)],
    bot=Painter,
    setting="bath",
    sounds={Splattered: Cue("splat"), Filled: Cue("gold_taken")},
    feats=[
        Feat(
            "filled_loops",
            N_("Loop-the-looper"),
            plural("{count} filled loop", "{count} filled loops"),
            lambda event: event.seat if isinstance(event, Filled) else None,
        )
    ],
)
