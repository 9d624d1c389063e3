"""A sheet with a row for each setting: its caption, then chips or a stepper."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from blockbuddies.core.language import N_, NC_, Text
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.settings.sheet import GAP, SettingsSheet, share, spread
from blockbuddies.ui.widgets import Column, Drawing, Row, Widget, wrapped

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


class SettingRows(SettingsSheet):
    """A button is named after its setting and what it does to it, such as `graphics low`."""

    def rows(self, controls: Mapping[Text, Widget]) -> Widget:
        """Each control beside its caption, in two columns if there is room."""
        wide = self.ui.viewport.wide
        size, width = (20, 440) if wide else (17, theme.TALL_WIDTH)
        rows = [
            spread(wrapped(caption, size, width - control.width - 6), control, width)
            for caption, control in controls.items()
        ]
        if not wide:
            return Column(*rows, gap=12)
        half = len(rows) // 2
        return Row(Column(*rows[:half], gap=20), Column(*rows[half:], gap=20), gap=48)

    def set(self, setting: str, value: object) -> None:
        self.tell(self.ui.settings.change(**{setting: value}))

    def choice(self, setting: str, choices: Mapping[str, object]) -> Widget:
        size = (share(CONTROL_WIDTH, len(choices)), ROW_HEIGHT)
        chips = [
            self.option(setting, name, value, CHOICE_NAMES.get(name, name), size)
            for name, value in choices.items()
        ]
        return Row(*chips, gap=GAP)

    def option(
        self, setting: str, name: str, value: object, text: str, size: Point, text_size: float = 17
    ) -> Button:
        chosen = value == getattr(self.ui.settings.current, setting)
        return self.chip(
            f"{setting} {name}", text, partial(self.set, setting, value), size, chosen, text_size
        )


def stepper(setting: str, readout: Widget, step: Callable[[int], None]) -> Widget:
    def arrow(name: str, direction: str, by: int) -> Button:
        icon = Drawing(16, 16, lambda pen, at: icons.chevron(pen, at, direction, theme.TEXT, 7))
        return Button(f"{setting} {name}", icon, partial(step, by), (ROW_HEIGHT, ROW_HEIGHT))

    middle = Widget(READOUT_WIDTH, ROW_HEIGHT)
    middle.add_centered(readout)
    return Row(arrow("less", "left", -1), middle, arrow("more", "right", 1), gap=0)
