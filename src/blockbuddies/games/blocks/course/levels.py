"""A course as a level of the adventure, and a level as a course."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import cast

from msgspec.structs import replace

from blockbuddies.components.island import HOLE, Cell, Terrain, Tile
from blockbuddies.core.commands import Command
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import DEFAULT_MODE, HUMAN
from blockbuddies.core.language import N_
from blockbuddies.core.names import clean
from blockbuddies.core.pieces import CUBE
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND, ticks
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.level import OWN, ROOM, SEATS, Challenge, Level, Rules
from blockbuddies.games.adventure.parts import Tally
from blockbuddies.games.blocks.course.courses import LONGEST_RUN_TICKS, MOST_PRESSES, Course, Run
from blockbuddies.games.blocks.course.plot import CHECKPOINT, DEPTH, GOAL, MARKS, START, TURNED
from blockbuddies.games.blocks.course.rows import PieceRow, ToyRow
from blockbuddies.island.arena import FACINGS, Legend
from blockbuddies.island.drawn_arenas import map_and_key, stack_of
from blockbuddies.session import Playback
from blockbuddies.storage.replays import Replay

TUNES = {
    "day": "island",
    "sunset": "reef",
    "winter": "tiptoe",
    "night": "space",
    "volcano": "volcano",
    "bath": "bubbles",
}
WIRED = ("gate", "bridge", "switch", "dock", "bulb")
LONGEST_RENEWED = ticks(90)  # since trying a run takes a moment
NO_LAND = N_("There is nothing to stand on yet.")
NO_START = N_("It needs a start.")
NO_FLAG = N_("It needs a finishing flag.")


class Layout:
    """A course's map, which has only the rooms and the rows that it uses."""

    def __init__(self, course: Course) -> None:
        self.course = course
        stacks: dict[Cell, dict[int, Tile]] = defaultdict(dict)
        for x, y, z, color, piece, turn in course.pieces:
            stacks[x, z][y] = Tile("" if color == "grass" else color, piece=piece, turn=turn)
        self._legends = {cell: _legend(stack) for cell, stack in stacks.items()}
        self._toys: dict[Cell, list[ToyRow]] = defaultdict(list)
        for toy in course.toys:
            if toy[:2] in stacks:
                self._toys[toy[:2]].append(toy)
        if not stacks:
            raise UserError(NO_LAND)
        xs, zs = zip(*stacks, strict=True)
        self._columns = range(min(xs) // ROOM * ROOM, max(xs) // ROOM * ROOM + ROOM)
        self._rows = range(min(zs), max(zs) + 1)

    def find(self, mark: str) -> Cell | None:
        return next(
            (cell for cell, toys in self._toys.items() if any(toy.mark == mark for toy in toys)), None
        )

    def lacks(self) -> list[str]:
        return [words for mark, words in ((START, NO_START), (GOAL, NO_FLAG)) if not self.find(mark)]

    def has_a_lone_gate(self) -> bool:
        colors = {
            (row.x, row.z): row.color for row in self.course.pieces
        }  # of the highest, which is the last
        found = {
            (toy.mark in ("gate", "bridge"), toy.x // ROOM, colors.get(toy[:2]))
            for toy in self.course.toys
            if toy.mark in WIRED
        }
        return not self.find("boss") and any(
            is_gate and (False, *place) not in found for is_gate, *place in found
        )

    def level(self) -> Level:
        course, legends, added = self.course, dict(self._legends), self._missing_checkpoints()
        for cell in self._toys.keys() | added:
            toys = self._toys.get(cell, [])
            marks = [toy.mark for toy in toys] + [CHECKPOINT] * (cell in added)
            turn = next((toy.turn for toy in sorted(toys, key=lambda toy: toy.mark not in TURNED)), 0)
            legends[cell] = Legend(legends[cell].ground, legends[cell].stack, " ".join(marks), FACINGS[turn])
        drawing, key = map_and_key(legends, self._columns, self._rows)
        best = course.best
        challenge = Challenge("seconds", best.ticks // TICKS_PER_SECOND) if best else Challenge()
        name = clean(course.name, 40) or "?"
        return Level(name, drawing, key, course.setting, tune=TUNES[course.setting], challenge=challenge)  # type: ignore[arg-type]

    def rules(self, present: Iterable[int], near: Cell | None = None) -> Rules:
        """The run begins at the start, or on the land that is nearest to a place."""
        level, (x, z) = self.level(), near or self.find(START) or (0, 0)
        if near or not self.find(START):
            x, z = min(self._plain() or self._legends, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - z))
        start = level.cell(x - self._columns[0] + 1, z - self._rows[0] + 1)
        return Rules(
            round_ticks=LONGEST_RUN_TICKS, level=OWN, course=level, present=tuple(present), start=start
        )

    def straight_for_the_flag(self) -> str:
        """A solution for a bot, which gets there only if that takes no building."""
        x, z = self.find(GOAL) or (0, 0)
        return f"{max(1, x - self._columns[0] + 1)} {max(1, z - self._rows[0] + 1)}"

    def _plain(self) -> list[Cell]:
        """Those that are safe to be set down on."""
        harmless = (START, CHECKPOINT, "coin", "brick")
        return sorted(
            cell for cell in self._legends if all(toy.mark in harmless for toy in self._toys.get(cell, ()))
        )

    def _missing_checkpoints(self) -> set[Cell]:
        """A room that has none gets one where it is nearest to the start, and low rather than high."""
        start_x, start_z = self.find(START) or (0, DEPTH // 2)
        served = {
            x // ROOM for (x, _), toys in self._toys.items() if any(toy.mark == CHECKPOINT for toy in toys)
        }

        def remoteness(cell: Cell) -> tuple[bool, int]:
            steps = 4 * abs(cell[0] - start_x) + abs(cell[1] - start_z)
            return cell != (start_x, start_z), steps + 3 * len(self._legends[cell].stack)

        nearest = {cell[0] // ROOM: cell for cell in sorted(self._plain(), key=remoteness, reverse=True)}
        return {cell for room, cell in nearest.items() if room not in served}


def _legend(stack: dict[int, Tile]) -> Legend:
    """The ground has no shape, so any piece in the lowest layer counts as a cube."""
    ground = stack.get(0)
    column = [stack.get(y, HOLE) for y in range(1, max(stack) + 1)]
    if not ground and not Terrain(tiles={}, columns={(0, 0): tuple(column)}).solids((0, 0)):
        ground = Tile()  # or a toy on a floating flower would have nothing to stand on
    return Legend((ground.paint or "grass") if ground else "water", stack_of(column))


def course_from(arena: Level, name: str) -> Course:
    """It starts at the leftmost start, or else the leftmost checkpoint."""
    terrain, (left, top) = arena.terrain(), arena.corner
    top -= (DEPTH - len(arena.map.split())) // 2
    start = min(terrain.marked(START) or terrain.marked(CHECKPOINT), key=lambda each: each.cell, default=None)
    pieces = [
        PieceRow(
            x - left, y, z - top, tile.paint or "grass", tile.piece, tile.turn if tile.piece != CUBE else 0
        )
        for (x, z), ground in terrain.tiles.items()
        for y, tile in enumerate((ground, *terrain.columns.get((x, z), ())))
        if not tile.hole
    ]
    toys = [
        ToyRow(each.cell[0] - left, each.cell[1] - top, START if each == start else each.kind, each.turn)
        for each in terrain.markers
        if each == start or (each.kind in MARKS and each.kind != START)
    ]
    return Course(name=name, setting=arena.setting or "day", pieces=tuple(pieces), toys=tuple(toys))


def run_of(course: Course, replay: Replay) -> Run | None:
    """None if it is too long to keep."""
    rules = cast(Rules, replay.setup.rules)
    waits = (later - earlier for earlier, later in pairwise([0, *(tick for tick, _ in replay.commands)]))
    presses = tuple(
        (wait, each.seat, each.action) for wait, (_, each) in zip(waits, replay.commands, strict=True)
    )
    return (
        Run(course.layout, replay.ticks or 0, rules.present, presses)
        if len(presses) <= MOST_PRESSES
        else None
    )


def replay_of(course: Course, run: Run) -> Replay:
    seats = max([1, *run.present, *(seat for _, seat, _ in run.presses)])
    setup = Setup(ADVENTURE, DEFAULT_MODE, (HUMAN,) * min(seats, SEATS), 0, Layout(course).rules(run.present))
    times = accumulate(wait for wait, _, _ in run.presses)
    commands = [
        (tick, Command(seat, action)) for tick, (_, seat, action) in zip(times, run.presses, strict=True)
    ]
    return Replay(setup, commands, run.ticks)


def reaches_the_flag(course: Course, run: Run) -> bool:
    with Playback(replay_of(course, run)) as session:
        session.run()
        return session.match.the(Tally).finished and session.match.ticks == run.ticks


def renewed(course: Course) -> Run | None:
    """Its outdated run, if that still ends at the flag just as it did."""
    if not course.run or course.best or course.run.ticks > LONGEST_RENEWED or not course.pieces:
        return None
    run = replace(course.run, layout=course.layout)
    return run if not Layout(course).lacks() and reaches_the_flag(course, run) else None
