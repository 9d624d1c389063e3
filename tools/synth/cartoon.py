"""Instruments for slapstick: springs, slaps, water and a sad trombone."""

import numpy as np

from .signals import Signal, decay, fade, noise, timeline
from .tone import Tone
from .waves import pulse, triangle


def boing(tone: Tone) -> Signal:
    """A spring, whose pitch swings widely and then settles."""
    time = timeline(tone.seconds)
    swing = np.sin(2 * np.pi * 15 * time) * decay(time, 3 * tone.seconds)
    hz = tone.hz * tone.glide(time) * 2 ** (0.4 * swing)
    wave = 0.7 * triangle(hz) + 0.5 * pulse(hz, 0.3 + 0.15 * swing)
    return fade(wave * decay(time, 2.5 * tone.seconds), attack=0.003, release=0.3 * tone.seconds)


def whoosh(tone: Tone) -> Signal:
    """Rushing air: like `puff`, but too wide a band to have a clear pitch."""
    time = timeline(tone.seconds)
    air = noise(tone.rng, len(time), 60, 900) * tone.sine(time)
    swell = 1 - 0.6 * decay(time, tone.seconds)
    return fade(0.5 * air * swell, attack=0.006, release=0.7 * tone.seconds)


def smack(tone: Tone) -> Signal:
    """An open hand: the fingers land, then the palm. The note is the pitch of the body."""
    time = timeline(0.18)
    palm_time = np.maximum(time - 0.009, 0)
    envelope = decay(time, 0.03) + (1 - decay(palm_time, 0.002)) * decay(palm_time, 0.19)
    crack = noise(tone.rng, len(time), 900, 5000) * envelope
    body = tone.sine(time, 1, 1 + decay(time, 0.04)) * decay(time, 0.12)
    # Squashing the peaks makes it louder at the same peak level.
    return fade(np.tanh(2 * crack + 1.5 * body), attack=0.001, release=0.03)


def spray(tone: Tone) -> Signal:
    """Water thrown up and pattering down, the same whatever the note."""
    time = timeline(tone.seconds)
    sheet = noise(tone.rng, len(time), 500, 2500) * decay(time, 0.8 * tone.seconds)
    patter = np.abs(noise(tone.rng, len(time), 15, 70))
    drops = noise(tone.rng, len(time), 2500, 7000) * patter * decay(time, 1.6 * tone.seconds)
    return fade(np.tanh(sheet + 0.4 * drops), attack=0.008, release=0.3 * tone.seconds)


def trombone(tone: Tone) -> Signal:
    """Brass behind a plunger, which opens once ("wah") and then flutters if the note is held."""
    time = timeline(tone.seconds)
    flutter = np.clip((time - 0.25) / 0.15, 0, 1) * np.sin(2 * np.pi * 6 * time)
    openness = fade(np.ones_like(time), attack=0.16, release=0.45 * tone.seconds) * (0.8 + 0.2 * flutter)
    vowel_hz = 350 + 1100 * openness
    bend = 1 + 0.018 * flutter - 0.04 * decay(time, 0.15)
    harmonics = [
        tone.sine(time, n, bend) / n * (0.1 + 1 / (1 + ((n * tone.hz - vowel_hz) / 280) ** 2))
        for n in range(1, 17)
    ]
    return fade(np.sum(harmonics, axis=0) * (1 + 1.5 * openness), attack=0.012, release=0.07)
