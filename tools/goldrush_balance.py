"""Simulates many matches of Gold Rush, and of Classic to compare, and prints their balance table.

Run `python -m tools.goldrush_balance [MATCHES]` from the top of the repository. It takes some minutes.
"""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import product, repeat
from random import Random

from blockbuddies.components.blocks import GOLD, WIDTH, Cursor, Gold, distance
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.commands import Command
from blockbuddies.core.game import Bot
from blockbuddies.core.match import Match
from blockbuddies.core.tick import ticks
from blockbuddies.games.blocks.bots.builder import PressTimer, step_towards
from blockbuddies.games.blocks.game import BLOCKS
from blockbuddies.games.blocks.state import blocks_of, pouches_of, scores
from blockbuddies.storage.rules import rules_for
from blockbuddies.systems.blocks.guard_gold import staked

FAST = 8  # presses a second
GOLD_IN_PASSING = 3  # steps that even a player with no plan will take for gold

RIVALS = [("normal", "builder"), ("normal", "trailer")]
LADDER = [("hard", "normal"), ("normal", "easy"), ("normal", "normal"), ("hard", "hard")]
UNPLANNED = [("trailer", "builder"), ("trailer", "trailer")]
ROWS = [
    *(("goldrush", 120, *pair) for pair in RIVALS + LADDER + UNPLANNED),
    *(("goldrush", 60, *pair) for pair in RIVALS + LADDER[:2]),
    *(("classic", 120, *pair) for pair in RIVALS + UNPLANNED),
]


class FastBuilder:
    """Fills the nearest empty cell. It never wastes a brick, or a press on colours."""

    def __init__(self, seat: int, random: Random) -> None:
        self.seat = seat
        self._pace = PressTimer(FAST, random)

    def think(self, match: Match) -> list[Command]:
        if not self._pace.due(match.ticks):
            return []
        here = match.every(Cursor)[self.seat - 1].cell
        target = self._gold_in_passing(match, here) or self.target(match, here)
        return [Command(self.seat, "place" if target == here else step_towards(here, target))]

    def target(self, match: Match, here: Cell) -> Cell:
        taken = blocks_of(match).keys() | {gold.cell for gold in match.every(Gold)}
        x, y, z = here
        for reach in (1, WIDTH):
            across, along = (range(max(at - reach, 0), min(at + reach + 1, WIDTH)) for at in (x, z))
            if free := [cell for cell in product(across, [y], along) if cell not in taken]:
                return min(free, key=lambda cell: distance(here, cell))
        return x, y + 1, z

    def _gold_in_passing(self, match: Match, here: Cell) -> Cell | None:
        golds, blocks = match.every(Gold), blocks_of(match)
        for gold in golds:
            free = gold.cell not in blocks and (self.seat, gold.lands_at) not in staked(golds, blocks)
            if free and distance(here, gold.cell) <= GOLD_IN_PASSING:
                return gold.cell
        return None


class FastTrailer(FastBuilder):
    """Claims the rival's nearest block. It builds when there is none, or rather than let bricks overflow."""

    def target(self, match: Match, here: Cell) -> Cell:
        blocks, promised = blocks_of(match), {gold.cell for gold in match.every(Gold)}
        pouch = pouches_of(match)[self.seat]
        full = pouch.bricks == pouch.capacity
        if full and here not in blocks and here not in promised:
            return here
        prey = [
            cell
            for cell, block in blocks.items()
            if block.owner != self.seat and block.color != GOLD and cell not in promised
        ]
        return min(prey, key=lambda cell: distance(here, cell)) if prey else super().target(match, here)


@dataclass(frozen=True)
class Result:
    mine: int
    theirs: int
    standing: int  # blocks


def play(mode: str, seconds: int, me: str, rival: str, seat: int, seed: int) -> Result:
    """`me` sits in `seat`. Each is a skill of the mode's own bot, `builder` or `trailer`."""
    declaration = BLOCKS.mode(mode)

    def bot(kind: str, at: int) -> Bot:
        random = Random(f"{seed} seat {at}")
        fast = {"builder": FastBuilder, "trailer": FastTrailer}.get(kind)
        return fast(at, random) if fast else declaration.bot(at, kind, random)

    bots = [bot(me if at == seat else rival, at) for at in (1, 2)]
    with declaration.start(rules_for(BLOCKS, mode, {"round_ticks": ticks(seconds)}), seed, 2) as match:
        while not match.over:
            match.step([command for each in bots for command in each.think(match)])
        return Result(scores(match)[seat - 1], scores(match)[2 - seat], len(blocks_of(match)))


def row(pairing: tuple[str, int, str, str], matches: int) -> str:
    results = [play(*pairing, seat=1 + seed % 2, seed=seed) for seed in range(matches)]
    won = [f"{statistics.mean(each.mine > each.theirs for each in results[seat::2]):.0%}" for seat in (0, 1)]
    drawn = statistics.mean(each.mine == each.theirs for each in results)
    mine, theirs, standing = (
        statistics.median_low(getattr(each, name) for each in results)
        for name in ("mine", "theirs", "standing")
    )
    mode, seconds, me, rival = pairing
    cells = [f"`{mode}`", seconds, me, rival, *won, f"{drawn:.0%}", f"{mine} to {theirs}", standing]
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    print("| Mode | Seconds | Bot | Rival | Won as P1 | Won as P2 | Drawn | Median scores | Median blocks |")
    print("|---" * 9 + "|")
    with ProcessPoolExecutor() as pool:
        for line in pool.map(row, ROWS, repeat(int(sys.argv[1]) if sys.argv[1:] else 200)):
            print(line, flush=True)
