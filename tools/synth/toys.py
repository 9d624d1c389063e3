"""The toy-box instruments: things struck, plucked, blown and shaken."""

from dataclasses import dataclass

import numpy as np

from .signals import SAMPLE_RATE, Signal, decay, fade, noise, timeline
from .tone import Tone


@dataclass(frozen=True)
class Partial:
    ratio: float  # to the pitch of the note
    level: float
    ring: float  # seconds to die away


@dataclass(frozen=True)
class Resonator:
    """Something struck or plucked: a few sine waves, of which the high ones die first."""

    partials: tuple[Partial, ...]
    attack: float
    release: float  # seconds that it rings on after the note ends

    def __call__(self, tone: Tone) -> Signal:
        time = timeline(tone.seconds + self.release)
        waves = [part.level * tone.sine(time, part.ratio) * decay(time, part.ring) for part in self.partials]
        return fade(np.sum(waves, axis=0), self.attack, self.release)


# A marimba bar is carved so that its overtones lie near 4 and 10 times its pitch.
marimba = Resonator(
    (Partial(1, 0.8, 1.1), Partial(2, 0.06, 0.4), Partial(4, 0.22, 0.25), Partial(9.9, 0.04, 0.06)),
    attack=0.002,
    release=0.3,
)
# The overtone of a tine is out of tune and very brief: that is the "plink".
kalimba = Resonator(
    (Partial(1, 0.8, 1.4), Partial(2, 0.16, 0.7), Partial(3, 0.05, 0.4), Partial(6.27, 0.1, 0.07)),
    attack=0.003,
    release=0.2,
)
bell = Resonator(
    (Partial(1, 0.75, 2.6), Partial(2.003, 0.16, 1.5), Partial(3, 0.07, 0.8), Partial(5.4, 0.04, 0.2)),
    attack=0.003,
    release=0.35,
)
# Strong overtones carry the bass line on speakers too small for its fundamental.
bass = Resonator(
    (Partial(1, 0.7, 2.4), Partial(2, 0.36, 1.4), Partial(3, 0.15, 0.8), Partial(4, 0.06, 0.4)),
    attack=0.008,
    release=0.06,
)
woodblock = Resonator(
    (Partial(1, 0.8, 0.09), Partial(2.57, 0.25, 0.04), Partial(4.2, 0.08, 0.02)),
    attack=0.001,
    release=0.03,
)
# A thick board: its modes make no chord, and the upper ones carry it on small speakers.
plank = Resonator(
    (Partial(1, 0.6, 0.22), Partial(1.62, 0.4, 0.16), Partial(2.71, 0.35, 0.12), Partial(4.3, 0.18, 0.06)),
    attack=0.003,
    release=0.05,
)
blip = Resonator((Partial(1, 0.9, 0.35), Partial(2, 0.12, 0.2)), attack=0.004, release=0.05)


def pad(tone: Tone) -> Signal:
    """A soft bed of harmony. A second, slightly sharp voice keeps it moving."""
    time = timeline(tone.seconds + 0.2)
    voices = [
        level * tone.sine(time, harmonic * detune) / harmonic**2
        for detune, level in ((1, 0.6), (1.003, 0.25))
        for harmonic in (1, 2, 3, 4)
    ]
    return fade(np.sum(voices, axis=0), attack=0.15, release=0.3)


def horn(tone: Tone) -> Signal:
    """A mellow toy horn. As in real brass, the overtones arrive late and held notes gain vibrato."""
    time = timeline(tone.seconds + 0.04)
    brightness = 0.55 - 0.4 * decay(time, 0.15)
    vibrato = 1 + 0.006 * (1 - decay(time, 2)) * np.sin(2 * np.pi * 5.5 * time)
    harmonics = [tone.sine(time, n, vibrato) * brightness ** (n - 1) for n in range(1, 9)]
    return fade(0.7 * np.sum(harmonics, axis=0) * decay(time, 8), attack=0.015, release=0.08)


def pop(tone: Tone) -> Signal:
    """A toy brick pressed home: a knock, and a hollow body that scoops quickly up to pitch."""
    time = timeline(0.18)
    scoop = 1 - 0.35 * decay(time, 0.025)
    body = tone.sine(time, 1, scoop) * decay(time, 0.2) + 0.25 * tone.sine(time, 2, scoop) * decay(time, 0.09)
    knock = 0.2 * noise(tone.rng, len(time), 900, 3200) * decay(time, 0.02)
    return fade(body + knock, attack=0.001, release=0.03)


def puff(tone: Tone) -> Signal:
    """A breath of air: a band of noise around the pitch, which follows a glide."""
    time = timeline(tone.seconds + 0.04)
    # Multiplying slow noise by a sine wave moves the noise up to the pitch of the wave.
    breath = noise(tone.rng, len(time), 30, 300) * tone.sine(time)
    return fade(0.5 * breath * decay(time, 3 * tone.seconds), attack=0.006, release=0.08)


def kick(tone: Tone) -> Signal:
    """A felt beater on a small drum, the same whatever the note."""
    time = timeline(0.22)
    hz = 58 + 70 * decay(time, 0.1)
    thump = np.sin(2 * np.pi * np.cumsum(hz) / SAMPLE_RATE) * decay(time, 0.28)
    return fade(thump, attack=0.003, release=0.04)


def shaker(tone: Tone) -> Signal:
    """Seeds in a gourd, the same whatever the note."""
    time = timeline(0.11)
    seeds = 0.6 * noise(tone.rng, len(time), 4000, 8500) * decay(time, 0.16)
    return fade(seeds, attack=0.012, release=0.02)
