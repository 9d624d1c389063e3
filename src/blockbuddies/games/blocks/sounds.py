"""Which event of Block Buddies makes which sound."""

from blockbuddies.components.blocks.events import (
    BlockClaimed,
    BlockPlaced,
    BlockRecolored,
    BlockRemoved,
    ColorChosen,
    CursorMoved,
    Jumped,
    ToolChosen,
    Undone,
)
from blockbuddies.core.events import Cue, Event, MatchEnded, RoundStarted, SecondPassed

TICKING_SECONDS = 10
LAYER_SEMITONES = (0, 2, 4, 5, 7, 9, 11, 12)  # a tower plays the major scale


def cue_for(event: Event) -> Cue | None:
    match event:
        case CursorMoved():
            return Cue("step")
        case Jumped():
            return Cue("jump")
        case Undone(found=False):
            return Cue("refuse")
        case ColorChosen() | ToolChosen():
            return Cue("choose")
        case BlockPlaced(cell=(_, layer, _)):
            return Cue("place", rate=2 ** (LAYER_SEMITONES[layer % len(LAYER_SEMITONES)] / 12))
        case BlockClaimed():
            return Cue("claim")
        case BlockRecolored():
            return Cue("recolor")
        case BlockRemoved():
            return Cue("remove")
        case RoundStarted():
            return Cue("start")
        case SecondPassed(seconds_left) if seconds_left <= TICKING_SECONDS:
            return Cue("tick")
        case MatchEnded(winner):
            return Cue("win" if winner else "draw")
    return None
