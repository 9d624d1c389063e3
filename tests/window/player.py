"""Plays through the X server with real keys and clicks. Only time is ours, so that a round takes moments."""

import subprocess
import time

import numpy as np
from panda3d.core import Texture

from blockbuddies.app.navigator import Navigator
from blockbuddies.controls.press_gate import REST_SECONDS
from blockbuddies.ui.button import Button
from blockbuddies.ui.shelf_menu import ShelfMenu
from blockbuddies.ui.widgets import Label
from tests.helpers import setup_of

SIZE = (912, 513)  # pixels are dear, and in a narrower window the touch panel would show
AFTER_THE_APP_BEFORE_DRAWING = 40  # among Panda3D's tasks

# X's codes for physical keys, which no layout changes.
KEY_CODES = {
    **dict(zip("1234567890", range(10, 20), strict=True)),
    **dict(zip("qwertyuiop", range(24, 34), strict=True)),
    **dict(zip("asdfghjkl;", range(38, 48), strict=True)),
    **dict(zip("zxcvbnm", range(52, 59), strict=True)),
    "/": 61,
    ".": 60,
    "backspace": 22,
    "tab": 23,
    "control": 37,
    "alt": 64,
    "keypad 4": 83,
    "meta": 133,
    "enter": 36,
    "shift": 50,
    "space": 65,
    "caps": 66,
    "f11": 95,
    "up": 111,
    "left": 113,
    "right": 114,
    "down": 116,
    "escape": "Escape",
}


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=30).stdout


class Player:
    def __init__(self, app):
        self.app, self.ui, self.shell, self.controllers = app, app.ui, app.shell, app.shell.controllers
        self.window_id = app.window.output.get_window_handle().get_int_handle()
        self._held = set()
        self._picture_owed = False

    @property
    def top(self):
        return self.ui.screens[-1]

    @property
    def report(self):
        return self.screen.session.report()

    def open(self, *arguments, **options):
        self.flow = Navigator(self.shell).play(setup_of(*arguments, **options))
        self.screen = self.flow.screen
        self.wait(0.05)
        return self.screen

    def wait(self, seconds, fps=10, seen=True):
        """Every frame runs in full, but only the last reaches the window, and that only if it is `seen`."""
        frames = max(1, round(seconds * fps))
        for left in reversed(range(frames)):
            self._frame(seconds / frames, seen and not left)

    def rest(self):
        """Press nothing until a card that has just appeared listens to everyone."""
        self.wait(REST_SECONDS + 0.05, fps=3)

    def until(self, condition, seen=True):
        """Let the window manager catch up, while no time passes in the game."""
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.01)
            self._frame(0, seen)

    def tap(self, *keys):
        """However many, they all arrive inside one frame."""
        self._send("key", keys)

    def hold(self, *keys):
        self._held |= set(keys)
        self._send("keydown", keys)

    def release(self, *keys):
        self._held -= set(keys)
        self._send("keyup", keys)

    def release_everything(self):
        if self._held:
            self.release(*self._held)

    def lose_the_focus(self):
        """Go to another window, let go of every key there, and come back."""
        xdotool("windowminimize", "--sync", self.window_id)
        self.until(lambda: not self.app.window.focused)
        self.release_everything()
        xdotool("windowactivate", "--sync", self.window_id)
        self.until(lambda: self.app.window.focused)
        self.rest()

    def resize(self, width, height):
        xdotool("windowmove", self.window_id, 0, 30, "windowsize", self.window_id, width, height)
        self.until(lambda: self.ui.viewport.pixels == (width, height) and self.app.window.focused)

    def button(self, name, within=None):
        """By its id, or else as a person would find it, by its label. A game's shelf is opened first."""
        top = None if within else self.top
        if isinstance(top, ShelfMenu) and name not in top.buttons and name in (game.id for game in top.games):
            top.turn_to(name)
            self.wait(0)
        widgets = (within or self.top.content).walk()
        buttons = [widget for widget in widgets if isinstance(widget, Button)]
        named = [each for each in buttons if each.id == name]
        return (named or [each for each in buttons if self.texts(each)[:1] == [name]])[0]

    def click(self, name, within=None, hold=0):
        button = self.button(name, within)
        x, y = button.bounds(self.ui.stage.root).scaled(self.ui.viewport.scale).center
        xdotool("mousemove", "--window", self.window_id, round(x), round(y), "mousedown", 1)
        self.until(lambda: button.held, seen=False)
        if hold:
            self.wait(hold)
        xdotool("mouseup", 1)
        self.until(lambda: not self.app.window.base.mouseWatcherNode.is_button_down("mouse1"), seen=False)
        self.wait(1 / 60)

    def drag(self, start, end=None, button=1):
        """Between two points in the viewport's units. With one, it is a click."""
        for at, then in ((start, "mousedown"), (end or start, "mouseup")):
            x, y = (round(part * self.ui.viewport.scale) for part in at)
            xdotool("mousemove", "--window", self.window_id, x, y)
            self.wait(1 / 60, seen=False)
            xdotool(then, button)
            watcher, down = self.app.window.base.mouseWatcherNode, then == "mousedown"
            self.until(lambda w=watcher, d=down: w.is_button_down(f"mouse{button}") == d, seen=False)
            self.wait(1 / 30, fps=60, seen=False)

    def texts(self, within=None):
        return [widget.text for widget in (within or self.top.content).walk() if isinstance(widget, Label)]

    def pixels(self):
        texture = Texture()
        texture.load(self.app.window.picture())
        rows = np.frombuffer(texture.get_ram_image_as("RGB"), np.uint8).reshape(texture.y_size, -1, 3)
        return rows[::-1].astype(int)

    def _frame(self, seconds, seen):
        output, tasks = self.app.window.output, self.app.window.base.task_mgr

        def draw_only_if_seen(_):
            wanted = output.is_active() or self._picture_owed
            output.active, self._picture_owed = wanted and seen, wanted and not seen

        tasks.add(draw_only_if_seen, sort=AFTER_THE_APP_BEFORE_DRAWING)  # for one frame
        self.app.frame(seconds)
        roots = [screen.stage.root for screen in self.ui.screens]
        assert [node for node in self.ui.stage.root.children if node in roots] == roots, "drawn out of order"

    def _send(self, verb, keys):
        # With less between them, a release and a press of one key look like the X server's auto-repeat.
        xdotool(verb, "--delay", 8, *(KEY_CODES[key] for key in keys))
        time.sleep(0.01)
        self.wait(1 / 60)
