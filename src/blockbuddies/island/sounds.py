"""Which event on the island makes which sound."""

from blockbuddies.components.island.events import (
    Bowled,
    Collected,
    Crashed,
    Dashed,
    Exploded,
    Froze,
    Grew,
    Gusted,
    Jumped,
    Landed,
    PickedUp,
    Popped,
    Pounded,
    Shoved,
    Slipped,
    Sparkled,
    Splashed,
    Swapped,
    Threw,
    Used,
)
from blockbuddies.components.island.race import Crossed
from blockbuddies.components.island.toys import Bonked, Fired, Sprang, Whirred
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
    Collected: Cue("item"),
    Exploded: Cue("boom"),
    Pounded: Cue("boom", rate=1.4),
    Crashed: Cue("topple", rate=0.8),
    Slipped: Cue("slip"),
    Froze: Cue("freeze"),
    Bowled: Cue("skittles"),
    Grew: Cue("grow"),
    Swapped: Cue("portal"),
    Popped: Cue("bubble"),
    Gusted: Cue("gust"),
    Sprang: Cue("spring"),
    Fired: Cue("thud"),
    Bonked: Cue("bonk"),
    Whirred: Cue("whirr"),
    Crossed: Cue("finish"),
}
_ITEMS = {"magnet": Cue("magnet"), "spring": Cue("spring"), "banana": Cue("squelch")}


def cue_for(event: Event) -> Cue | None:
    match event:
        case Shoved(seat, _, _, by):
            return Cue("slap", felt_by=(seat, by), felt_ms=SHOVE_FELT_MS)
        case Landed(seat):
            return Cue("land" if seat else "step")
        case Splashed(seat):
            return Cue("splash", felt_by=(seat,), felt_ms=SHOVE_FELT_MS) if seat else Cue("drip")
        case Used(item=item):
            return _ITEMS.get(item, _PLAIN[Threw])
        case SecondPassed(seconds_left) if seconds_left <= TICKING_SECONDS:
            return Cue("clock")
    return _PLAIN.get(type(event))
