"""Sends what the keyboard and mouse do to the screens, and watches for the loss of the focus."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from blockbuddies.app.window import Window
from blockbuddies.controls.keyboard import Keyboard
from blockbuddies.controls.keys import ESCAPE, MENU_KEYS, MUTE
from blockbuddies.controls.menu import Move
from blockbuddies.controls.pointer import Mouse, PointerChange
from blockbuddies.ui.screen import Ui

QUIT_HOLD_SECONDS = 1.0


class Desk:
    def __init__(self, window: Window, shortcuts: Mapping[str, Callable[[], None]]) -> None:
        """`shortcuts` are the keys that work on every screen."""
        self._window, self._shortcuts = window, shortcuts
        self.keyboard = Keyboard(window.output, window.buttons)
        self._mouse = Mouse(window.output)
        self._escape_held: float | None = None
        self._had_focus = False

    @property
    def quitting(self) -> float:
        """How much of the hold that quits has passed, from 0 to 1."""
        return (self._escape_held or 0) / QUIT_HOLD_SECONDS

    def update(self, ui: Ui, seconds: float) -> None:
        lost_focus = self._had_focus and not self._window.focused
        self._had_focus = self._window.focused
        if lost_focus:
            self._escape_held = None
            self.keyboard.release_all()
            self._mouse.release()
        if self._escape_held is not None:
            self._escape_held += seconds
        for change in self.keyboard.take_changes():
            if ui.screens and isinstance(change, str):
                ui.screens[-1].write(change)
            elif ui.screens and isinstance(change, tuple):
                self._on_key(ui, *change)
        scale = ui.viewport.scale
        for action, (x, y) in self._mouse.take_changes():
            for screen in ui.screens:
                screen.point(PointerChange(action, (x / scale, y / scale)))
        if ui.screens and lost_focus:
            ui.screens[-1].interrupt()
        if ui.screens and self.quitting >= 1:
            self._escape_held = None
            ui.screens[0].quit()

    def close(self) -> None:
        self.keyboard.close()
        self._mouse.close()

    def _on_key(self, ui: Ui, key: str, down: bool) -> None:
        top = ui.screens[-1]
        if top.captures_keys and down:
            top.key(key, down)
            return
        for screen in list(ui.screens):
            screen.key(key, down)
        if top.takes_text and key in (MUTE, "space"):
            return
        if key == ESCAPE:
            # Only on release is it known to be a tap and not a hold.
            tapped = not down and self._escape_held is not None
            self._escape_held = 0.0 if down else None
            if tapped:
                top.move(Move.BACK)
        elif down and key in self._shortcuts:
            self._shortcuts[key]()
        elif down and key in MENU_KEYS:
            top.move(MENU_KEYS[key])
