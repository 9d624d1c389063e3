"""A piano: stiff strings, in pairs, struck by a hammer and stopped by a damper."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from .signals import Signal, decay, fade, frames, noise, timeline
from .tone import HIGHEST_PARTIAL_HZ, Tone

MIDDLE_C_HZ = 261.63
LONGEST_SECONDS = 6  # A note that is held for longer is damped here.
DAMPER_SECONDS = 0.22
STRIKE_POINT = 0.12  # of the string's length; partials with a node near it are weak
PARTIALS = 20


@dataclass(frozen=True)
class Piano:
    """It cannot glide, so it plays the first pitch of one."""

    bright_hz: float  # Partials fade above this: a harder blow raises it.
    knock: float  # the level of the hammer's own noise
    lag: float = 0  # seconds by which a key may be late, so that a chord is gently spread

    def __call__(self, tone: Tone) -> Signal:
        ringing = _strings(tone.hz, self.bright_hz)[: frames(tone.seconds + DAMPER_SECONDS)].copy()
        time = timeline(0.12)
        action = noise(tone.rng, len(time), 90, 500) * decay(time, 0.12)
        hammer = noise(tone.rng, len(time), 700, 1.5 * self.bright_hz) * decay(time, 0.03)
        ringing[: len(time)] += self.knock * (action + hammer)
        note = fade(ringing, attack=0.003, release=DAMPER_SECONDS)
        return np.pad(note, (frames(tone.rng.uniform(0, self.lag)), 0))


piano = Piano(bright_hz=1700, knock=0.035, lag=0.012)
feltpiano = Piano(bright_hz=950, knock=0.02, lag=0.035)
brightpiano = Piano(bright_hz=4500, knock=0.07)


@lru_cache(maxsize=64)
def _strings(hz: float, bright_hz: float) -> Signal:
    """The strings of one key, left to ring. A tune strikes the same few keys hundreds of times."""
    rng = np.random.default_rng(round(hz))  # Each key keeps its own small flaws.
    height = hz / MIDDLE_C_HZ
    stiffness = 0.00032 * max(height, 0.5) ** 1.4  # Short strings are stiff, which sharpens their partials.
    time = timeline(LONGEST_SECONDS)
    total = np.zeros_like(time)
    for n in range(1, PARTIALS + 1):
        partial_hz = n * hz * np.sqrt((1 + stiffness * n**2) / (1 + stiffness))
        if partial_hz > min(HIGHEST_PARTIAL_HZ, 5 * bright_hz):
            break
        level = np.sin(np.pi * n * STRIKE_POINT) / n**1.45 / (1 + (partial_hz / bright_hz) ** 2.5)
        ring = 15 / height**0.55 / (1 + 0.1 * (n - 1) + (partial_hz / 2600) ** 2)
        # The strings start in step and lose their energy fast, then drift apart and sing on.
        phase = 2 * np.pi * partial_hz * time + rng.uniform(0, 2 * np.pi)
        prompt = 0.5 * np.sin(phase) * decay(time, ring / 4.5)
        sharp = 0.37 * np.sin(phase * (1 + rng.uniform(0.0002, 0.0005)))
        flat = 0.13 * np.sin(phase * (1 - rng.uniform(0.0004, 0.0009)))
        total += level * rng.uniform(0.8, 1.2) * (prompt + (sharp + flat) * decay(time, ring))
    # Matching the keys by loudness, not by peak, keeps a melody even.
    even: Signal = 0.35 * total / total[: frames(0.1)].std()
    return even
