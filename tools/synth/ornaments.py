"""Two tricks that make a chip's few voices sound like more. Both turn notes into more notes."""

import math
from dataclasses import replace
from itertools import groupby

from .notation import Note

ECHO_STRENGTHS = (0.3, 0.1)


def arpeggiate(notes: list[Note], per_beat: int) -> list[Note]:
    """Play each chord one note at a time, in the order written, round and round while it is held."""
    broken = []
    for (start, end), group in groupby(notes, key=lambda note: (note.start, note.end)):
        chord = list(group)
        # Rounding keeps an error in thirds of a beat from adding a sliver of a note.
        for index in range(math.ceil(round((end - start) * per_beat, 6))):
            at = start + index / per_beat
            broken.append(replace(chord[index % len(chord)], start=at, end=min(at + 1 / per_beat, end)))
    return broken


def echo(notes: list[Note], beats: float) -> list[Note]:
    """Repeat each note more and more softly, `beats` apart."""
    return notes + [
        replace(note, start=note.start + n * beats, end=note.end + n * beats, strength=note.strength * soft)
        for n, soft in enumerate(ECHO_STRENGTHS, start=1)
        for note in notes
    ]
