"""The game as people start it: in a process of its own, in real time."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np

from tests.window.player import xdotool

RATE = 44100
BYTES_A_SAMPLE = 8  # two floats
SMALL = ("--size", "400x250")  # for a game that nobody looks at


def command(*arguments):
    return [sys.executable, "-m", "blockbuddies", *map(str, arguments)]


@contextmanager
def running(*arguments, **environment):
    """Yields the process once its window has the focus."""
    game = subprocess.Popen(
        command(*arguments), env=os.environ | environment, stderr=subprocess.PIPE, text=True
    )
    try:
        found = xdotool(
            "search", "--sync", "--onlyvisible", "--all", "--pid", game.pid, "--name", "Block Buddies"
        )
        xdotool("windowactivate", "--sync", found.split()[0])
        yield game
    finally:
        game.kill()
        game.communicate()


def wait_for(condition):
    deadline = time.monotonic() + 60  # on a busy machine, starting alone can take twenty seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)


class Recorder:
    """Has OpenAL write what would reach the speakers to a file."""

    def __init__(self, folder):
        self._wave, settings = folder / "heard.wav", folder / "alsoft.conf"
        settings.write_text(
            f"[general]\nfrequency={RATE}\nchannels=stereo\nsample-type=float32\n[wave]\nfile={self._wave}\n"
        )
        self.environment = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings)}

    def seconds(self):
        """How much has been heard so far."""
        return self._wave.stat().st_size / (RATE * BYTES_A_SAMPLE)

    def samples(self):
        """Those so far, in stereo, from -1 to 1."""
        convert = ["sox", "--ignore-length", self._wave, "-t", "f32", "-c", "2", "-"]
        return np.frombuffer(subprocess.run(convert, capture_output=True).stdout, np.float32).reshape(-1, 2)
