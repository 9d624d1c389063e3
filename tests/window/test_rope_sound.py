"""Listens to Jump Rope, whose rope must pass on the tune's beats."""

import json

import numpy as np
import pytest

from tests.window.player import xdotool
from tests.window.program import RATE, SMALL, Recorder, running, wait_for
from tests.window.test_tag_sound import KEEP_EVERY, decoded, likeness, thinned

BEAT = 0.5  # seconds
LEAD_IN = RATE // 5  # of the tune alone, before a pass


def passes_in(heard):
    """For each pass of the rope, how many seconds into the tune it came."""
    # Differences leave the high notes, in which the tune does not drown the swish.
    swish = np.diff(decoded("sounds", "swish.ogg")[:3000], 2)
    found = np.flatnonzero(likeness(swish, np.diff(heard, 2)) > 0.45)
    tune = thinned(decoded("music", "skip.ogg"))
    for start in found[np.diff(found, prepend=-RATE) > RATE / 4]:
        if start > LEAD_IN and (alike := likeness(thinned(heard[start - LEAD_IN : start]), tune)).max() > 0.8:
            yield (alike.argmax() * KEEP_EVERY + LEAD_IN) / RATE


@pytest.mark.usefixtures("display")
def test_the_rope_passes_on_a_beat_from_the_start_and_after_a_pause_and_a_seek(tmp_path):
    replay, recorder = tmp_path / "still.json", Recorder(tmp_path)
    replay.write_text(json.dumps({"format": 2, "game": "rope", "seed": 0, "ticks": 3735, "commands": []}))

    def listen(seconds):
        start = recorder.seconds()
        wait_for(lambda: recorder.seconds() > start + seconds)
        return recorder.samples()[round(start * RATE) :].mean(axis=1, dtype=float)

    with running("replay", replay, *SMALL, **recorder.environment):
        stretches = [listen(11)]
        xdotool("key", "Escape")
        listen(0.8)
        assert np.abs(listen(0.45)).max() < 0.01
        xdotool("key", "Escape")
        stretches.append(listen(6))
        xdotool("key", "Right")
        stretches.append(listen(6))
    for heard in stretches:
        errors = [(seconds + BEAT / 2) % BEAT - BEAT / 2 for seconds in passes_in(heard)]
        assert len(errors) >= 2
        assert abs(np.median(errors)) < 0.05
