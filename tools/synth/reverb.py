"""A small, warm room."""

import numpy as np

from .signals import Signal, decay, fade, noise, timeline

ROOM_SECONDS = 1.2


def reverberate(dry: Signal, rng: np.random.Generator) -> Signal:
    """The room's answer to a mono signal: about as loud, and `ROOM_SECONDS` longer."""
    echoes = _impulse_response(rng)
    length = len(dry) + len(echoes)
    size = 1 << length.bit_length()  # FFTs are quickest at powers of two.
    return np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echoes, size), size)[:length]


def _impulse_response(rng: np.random.Generator) -> Signal:
    """Dying noise stands in for countless echoes. Highs die first, and the bass stays dry and clear."""
    time = timeline(ROOM_SECONDS)
    warmth = noise(rng, len(time), 250, 2500) * decay(time, ROOM_SECONDS)
    air = noise(rng, len(time), 2500, 6000) * decay(time, ROOM_SECONDS / 3)
    echoes = fade(warmth + air, attack=0.03, release=0.1)
    # Scale by the strong frequencies, so that few notes come back louder than they went in.
    strong_gain = np.percentile(np.abs(np.fft.rfft(echoes)), 95)
    return echoes / float(strong_gain)
