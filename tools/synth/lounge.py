"""The rhythm section of a jazz trio: an upright bass, brushes and cymbals."""

import numpy as np

from .signals import Signal, band_pass, decay, fade, noise, timeline
from .tone import Tone

# Strong second and third partials carry the line on speakers too small for its fundamental.
UPRIGHT_LEVELS = (0.6, 0.46, 0.25, 0.12, 0.07, 0.04, 0.025, 0.015)
BELL_RATIOS = (0.83, 1.19, 1.73, 2.41, 3.07, 3.89, 4.73, 6.11)  # A cymbal's loudest modes make no chord.


def upright(tone: Tone) -> Signal:
    """A thick string, pulled a little sharp by the finger, on a wooden body."""
    time = timeline(tone.seconds + 0.08)
    bend = 1 + 0.008 * decay(time, 0.25)
    partials = [
        level * tone.sine(time, n, bend) * decay(time, 6.5 / n**0.85)
        for n, level in enumerate(UPRIGHT_LEVELS, start=1)
    ]
    string = np.sum(partials, axis=0) * (0.6 + 0.4 * decay(time, 0.7))
    finger = 0.07 * noise(tone.rng, len(time), 90, 700) * decay(time, 0.09)
    return fade(string + finger, attack=0.009, release=0.12)


def brush(tone: Tone) -> Signal:
    """Wires dropped on a snare drum, the same whatever the note."""
    time = timeline(0.3)
    wires = 0.3 * noise(tone.rng, len(time), 1200, 5500) * decay(time, 0.32)
    skin = 0.2 * noise(tone.rng, len(time), 170, 330) * decay(time, 0.16)
    return fade(wires + skin, attack=0.007, release=0.05)


def sweep(tone: Tone) -> Signal:
    """A brush stirred round the drum for as long as the note is held."""
    time = timeline(tone.seconds + 0.15)
    wires = 0.3 * noise(tone.rng, len(time), 900, 4500)
    return fade(wires, attack=0.45 * tone.seconds, release=0.55 * tone.seconds + 0.15)


def ride(tone: Tone) -> Signal:
    """A dark cymbal, touched lightly, the same whatever the note."""
    time = timeline(1.8)
    wash = _bronze(tone.rng, len(time), 2500, 7000) * decay(time, 2.4)
    tip = noise(tone.rng, len(time), 4000, 8000) * decay(time, 0.09)
    return fade(0.17 * (wash + 1.3 * tip), attack=0.002, release=0.4)


def swell(tone: Tone) -> Signal:
    """A cymbal played backwards: it grows and brightens while the note is held, and is then gone."""
    time = timeline(tone.seconds)
    left = tone.seconds - time
    # The low band is there from the start, so that the sound answers at once.
    low = _bronze(tone.rng, len(time), 400, 2200) * (0.14 + 0.86 * decay(left, 2 * tone.seconds))
    middle = _bronze(tone.rng, len(time), 2200, 5000) * decay(left, 1.6 * tone.seconds)
    high = _bronze(tone.rng, len(time), 5000, 8000) * decay(left, tone.seconds)
    modes = np.sum([tone.sine(time, ratio) for ratio in BELL_RATIOS], axis=0) * decay(left, 2 * tone.seconds)
    cymbal = 0.28 * low + 0.23 * middle + 0.12 * high + 0.1 * modes
    # Rounding off stray peaks leaves more room for the swell itself.
    return fade(np.tanh(cymbal), attack=0.004, release=0.05 * tone.seconds)


def _bronze(rng: np.random.Generator, length: int, low_hz: float, high_hz: float) -> Signal:
    """Noise in which scattered frequencies stand out, as a cymbal's modes do. Its RMS is 1."""
    spectrum = np.fft.rfft(rng.standard_normal(length))
    spectrum *= rng.lognormal(0, 1.1, len(spectrum)).clip(max=14)
    metal = band_pass(np.fft.irfft(spectrum, length), low_hz, high_hz)
    return metal / float(metal.std())
