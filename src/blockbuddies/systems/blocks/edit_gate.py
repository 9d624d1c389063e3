from collections.abc import Iterator, Sequence

from blockbuddies.components.blocks.events import EditRefused, EditRequested, Refusal
from blockbuddies.core.system import System
from blockbuddies.core.tick import Tick


class EditGate(System):
    """Stands between Input and Placement, and turns the requests that break its rule into refusals."""

    def judge(self, tick: Tick, requests: Sequence[EditRequested]) -> Iterator[Refusal | None]:
        """One answer for each request, in order. None lets it through."""
        raise NotImplementedError

    def process(self, tick: Tick) -> None:
        asked = {place: event for place, event in enumerate(tick.events) if isinstance(event, EditRequested)}
        if not asked:
            return
        answers = self.judge(tick, list(asked.values()))
        for (place, request), refusal in zip(asked.items(), answers, strict=True):
            if refusal:
                tick.events[place] = EditRefused(request.seat, request.cell, refusal)
