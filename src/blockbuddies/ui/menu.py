"""A screen of widgets with one focused button."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import cast

from direct.gui import DirectGuiGlobals
from direct.gui.DirectFrame import DirectFrame
from panda3d.core import GraphicsWindow

from blockbuddies.controls.controllers import Device
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.events import Cue
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.focus import neighbor
from blockbuddies.ui.screen import Screen, Ui
from blockbuddies.ui.widgets import Widget


class Menu(Screen):
    """A subclass composes its widgets anew whenever the window or its own state changes."""

    shows_devices = False  # and so must be composed again when a pad or phone comes or goes
    veils = False  # its backdrop lets a match show through
    covers_panel = False  # the touch panel, above which a full menu would be too small to read

    def __init__(self, ui: Ui, focus: str, shortcuts: dict[Move, Callable[[], object]]) -> None:
        """`focus` is the id of the first focused button, and `shortcuts` says what Back and Start do."""
        super().__init__(ui)
        self.focus = focus
        self.buttons: dict[str, Button] = {}
        self.content: Widget | None = None
        self._shortcuts = shortcuts
        self.backdrop = Sketch(self.stage.root)
        # Catches the clicks that would reach the buttons of the screens beneath.
        self._shield = DirectFrame(self.stage.root, relief=None, state=DirectGuiGlobals.NORMAL)

    @property
    def listening(self) -> bool:
        return True

    def listens_to(self, device: Device) -> bool:
        return self.listening

    def compose(self) -> Widget:
        raise NotImplementedError

    @property
    def ground(self) -> Rect:
        """What its backdrop covers."""
        return self.ui.viewport.area if self.covers_panel else self.ui.free_area

    def area(self) -> Rect:
        area = self.ground.inset(theme.MARGIN)
        # A narrow window has no room beside a card for the mute button.
        return area if self.ui.viewport.wide else area._replace(top=area.top + theme.CORNER_BUTTON + 4)

    def draw_backdrop(self, pen: Pen) -> None:
        pen.gradient(self.ground, *((self.ui.skin.veil,) * 2 if self.veils else theme.BACKDROP))

    @property
    def notice_floor(self) -> float:
        return self.ui.viewport.area.bottom

    def layout(self) -> None:
        if self.content:
            self.content.destroy()
        with self.backdrop.redraw() as pen:
            self.draw_backdrop(pen)
        self._shield["frameSize"] = (0, self.ground.right, -self.ground.bottom, 0)
        self.content = self.compose().fit(self.stage.root, self.area())
        self.buttons = {widget.id: widget for widget in self.content.walk() if isinstance(widget, Button)}
        for id, button in self.buttons.items():
            button.on_hover = partial(self._hover, id, self._mouse())
            button.on_click = partial(self.ui.screens.act, None, partial(self._accept, id))
        self._focus_on(self.focus if self.focus in self.buttons else next(iter(self.buttons)))

    def move(self, move: Move, by: Source = None) -> None:
        if not self.listening:
            return
        if move is Move.ACCEPT:
            self._accept(self.focus, by)
        elif move in (Move.BACK, Move.START):
            self._shortcuts.get(move, lambda: None)()
        else:
            places = {id: button.bounds(self.stage.root) for id, button in self.buttons.items()}
            self._focus_on(neighbor(places, self.focus, move))
            self.ui.speaker.play(Cue("menu_move"))

    def close(self) -> None:
        if self.content:
            self.content.destroy()
        self._shield.destroy()
        super().close()

    def _mouse(self) -> Point:
        pointer = cast(GraphicsWindow, self.stage.output).get_pointer(0)
        return pointer.get_x(), pointer.get_y()

    def _hover(self, id: str, rested_at: Point) -> None:
        """DirectGUI says that a resting mouse has entered each new button, which must not take the focus."""
        if self.listening and self._mouse() != rested_at:
            self._focus_on(id)

    def _focus_on(self, id: str) -> None:
        if self.focus in self.buttons:
            self.buttons[self.focus].set_focused(False)
        self.focus = id
        self.buttons[id].set_focused(True)

    def _accept(self, id: str, by: Source = None) -> None:
        if self.listening:
            self._focus_on(id)
            self.ui.speaker.play(Cue("menu_accept"))
            self.buttons[id].choose(by)
