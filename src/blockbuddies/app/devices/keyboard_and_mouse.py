"""Sends what the keyboard and mouse do to the screens, and watches for the loss of the focus."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from blockbuddies.app.window import Window
from blockbuddies.controls.keyboard import PASTE, Keyboard
from blockbuddies.controls.keys import (
    BACKSPACE,
    ESCAPE,
    FULL_SCREEN,
    FULL_SCREEN_CHORDS,
    MENU_KEYS,
    MODIFIERS,
    MUTE,
)
from blockbuddies.controls.menu import REPEATING, Move
from blockbuddies.controls.pointer import Mouse, PointerChange
from blockbuddies.controls.repeat import Repeat
from blockbuddies.desktop.clipboard.connect import open_clipboard
from blockbuddies.storage.bindings import key_jobs
from blockbuddies.ui.screen import Ui

QUIT_HOLD_SECONDS = 1.0
LAYOUT_CHECK_SECONDS = 0.5


class KeyboardAndMouse:
    def __init__(self, window: Window, shortcuts: Mapping[str, Callable[[], None]]) -> None:
        """`shortcuts` are the keys that work on every screen."""
        self._window, self._shortcuts = window, shortcuts
        self.keyboard = Keyboard(window.output, window.buttons)
        self._mouse = Mouse(window.output)
        self.clipboard = open_clipboard(window.output.get_window_handle().get_int_handle())
        self._escape_held: float | None = None
        self._had_focus = False
        self._modifiers: set[str] = set()
        self._repeat = Repeat()
        self._layout_age = LAYOUT_CHECK_SECONDS

    @property
    def quitting(self) -> float:
        """How much of the hold that quits has passed, from 0 to 1."""
        return (self._escape_held or 0) / QUIT_HOLD_SECONDS

    def update(self, ui: Ui, seconds: float) -> None:
        ui.screens.watch_top()
        ui.screens.presses.advance(seconds)
        self._follow_layout(ui, seconds)
        lost_focus = self._had_focus and not self._window.focused
        self._had_focus = self._window.focused
        if lost_focus:
            self._escape_held = None
            self.keyboard.release_all()
            self._mouse.release()
        if self._escape_held is not None:
            self._escape_held += seconds
        self.clipboard.update()
        for change in self.keyboard.take_changes():
            if ui.screens and change == PASTE:
                ui.screens[-1].paste()
            elif ui.screens and isinstance(change, str):
                ui.screens[-1].write(change)
            elif ui.screens and isinstance(change, tuple):
                self._on_key(ui, *change)
        self._repeat.update(seconds, ui.screens.top)
        scale = ui.viewport.scale
        for action, (x, y) in self._mouse.take_changes():
            ui.screens.presses.note_press()
            for screen in ui.screens:
                screen.point(PointerChange(action, (x / scale, y / scale)))
        self.keyboard.set_typing(bool(ui.screens.top and ui.screens.top.takes_text))
        if ui.screens and lost_focus:
            ui.screens[-1].interrupt()
        if ui.screens and self.quitting >= 1:
            self._escape_held = None
            ui.screens[0].quit()
            ui.screens.watch_top()
            ui.screens.presses.open_for(None)  # which asked for the screen that follows

    def close(self) -> None:
        self.keyboard.close()
        self._mouse.close()
        self.clipboard.close()

    def _follow_layout(self, ui: Ui, seconds: float) -> None:
        self._layout_age += seconds
        if self._layout_age >= LAYOUT_CHECK_SECONDS and not (ui.screens.top and ui.screens.top.running):
            self._layout_age = 0
            if self.keyboard.notice_new_layout():
                for screen in ui.screens:
                    screen.layout()

    def _on_key(self, ui: Ui, key: str, down: bool) -> None:
        top = ui.screens[-1]
        ui.screens.presses.note_press()
        self._repeat.release(key)
        if top.captures_keys and down:
            top.key(key, down)
            return
        self._modifiers.discard(key)
        # One that someone plays with is an ordinary key.
        if down and key in MODIFIERS and key not in key_jobs(ui.settings.current.keys).values():
            self._modifiers.add(key)
        modifiers = {MODIFIERS[held] for held in self._modifiers}
        if down and (modifiers, key) in FULL_SCREEN_CHORDS:
            self._shortcuts[FULL_SCREEN]()
            return
        for screen in list(ui.screens):
            screen.key(key, down)
        if not (down and modifiers) and not (top.takes_text and key in (MUTE, "space")):
            self._steer(ui, key, down)

    def _steer(self, ui: Ui, key: str, down: bool) -> None:
        if key == ESCAPE:
            # Only on release is it known to be a tap and not a hold.
            tapped = not down and self._escape_held is not None
            self._escape_held = 0.0 if down else None
            if tapped:
                ui.screens.make_move(None, Move.BACK)
        elif down and key in self._shortcuts:
            self._shortcuts[key]()
        elif down and key == BACKSPACE and ui.screens.top and ui.screens.top.takes_text:
            self._repeat.hold(key, ui.screens.top, partial(ui.screens.top.key, key, True))
        elif down and key in MENU_KEYS:
            step = partial(ui.screens.make_move, None, MENU_KEYS[key])
            step()
            if MENU_KEYS[key] in REPEATING:
                self._repeat.hold(key, ui.screens.top, step)
