"""The drums of a sound chip: falling triangles and bursts of noise."""

from dataclasses import dataclass

import numpy as np

from .signals import Signal, decay, fade, noise, timeline
from .tone import Tone
from .waves import triangle


@dataclass(frozen=True)
class Cymbal:
    """A band of noise that dies away, the same whatever the note."""

    low_hz: float
    high_hz: float
    ring: float  # seconds

    def __call__(self, tone: Tone) -> Signal:
        time = timeline(self.ring)
        hiss = 0.4 * noise(tone.rng, len(time), self.low_hz, self.high_hz) * decay(time, self.ring)
        return fade(hiss, attack=0.002, release=0.01)


hat = Cymbal(6000, 10_000, ring=0.09)
openhat = Cymbal(5000, 10_000, ring=0.35)
crash = Cymbal(3500, 9000, ring=1.6)


def chipkick(tone: Tone) -> Signal:
    """The same whatever the note."""
    time = timeline(0.15)
    return fade(triangle(52 + 190 * decay(time, 0.11)) * decay(time, 0.4), attack=0.002, release=0.04)


def snare(tone: Tone) -> Signal:
    """The same whatever the note."""
    time = timeline(0.18)
    skin = 0.6 * triangle(180 + 140 * decay(time, 0.06)) * decay(time, 0.16)
    wires = 0.35 * noise(tone.rng, len(time), 900, 7000) * decay(time, 0.28)
    return fade(skin + wires, attack=0.001, release=0.03)


def tom(tone: Tone) -> Signal:
    """Falls onto the pitch of the note."""
    time = timeline(0.2)
    skin = triangle(tone.hz * (1 + 0.6 * decay(time, 0.15)))
    return fade(skin * decay(time, 0.35), attack=0.002, release=0.04)


def anvil(tone: Tone) -> Signal:
    """Struck metal, whose partials make no chord."""
    time = timeline(0.2)
    partials = [tone.sine(time, ratio) * decay(time, 0.3 / ratio) for ratio in (1, 1.47, 2.09, 2.56, 3.9)]
    return fade(0.3 * np.sum(partials, axis=0), attack=0.001, release=0.03)
