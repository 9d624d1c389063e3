"""Holding a loop's peaks under a ceiling."""

import numpy as np

from .signals import Signal, frames, gain

BLOCK_SECONDS = 0.015  # Longer than a wave of the bass, so that turning it down does not distort it.


def limit(loop: Signal, ceiling_db: float) -> Signal:
    """Turn the volume down briefly wherever several notes land together and pass the ceiling."""
    block_starts = np.arange(0, len(loop), frames(BLOCK_SECONDS))
    block_peaks = np.maximum.reduceat(np.abs(loop).max(axis=1), block_starts)
    allowed = gain(ceiling_db) / np.maximum(block_peaks, gain(ceiling_db))
    # The volume slides between block edges, so each edge must suit the blocks on both sides of it.
    at_edges = np.minimum(allowed, np.roll(allowed, 1))
    volume = np.interp(np.arange(len(loop)), block_starts, at_edges, period=len(loop))
    limited: Signal = loop * volume[:, np.newaxis]
    return limited
