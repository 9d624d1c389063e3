"""Copy Cat: remember a pattern, and stomp it into your own plot."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from random import Random

from blockbuddies.kit import (
    CELL,
    N_,
    Announcement,
    Appearance,
    Boost,
    Box,
    Bundle,
    Cell,
    Clock,
    Cue,
    Dice,
    Duration,
    Event,
    Feat,
    Immune,
    Intent,
    IslandBot,
    IslandEvent,
    IslandRules,
    Landed,
    Match,
    Plate,
    Position,
    Score,
    Shape,
    Sparkled,
    System,
    Tick,
    Tile,
    Tumbling,
    boost_of,
    buddy,
    entities,
    island_game,
    middle_of,
    plural,
    query,
    respawn,
    shuffled,
    the,
    ticks,
)

PLOT_MARKER = Shape((Box((0, 0.1, 0), (1.6, 0.2, 0.34), None, 0.1),))  # in its owner's colour
PLOTS = [(x, z) for z, x in product((2, 7, 12), (1, 6, 11)) if (x, z) != (6, 7)]  # the far left cell of each
SPOTS = list(product(range(3), range(3)))  # within a plot
BLANK, RIGHT, WRONG, HINT = Tile("white"), Tile("mint"), Tile("berry", cracks=3), Tile("sand")
SIZES = (2, 3, 3, 4, 4, 5)  # of each round's pattern
SHOW_PERCENT, MARK_PERCENT = 20, 87  # how far through a round the pattern goes, and the marks come


class Rules(IslandRules, frozen=True, kw_only=True):
    round_ticks: Duration = ticks(66)  # of all six


@dataclass(slots=True)
class Pattern:
    spots: list[Cell] = field(default_factory=list)
    number: int = -1
    stage: str = ""  # show, copy or mark
    solved: int = 0  # how many have it


@dataclass(slots=True)
class Plot:
    corner: Cell
    stomped: list[Cell] = field(default_factory=list)
    done: bool = False

    def cell(self, spot: Cell) -> Cell:
        return self.corner[0] + spot[0], self.corner[1] + spot[1]


class Shown(Event):
    pass


class Stomped(IslandEvent):
    pass


class Solved(Sparkled):
    pass


class SetPatterns(System):
    """Shows a pattern in every plot, hides it, and then marks what each has made of it."""

    def process(self, tick: Tick) -> None:
        clock, pattern = the(Clock), the(Pattern)
        number, percent = divmod(clock.elapsed * len(SIZES) * 100 // clock.length, 100)
        stage = "show" if percent < SHOW_PERCENT else "copy" if percent < MARK_PERCENT else "mark"
        if stage == "copy":
            seconds = -((percent - MARK_PERCENT) * clock.length // len(SIZES) // 100 // ticks(1))
            left = N_("{seconds}s", seconds=seconds)  # or it would read as a count of tiles
            the(Announcement).text = N_("Jump on the same tiles! {seconds}", seconds=left)
        if (number, stage) == (pattern.number, pattern.stage):
            return
        pattern.number, pattern.stage = number, stage
        the(Announcement).text = {"show": N_("Remember!"), "mark": ""}.get(stage, the(Announcement).text)
        if stage == "show":
            pattern.spots, pattern.solved = shuffled(SPOTS, the(Dice))[: SIZES[number]], 0
            tick.emit(Shown())
        for entity, (score, plot) in entities(Score, Plot):
            if stage == "show":
                plot.stomped, plot.done = [], False
                respawn(entity)
                tiles = dict.fromkeys(pattern.spots, Tile(seat=score.seat))
            elif stage == "copy":
                tiles = dict.fromkeys(pattern.spots[: boost_of(entity)], HINT)
            else:
                tiles = {spot: RIGHT if spot in pattern.spots else WRONG for spot in plot.stomped}
                score.points += max(0, 2 * list(tiles.values()).count(RIGHT) - len(tiles))
                tiles = dict.fromkeys(pattern.spots, HINT) | tiles  # those that were missed
            the(Plate).tiles |= {plot.cell(spot): tiles.get(spot, BLANK) for spot in SPOTS}


class StompTiles(System):
    """A landing in their own plot turns a tile on or off. A whole pattern earns a bonus."""

    def process(self, tick: Tick) -> None:
        pattern, landings = the(Pattern), {each.seat: each for each in tick.seen(Landed)}
        first = not pattern.solved
        if pattern.stage != "copy":
            return
        # Dropping in or being shoved is no jump.
        for score, plot, at in query(Score, Plot, Position, without=(Tumbling, Immune)):
            spot = (at.cell[0] - plot.corner[0], at.cell[1] - plot.corner[1])
            if score.seat not in landings or spot not in SPOTS or plot.done:
                continue
            plot.stomped = sorted({*plot.stomped} ^ {spot})
            the(Plate).tiles[at.cell] = Tile(seat=score.seat) if spot in plot.stomped else BLANK
            tick.emit(Stomped(score.seat, at.x, at.z))
            if plot.stomped == sorted(pattern.spots):
                plot.done, pattern.solved = True, pattern.solved + 1
                score.points += len(pattern.spots) + first
                tick.emit(Solved(score.seat, at.x, at.z))


def spawn(rules: Rules, seats: int, dice: Dice) -> Iterator[Bundle]:
    plate, nearest = Plate(), sorted(PLOTS, key=lambda corner: (abs(corner[1] - 7), abs(corner[0] - 6)))
    yield [plate, Pattern()]
    for seat, corner in enumerate(shuffled(nearest[:seats], dice), start=1):
        plot = Plot(corner)
        plate.tiles |= {plot.cell(spot): BLANK for spot in SPOTS}
        # Beside the plot, so that nobody stands in front of their own pattern.
        yield [*buddy(seat, *middle_of(plot.cell((3, 2)))), plot]
        x, z = middle_of(plot.cell((1, 2)))
        yield [Appearance(PLOT_MARKER, seat=seat), Position(x, z + 3 * CELL // 4)]


class Mimic(IslandBot):
    """Remembers most of the pattern, and less of a long one."""

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._seen, self._memory = -1, set[Cell]()

    def decide(self, match: Match, me: Position) -> Intent | None:
        pattern, plot, boost = match.the(Pattern), self.mine(match, Plot), self.mine(match, Boost)
        if pattern.number != self._seen:
            self._seen, slips = pattern.number, 0.04 + (1 - self.skill.wit) / 2.6
            sure = pattern.spots[: boost.level if boost else 0]
            self._memory = {
                spot if spot in sure or self.random.random() > slips else self.random.choice(SPOTS)
                for spot in pattern.spots
            }
        if pattern.stage != "copy" or not plot or plot.done:
            return None
        left = [Position(*middle_of(plot.cell(spot))) for spot in sorted(self._memory ^ {*plot.stomped})]
        if not left:
            return None
        goal = min(left, key=me.distance_to)
        return Intent(goal.x, goal.z, "" if me.y else "jump", CELL // 2)


GAME = island_game(
    "copycat",
    N_("Copy Cat"),
    goal=N_("Remember the pattern, then jump on just those tiles."),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("part of the pattern stays as a hint"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [SetPatterns(), StompTiles()],
    bot=Mimic,
    setting="night",
    tune="tiptoe",
    sounds={Shown: Cue("meow"), Stomped: Cue("place"), Solved: Cue("gold_taken")},
    feats=[
        Feat(
            "perfect_patterns",
            N_("Elephant"),
            plural("{count} perfect pattern", "{count} perfect patterns"),
            lambda event: event.seat if isinstance(event, Solved) else None,
        )
    ],
)
