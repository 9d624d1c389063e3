"""Which event on the island makes which sound."""

from blockbuddies.components.island.events import (
    Dashed,
    Jumped,
    Landed,
    PickedUp,
    Shoved,
    Sparkled,
    Splashed,
    Threw,
)
from blockbuddies.core.events import CountedIn, Cue, Event, RoundStarted, SecondPassed, TimeUp

TICKING_SECONDS = 5
SHOVE_FELT_MS = 50

_PLAIN: dict[type[Event], Cue] = {
    CountedIn: Cue("count"),
    RoundStarted: Cue("go"),
    TimeUp: Cue("win"),
    Jumped: Cue("jump"),
    Dashed: Cue("dash"),
    PickedUp: Cue("choose"),
    Threw: Cue("dash", rate=1.5),
    Sparkled: Cue("claim"),
}


def cue_for(event: Event) -> Cue | None:
    match event:
        case Shoved(seat, _, _, by):
            return Cue("slap", felt_by=(seat, by), felt_ms=SHOVE_FELT_MS)
        case Landed(seat):
            return Cue("land" if seat else "step")
        case Splashed(seat):
            return Cue("splash", felt_by=(seat,), felt_ms=SHOVE_FELT_MS) if seat else Cue("drip")
        case SecondPassed(seconds_left) if seconds_left <= TICKING_SECONDS:
            return Cue("clock")
    return _PLAIN.get(type(event))
