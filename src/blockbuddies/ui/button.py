"""The one kind of button."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from direct.gui import DirectGuiGlobals
from direct.gui.DirectButton import DirectButton

from blockbuddies.controls.press_gate import Source
from blockbuddies.core.color import BLACK, WHITE, Color, mixed
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.widgets import Row, Widget, fitted

Action = Callable[[], None]
Choice = tuple[str, str, Action]  # a button's id, label and action

RADIUS = 14


class Button(Widget):
    def __init__(
        self,
        id: str,
        face: str | Widget,
        action: Callable[[], object],
        size: Point,
        *,
        fill: Color = theme.BUTTON,
        text_size: float = 19,
        on_press: bool = False,
    ) -> None:
        """Its `face` is a label or any content. It acts on release, or with `on_press` like a key."""
        gui = DirectButton(
            relief=None,
            frameSize=(0, size[0], -size[1], 0),
            pressEffect=0,
            clickSound=None,
            rolloverSound=None,
        )
        super().__init__(*size, gui)
        self._gui = gui
        self.id, self.action = id, action
        self.held = self.focused = self.hovered = False
        self._fill = fill
        self._sketch = Sketch(gui)
        self._label = None
        if isinstance(face, str):
            face = self._label = fitted(face, text_size, size[0] - 12)
        self.add_centered(face)
        # A menu replaces these two, to move its focus and to decide whether a click counts.
        self.on_hover: Callable[[], object] = lambda: None
        self.on_click: Callable[[], object] = action
        self._on_press = on_press
        gui["command"] = None if on_press else lambda: self.on_click()
        gui.bind(DirectGuiGlobals.B1PRESS, lambda _: self._hold(True))
        gui.bind(DirectGuiGlobals.B1RELEASE, lambda _: self._hold(False))
        gui.bind(DirectGuiGlobals.WITHIN, lambda _: self._hover(True))
        gui.bind(DirectGuiGlobals.WITHOUT, lambda _: self._hover(False))
        self._redraw()

    def choose(self, by: Source) -> None:
        self.action()

    def set_focused(self, focused: bool) -> None:
        self.focused = focused
        self._redraw()

    def set_fill(self, fill: Color) -> None:
        self._fill = fill
        self._redraw()

    def disable(self) -> None:
        self._gui["state"] = DirectGuiGlobals.DISABLED
        self.gui.set_alpha_scale(0.35)

    def _hold(self, held: bool) -> None:
        self.held = held
        self._redraw()
        if held and self._on_press:
            self.on_click()

    def _hover(self, hovered: bool) -> None:
        self.hovered = hovered
        self.held &= hovered  # sliding off cancels a hold, as it does a click
        self._redraw()
        if hovered:
            self.on_hover()

    def _redraw(self) -> None:
        fill = mixed(self._fill, WHITE, 0.3 if self.held else 0.1 * self.hovered)
        solid = self._fill[3] == 1
        if self._label:
            self._label.set_color(mixed(self._fill, BLACK, 0.9) if solid else theme.TEXT)
        size = (self.width, self.height)
        with self._sketch.redraw() as pen:
            if self.focused:
                ring = (self.width + 10, self.height + 10)
                pen.box(
                    self.middle, ring, (*theme.FOCUS[:3], 0), radius=RADIUS + 5, border=3, edge=theme.FOCUS
                )
            if solid:  # a darker lip makes it look pressable
                pen.box(self.middle, size, mixed(fill, BLACK, 0.25), radius=RADIUS)
                face = (self.width, self.height - 3)
                pen.box(
                    (face[0] / 2, face[1] / 2), face, mixed(fill, WHITE, 0.2), radius=RADIUS, fade_to=fill
                )
            else:
                pen.box(self.middle, size, fill, radius=RADIUS, border=1.5, edge=mixed(fill, WHITE, 0.22))


class DeviceButton(Button):
    """A button whose action is told which device chose it."""

    def __init__(
        self,
        id: str,
        face: str | Widget,
        action: Callable[[Source], None],
        size: Point,
        fill: Color = theme.BUTTON,
    ) -> None:
        super().__init__(id, face, partial(action, None), size, fill=fill)
        self._act = action

    def choose(self, by: Source) -> None:
        self._act(by)


def main_button(
    id: str, label: str, action: Callable[[], object], width: float = 260, fill: Color = theme.ACCENT
) -> Button:
    """The obvious next step of a screen."""
    return Button(id, label, action, (width, 56), fill=fill, text_size=24)


def choice_row(main: Choice, *others: Choice, wide: bool, fill: Color = theme.BUTTON) -> Widget:
    """The foot of a card: its obvious next step, then up to two other ways on."""
    gap = 14 if wide else 8
    other_width = 160 if wide else min(120, 204 / max(1, len(others)) - gap / 2)
    main_width = 260 if wide else theme.TALL_WIDTH - len(others) * (other_width + gap)
    return Row(
        Button(*main, (main_width, 56), fill=theme.ACCENT, text_size=24 if wide else 21),
        *(Button(*other, (other_width, 56), fill=fill, text_size=19 if wide else 15) for other in others),
        gap=gap,
    )
