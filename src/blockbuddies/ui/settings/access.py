"""The settings that make the game easier to see, to hold and to keep up with."""

from __future__ import annotations

from collections.abc import Callable

from blockbuddies.core.language import N_, NC_
from blockbuddies.render.text_size import GROWTH
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.settings.pad import PadMenu
from blockbuddies.ui.settings.rows import CONTROL_WIDTH, ROW_HEIGHT, SWITCH, SettingRows, stepper
from blockbuddies.ui.settings.sheet import GAP, share
from blockbuddies.ui.widgets import Label, Row, Widget

SPEEDS = (50, 75, 100)
LEAST_DEAD_ZONE, MOST_DEAD_ZONE, DEAD_ZONE_STEP = 5, 60, 5


class AccessMenu(SettingRows):
    def __init__(self, ui: Ui, back: Callable[[], None]) -> None:
        super().__init__(ui, f"text_size {ui.settings.current.text_size}", back)

    def compose(self) -> Widget:
        controls = {
            N_("Text size"): self._text_sizes(),
            N_("Speed at home"): self.choice("play_speed", {f"{speed}%": speed for speed in SPEEDS}),
            N_("Reduced motion"): self.choice("reduced_motion", SWITCH),
            # Translators: one press holds a button down, and the next lets it go.
            N_("Tap to hold"): self.choice("toggle_holds", SWITCH),
            N_("Stick dead zone"): self._dead_zone(),
            N_("Gamepad rumble"): self.choice("rumble", SWITCH),
            N_("Phone buzz"): self.choice("phone_buzz", SWITCH),
            N_("Mirror phones"): self.choice("phone_mirror", SWITCH),
        }
        return self.sheet(N_("Accessibility"), self.rows(controls), ("pad", N_("Gamepad"), self._open_pad))

    def _text_sizes(self) -> Widget:
        """Each shows its size, so that it needs no reading."""
        size, letters = (share(CONTROL_WIDTH, len(GROWTH)), ROW_HEIGHT), NC_("sample of a text size", "Aa")
        chips = [
            self.option("text_size", name, name, letters, size, text_size=14 * growth**2)
            for name, growth in GROWTH.items()
        ]
        return Row(*chips, gap=GAP)

    def _dead_zone(self) -> Widget:
        percent = self.ui.settings.current.dead_zone

        def step(by: int) -> None:
            self.set("dead_zone", max(LEAST_DEAD_ZONE, min(MOST_DEAD_ZONE, percent + by * DEAD_ZONE_STEP)))

        return stepper("dead_zone", Label(f"{percent}%", 17), step)

    def _open_pad(self) -> None:
        self.ui.screens.push(PadMenu(self.ui, lambda: self.ui.screens.pop_to(self)))
