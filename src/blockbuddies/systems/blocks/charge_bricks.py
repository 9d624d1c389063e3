from collections.abc import Iterator, Sequence

from blockbuddies.components.blocks import Board, Cursor, Pouch
from blockbuddies.components.blocks.events import EditRequested, Refusal
from blockbuddies.core.system import query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.blocks.edit_gate import EditGate


class ChargeBricks(EditGate):
    """Takes the bricks that an edit costs. It is the last gate, so what is paid for always happens."""

    def __init__(self, claim_cost: int) -> None:
        self._claim_cost = claim_cost

    def judge(self, tick: Tick, requests: Sequence[EditRequested]) -> Iterator[Refusal | None]:
        blocks, pouches = the(Board).blocks, {cursor.seat: pouch for cursor, pouch in query(Cursor, Pouch)}
        # Placement has yet to run, so follow what the tick's earlier requests will have done.
        owners = {each.cell: blocks[each.cell].owner for each in requests if each.cell in blocks}
        for request in requests:
            pouch = pouches[request.seat]
            cost = self._cost(request, owners.get(request.cell))
            if cost > pouch.bricks:
                yield Refusal.NO_BRICKS
                continue
            pouch.bricks -= cost
            if request.color is None:
                owners.pop(request.cell, None)
            else:
                owners[request.cell] = request.seat
            yield None

    def _cost(self, request: EditRequested, owner: int | None) -> int:
        if owner is None:
            return 0 if request.color is None else 1
        # Removing a rival's block costs as much as claiming it, so wrecking never pays.
        return 0 if owner == request.seat else self._claim_cost
