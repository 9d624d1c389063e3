"""Which event of Black makes which sound."""

import math

from blockbuddies.components.black.events import Darkened, Tapped, Thudded
from blockbuddies.core.events import Cue, Event, MatchEnded

TAP_FELT_MS = 10
SEMITONES = (0, -2, 3, -5, 5, -7)  # C minor pentatonic, so any tap fits the tune


def cue_for(event: Event) -> Cue | None:
    match event:
        case Tapped(move=count):
            return Cue("note", _pitch(count), felt_by=(1,), felt_ms=TAP_FELT_MS)
        case Darkened(whites_left=count):
            return Cue("note", _pitch(count))
        case Thudded():
            return Cue("thud")
        case MatchEnded():
            return Cue("whoosh")
    return None


def _pitch(count: int) -> float:
    return math.pow(2, SEMITONES[count % len(SEMITONES)] / 12)
