from collections.abc import Iterable, Iterator, Mapping, Sequence

from blockbuddies.components.blocks import GOLD, Block, Board, Gold
from blockbuddies.components.blocks.events import Cell, EditRequested, Refusal
from blockbuddies.core.system import every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.blocks.edit_gate import EditGate


def staked(golds: Iterable[Gold], blocks: Mapping[Cell, Block]) -> set[tuple[int, int]]:
    """Each seat whose block waits for gold, with the tick on which that pair lands."""
    return {(blocks[gold.cell].owner, gold.lands_at) for gold in golds if gold.cell in blocks}


class GuardGold(EditGate):
    """The first block in a gold cell stays for good. Until a pair lands, a player may stake only one of it.

    So quick fingers can neither take gold from whoever came first, nor run off with both.
    """

    def judge(self, tick: Tick, requests: Sequence[EditRequested]) -> Iterator[Refusal | None]:
        blocks = the(Board).blocks
        golds = {gold.cell: gold for gold in every(Gold)}
        stakes = staked(golds.values(), blocks)
        for request in requests:
            block, gold = blocks.get(request.cell), golds.get(request.cell)
            if gold is None:
                yield Refusal.LOCKED if block and block.color == GOLD else None
            elif block or request.color is None:
                yield Refusal.LOCKED
            elif tick.number <= gold.lands_at and (request.seat, gold.lands_at) in stakes:
                yield Refusal.ONE_EACH
            else:
                stakes.add((request.seat, gold.lands_at))
                yield None
