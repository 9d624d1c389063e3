"""Which event of the tag games makes which sound."""

from blockbuddies.components.tag.events import (
    Dripped,
    GhostRose,
    GotSoaked,
    LifeLost,
    LosersDrooped,
    PointScored,
    PuddleFormed,
    Stunt,
    Tagged,
    WinnerCheered,
)
from blockbuddies.core.events import CountedIn, Cue, Event, RoundStarted, SecondPassed, TimeUp

TICKING_SECONDS = 5
TAG_FELT_MS, SOAK_FELT_MS = 50, 20
HURRY_SECONDS, HURRY_RATE = 10, 1.15  # the tune speeds up

_PLAIN: dict[type[Event], str] = {
    CountedIn: "count",
    RoundStarted: "go",
    PointScored: "point",
    LifeLost: "fail",
    GhostRose: "ghost",
    Dripped: "drip",
    PuddleFormed: "puddle",
    WinnerCheered: "fanfare",
    LosersDrooped: "trombone",
}


def cue_for(event: Event) -> Cue | None:
    match event:
        case Stunt(kind=kind):
            return Cue(kind)
        case Tagged(tagger, tagged):
            return Cue("slap", felt_by=(tagger, tagged), felt_ms=TAG_FELT_MS)
        case GotSoaked(seat, by):
            return Cue("squelch", felt_by=(seat, by), felt_ms=SOAK_FELT_MS)
        case SecondPassed(seconds_left) if seconds_left <= TICKING_SECONDS:
            return Cue("clock")
    return Cue(_PLAIN[type(event)]) if type(event) in _PLAIN else None


def stopwatch_cue_for(event: Event) -> Cue | None:
    """No point or life marks the end of a round, so it has a sound of its own."""
    return Cue("point") if isinstance(event, TimeUp) else cue_for(event)
