from collections.abc import Callable

from blockbuddies.core.events import Cue, Event
from blockbuddies.core.system import System
from blockbuddies.core.tick import Tick


class Audio(System):
    """Turns game events into cues. It goes last in a mode's list, and plays nothing itself."""

    def __init__(self, cue_for: Callable[[Event], Cue | None]) -> None:
        self._cue_for = cue_for

    def process(self, tick: Tick) -> None:
        cues = [cue for event in tick.events if (cue := self._cue_for(event))]
        # The same sound twice in one tick would only be louder.
        for cue in dict.fromkeys(cues):
            tick.emit(cue)
