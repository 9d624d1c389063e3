"""The settings menu: a row for each setting, and the way to the keys and to access."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from blockbuddies.core.language import LANGUAGES, N_, shown_language
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.settings.access import AccessMenu
from blockbuddies.ui.settings.keys import KeysMenu
from blockbuddies.ui.settings.language import globe, open_languages
from blockbuddies.ui.settings.rows import (
    CHOICE_NAMES,
    CONTROL_WIDTH,
    READOUT_WIDTH,
    ROW_HEIGHT,
    SWITCH,
    SettingRows,
    stepper,
)
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget

VOLUME_STEP = 10
FRAME_LIMITS = (30, 60, 120, 144)


class SettingsMenu(SettingRows):
    def __init__(self, ui: Ui, back: Callable[[], None], addresses: Callable[[], list[str]]) -> None:
        super().__init__(ui, "music_volume less", back)
        self._addresses = addresses
        self._first = ui.settings.current  # a value typed into the file stays among the choices

    def compose(self) -> Widget:
        controls = {
            N_("Music"): self._volume("music_volume"),
            N_("Effects"): self._volume("effects_volume"),
            N_("Mute"): self.choice("mute", SWITCH),
            N_("Touch panel"): self.choice("touch_panel", {"off": "off", "auto": "auto", "on": "on"}),
            N_("Phone address"): self._cycle("phone_address", self._addresses),
            N_("Full screen"): self.choice("full_screen", SWITCH),
            N_("Graphics"): self.choice("graphics", {"low": "low", "high": "high", "best": "best"}),
            N_("Frame limit"): self._cycle("frame_limit", lambda: FRAME_LIMITS),
            N_("Accessibility"): self._access(),
            N_("Language"): self._language(),
        }
        return self.sheet(N_("Settings"), self.rows(controls), ("keys", N_("Change keys"), self._open_keys))

    def _language(self) -> Widget:
        face = Row(globe(theme.TEXT), Label(LANGUAGES[shown_language()], 17))
        return Button("language", face, partial(open_languages, self.ui), (CONTROL_WIDTH, ROW_HEIGHT))

    def _access(self) -> Widget:
        def open_it() -> None:
            self.ui.screens.push(AccessMenu(self.ui, lambda: self.ui.screens.pop_to(self)))

        face = Drawing(30, 30, lambda pen, at: icons.access(pen, at, theme.TEXT))
        return Button("access", face, open_it, (CONTROL_WIDTH, ROW_HEIGHT))

    def _volume(self, setting: str) -> Widget:
        volume: int = getattr(self.ui.settings.current, setting)

        def step(by: int) -> None:
            self.set(setting, max(0, min(100, volume + by * VOLUME_STEP)))

        def draw_bar(pen: Pen, at: Point) -> None:
            pitch = (READOUT_WIDTH - 20) / 10
            for notch in range(10):
                color = self.ui.skin.accent if volume > notch * 10 else theme.BUTTON
                pen.box((at[0] + (notch - 4.5) * pitch, at[1]), (pitch - 3, 12), color, radius=3)

        readout = Column(Label(f"{volume}%", 16), Drawing(READOUT_WIDTH, 12, draw_bar), gap=5)
        return stepper(setting, readout, step)

    def _cycle(self, setting: str, offered: Callable[[], Iterable[object]]) -> Widget:
        """A stepper that goes round "auto" and the values that are offered."""
        value = getattr(self.ui.settings.current, setting)

        def step(by: int) -> None:
            choices = list(dict.fromkeys(["auto", *offered(), getattr(self._first, setting), value]))
            change = partial(self.set, setting, choices[(choices.index(value) + by) % len(choices)])
            guarded = self.ui.not_by_phone(change) if setting == "phone_address" else change
            guarded()

        return stepper(
            setting, Label(CHOICE_NAMES.get(str(value), str(value)), 16, width=READOUT_WIDTH), step
        )

    def _open_keys(self) -> None:
        self.ui.screens.push(KeysMenu(self.ui, lambda: self.ui.screens.pop_to(self)))
