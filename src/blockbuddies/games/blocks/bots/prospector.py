"""A bot for Gold Rush. It builds a trophy under each gold that it wins, and a road to the next."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from random import Random

from blockbuddies.components.blocks import BOARD, Block, Cursor, Gold, Pouch, distance
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.core.tick import ticks
from blockbuddies.games.blocks.bots.builder import SIDE_PAINTS, Mason, PressTimer, paints_of, step_towards
from blockbuddies.games.blocks.bots.models import Model
from blockbuddies.games.blocks.state import blocks_of, cursor_of, pouches_of
from blockbuddies.systems.blocks.guard_gold import staked
from blockbuddies.systems.blocks.input import STEPS, stepped

PATIENCE_TICKS = ticks(2)  # how late it may be for gold before it stops building and runs


@dataclass(frozen=True)
class Skill:
    presses_per_second: float
    dawdling: float  # the share of presses spent on an aimless step
    early_ticks: int  # how long before gold lands it means to be there
    reach: int  # how many steps it will take for gold


SKILLS = {
    "easy": Skill(presses_per_second=2, dawdling=0.33, early_ticks=ticks(-2), reach=7),
    "normal": Skill(presses_per_second=4, dawdling=0.03, early_ticks=ticks(4), reach=14),
    "hard": Skill(presses_per_second=6, dawdling=0, early_ticks=ticks(4), reach=24),
}


def trophy(top: Cell, color: str) -> Model:
    """A stem under a cell, on a square foot."""
    x, y, z = top
    stem = [(x, layer, z) for layer in range(y)]
    foot = [(x + dx, 0, z + dz) for dx, dz in product((-1, 0, 1), repeat=2)]
    return dict.fromkeys(filter(BOARD.holds, [*stem, *foot]), color)


class Prospector:
    def __init__(self, seat: int, skill: str, random: Random) -> None:
        self._seat = seat
        self._skill = SKILLS[skill]
        self._random = random
        self._pace = PressTimer(self._skill.presses_per_second, random)
        self._mason = Mason(random, paints_of(seat))
        self._goal: Gold | None = None

    def think(self, match: Match) -> list[Command]:
        if not self._pace.due(match.ticks):
            return []
        cursor, pouch = cursor_of(match, self._seat), pouches_of(match)[self._seat]
        action = self._choose(match, cursor, pouch)
        return [Command(self._seat, action)] if action and (pouch.bricks or action != "place") else []

    def _choose(self, match: Match, cursor: Cursor, pouch: Pouch) -> str | None:
        if self._random.random() < self._skill.dawdling:
            return self._random.choice(list(STEPS))
        blocks = blocks_of(match)
        self._mason.plan = {cell: color for cell, color in self._mason.plan.items() if cell not in blocks}
        gold = self._best_gold(match, cursor.cell, blocks)
        if gold and (gold == self._goal or self._time_to_go(match, gold, cursor, pouch)):
            self._goal = gold
            return self._go_for(match, gold, cursor)
        return self._mason.next_action(cursor, blocks)

    def _best_gold(self, match: Match, here: Cell, blocks: Mapping[Cell, Block]) -> Gold | None:
        """The nearest that is free and that it can reach before it fades."""
        within_reach = [
            gold
            for gold in match.every(Gold)
            if gold.cell not in blocks
            and distance(here, gold.cell) <= self._skill.reach
            and self._arrival(match, here, gold) < gold.fades_at
        ]
        return min(within_reach, key=lambda gold: distance(here, gold.cell), default=None)

    def _time_to_go(self, match: Match, gold: Gold, cursor: Cursor, pouch: Pouch) -> bool:
        """The best time to walk is with an empty pouch, which fills on the way."""
        spare_ticks = gold.lands_at - self._arrival(match, cursor.cell, gold)
        if self._must_wait(match, gold):
            return spare_ticks <= 0
        return spare_ticks <= self._skill.early_ticks or not pouch.bricks or not self._mason.plan

    def _go_for(self, match: Match, gold: Gold, cursor: Cursor) -> str | None:
        if cursor.cell == gold.cell:
            if self._must_wait(match, gold):
                return None
            self._mason.plan = trophy(gold.cell, SIDE_PAINTS[self._seat - 1][0])
            return "place"
        here, blocks = cursor.cell, blocks_of(match)
        if self._arrival(match, here, gold) > gold.lands_at + PATIENCE_TICKS:
            return step_towards(here, gold.cell)
        # A step and a brick by turns: the walk costs no building time, and the pouch is never idly full.
        if here not in blocks and (here[1] == 0 or here in self._mason.plan):
            return "place"
        if (here[0], here[1] - 1, here[2]) in self._mason.plan:
            return "lower"
        nearer = [
            step for step in STEPS if distance(stepped(here, step), gold.cell) < distance(here, gold.cell)
        ]
        return min(nearer, key=lambda step: (step == "raise", stepped(here, step) in blocks))

    def _must_wait(self, match: Match, gold: Gold) -> bool:
        return (self._seat, gold.lands_at) in staked(match.every(Gold), blocks_of(match))

    def _arrival(self, match: Match, here: Cell, gold: Gold) -> float:
        return match.ticks + distance(here, gold.cell) * self._pace.ticks_per_press
