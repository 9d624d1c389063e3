"""What an instrument is asked to play."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .signals import SAMPLE_RATE, Signal

HIGHEST_PARTIAL_HZ = 12_000  # Anything higher is shrill, and soon aliases.


@dataclass(frozen=True)
class Tone:
    """One pitch to play, gliding from `hz` to `end_hz` over the `seconds` for which it is held."""

    hz: float
    end_hz: float
    seconds: float
    rng: np.random.Generator

    def glide(self, time: Signal) -> Signal:
        """The pitch at each frame, as a multiple of `hz`."""
        return np.power(self.end_hz / self.hz, np.minimum(time / self.seconds, 1))

    def sine(self, time: Signal, ratio: float = 1, bend: Signal | float = 1) -> Signal:
        """A sine wave at `ratio` times the pitch. `bend` multiplies the pitch frame by frame."""
        hz = self.hz * ratio * self.glide(time) * bend
        if hz.max() > HIGHEST_PARTIAL_HZ:
            return np.zeros_like(time)
        return np.sin(2 * np.pi * np.cumsum(hz) / SAMPLE_RATE)


Instrument = Callable[[Tone], Signal]
