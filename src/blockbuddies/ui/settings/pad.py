"""Rebinding a gamepad: pick a job, and press the button that should have it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.controls.controllers import Device
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.color import BLACK, mixed
from blockbuddies.core.controls import action_name
from blockbuddies.core.language import N_
from blockbuddies.storage.bindings import USUAL_PAD, moved_job
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.legend import pad_button
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.settings.sheet import GAP, SettingsSheet, share
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, fitted, grid

JOB_NAMES = {"a": action_name("jump"), "x": action_name("use")}  # in most games
JOBS = ("a", "x", "y", "b", "lb", "rb", "lt", "rt")


class PadMenu(SettingsSheet):
    def __init__(self, ui: Ui, back: Callable[[], None]) -> None:
        self.waiting: str | None = None  # the job that gets the next button
        super().__init__(ui, JOBS[0], back)

    def compose(self) -> Widget:
        width, across = (760, 4) if self.ui.viewport.wide else (theme.TALL_WIDTH, 2)
        words = N_("Press the new button.") if self.waiting else N_("Pick one, then press its new button.")
        body = Column(
            Label(words, 17, self.ui.skin.accent if self.waiting else theme.TEXT, width=width),
            grid([self._job(job, share(width, across)) for job in JOBS], across, GAP),
            Label(
                N_("In menus the buttons stay as they are."), 15, self.ui.skin.soft, bold=False, width=width
            ),
            gap=18,
        )
        return self.sheet(N_("Gamepad"), body, ("reset", N_("Reset to defaults"), self._reset))

    def pad(self, device: Device, control: str, down: bool) -> bool:
        if not (down and self.waiting and control in USUAL_PAD):
            return False
        job, self.waiting = self.waiting, None
        self.tell(self.ui.settings.change(pad=moved_job(self.ui.settings.current.pad, job, control)))
        return True

    def move(self, move: Move, by: Source = None) -> None:
        """While it waits, any other press calls that off."""
        if self.waiting:
            self.interrupt()
        else:
            super().move(move, by)

    def interrupt(self) -> None:
        self.waiting = None
        self.layout()

    def _job(self, job: str, width: float) -> Button:
        """The button that usually has it, and the one that has it now."""
        waiting, accent = job == self.waiting, self.ui.skin.accent
        color = mixed(accent, BLACK, 0.9) if waiting else theme.TEXT
        now = (
            Label("?", 30, color, width=36) if waiting else pad_button(self.ui.settings.current.pad[job], 36)
        )
        arrow = Drawing(12, 12, lambda pen, at: icons.chevron(pen, at, "right", color, 6))
        name = Widget(width - 96, 36)
        name.add_centered(fitted(JOB_NAMES.get(job, job.upper()), 19, name.width, color))
        fill = accent if waiting else theme.INSET
        return Button(job, Row(name, arrow, now), partial(self._wait_for, job), (width, 56), fill=fill)

    def _wait_for(self, job: str) -> None:
        self.waiting = None if job == self.waiting else job
        self.layout()

    def _reset(self) -> None:
        self.waiting = None
        self.tell(self.ui.settings.change(pad=USUAL_PAD))
