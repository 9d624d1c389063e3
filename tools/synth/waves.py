"""The waves of a sound chip, band-limited. Each takes the pitch in Hz at every frame.

A wave drawn with sharp corners aliases into notes that are out of tune, so these are read from
tables that hold only the harmonics under `HIGHEST_PARTIAL_HZ`.
"""

from functools import cache

import numpy as np

from .signals import SAMPLE_RATE, Signal
from .tone import HIGHEST_PARTIAL_HZ

TABLE_SIZE = 8192
MELLOW_HZ = 4500  # Harmonics fade above this, as they do in a television's speaker.


def saw(hz: Signal, shift: Signal | float = 0) -> Signal:
    """`shift` moves the wave along by a share of its cycle."""
    return _read(_table(_harmonics_under_limit(hz), triangular=False), hz, shift)


def pulse(hz: Signal, width: Signal | float) -> Signal:
    """High for `width` of each cycle. Made from two saws, it has no DC even while the width moves."""
    return (saw(hz) - saw(hz, width)) / 2


def triangle(hz: Signal) -> Signal:
    return _read(_table(_harmonics_under_limit(hz), triangular=True), hz, 0)


def _harmonics_under_limit(hz: Signal) -> int:
    return max(1, int(HIGHEST_PARTIAL_HZ / hz.max()))


@cache
def _table(harmonics: int, triangular: bool) -> Signal:
    """One cycle, with its first frame repeated at the end."""
    n = np.arange(1, min(harmonics + 1, TABLE_SIZE // 2))
    levels = 8 / np.pi**2 * np.sin(n * np.pi / 2) / n**2 if triangular else 2 / np.pi / n
    levels /= 1 + (n * HIGHEST_PARTIAL_HZ / harmonics / MELLOW_HZ) ** 2
    cycle = np.fft.irfft(np.append(0, -0.5j * TABLE_SIZE * levels), TABLE_SIZE)
    return np.append(cycle, cycle[0])


def _read(table: Signal, hz: Signal, shift: Signal | float) -> Signal:
    phase = (np.cumsum(hz) / SAMPLE_RATE + shift) % 1
    wave: Signal = np.interp(phase * TABLE_SIZE, np.arange(len(table)), table)
    return wave
