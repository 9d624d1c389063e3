"""A player's course as the arena of Course Race, if its bots can run it."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from blockbuddies.components.island import CELL, Cell, Position, Terrain, Tile
from blockbuddies.components.island.courses import CourseMap
from blockbuddies.components.island.race import Finished
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.commands import Command
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.language import N_
from blockbuddies.core.names import clean
from blockbuddies.core.steps import Steps
from blockbuddies.core.tick import ticks
from blockbuddies.games import race
from blockbuddies.island.arena import FACINGS, Arena, Legend
from blockbuddies.island.course_map import mapping
from blockbuddies.island.drawn_arenas import map_and_key, stack_of
from blockbuddies.island.toys import TOYS, place_toys

RACE = race.GAME.id
SHORTEST, GRID_REACH, ITEM_EVERY = 120, 3, 10  # tenths of a cell, cells, and legs of the way
PROOF_TICKS, TICKS_A_STEP = ticks(26), 4
RUN_TICKS = ticks(30)  # for each race, since a player's course may be longer than the game's own

Marks = dict[Cell, tuple[str, int]]  # with the way that each faces


def finding_race_rules(
    terrain: Terrain, name: str, maker: str, setting: str = "", code: str = ""
) -> Steps[Mapping[str, object]]:
    """The rules of a race on a terrain with one `start` and one `goal`, whose toys are not yet set.

    Marks that a race does not know are left out. ValueError tells a player why it cannot be one.
    `core.steps.finished` does all the steps at once.
    """
    starts, goals = terrain.marked("start"), terrain.marked("goal")
    if len(starts) != 1 or len(goals) != 1 or starts[0].cell == goals[0].cell:
        raise ValueError(N_("A race needs a start and a finish"))
    kept = (marker for marker in terrain.markers if marker.kind in ("checkpoint", *TOYS))
    marks = {
        each.cell: (each.kind, each.turn) for each in (*kept, *starts, *goals) if terrain.solids(each.cell)
    }
    names = clean(name, 40) or "?", clean(maker), setting
    draft = yield from _arena(terrain, marks, *names)
    course, laid = yield from _mapped(draft)
    start = laid.marked("start")[0] if laid.marked("start") else None
    first = start and course.under(Position(*start.place))
    if not (start and first):
        raise ValueError(N_("Bots find no way to the finish"))
    if first.left < SHORTEST:
        raise ValueError(N_("It is too short for a race"))
    shift = starts[0].cell[0] - start.cell[0], starts[0].cell[1] - start.cell[1]  # an arena is centered
    ways = {"item": [each.cell for each in course.way_from(first)[ITEM_EVERY:-3:ITEM_EVERY]]}
    for mark, cells in (ways | {"start": _grid(course, laid, start.cell, first.left)}).items():
        for x, z in cells:
            marks.setdefault((x + shift[0], z + shift[1]), (mark, 0))
    arena = yield from _arena(terrain, marks, *names)
    yield from _mapped(arena)  # so that the match need not
    yield from _prove(race.Rules(arena=arena, item_ticks=0, run_ticks=RUN_TICKS))
    return {"arena": replace(arena, code=code), "run_ticks": RUN_TICKS}


def _arena(terrain: Terrain, marks: Marks, name: str, maker: str, setting: str) -> Steps[Arena]:
    legends = {}
    for number, cell in enumerate(terrain.cells()):
        ground, column = terrain.tiles.get(cell, Tile(hole=True)), terrain.columns.get(cell, ())
        if column or not ground.hole:
            mark, turn = marks.get(cell, ("", 0))
            paint = "water" if ground.hole else ground.paint or "grass"
            legends[cell] = Legend(paint, stack_of(column), mark, FACINGS[turn])
        if number % 100 == 0:
            yield
    across, down = (range(min(each), max(each) + 1) for each in zip(*legends, strict=True))
    if len(across) > race.Rules.widest:
        raise ValueError(N_("It is too long for a race"))
    drawn = map_and_key(legends, across, down)
    yield
    return Arena(name, *drawn, setting=setting, maker=maker)  # type: ignore[arg-type]


def _mapped(arena: Arena) -> Steps[tuple[CourseMap, Terrain]]:
    yield
    place_toys(terrain := arena.terrain())
    yield
    return (yield from mapping(terrain)), terrain


def _grid(course: CourseMap, terrain: Terrain, start: Cell, left: int) -> list[Cell]:
    """Free cells near the start and about as high, which are the most nearly as far from the finish."""
    taken, height = {marker.cell for marker in terrain.markers} - {start}, terrain.top_of(start)[2]
    near = [
        (2 * abs(each.left - left) + 5 * apart, cell)
        for cell in course.footholds.keys() - taken
        if (apart := max(abs(cell[0] - start[0]), abs(cell[1] - start[1]))) <= GRID_REACH
        if (each := course.under(Position(*terrain.top_of(cell)))) and abs(each.y - height) <= CELL
    ]
    if len(near) < MOST_PLAYERS:
        raise ValueError(N_("The start has no room for eight"))
    return [cell for _, cell in sorted(near)[:MOST_PLAYERS]]


def _prove(rules: race.Rules) -> Steps[None]:
    """One of two hard bots must finish, with time to spare."""
    mode = race.GAME.mode(DEFAULT_MODE)
    bots = [mode.bot(seat, "hard", Random(seat)) for seat in (1, 2)]
    yield
    with mode.start(rules, 0, len(bots)) as match:
        for tick in range(rules.count_in_ticks + PROOF_TICKS):
            if tick % TICKS_A_STEP == 0:
                yield
            commands: list[Command] = [command for bot in bots for command in bot.think(match)]
            match.step(commands)
            if match.every(Finished):
                return
    raise ValueError(N_("Bots cannot finish it in time"))
