"""The settings menu: a row for each setting, and the way to the keys."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from blockbuddies.core.language import LANGUAGES, N_, NC_, shown_language
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.settings.keys import KeysMenu
from blockbuddies.ui.settings.language import globe, open_languages
from blockbuddies.ui.settings.sheet import GAP, SettingsSheet, share, spread
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, fitted

VOLUME_STEP = 10
ROW_HEIGHT = 44
CONTROL_WIDTH = 228
READOUT_WIDTH = CONTROL_WIDTH - 2 * ROW_HEIGHT  # between the two buttons of a stepper

SWITCH: Mapping[str, object] = {"off": False, "on": True}
CHOICE_NAMES = {
    "off": N_("Off"),
    "on": N_("On"),
    "auto": N_("Auto"),
    "low": NC_("graphics", "Low"),
    "high": NC_("graphics", "High"),
    "best": NC_("graphics", "Best"),
}
FRAME_LIMITS = (30, 60, 120, 144)


class SettingsMenu(SettingsSheet):
    """A button is named after its setting and what it does to it, such as `graphics low`."""

    def __init__(self, ui: Ui, back: Callable[[], None], addresses: Callable[[], list[str]]) -> None:
        super().__init__(ui, "music_volume less", back)
        self._addresses = addresses
        self._first = ui.settings.current  # a value typed into the file stays among the choices

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        controls = {
            N_("Music"): self._volume("music_volume"),
            N_("Effects"): self._volume("effects_volume"),
            N_("Mute"): self._choice("mute", SWITCH),
            N_("Touch panel"): self._choice("touch_panel", {"off": "off", "auto": "auto", "on": "on"}),
            N_("Phone address"): self._cycle("phone_address", self._addresses),
            N_("Full screen"): self._choice("full_screen", SWITCH),
            N_("Graphics"): self._choice("graphics", {"low": "low", "high": "high", "best": "best"}),
            N_("Frame limit"): self._cycle("frame_limit", lambda: FRAME_LIMITS),
            N_("Reduced motion"): self._choice("reduced_motion", SWITCH),
            N_("Language"): self._language(),
        }
        size, width = (20, 400) if wide else (17, theme.TALL_WIDTH)
        rows = [
            spread(fitted(caption, size, width - control.width - 6), control, width)
            for caption, control in controls.items()
        ]
        body: Widget
        if wide:
            half = len(rows) // 2
            body = Row(Column(*rows[:half], gap=20), Column(*rows[half:], gap=20), gap=56)
        else:
            body = Column(*rows, gap=12)
        return self.sheet(N_("Settings"), body, ("keys", N_("Change keys"), self._open_keys))

    def _set(self, setting: str, value: object) -> None:
        self.tell(self.ui.settings.change(**{setting: value}))

    def _choice(self, setting: str, choices: Mapping[str, object]) -> Widget:
        size = (share(CONTROL_WIDTH, len(choices)), ROW_HEIGHT)
        current = getattr(self.ui.settings.current, setting)
        chips = [
            self.chip(
                f"{setting} {name}",
                CHOICE_NAMES[name],
                partial(self._set, setting, value),
                size,
                value == current,
            )
            for name, value in choices.items()
        ]
        return Row(*chips, gap=GAP)

    def _language(self) -> Widget:
        face = Row(globe(theme.TEXT), Label(LANGUAGES[shown_language()], 17))
        return Button("language", face, partial(open_languages, self.ui), (CONTROL_WIDTH, ROW_HEIGHT))

    def _volume(self, setting: str) -> Widget:
        volume: int = getattr(self.ui.settings.current, setting)

        def step(by: int) -> None:
            self._set(setting, max(0, min(100, volume + by * VOLUME_STEP)))

        def draw_bar(pen: Pen, at: Point) -> None:
            pitch = (READOUT_WIDTH - 20) / 10
            for notch in range(10):
                color = self.ui.skin.accent if volume > notch * 10 else theme.BUTTON
                pen.box((at[0] + (notch - 4.5) * pitch, at[1]), (pitch - 3, 12), color, radius=3)

        readout = Column(Label(f"{volume}%", 16), Drawing(READOUT_WIDTH, 12, draw_bar), gap=5)
        return _stepper(setting, readout, step)

    def _cycle(self, setting: str, offered: Callable[[], Iterable[object]]) -> Widget:
        """A stepper that goes round "auto" and the values that are offered."""
        value = getattr(self.ui.settings.current, setting)

        def step(by: int) -> None:
            choices = list(dict.fromkeys(["auto", *offered(), getattr(self._first, setting), value]))
            change = partial(self._set, setting, choices[(choices.index(value) + by) % len(choices)])
            (self.ui.not_by_phone(change) if setting == "phone_address" else change)()

        return _stepper(
            setting, Label(CHOICE_NAMES.get(str(value), str(value)), 16, width=READOUT_WIDTH), step
        )

    def _open_keys(self) -> None:
        self.ui.screens.push(KeysMenu(self.ui, lambda: self.ui.screens.pop_to(self)))


def _stepper(setting: str, readout: Widget, step: Callable[[int], None]) -> Widget:
    def arrow(name: str, direction: str, by: int) -> Button:
        icon = Drawing(16, 16, lambda pen, at: icons.chevron(pen, at, direction, theme.TEXT, 7))
        return Button(f"{setting} {name}", icon, partial(step, by), (ROW_HEIGHT, ROW_HEIGHT))

    return Row(arrow("less", "left", -1), readout, arrow("more", "right", 1), gap=0)
