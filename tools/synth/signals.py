"""The building blocks of a sound: time, levels, fades and filtered noise."""

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 44_100

Signal = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def timeline(seconds: float) -> Signal:
    """The time of each frame, in seconds."""
    return np.arange(frames(seconds), dtype=np.float64) / SAMPLE_RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak_db(signal: Signal) -> float:
    return float(20 * np.log10(np.abs(signal).max()))


def rms_db(signal: Signal) -> float:
    return float(10 * np.log10(np.mean(signal**2)))


def decay(time: Signal, seconds: float) -> Signal:
    """An envelope that has died away (by 60 dB) after `seconds`."""
    return np.power(0.001, time / seconds)


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Ease a mono signal in and out. A sound that starts or stops at once is heard as a click."""
    time = np.arange(len(signal)) / SAMPLE_RATE
    openness = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    eased: Signal = signal * np.sin(openness * np.pi / 2) ** 2
    return eased


def band_pass(signal: Signal, low_hz: float, high_hz: float) -> Signal:
    """Filter a mono signal with slopes of 24 dB an octave."""
    hz = np.fft.rfftfreq(len(signal), 1 / SAMPLE_RATE)
    response = hz**4 / (hz**4 + low_hz**4) / (1 + (hz / high_hz) ** 4)
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def cut_above(loop: Signal, high_hz: float) -> Signal:
    """Filter a mono loop so steeply that an encoder finds nothing left to keep above `high_hz`."""
    hz = np.fft.rfftfreq(len(loop), 1 / SAMPLE_RATE)
    return np.fft.irfft(np.fft.rfft(loop) / (1 + (hz / high_hz) ** 24), len(loop))


def noise(rng: np.random.Generator, length: int, low_hz: float, high_hz: float) -> Signal:
    """`length` frames of noise in a band, with an RMS of 1 however wide the band is."""
    band = band_pass(rng.standard_normal(length), low_hz, high_hz)
    return band / gain(rms_db(band))
