"""Which event of Black makes which sound."""

import math

from blockbuddies.components.black.events import Darkened, StageSolved, Tapped, Thudded
from blockbuddies.core.events import Cue, Event, MatchEnded

TAP_FELT_MS = 10
SEMITONES = (0, -2, 3, -5, 5, -7)  # C minor pentatonic, so any tap fits the tune


def cue_for(event: Event) -> Cue | None:
    match event:
        case Tapped(move=count):
            return Cue("note", pitch(count), felt_by=(1,), felt_ms=TAP_FELT_MS)
        case Darkened(whites_left=count):
            return Cue("note", pitch(count))
        case Thudded():
            return Cue("thud")
        case StageSolved():
            return Cue("whoosh", 1.5)
        case MatchEnded():
            return Cue("whoosh")
    return None


def pitch(count: int) -> float:
    return math.pow(2, SEMITONES[count % len(SEMITONES)] / 12)
