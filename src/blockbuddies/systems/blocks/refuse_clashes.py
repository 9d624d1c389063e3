from collections.abc import Iterator, Sequence

from blockbuddies.components.blocks.events import EditRequested, Refusal
from blockbuddies.core.tick import Tick
from blockbuddies.systems.blocks.edit_gate import EditGate


class RefuseClashes(EditGate):
    """When two players edit one cell in one tick, neither does, so no seat gains by being heard first."""

    def judge(self, tick: Tick, requests: Sequence[EditRequested]) -> Iterator[Refusal | None]:
        first_seats = {request.cell: request.seat for request in reversed(requests)}
        contested = {request.cell for request in requests if request.seat != first_seats[request.cell]}
        return (Refusal.CLASH if request.cell in contested else None for request in requests)
