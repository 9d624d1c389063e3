"""Makes an arena of a build: an island round it, eight fair starts, and the marks that a game needs."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from math import isqrt
from typing import NamedTuple

from blockbuddies.components.island import CELL, SIDE, Cell, distance_from_middle
from blockbuddies.components.island.tiles import Column
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.steps import Steps
from blockbuddies.island.arena import Arena, Legend
from blockbuddies.island.build_needs import BuildNeeds, MisfitError, Reason
from blockbuddies.island.drawn_arenas import map_and_key, stack_of
from blockbuddies.island.routes import Spot
from blockbuddies.island.rules import ArenaRules
from blockbuddies.island.survey import Region, Survey

MIDDLE = SIDE // 2  # the first column and row past it
MARGIN = 3  # cells of open ground round a build, if the game allows
# The camera's degrees down, the usual one first, and the percent of the floor that may be hidden at each.
PITCHES = {42: 6, 52: 8, 60: 10, 68: 16}
KNEES, HEAD = CELL // 2, CELL * 9 // 8  # which must be seen: at a start or a mark, and anywhere
AROUND = tuple(product((-1, 0, 1), repeat=2))
NUDGES = sorted(AROUND, key=lambda way: abs(way[0]) + abs(way[1]))
MOST_UNEVEN = 5 * CELL // 4  # between the starts' distances from the middle
PAD_SPACING, PAD_STRAY = 4, 3  # cells
STAGE_ROWS = 6  # in front of a backdrop
FOURS = {"bricks": 3, "goal": 2}  # how many sets of four cells get each mark, if not just one

Marks = dict[Cell, str]


def arena_on(survey: Survey, rules: type[ArenaRules], name: str, maker: str) -> Steps[Arena]:
    """Raises MisfitError, with the reason that the ground round the build gives, if no region will do."""
    needs = rules.on_builds
    assert needs
    if needs.backdrop:
        return (yield from _stage(survey, name, maker))
    if max(survey.size) + 2 > needs.sides[-1]:
        reach = range(MIDDLE + 1 - needs.sides[-1] // 2, MIDDLE - 1 + needs.sides[-1] // 2)
        raise _misfit(survey, "wide", (cell for cell in survey.columns if not all(e in reach for e in cell)))
    *inner, outer = yield from survey.regions()
    for region in inner:
        try:
            return (yield from _Site(survey, region, rules, needs).arena(name, maker))
        except MisfitError:
            continue
    return (yield from _Site(survey, outer, rules, needs).arena(name, maker))


class _Layout(NamedTuple):
    hidden: int  # cells at and round the starts
    pitch: int
    side: int
    land: set[Cell]
    floors: Mapping[Cell, int]
    marks: Marks


class _Site:
    """One region of a build, as one game would be played in it."""

    def __init__(self, survey: Survey, region: Region, rules: type[ArenaRules], needs: BuildNeeds) -> None:
        self._survey, self._region, self._rules, self._needs = survey, region, rules, needs
        self._floors: Mapping[Cell, int] = {}  # those of the region that are on the island
        self._pitch = 0

    def arena(self, name: str, maker: str) -> Steps[Arena]:
        """With the starts most in view, then the lowest camera, and then the smallest island."""
        survey, sides = self._survey, self._needs.sides
        if self._region.traps:
            raise _misfit(survey, "trap", self._region.traps)
        misfits, layouts = [], []
        for pitch, side in product(
            PITCHES, [e for e in sides if e >= max(survey.size) + 2 * MARGIN] or sides[-1:]
        ):
            land = _island(survey, side)
            self._floors = {cell: y for cell, y in self._region.floors.items() if cell in land}
            self._pitch = pitch
            yield
            try:
                self._require_reach(land)
                yield from self._require_view(land)
                marks = yield from self._marks(side)
            except MisfitError as misfit:
                misfits.append(misfit)
                continue
            hidden = sum(self._hidden_round(cell) for cell, mark in marks.items() if mark == "start")
            layouts.append(_Layout(hidden, pitch, side, land, self._floors, marks))
            if not hidden:
                break
        if not layouts:
            raise misfits[-1]
        _, pitch, side, land, floors, marks = min(layouts, key=lambda each: each.hidden)
        marks = dict.fromkeys(land - floors.keys() - self._region.flooded, "scenery") | marks
        grounds = {cell: _ground(cell, land, self._region) for cell in land}
        square = range(MIDDLE - side // 2, MIDDLE + side // 2)
        drawn = yield from _drawn(survey.columns, grounds, marks, square, square)
        usual = pitch == min(PITCHES) and max(floors.values()) <= 2 * CELL
        return Arena(name, *drawn, maker=maker, pitch=0 if usual else pitch)

    def _require_reach(self, land: set[Cell]) -> None:
        across, down = zip(*self._region.floors or land, strict=True)
        box = product(range(min(across), max(across) + 1), range(min(down), max(down) + 1))
        arena = land.intersection(box) - self._region.flooded
        if len(self._floors) * 100 < self._needs.reachable * len(arena):
            raise _misfit(self._survey, "steep", arena - self._floors.keys())

    def _require_view(self, land: set[Cell]) -> Steps[None]:
        spots, covers = [spot for spot in self._region.spots if spot.cell in land], []
        for number, spot in enumerate(spots):
            if cover := self._survey.cover(spot, HEAD, self._pitch):
                covers.append(cover)
            if number % 50 == 0:
                yield
        if len(covers) * 100 > PITCHES[self._pitch] * len(spots):
            raise _misfit(self._survey, "hidden", covers)

    def _marks(self, side: int) -> Steps[Marks]:
        marks = dict.fromkeys((yield from self._starts(side)), "start")
        if self._needs.pads:
            marks |= dict.fromkeys((yield from self._pads(marks)), self._needs.pads)
        # The same after a quarter turn, so that they favour no start. The nearest to the middle come first.
        fours, starts = [], list(marks)
        quarter = range(MIDDLE, MIDDLE + side // 2)
        for cell in sorted(product(quarter, quarter), key=distance_from_middle):
            four = _quarter_turns(cell)
            if all(self._suits_a_mark(each) and min(_apart(each, e) for e in starts) > 1 for each in four):
                fours.append(four)
            yield
        for mark in (*self._rules.marks, "item"):
            if mark != self._needs.pads:
                if not fours and mark != "item":
                    raise _misfit(self._survey, "crowded", self._built_near([(MIDDLE, MIDDLE)], 4))
                count = FOURS.get(mark, 1)
                marks |= {cell: mark for four in fours[:count] for cell in four}
                del fours[:count]
        return marks

    def _starts(self, side: int) -> Steps[list[Cell]]:
        """The widest ring of eight that are on one level. Each may be a cell from its place."""
        rings = [_ring(far) for far in range(side // 2 - 2, 2, -1)]
        rings = [ring for ring in rings if self._is_within(ring[0])]
        for ring in rings:
            near = [[(x + dx, z + dz) for dx, dz in NUDGES] for x, z in ring]
            roomy = [[cell for cell in cells if self._suits_a_start(cell)] for cells in near]
            yield
            in_view = [sorted(cells, key=self._hidden_round) for cells in roomy]
            for level, choices in product(sorted({self._floors[e] for e in roomy[0]}), (in_view, roomy)):
                starts = [next((e for e in cells if self._floors[e] == level), None) for cells in choices]
                if _is_fair(found := [cell for cell in starts if cell]):
                    return found
            yield
        covers = [self._cover(cell) for cell in rings[0] if self._is_level(cell)]
        if any(covers):
            raise _misfit(self._survey, "hidden", self._built_near([cell for cell in covers if cell], 1))
        raise _misfit(self._survey, "crowded", self._built_near(rings[0], 1))

    def _pads(self, starts: Marks) -> Steps[list[Cell]]:
        pads: list[Cell] = []
        strays = sorted(
            product(range(-PAD_STRAY, PAD_STRAY + 1), repeat=2), key=lambda e: e[0] ** 2 + e[1] ** 2
        )
        for x, z in product(range(MIDDLE - PAD_SPACING, MIDDLE + PAD_SPACING + 1, PAD_SPACING), repeat=2):
            free = (
                cell
                for cell in ((x + dx, z + dz) for dx, dz in strays)
                if self._is_level(cell) and self._suits_a_mark(cell)
                if all(_apart(cell, pad) >= 3 for pad in pads) and all(_apart(cell, e) >= 2 for e in starts)
            )
            if not (pad := next(free, None)):
                raise _misfit(self._survey, "crowded", self._built_near([(x, z)], PAD_STRAY))
            pads.append(pad)
            yield
        return pads

    def _suits_a_start(self, cell: Cell) -> bool:
        across, down = (2 * each + 1 - SIDE for each in cell)
        longer = max(abs(across), abs(down))
        inward = cell[0] - round(2 * across / longer), cell[1] - round(2 * down / longer)
        if not (self._is_level(cell) and self._is_within(cell)):
            return False
        clear = not self._needs.step_in or self._floors.get(inward) == self._floors[cell]
        return clear and not self._cover(cell)

    def _suits_a_mark(self, cell: Cell) -> bool:
        low = cell in self._floors and self._floors[cell] <= self._needs.highest * CELL
        return low and self._is_flat(cell) and self._is_within(cell) and not self._cover(cell)

    def _is_level(self, cell: Cell) -> bool:
        """With the cells all round it."""
        around = [(cell[0] + dx, cell[1] + dz) for dx, dz in AROUND]
        level = cell in self._floors and all(self._floors.get(e) == self._floors[cell] for e in around)
        return level and all(map(self._is_flat, around))

    def _is_flat(self, cell: Cell) -> bool:
        top = self._survey.terrain.solids(cell)[-1]
        return not top.falls and top.half_x == top.half_z == CELL // 2

    def _is_within(self, cell: Cell) -> bool:
        return 2 * distance_from_middle(cell) <= self._needs.within * CELL

    def _cover(self, cell: Cell) -> Cell | None:
        return self._survey.cover(Spot(cell, self._floors[cell]), KNEES, self._pitch)

    def _hidden_round(self, start: Cell) -> int:
        """How many cells of the floor at and beside a start are hidden. A game may put a base there."""
        spots = (Spot((start[0] + dx, start[1] + dz), self._floors[start]) for dx, dz in AROUND)
        return sum(bool(self._survey.cover(spot, 0, self._pitch)) for spot in spots)

    def _built_near(self, cells: Sequence[Cell], reach: int) -> list[Cell]:
        return [each for each in self._survey.columns if any(_apart(each, cell) <= reach for cell in cells)]


def _stage(survey: Survey, name: str, maker: str) -> Steps[Arena]:
    front = max(z for _, z in survey.columns) + 1
    rows, columns = range(front - survey.size[1], front + STAGE_ROWS), range(-3, SIDE + 3)
    grounds = {(x, z): "sand" if front < z < rows[-1] else "grass" for x, z in product(columns, rows)}
    marks = {(MIDDLE - MOST_PLAYERS // 2 + number, front + 2): "start" for number in range(MOST_PLAYERS)}
    return Arena(name, *(yield from _drawn(survey.columns, grounds, marks, columns, rows)), maker=maker)


def _drawn(
    built: Mapping[Cell, Column], grounds: Mapping[Cell, str], marks: Marks, columns: range, rows: range
) -> Steps[tuple[str, dict[str, Legend]]]:
    legends = {}
    for number, (cell, ground) in enumerate(grounds.items()):
        legends[cell] = Legend(ground, stack_of(built.get(cell, ())), marks.get(cell, ""))
        if number % 100 == 0:
            yield
    drawn = map_and_key(legends, columns, rows)
    yield
    return drawn


def _island(survey: Survey, side: int) -> set[Cell]:
    """A square with round corners, which leaves a way all round the build."""
    square = range(MIDDLE - side // 2, MIDDLE + side // 2)
    across, down = (range((SIDE - each) // 2 - 2, (SIDE + each) // 2 + 2) for each in survey.size)
    return {
        (x, z)
        for x, z in product(square, square)
        if distance_from_middle((x, z)) <= (side + 3) * CELL // 2 or (x in across and z in down)
    }


def _ground(cell: Cell, land: set[Cell], region: Region) -> str:
    if cell in region.flooded:
        return "water"
    return "grass" if all((cell[0] + dx, cell[1] + dz) in land for dx, dz in AROUND) else "sand"


def _ring(far: int) -> list[Cell]:
    """Eight cells in order round the middle, all equally far from it and nearly so from each other."""
    aside = round((far + 0.5) * 0.414 - 0.5)
    pair = _quarter_turns((MIDDLE + far, MIDDLE + aside)), _quarter_turns((MIDDLE + aside, MIDDLE + far))
    return [cell for two in zip(*pair, strict=True) for cell in two]


def _quarter_turns(cell: Cell) -> list[Cell]:
    (x, z), last = cell, SIDE - 1
    return [(x, z), (last - z, x), (last - x, last - z), (z, last - x)]


def _is_fair(ring: Sequence[Cell]) -> bool:
    if len(ring) < MOST_PLAYERS:
        return False
    radii = [distance_from_middle(cell) for cell in ring]
    gaps = [
        isqrt(100 * ((x - other_x) ** 2 + (z - other_z) ** 2))
        for (x, z), (other_x, other_z) in zip(ring, (*ring[1:], ring[0]), strict=True)
    ]
    return max(radii) - min(radii) <= MOST_UNEVEN and 2 * max(gaps) <= 3 * min(gaps)


def _apart(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _misfit(survey: Survey, reason: Reason, cells: Iterable[Cell]) -> MisfitError:
    return MisfitError(reason, survey.on_the_plot(list(cells) or survey.columns))
