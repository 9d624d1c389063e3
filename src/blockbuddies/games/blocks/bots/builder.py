"""A bot that builds small models, and takes the rival's blocks when they are near enough to pay."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from blockbuddies.components.blocks import WIDTH, Block, Cursor, distance
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.games.blocks.bots.models import MODELS, Model
from blockbuddies.games.blocks.state import blocks_of, cursor_of
from blockbuddies.systems.blocks.input import STEPS, stepped

SITES_CONSIDERED = 24
CROWDING_COST = 6  # presses that a bot will walk to avoid building beside one more column
RECOLOR_COST = 1.5  # a little over its one press, so that a colour is finished first
SIDE_PAINTS = (("sky", "mint"), ("sun", "berry"), ("mint", "sun"), ("berry", "sky"))
CLIMB_COST = 0.2  # breaks ties downwards, so that models grow from the ground


@dataclass(frozen=True)
class Skill:
    presses_per_second: float
    dawdling: float  # the share of presses spent on an aimless step
    claim_reach: int  # how many steps it will take for a rival's block


SKILLS = {
    "easy": Skill(presses_per_second=2, dawdling=0.33, claim_reach=0),
    "normal": Skill(presses_per_second=4, dawdling=0.08, claim_reach=1),
    "hard": Skill(presses_per_second=6, dawdling=0, claim_reach=3),
}


def paints_of(seat: int) -> dict[str, str]:
    """Two colours that suit a seat's own, so that in a contest its models are plainly its side's."""
    main, second = SIDE_PAINTS[seat - 1]
    return {"berry": main, "sky": main, "sun": second, "mint": second}


def step_towards(here: Cell, target: Cell) -> str:
    return min(STEPS, key=lambda step: distance(stepped(here, step), target))


class PressTimer:
    """Spaces presses out, as unevenly as a person would."""

    def __init__(self, presses_per_second: float, random: Random) -> None:
        self.ticks_per_press = TICKS_PER_SECOND / presses_per_second
        self._random = random
        self._next_press = self._pause()

    def due(self, tick: int) -> bool:
        """Whether to press on this tick. Ask once on each."""
        if tick < self._next_press:
            return False
        self._next_press += self._pause()
        return True

    def _pause(self) -> float:
        return self.ticks_per_press * self._random.uniform(0.7, 1.3)


class Mason:
    """Builds its plan press by press, and picks a model of its own when that is done."""

    def __init__(self, random: Random, paints: Mapping[str, str], may_claim: bool = True) -> None:
        """`paints` takes the place of a model's own colours."""
        self._may_claim = may_claim
        self.plan: Model = {}
        self._random, self._paints = random, paints

    def next_action(self, cursor: Cursor, blocks: Mapping[Cell, Block]) -> str:
        self.plan = {cell: color for cell, color in self.plan.items() if cell not in blocks}
        if not self.plan:
            planned = self._new_plan(cursor.cell, blocks)
            self.plan = {
                cell: color for cell, color in planned.items() if self._may_claim or cell not in blocks
            }
        if not self.plan:
            return self._random.choice(list(STEPS))

        def effort(cell: Cell) -> float:
            recoloring = self.plan[cell] != cursor.color
            return distance(cursor.cell, cell) + RECOLOR_COST * recoloring + CLIMB_COST * cell[1]

        target = min(self.plan, key=effort)
        if target != cursor.cell:
            return step_towards(cursor.cell, target)
        return "place" if self.plan[target] == cursor.color else self.plan[target]

    def _new_plan(self, here: Cell, blocks: Mapping[Cell, Block]) -> Model:
        """Some model, on a site that is near and has room round it."""
        built_on = {(x, z) for x, _, z in blocks}

        def cost(site: Model) -> int:
            around = {(x + dx, z + dz) for x, _, z in site for dx in (-1, 0, 1) for dz in (-1, 0, 1)}
            return CROWDING_COST * len(around & built_on) + min(distance(here, cell) for cell in site)

        model = self._random.choice(MODELS)
        return min((self._somewhere(model) for _ in range(SITES_CONSIDERED)), key=cost)

    def _somewhere(self, model: Model) -> Model:
        left = self._random.randrange(WIDTH - max(x for x, _, _ in model))
        back = self._random.randrange(WIDTH - max(z for _, _, z in model))
        return {(left + x, y, back + z): self._paints.get(color, color) for (x, y, z), color in model.items()}


class Builder:
    def __init__(self, seat: int, skill: str, random: Random, contest: bool = True) -> None:
        self._seat = seat
        self._skill = SKILLS[skill]
        self._claim_reach = self._skill.claim_reach if contest else 0  # what a person built is theirs
        self._random = random
        self._pace = PressTimer(self._skill.presses_per_second, random)
        self._mason = Mason(random, paints_of(seat) if contest else {}, may_claim=contest)
        # Each cell is claimed only once, or two bots would trade one block for the whole round.
        self._claimed: set[Cell] = set()

    def think(self, match: Match) -> list[Command]:
        if not self._pace.due(match.ticks):
            return []
        cursor = cursor_of(match, self._seat)
        return [Command(self._seat, self._choose(cursor, blocks_of(match)))]

    def _choose(self, cursor: Cursor, blocks: Mapping[Cell, Block]) -> str:
        if self._random.random() < self._skill.dawdling:
            return self._random.choice(list(STEPS))
        if prey := self._prey(cursor, blocks):
            if prey != cursor.cell:
                return step_towards(cursor.cell, prey)
            self._claimed.add(prey)
            return "place"
        return self._mason.next_action(cursor, blocks)

    def _prey(self, cursor: Cursor, blocks: Mapping[Cell, Block]) -> Cell | None:
        """A claim swings the score by two, so it is worth a longer walk than a new block."""
        if not self._claim_reach:
            return None
        rivals = (cell for cell, block in blocks.items() if block.owner != self._seat)
        fresh = (cell for cell in rivals if cell not in self._claimed)
        nearest = min(fresh, key=lambda cell: distance(cursor.cell, cell), default=None)
        return nearest if nearest and distance(cursor.cell, nearest) <= self._claim_reach else None
