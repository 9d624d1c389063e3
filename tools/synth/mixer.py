"""Playing a score: notes are mixed, placed in a room, and finished as a loop or as an effect."""

import zlib

import numpy as np

from .limiter import limit
from .notation import pitch_hz
from .ornaments import arpeggiate, echo
from .reverb import reverberate
from .score import Score, Track
from .signals import Signal, cut_above, fade, frames, gain, peak_db, rms_db
from .tone import Tone

UNEVENNESS_DB = 1.0  # Notes vary by this much either way, as they do under a player's hands.
TUNE_CEILING_DB = -7  # Encoding adds a little, and the file must stay under -6 dBFS.
INAUDIBLE_DB = -54  # below the peak, where the tail of an effect is cut
STEREO = (("left", -1), ("right", 1))
MONO = (("mono", 0),)


def render(score: Score) -> Signal:
    """Frames by channels: a loop for a tune, stereo unless it is lo-fi, or a mono sound for an effect."""
    played = [(track, _play(track, score)) for track in score.tracks]
    if not score.loops:
        dry = _mix([(0, signal) for _, signal in played])
        effect = _trim(_add_room(dry, score.room, "mono"))
        return effect[:, np.newaxis] * gain(score.level - peak_db(effect))

    channels = []
    for side, direction in MONO if score.lofi else STEREO:
        # The square root keeps a track equally loud wherever it is panned.
        dry = _mix([(0, signal * np.sqrt(1 + direction * track.pan)) for track, signal in played])
        channels.append(_wrap(_add_room(dry, score.room, side), frames(score.seconds_at(score.length))))
    if score.lofi:
        channels = [cut_above(channel, score.lofi) for channel in channels]
    loop = np.column_stack(channels)
    return limit(loop * gain(score.level - rms_db(loop)), TUNE_CEILING_DB)


def _seeded(name: str) -> np.random.Generator:
    """Seeding by name means that editing one track leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def _play(track: Track, score: Score) -> Signal:
    rng = _seeded(track.name)
    notes = arpeggiate(track.notes, track.arpeggio) if track.arpeggio else track.notes
    if track.echo:
        notes = echo(notes, track.echo)
    clips = []
    for note in notes:
        start, end = score.seconds_at(note.start), score.seconds_at(note.end)
        tone = Tone(pitch_hz(note.pitch), pitch_hz(note.end_pitch), end - start, rng)
        level = note.strength * gain(track.volume + rng.uniform(-UNEVENNESS_DB, UNEVENNESS_DB))
        clips.append((frames(start), level * track.instrument(tone)))
    return _mix(clips)


def _mix(clips: list[tuple[int, Signal]]) -> Signal:
    """Add up mono clips, each given with the frame at which it starts."""
    total = np.zeros(max((start + len(clip) for start, clip in clips), default=0))
    for start, clip in clips:
        total[start : start + len(clip)] += clip
    return total


def _add_room(dry: Signal, amount: float, side: str) -> Signal:
    # Each side hears different echoes, which makes the room wide.
    return _mix([(0, dry), (0, amount * reverberate(dry, _seeded(side)))])


def _wrap(signal: Signal, length: int) -> Signal:
    """Fold whatever rings past the end of a loop onto its start, so that it has no seam."""
    laps = np.pad(signal, (0, -len(signal) % length)).reshape(-1, length)
    loop: Signal = laps.sum(axis=0)
    return loop


def _trim(signal: Signal) -> Signal:
    audible = np.flatnonzero(np.abs(signal) > gain(peak_db(signal) + INAUDIBLE_DB))
    return fade(signal[: audible[-1] + 1], attack=0.0005, release=0.01)
