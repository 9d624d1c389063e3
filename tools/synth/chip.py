"""The pitched chiptune instruments: a wave, an envelope and some play with the pitch."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .signals import Signal, decay, fade, timeline
from .tone import Tone
from .waves import pulse, saw, triangle

VIBRATO_HZ = 6


@dataclass(frozen=True)
class Chip:
    wave: Callable[[Signal, Signal], Signal]  # from the pitch and the time of each frame
    sustain: float = 0.7  # the level to which a note falls
    ring: float = 0.6  # seconds that the fall takes
    attack: float = 0.003
    release: float = 0.015  # seconds that it rings on after the note ends
    vibrato: float = 0  # semitones either way, reached only by long notes
    scoop: float = 0  # semitones from the pitch at which a note starts

    def __call__(self, tone: Tone) -> Signal:
        time = timeline(tone.seconds + self.release)
        wobble = np.clip((time - 0.12) / 0.2, 0, 1) * np.sin(2 * np.pi * VIBRATO_HZ * time)
        semitones = self.vibrato * wobble + self.scoop * decay(time, 0.07)
        wave = self.wave(tone.hz * tone.glide(time) * 2 ** (semitones / 12), time)
        envelope = self.sustain + (1 - self.sustain) * decay(time, self.ring)
        # Fading for longer than the release leaves a dip between repeated notes.
        return fade(wave * envelope, self.attack, self.release + 0.01)


square = Chip(lambda hz, _: pulse(hz, 0.5), vibrato=0.15)
pulse25 = Chip(lambda hz, _: pulse(hz, 0.25), vibrato=0.25)
pulse12 = Chip(lambda hz, _: pulse(hz, 0.125), sustain=0.6, ring=0.4, vibrato=0.2, scoop=-1.5)
flute = Chip(lambda hz, _: 0.6 * triangle(hz), attack=0.012, release=0.04, vibrato=0.2)
pluck = Chip(lambda hz, _: pulse(hz, 0.25), sustain=0.1, ring=0.5)
# A width that drifts sounds like several voices.
shimmer = Chip(
    lambda hz, time: pulse(hz, 0.36 + 0.14 * np.cos(2 * np.pi * 1.3 * time)),
    attack=0.015,
    release=0.08,
    vibrato=0.2,
)
# A width that snaps open gives each note a bite, so that quick ones stay apart.
zap = Chip(lambda hz, time: pulse(hz, 0.45 - 0.35 * decay(time, 0.35)), sustain=0.55, ring=0.4, vibrato=0.3)
buzz = Chip(lambda hz, _: 0.7 * saw(hz) + 0.3 * saw(hz * 1.005), sustain=0.8, vibrato=0.35, scoop=-0.7)
# Two strings out of tune with each other, as in a saloon piano.
honky = Chip(
    lambda hz, _: 0.65 * pulse(hz * 0.998, 0.5) + 0.45 * pulse(hz * 1.004, 0.3), sustain=0.2, ring=1.2
)
# A steel pan is tuned to ring at its octave, which outlasts the clang of the stick.
steelpan = Chip(
    lambda hz, time: 0.5 * triangle(hz) + 0.28 * triangle(2 * hz) + 0.3 * saw(3 * hz) * decay(time, 0.2),
    sustain=0.1,
    ring=1.3,
    release=0.09,
    scoop=0.5,
)
# A bare triangle vanishes on small speakers, so both basses have some pulse in them.
tribass = Chip(lambda hz, _: 0.8 * triangle(hz) + 0.25 * pulse(hz, 0.25), sustain=0.75)
slapbass = Chip(
    lambda hz, time: 0.7 * triangle(hz) + pulse(hz, 0.2) * (0.25 + 0.7 * decay(time, 0.3)), sustain=0.6
)
