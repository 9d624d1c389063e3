"""Copy Cat: remember where the cats sat, and stomp those pads. Everyone sees your guesses."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations, product
from random import Random
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, N_, NC_, Position, Score, System, Tick, entities, every, query, the, ticks

PLOT_MARKER = kit.Shape((kit.Box((0, 0.1, 0), (1.6, 0.2, 0.34), None, 0.1),))  # in its owner's colour
PLOTS = [(x, z) for z, x in product((2, 7, 12), (1, 6, 11)) if (x, z) != (6, 7)]  # the far left cell of each
SPOTS = range(9)
RIM = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))  # of a pad, round its middle
BLANK, LIT, RIGHT, WRONG = (
    kit.Tile("white"),
    kit.Tile("orange"),
    kit.Tile("mint"),
    kit.Tile("berry", cracks=3),
)
HINT = kit.Tile("sand")
SIZES = (2, 3, 3, 4, 4, 5)  # of each round's pattern
SHOW_PERCENT, MARK_PERCENT = 20, 87  # how far through a round the pattern goes, and the marks come

_FUR, _INK = kit.rgb(0xFFF4E0), kit.rgb(0x2B2F55)
CAT = kit.Shape(
    (
        *(kit.Box((x, 1.72, -0.1), (0.46, 0.46, 0.2), _FUR, 0.06, turn=(0, 0, 45)) for x in (-0.42, 0.42)),
        kit.Box((0, 1.15, 0), (1.5, 1.15, 0.9), _FUR, 0.42),
        *(kit.ball((x, 1.25, 0.46), 0.2, _INK)._replace(outline=0) for x in (-0.32, 0.32)),
        kit.ball((0, 1.04, 0.5), 0.17, kit.rgb(0xFF4F8E))._replace(outline=0),
        *(
            kit.Box((x, 1 + tilt / 200, 0.5), (0.5, 0.04, 0.04), _INK, 0.02, turn=(0, 0, x * tilt), outline=0)
            for x, tilt in product((-0.62, 0.62), (-16, 16))
        ),
    )
)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    marks: ClassVar[Mapping[str, range]] = {"pad": range(len(SPOTS), len(SPOTS) + 1)}
    on_builds = kit.BuildNeeds(pads="pad")

    round_ticks: kit.Duration = ticks(72)  # of all six
    # Dashes are rare, or shoving would beat remembering.
    tuning: kit.Tuning = kit.Tuning(recharge_ticks=ticks(2), safe_ticks=ticks(3))

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        pads = [marker.cell for marker in terrain.marked("pad")]
        for x, z in pads:
            if any(terrain.height((x + dx, z + dz)) != terrain.height((x, z)) for dx, dz in RIM):
                raise ValueError(f"the pad at {arena.where((x, z))} needs level floor all round it")
        for one, other in combinations(pads, 2):
            if max(abs(one[0] - other[0]), abs(one[1] - other[1])) < 3:
                raise ValueError(f"the pad at {arena.where(other)} overlaps another")


@dataclass(slots=True)
class Pattern:
    spots: list[int] = field(default_factory=list)
    number: int = -1
    stage: str = ""  # show, copy or mark
    solved: int = 0  # how many have it


@dataclass(frozen=True, slots=True)
class Cat:
    pass


@dataclass(slots=True)
class Plot:
    """Where one player answers. In an arena all share nine pads; on the flat plate each has nine tiles."""

    middles: tuple[kit.Cell, ...]  # of each spot
    share: tuple[kit.Cell, ...] = ((0, 0),)  # from a middle to each tile that shows this player's guess
    stomped: list[int] = field(default_factory=list)
    done: bool = False

    @property
    def is_shared(self) -> bool:
        return (0, 0) not in self.share

    def spot_at(self, cell: kit.Cell) -> int | None:
        reach = 1 if self.is_shared else 0
        near = (
            n for n, (x, z) in enumerate(self.middles) if max(abs(x - cell[0]), abs(z - cell[1])) <= reach
        )
        return next(near, None)

    def show(self, plate: kit.Plate, spot: int, tile: kit.Tile, whole: bool = False) -> None:
        x, z = self.middles[spot]
        steps = (*RIM, (0, 0)) if whole and self.is_shared else self.share
        for dx, dz in steps:
            plate.set_floor((x + dx, z + dz), tile)


class Shown(kit.Event):
    pass


class Stomped(kit.IslandEvent):
    pass


class Solved(kit.Sparkled):
    pass


class SetPatterns(System):
    """Shows a pattern, hides it, and then marks what each has made of it."""

    def process(self, tick: Tick) -> None:
        clock, pattern = the(kit.Clock), the(Pattern)
        number, percent = divmod(clock.elapsed * len(SIZES) * 100 // clock.length, 100)
        stage = "show" if percent < SHOW_PERCENT else "copy" if percent < MARK_PERCENT else "mark"
        the(kit.Announcement).text = N_("Remember!") if stage == "show" else ""
        if stage == "copy":
            seconds = -((percent - MARK_PERCENT) * clock.length // len(SIZES) // 100 // ticks(1))
            left = N_("{seconds}s", seconds=seconds)  # or it would read as a count of tiles
            the(kit.Announcement).text = N_("Jump where the cats were! {seconds}", seconds=left)
        if (number, stage) == (pattern.number, pattern.stage):
            return
        pattern.number, pattern.stage = number, stage
        if stage == "show":
            pattern.spots, pattern.solved = kit.shuffled(SPOTS, the(kit.Dice))[: SIZES[number]], 0
            tick.emit(Shown())
        self._set_pads(pattern)
        for entity, (score, plot) in entities(Score, Plot):
            if stage == "show":
                self._clear(entity, plot)
            elif stage == "copy":
                self._hint(entity, score, plot, pattern)
            else:
                self._mark(score, plot, pattern)

    def _set_pads(self, pattern: Pattern) -> None:
        plate, hidden = the(kit.Plate), pattern.stage == "copy"
        for plot, spot in product(every(Plot), SPOTS):
            plot.show(plate, spot, LIT if spot in pattern.spots and not hidden else BLANK, whole=True)
        for entity, _ in entities(Cat):
            esper.delete_entity(entity, immediate=True)
        for spot, marker in enumerate(plate.marked("pad")):
            if spot in pattern.spots and not hidden:
                esper.create_entity(Cat(), kit.Appearance(CAT, floats=True), Position(*marker.place))

    def _clear(self, entity: int, plot: Plot) -> None:
        plot.stomped, plot.done = [], False
        if not plot.is_shared:
            kit.respawn(entity)

    def _hint(self, entity: int, score: Score, plot: Plot, pattern: Pattern) -> None:
        """On shared pads a hint would help everyone, so there it looks like a guess, and is one."""
        for spot in hints(pattern, plot, kit.boost_of(entity)):
            if not plot.is_shared:
                plot.show(the(kit.Plate), spot, HINT)
            elif len(plot.stomped) + 1 < len(pattern.spots):
                toggle(plot, spot, score.seat)

    def _mark(self, score: Score, plot: Plot, pattern: Pattern) -> None:
        right = kit.Tile(seat=score.seat) if plot.is_shared else RIGHT
        for spot in plot.stomped:
            plot.show(the(kit.Plate), spot, right if spot in pattern.spots else WRONG)
        score.points += max(0, sum(1 if spot in pattern.spots else -1 for spot in plot.stomped))


def hints(pattern: Pattern, plot: Plot, boost: int) -> list[int]:
    """On shared pads a big boost gives a second one only now and then, or it would always win."""
    return pattern.spots[: min(boost, 1 + (pattern.number % 3 == 2)) if plot.is_shared else boost]


def toggle(plot: Plot, spot: int, seat: int) -> None:
    if spot in plot.stomped:
        plot.stomped.remove(spot)
    else:
        plot.stomped.append(spot)
    plot.show(the(kit.Plate), spot, kit.Tile(seat=seat) if spot in plot.stomped else BLANK)


class StompTiles(System):
    """A landing makes or unmakes a guess, and a shove loses the latest. A whole pattern earns a bonus."""

    def process(self, tick: Tick) -> None:
        pattern, first = the(Pattern), not the(Pattern).solved
        landed, shoved = ({each.seat for each in tick.seen(kind)} for kind in (kit.Landed, kit.Shoved))
        if pattern.stage != "copy":
            return
        for score, plot, at, tumbling, immune in query(
            Score, Plot, Position, kit.maybe(kit.Tumbling), kit.maybe(kit.Immune)
        ):
            spot = None
            if score.seat in shoved and plot.is_shared and plot.stomped:
                spot = plot.stomped[-1]
            elif score.seat in landed and not tumbling and (plot.is_shared or not immune):
                # A tumble is no jump, and nor is dropping onto a plot from the sky.
                spot = plot.spot_at(at.cell)
            if spot is None or plot.done:
                continue
            toggle(plot, spot, score.seat)
            x, z, y = the(kit.Plate).top_of(plot.middles[spot])
            tick.emit(Stomped(score.seat, x, z, y=y))
            if sorted(plot.stomped) == sorted(pattern.spots):
                plot.done, pattern.solved = True, pattern.solved + 1
                score.points += len(pattern.spots) + first
                tick.emit(Solved(score.seat, at.x, at.z, y=at.y))


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    plate = rules.arena.terrain() if rules.arena else kit.Plate()
    bundles = list((_shared_pads if rules.arena else _own_plots)(plate, seats, dice))
    for plot in (part for bundle in bundles for part in bundle if isinstance(part, Plot)):
        for spot in SPOTS:
            plot.show(plate, spot, BLANK, whole=True)
    yield [plate, Pattern()]
    yield from bundles


def _shared_pads(plate: kit.Plate, seats: int, dice: kit.Dice) -> Iterator[list[object]]:
    pads, each = tuple(marker.cell for marker in plate.marked("pad")), len(RIM) // seats
    for seat, place in enumerate(kit.spread(plate.marked("start"), seats, dice), start=1):
        yield [*kit.buddy(seat, *place), Plot(pads, RIM[(seat - 1) * each : seat * each])]


def _own_plots(plate: kit.Plate, seats: int, dice: kit.Dice) -> Iterator[list[object]]:
    nearest = sorted(PLOTS, key=lambda corner: (abs(corner[1] - 7), abs(corner[0] - 6)))
    for seat, (x, z) in enumerate(kit.shuffled(nearest[:seats], dice), start=1):
        # Beside the plot, so that nobody stands in front of their own pattern.
        yield [
            *kit.buddy(seat, *kit.middle_of((x + 3, z + 2))),
            Plot(tuple(product(range(x, x + 3), range(z, z + 3)))),
        ]
        across, down = kit.middle_of((x + 1, z + 2))
        yield [kit.Appearance(PLOT_MARKER, seat=seat), Position(across, down + 3 * CELL // 4)]


class Mimic(kit.IslandBot):
    """Remembers most of the pattern, and less of a long one. When it has done, it gets in the way."""

    plans = ("racing", "shoving")

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._seen, self._memory = -1, set[int]()

    def is_busy(self, match: kit.Match) -> bool:
        plot = self.mine(match, Plot)
        return match.the(Pattern).stage == "copy" and bool(plot and not plot.done)

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        pattern, plot, boost = match.the(Pattern), self.mine(match, Plot), self.mine(match, kit.Boost)
        if pattern.number != self._seen:
            self._seen, slips = pattern.number, 0.03 + (1 - self.skill.wit) / 2.8
            hinted = hints(pattern, plot, boost.level) if plot and boost else []
            self._memory = {
                spot if spot in hinted or self.random.random() > slips else self.random.choice(SPOTS)
                for spot in pattern.spots
            }
        if pattern.stage != "copy" or not plot:
            return None
        plate, dash = match.the(kit.Plate), self.mine(match, kit.Dash)
        left = [] if plot.done else sorted(self._memory ^ {*plot.stomped})
        guessers = (at for theirs, at in match.query(Plot, Position) if theirs.stomped and not theirs.done)
        rival = min((at for at in guessers if at is not me), key=me.distance_to, default=None)
        if rival and plot.is_shared and dash and not dash.recharging:
            chance = self.plan == "shoving" and me.distance_to(rival) < 3 * CELL
            if chance or (not left and self.clever()):
                return kit.Intent(rival.x, rival.z, "use", 2 * CELL)
        if not left:
            return None
        goal = min((Position(*plate.top_of(plot.middles[spot])) for spot in left), key=me.distance_to)
        if plot.spot_at(goal.cell) == plot.spot_at(me.cell) and me.y > goal.y:  # it is in that jump now
            return kit.Intent(goal.x, goal.z)
        return kit.Intent(goal.x, goal.z, "jump", CELL * 3 // 2 if plot.is_shared else CELL // 2)


GAME = kit.island_game(
    "copycat",
    N_("Copy Cat"),
    goal=N_(
        "Remember where the cats sit, then jump on just those pads. Dash into someone to undo their guess."
    ),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("start with part of the answer"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [SetPatterns(), StompTiles(), kit.Respawn()],
    bot=Mimic,
    arenas=[NC_("arena", "Playroom"), NC_("arena", "Canals"), NC_("arena", "Stairs")],
    items=["banana", "ice", "magnet"],
    twists=["ice", "giants", "wind", "turbo", "swap"],
    earlier={"round_ticks": ticks(66), "tuning": kit.Tuning()},
    genre="calm",
    setting="night",
    tune="prowl",
    sounds={Shown: kit.Cue("meow"), Stomped: kit.Cue("place"), Solved: kit.Cue("gold_taken")},
    feats=[
        kit.Feat(
            "perfect_patterns",
            N_("Elephant"),
            kit.plural("{count} perfect pattern", "{count} perfect patterns"),
            lambda event: event.seat if isinstance(event, Solved) else None,
        )
    ],
)
