"""The settings that make the game easier to see, to hold and to keep up with."""

from __future__ import annotations

from collections.abc import Callable

from blockbuddies.core.language import N_, NC_
from blockbuddies.render.text_size import GROWTH
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.settings.pad import PadMenu
from blockbuddies.ui.settings.rows import CONTROL_WIDTH, ROW_HEIGHT, SWITCH, SettingRows, stepper
from blockbuddies.ui.settings.sheet import GAP, share
from blockbuddies.ui.widgets import Column, Label, Row, Widget

SPEEDS = (50, 75, 100)
LEAST_DEAD_ZONE, MOST_DEAD_ZONE, DEAD_ZONE_STEP = 5, 60, 5
# By the first word of a button's id.
EXPLANATIONS = {
    "text_size": N_("Makes small writing bigger."),
    "play_speed": N_("Slows every game down, except online."),
    "reduced_motion": N_("Keeps the camera and the scenery still."),
    "toggle_holds": N_("No need to hold a button: tap to start, and tap to stop."),
    "dead_zone": N_("Raise it if your buddy moves without you."),
    "rumble": N_("Gamepads shake when something happens."),
    "phone_buzz": N_("Phones vibrate when something happens."),
    "phone_mirror": N_("Swaps left and right on phones, for left-handed players."),
    "pad": N_("Choose what each gamepad button does."),
}


class AccessMenu(SettingRows):
    def __init__(self, ui: Ui, back: Callable[[], None]) -> None:
        super().__init__(ui, f"text_size {ui.settings.current.text_size}", back)
        self.explanations: dict[str, Label] = {}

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
        rows = self.rows(controls)
        body = Column(rows, self._explanation(rows.width), gap=22 if self.ui.viewport.wide else 12)
        return self.sheet(N_("Accessibility"), body, ("pad", N_("Gamepad"), self._open_pad))

    def _explanation(self, width: float) -> Widget:
        """All lie in one place with room for the longest, so that nothing moves with the focus."""
        size = 19 if self.ui.viewport.wide else 16
        self.explanations = {
            name: Label(text, size, self.ui.skin.accent, bold=False, width=width)
            for name, text in EXPLANATIONS.items()
        }
        place = Widget(width, max(label.height for label in self.explanations.values()))
        for label in self.explanations.values():
            place.add_centered(label)
        return place

    def _focus_on(self, id: str) -> None:
        super()._focus_on(id)
        for name, label in self.explanations.items():
            if name == id.split()[0]:
                label.gui.show()
            else:
                label.gui.hide()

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
