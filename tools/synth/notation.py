"""The notation of bars, such as `C5 - E5 . | C4+E4 - G5>C6 x`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

HOLD, REST, HIT, SOFT = "-", ".", "x", "?"
SOFT_STRENGTH = 0.5
HIT_PITCH = 72  # C5, for a drum that has a pitch

_NOTE_NAME = re.compile(r"([A-G])([#b]?)([0-8])")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"b": -1, "": 0, "#": 1}


class NotationError(ValueError):
    """A mistake in a run of bars."""


@dataclass(frozen=True)
class Note:
    start: float  # in beats
    end: float
    pitch: int  # a MIDI number
    end_pitch: int  # differs from `pitch` in a glide
    strength: float = 1


def parse_pitch(name: str) -> int:
    """The MIDI number of a note name: C4, middle C, is 60."""
    match = _NOTE_NAME.fullmatch(name)
    if not match:
        raise NotationError(f"{name!r} is not a note (such as C4, F#5 or Bb3) or a named chord")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _SEMITONES[letter] + _ACCIDENTALS[accidental]


def pitch_hz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def split_bars(text: str) -> list[list[str]]:
    """The steps of each bar. A bar ends at a `|` or at the end of a line."""
    return [bar.split() for bar in re.split(r"[|\n]", text) if bar.strip()]


def parse_bars(bars: list[list[str]], steps: int, beats: int, chords: Mapping[str, str]) -> list[Note]:
    """The notes of some bars, each of which lasts `beats` and must have `steps` steps."""
    finished: list[Note] = []
    sounding: list[Note] = []
    for bar_index, bar in enumerate(bars):
        try:
            if len(bar) != steps:
                raise NotationError(f"expected {steps} steps but found {len(bar)}")
            for step, token in enumerate(bar, start=bar_index * steps):
                start, end = step * beats / steps, (step + 1) * beats / steps
                if token != HOLD:
                    finished += sounding
                    sounding = _parse_step(token, start, end, chords)
                elif sounding:
                    sounding = [replace(note, end=end) for note in sounding]
                else:
                    raise NotationError(f"{HOLD!r} has no note to hold")
        except NotationError as error:
            raise NotationError(f"bar {bar_index + 1}: {error}") from None
    return finished + sounding


def _parse_step(token: str, start: float, end: float, chords: Mapping[str, str]) -> list[Note]:
    if token == REST:
        return []
    strength = SOFT_STRENGTH if token.endswith(SOFT) else 1
    name = token.removesuffix(SOFT)
    if name == HIT:
        return [Note(start, end, HIT_PITCH, HIT_PITCH, strength)]
    notes = []
    for voice in chords.get(name, name).split("+"):
        first, glides, last = voice.partition(">")
        notes.append(Note(start, end, parse_pitch(first), parse_pitch(last if glides else first), strength))
    return notes
