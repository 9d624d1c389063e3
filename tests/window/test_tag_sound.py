"""Listens to a whole round as the speakers would get it."""

import json

import numpy as np
import pytest
import soundfile

from blockbuddies.assets import asset
from tests.window.program import RATE, SMALL, Recorder, running, wait_for

WINDOW = RATE // 4
KEEP_EVERY = 4  # samples; the low notes are enough to recognise a tune


def decoded(*parts, speed=1.0):
    samples, rate = soundfile.read(asset(*parts), always_2d=True)
    return np.interp(
        np.arange(0, len(samples), speed * rate / RATE), np.arange(len(samples)), samples.mean(axis=1)
    )


def thinned(samples):
    return np.convolve(samples, np.hanning(8 * KEEP_EVERY), "same")[::KEEP_EVERY]


def likeness(piece, whole):
    """How like `piece` each stretch of `whole` is, up to 1."""
    size = 1 << (len(whole) + len(piece)).bit_length()
    products = np.fft.irfft(np.fft.rfft(whole, size) * np.fft.rfft(piece, size).conj())[
        : len(whole) - len(piece)
    ]
    energy = np.cumsum(whole**2)
    return products / np.sqrt((energy[len(piece) :] - energy[: -len(piece)] + 1e-6) * (piece @ piece + 1e-6))


def ticks_in(heard):
    """When the clock ticked, in seconds."""
    found = np.flatnonzero(likeness(decoded("sounds", "clock.ogg")[:2000], heard) > 0.33)
    return found[np.diff(found, prepend=-RATE) > RATE / 2] / RATE


@pytest.mark.usefixtures("display")
def test_the_tune_hurries_for_the_last_ten_seconds_loops_cleanly_and_the_last_five_tick(tmp_path):
    replay, recorder = tmp_path / "still.json", Recorder(tmp_path)
    replay.write_text(
        json.dumps({"format": 1, "game": "tag", "seed": 0, "ticks": 135 + 1800, "commands": []})
    )
    with running("replay", replay, *SMALL, **recorder.environment):
        wait_for(lambda: recorder.seconds() > 32)
        # A slow start puts the round later in the recording, so its ticks tell when to stop.
        wait_for(lambda: len(ticks_in(recorder.samples()[-10 * RATE :].mean(axis=1, dtype=float))) >= 5)
        enough = recorder.seconds() + 2
        wait_for(lambda: recorder.seconds() > enough)
        heard = recorder.samples()
    assert np.abs(heard).max() < 0.98
    heard = heard.mean(axis=1, dtype=float)

    ticks = ticks_in(heard)
    assert len(ticks) == 5

    # The tune's end is followed by its start, so a gap or a skip at the loop would match nothing.
    tunes = [decoded("music", "checker.ogg", speed=speed) for speed in (1, 1.15)]
    tunes = [thinned(np.concatenate([tune, tune[:RATE]])) for tune in tunes]

    def speeds_heard(first_second, last_second):
        starts = range(round(first_second * RATE), round(last_second * RATE) - WINDOW, WINDOW)
        pieces = [thinned(heard[start : start + WINDOW]) for start in starts]
        return {tuple(likeness(piece, tune).max() > 0.9 for tune in tunes) for piece in pieces}

    hurry = ticks[0] - 5
    assert speeds_heard(hurry - 2, hurry - 0.3) == {(True, False)}
    assert speeds_heard(hurry + 0.3, hurry + 9.7) == {(False, True)}
    assert len(decoded("music", "checker.ogg")) / RATE < 22 + 9.5 * 1.15  # so it looped within that
