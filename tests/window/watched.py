"""The game in a process that can be killed, with brief matches. It says what it shows, as an eye would."""

import json
import os
import random
import re
import subprocess
import sys
import time
from pathlib import Path

from blockbuddies.app.app import App
from blockbuddies.cli import main
from blockbuddies.controls.phone import link
from blockbuddies.ui.button import Button
from blockbuddies.ui.widgets import Label
from tests.cups import make_brief
from tests.window.player import xdotool
from tests.window.program import wait_for

ROOT = Path(__file__).parents[2]


class Watched:
    def __init__(self, folder, *arguments, left=0, round_ticks=20):
        folder.mkdir(exist_ok=True)
        self._sight = folder.with_suffix(".seen")
        self._sight.write_text(json.dumps({"texts": [], "buttons": {}, "phase": "", "away": []}))
        self.process = subprocess.Popen(
            [sys.executable, "-m", __name__, self._sight, str(round_ticks), *arguments, "--size", "480x300"],
            env=os.environ | {"BLOCKBUDDIES_HOME": str(folder)},
            cwd=ROOT,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        ours = ("--onlyvisible", "--all", "--pid", self.process.pid, "--name", "Block Buddies")
        self._window = xdotool("search", "--sync", *ours).split()[0]
        # Not with --sync, which waits for ever if the window is there already, as after a restart.
        deadline = time.monotonic() + 20
        while abs(self._left() - (950 + left)) > 30:
            assert time.monotonic() < deadline, "the window did not move"
            xdotool("windowmove", self._window, 950 + left, 700)
            time.sleep(0.05)

    def _left(self):
        return int(re.search(r"X=(-?\d+)", xdotool("getwindowgeometry", "--shell", self._window))[1])

    @property
    def seen(self):
        return json.loads(self._sight.read_text())

    def printed(self):
        return self.process.stdout.readline().strip()

    def shows(self, words):
        return any(words in text for text in self.seen["texts"])

    def press(self, *keys):
        xdotool("windowactivate", "--sync", self._window, "key", *keys)

    def click(self, button):
        """Until it has had its effect, since a card that has just appeared ignores a press."""
        wait_for(lambda: button in self.seen["buttons"])
        before = self.seen

        def done():
            if self.seen["buttons"] != before["buttons"]:
                return True
            at = before["buttons"][button][:2]
            xdotool("windowactivate", "--sync", self._window, "mousemove", "--window", self._window, *at)
            xdotool("sleep", 0.1, "mousedown", 1, "sleep", 0.1, "mouseup", 1, "sleep", 0.7)
            return False

        wait_for(done)

    def kill(self):
        self.process.kill()
        assert "Traceback" not in self.process.communicate()[1]


def describe(app):
    content, players = getattr(app.ui.screens.top, "content", None), app.shell.players
    widgets = list(content.walk()) if content else []

    def spot(button):
        return [
            *map(round, button.bounds(app.ui.stage.root).scaled(app.ui.viewport.scale).center),
            button._fill,
        ]

    return {
        "texts": [each.text for each in widgets if isinstance(each, Label)],
        "buttons": {each.id: spot(each) for each in widgets if isinstance(each, Button)},
        "focus": getattr(app.ui.screens.top, "focus", ""),
        "away": [each.name for each in players.asleep] if players else [],
        "awaited": [each.name for each in players.home.party.awaited] if players else [],
        "phase": type(players.home.party.phase).__name__ if players else "",
    }


if __name__ == "__main__":
    sight, frame, told = Path(sys.argv[1]), App.frame, []

    def frame_and_tell(app, seconds):
        frame(app, seconds)
        if told != [now := json.dumps(describe(app))]:
            told[:] = [now]
            sight.with_suffix(".new").write_text(now)
            sight.with_suffix(".new").replace(sight)

    App.frame = frame_and_tell
    random.seed(1)  # from which the party draws its cup
    link.SILENT_CHECKS, link.STALL_SECONDS = 600, 60  # on a busy machine a browser falls silent by itself
    make_brief(dict.__setitem__, int(sys.argv[2]))
    sys.exit(main(sys.argv[3:]))
