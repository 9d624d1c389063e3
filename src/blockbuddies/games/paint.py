"""Stud Stomp: tiles take your colour as you run, a landing splashes, and a closed loop fills."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from random import Random

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, N_, NC_, Position, Score, System, Tick, entities, every, the, ticks

# A set of cells is a whole number with a bit for each, so that a flood spreads by shifting it.
SPAN = range(-4, kit.SIDE + 4)  # the columns and rows of any arena, with a margin in which the flood starts
ROW = len(SPAN)
BITS = {(x, z): 1 << (z - SPAN[0]) * ROW + x - SPAN[0] for z, x in product(SPAN, SPAN)}
EVERYWHERE = (1 << ROW * ROW) - 1
MARGIN = sum(bit for cell, bit in BITS.items() if {SPAN[0], SPAN[-1]} & {*cell})
PAINTABLE = ("cube", "slab", "slope")
DROP = kit.Shape(
    (
        kit.Box((-0.8, 1.62, 0), (0.3, 0.3, 0.3), None, 0.04, turn=(0, 0, 45)),
        kit.ball((-0.8, 1.42, 0.1), 0.52),
    )
)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    on_builds = kit.BuildNeeds()

    round_ticks: kit.Duration = ticks(50)
    splash_ticks: kit.Duration = ticks(6.5)  # until the leader's landing splashes again; the others wait half
    big_splash_ticks: kit.Duration = ticks(12)  # before the bell, from when a splash is wider
    largest_fill: kit.Count = 42  # tiles
    boost_reach: kit.Count = 67  # of a brush, in sub-units for each level of a boost


@dataclass(slots=True)
class Brush:
    splash_at: int = 0  # the tick from which a landing splashes
    stood: int = 0  # the height of their last floor


@dataclass(slots=True)
class Canvas:
    """The sets of cells that can be painted, and that each seat has."""

    paintable: int
    owned: dict[int, int] = field(default_factory=dict)


class Splattered(kit.Sparkled):
    pass


class Filled(kit.Sparkled):
    pass


def paint(cells: list[kit.Cell], seat: int) -> bool:
    """Gives cells to a seat and updates the scores. Returns whether any tile changed hands."""
    plate, canvas = the(kit.Plate), the(Canvas)
    wanted = canvas.paintable & ~canvas.owned.get(seat, 0)
    won = {cell: bit for cell in cells if (bit := BITS.get(cell, 0)) & wanted}
    if won:
        bits = sum(won.values())
        for cell in won:
            plate.set_floor(cell, kit.Tile(seat=seat))
        for score in every(Score):
            had = canvas.owned.get(score.seat, 0)
            canvas.owned[score.seat] = had | bits if score.seat == seat else had & ~bits
            score.points = canvas.owned[score.seat].bit_count()
    return bool(won)


def enclosed(seat: int) -> list[kit.Cell]:
    """The tiles that cannot be reached from outside without crossing a seat's own."""
    canvas = the(Canvas)
    open_, flood, before = EVERYWHERE - canvas.owned[seat], MARGIN, 0
    while flood != before:
        before, flood = flood, (flood | flood << 1 | flood >> 1 | flood << ROW | flood >> ROW) & open_
    dry = (open_ - flood) & canvas.paintable
    return [cell for cell, bit in BITS.items() if bit & dry] if dry else []


def around(cell: kit.Cell, reach: int) -> list[kit.Cell]:
    """A square, less the corners of a large one."""
    near = range(-reach, reach + 1)
    return [(cell[0] + dx, cell[1] + dz) for dx, dz in product(near, near) if abs(dx) + abs(dz) < reach + 2]


class PaintTiles(System):
    """Paints the tile under each buddy, unless two share it. A landing splashes, and more from a height."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        clock, landed = the(kit.Clock), {event.seat for event in tick.seen(kit.Landed)}
        reach = 2 if clock.ticks_left < self._rules.big_splash_ticks else 1
        the(kit.Announcement).text = N_("Big splashes!") if reach > 1 else ""
        painters = entities(kit.Seat, Position, kit.Velocity, Brush, without=kit.Swimming)
        underfoot = [at.cell for _, (_, at, _, _) in painters]
        for (entity, (seat, at, velocity, brush)), cell in zip(painters, underfoot, strict=True):
            cells = [cell] if not velocity.airborne and underfoot.count(cell) == 1 else []
            if cells and (wide := self._rules.boost_reach * kit.boost_of(entity)):
                cells = [Position(at.x + dx, at.z + dz).cell for dx, dz in product((-wide, wide), repeat=2)]
            if seat.number in landed and tick.number >= brush.splash_at:
                points = {score.seat: score.points for score in every(Score)}
                leading = points[seat.number] == max(points.values())
                brush.splash_at = tick.number + self._rules.splash_ticks // (1 if leading else 2)
                cells = around(cell, reach + (brush.stood - at.y >= CELL))
                tick.emit(Splattered(seat.number, at.x, at.z, y=at.y))
            if not velocity.airborne:
                brush.stood = at.y
            if paint(cells, seat.number):
                self._fill(tick, seat.number, at)

    def _fill(self, tick: Tick, seat: int, at: Position) -> None:
        if 0 < len(inside := enclosed(seat)) <= self._rules.largest_fill:
            paint(inside, seat)
            if len(inside) > 2:
                tick.emit(Filled(seat, at.x, at.z, y=at.y))


class ShowSplashes(System):
    """A drop of paint floats beside whoever's next landing will splash."""

    def process(self, tick: Tick) -> None:
        for entity, (seat, brush, drop) in entities(kit.Seat, Brush, kit.maybe(kit.Appearance)):
            ready = tick.number >= brush.splash_at
            if ready and not drop:
                esper.add_component(entity, kit.Appearance(DROP, seat=seat.number, floats=True))
            elif drop and not ready:
                esper.remove_component(entity, kit.Appearance)


class PaintBlasts(System):
    def process(self, tick: Tick) -> None:
        for blast in tick.seen(kit.Exploded):
            if blast.seat:
                paint(around(Position(blast.x, blast.z).cell, blast.radius // CELL), blast.seat)


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    plate = rules.arena.terrain() if rules.arena else kit.Plate()
    floors = (cell for cell in plate.cells() if plate.solids(cell) and plate.floor(cell).piece in PAINTABLE)
    scenery = {marker.cell for marker in plate.marked("scenery")}
    yield [plate, Canvas(sum(BITS[cell] for cell in floors if cell not in scenery))]
    starts = (
        kit.spread(plate.marked("start"), seats, dice) if rules.arena else kit.ring(seats, 5 * CELL, dice)
    )
    for seat, place in enumerate(starts, start=1):
        yield [*kit.buddy(seat, *place), Brush()]


class Painter(kit.IslandBot):
    """Runs round a box of other people's tiles, or leaps into the thick of them."""

    plans = ("looping", "stomping")

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._corners: list[Position] = []
        self._give_up_at = 0

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        if self._corners and (
            me.distance_to(self._corners[0]) < CELL * 3 // 2 or match.ticks > self._give_up_at
        ):
            del self._corners[0]
            self._give_up_at = match.ticks + ticks(3)
        if not self._corners:
            plan = self.plan or self.random.choice(self.plans)
            think = self._new_leap if plan == "stomping" else self._new_loop
            self._corners, self._give_up_at = think(match, me), match.ticks + ticks(3)
        brush, corner = self.mine(match, Brush), self._corners[0]
        spare = len(self._corners) in (1, 4, 5)  # elsewhere, a jump would leave a gap in a loop
        ready = spare and brush and match.ticks > brush.splash_at
        splash = ready and self._foreign(match, around(me.cell, 1)) > 4 and self._is_dry(match, me, corner)
        return kit.Intent(corner.x, corner.z, "jump" if splash else "", kit.SIDE * CELL)

    def _is_dry(self, match: kit.Match, me: Position, goal: Position) -> bool:
        """Whether a jump towards there would come down on land."""
        dx, dz = kit.scaled(goal.x - me.x, goal.z - me.z, 3 * CELL)
        return all(
            match.the(kit.Plate).holds(me.x + dx * part // 3, me.z + dz * part // 3) for part in (1, 2, 3)
        )

    def _foreign(self, match: kit.Match, cells: Iterable[kit.Cell]) -> int:
        canvas = match.the(Canvas)
        wanted = canvas.paintable & ~canvas.owned.get(self.seat, 0)
        return (sum(BITS.get(cell, 0) for cell in cells) & wanted).bit_count()

    def _new_leap(self, match: kit.Match, me: Position) -> list[Position]:
        plate = match.the(kit.Plate)

        def cost(cell: kit.Cell) -> float:
            reach = 2 if abs(me.y - (plate.height(cell) or 0)) >= CELL else 1
            return -self._foreign(match, around(cell, reach)) - self._foreign(match, around(cell, 2)) / 2

        cells = [self._some_cell(match, me.cell, (-5, -4, -3, 0, 3, 4, 5)) for _ in range(self._ideas)]
        return [Position(*kit.middle_of(min(cells, key=cost)))]

    def _new_loop(self, match: kit.Match, me: Position) -> list[Position]:
        def cost(box: tuple[kit.Cell, kit.Cell]) -> float:
            columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(*box, strict=True))
            way = 2 * (len(columns) + len(rows) - 2) + me.distance_to(Position(*kit.middle_of(box[0]))) / CELL
            return way / (1 + self._foreign(match, product(columns, rows)))

        firsts = (self._some_cell(match, me.cell, range(-4, 5)) for _ in range(self._ideas))
        boxes = [(first, self._some_cell(match, first, (-6, -5, -4, 4, 5, 6))) for first in firsts]
        (x, z), (to_x, to_z) = min(boxes, key=cost)
        corners = ((x, z), (to_x, z), (to_x, to_z), (x, to_z), (x, z))
        return [
            Position(*kit.middle_of(each)) for each in corners if match.the(Canvas).paintable & BITS[each]
        ] or [me]

    @property
    def _ideas(self) -> int:
        return round(10 * self.skill.wit)

    def _some_cell(self, match: kit.Match, near: kit.Cell, steps: Sequence[int]) -> kit.Cell:
        """One that can be painted, so many steps away along each side."""
        tries = (
            (near[0] + self.random.choice(steps), near[1] + self.random.choice(steps)) for _ in range(12)
        )
        paintable = match.the(Canvas).paintable
        return next((cell for cell in tries if BITS.get(cell, 0) & paintable), (kit.SIDE // 2, kit.SIDE // 2))


GAME = kit.island_game(
    "paint",
    N_("Stud Stomp"),
    goal=N_("Paint the most tiles: run, jump to splash, and close a loop to fill it."),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("run faster, with a wider brush"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [PaintBlasts(), PaintTiles(rules), ShowSplashes(), kit.Respawn()],
    bot=Painter,
    arenas=[NC_("arena", "Bath Time"), NC_("arena", "Pyramid"), NC_("arena", "Canals")],
    items=["bomb", "bomb", "spring", "banana", "ice", "ball"],
    twists=kit.ALL_TWISTS,
    earlier={"splash_ticks": ticks(4)},
    final=True,
    tune="bubbles",
    setting="bath",
    sounds={Splattered: kit.Cue("splat"), Filled: kit.Cue("gold_taken")},
    feats=[
        kit.Feat(
            "filled_loops",
            N_("Loop-the-looper"),
            kit.plural("{count} filled loop", "{count} filled loops"),
            lambda event: event.seat if isinstance(event, Filled) else None,
        )
    ],
)
