"""Screens, and the stack in which they lie."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from blockbuddies.controls.menu import Move
from blockbuddies.controls.pointer import PointerChange
from blockbuddies.controls.press_gate import PressGate, Source
from blockbuddies.controls.seating import Device, Seating
from blockbuddies.render.speaker import Speaker
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect, Viewport
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.storage.settings import SettingsFile
from blockbuddies.ui.theme import BRIGHT, Skin


@dataclass
class Ui:
    """What all screens share."""

    stage: Stage
    viewport: Viewport
    speaker: Speaker
    key_label: Callable[[str], str]
    notify: Callable[[str], None]
    buzz: Callable[[int, int], None]  # a seat's pad or phone, for some milliseconds
    open_settings: Callable[[], None]
    open_phones: Callable[[], None]
    quit: Callable[[], None]  # the program, once all is saved
    settings: SettingsFile
    saves: SaveQueue = field(default_factory=SaveQueue)
    seating: Seating = field(default_factory=Seating)
    presses: PressGate = field(default_factory=PressGate)
    acting: Device | None = None  # the pad or phone whose menu move is being made
    screens: list[Screen] = field(default_factory=list)  # all are drawn, and the last takes the input
    docked_height: float = 0  # taken by a touch panel, which menus leave uncovered
    skin: Skin = BRIGHT
    chrome_opacity: float = 1
    _watched: tuple[Screen | None, bool] = (None, False)  # the top screen, and whether it was in play

    @property
    def free_area(self) -> Rect:
        area = self.viewport.area
        return area._replace(bottom=area.bottom - self.docked_height)

    @property
    def top(self) -> Screen | None:
        return self.screens[-1] if self.screens else None

    def act(self, source: Source, action: Callable[[], object]) -> None:
        """Do what a press asks of a menu, unless the press was meant for the screen before."""
        self.watch_top()
        if not (self.top and self.presses.admits(source)):
            return
        before, in_play = self._watched
        self.acting = source
        action()
        self.acting = None
        if self.top is not before:
            self.presses.close(after_play=in_play)
            # Of two who share a phone, the other is still playing.
            if not (in_play and source and len(self.seating.seats_of(source)) > 1):
                self.presses.open_for(source)
        self._note_top()

    def make_move(self, source: Source, move: Move) -> None:
        self.act(source, lambda: self.screens[-1].move(move))

    def watch_top(self) -> None:
        """Notice a card that nobody asked for."""
        before, in_play = self._watched
        if in_play and self.top is not before:
            self.presses.close(after_play=True)
        self._note_top()

    def tell(self, notice: str | None) -> None:
        if notice:
            self.notify(notice)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.layout()

    def pop_to(self, screen: Screen | None) -> None:
        """Close everything above a screen, or all of them."""
        while self.screens and self.screens[-1] is not screen:
            self.screens.pop().close()

    def _note_top(self) -> None:
        self._watched = (self.top, bool(self.top and self.top.running))


class Screen:
    captures_keys = False  # while set on the top screen, keys go only to its `key`
    takes_text = False  # while set on the top screen, keys type, and so M and Space do nothing else

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.stage = Stage(ui.stage.output, ui.stage.root.attach_new_node(type(self).__name__))

    @property
    def on_top(self) -> bool:
        return self in self.ui.screens[-1:]

    @property
    def running(self) -> bool:
        """Whether it is a match whose ticks are passing."""
        return False

    @property
    def lively(self) -> bool:
        """Whether a scene beneath it should go on moving."""
        return False

    @property
    def prompt(self) -> str:
        """A line for the phones while it is on top, if the big screen has news that they should share."""
        return ""

    def layout(self) -> None:
        """Called when it is pushed and whenever the window changes size."""

    def update(self, seconds: float) -> None:
        """Called once a frame."""

    def key(self, key: str, down: bool) -> None:
        """A key went down or up. Every screen hears, so that a paused match learns of a release."""

    def write(self, character: str) -> None:
        """A character was typed, in the player's own layout, while this screen was on top."""

    def point(self, change: PointerChange) -> None:
        """The mouse moved or clicked outside any button. Every screen hears, in viewport units."""

    def quit(self) -> None:
        """Esc was held, and this is the bottom screen. With no screen left, the program ends."""
        self.ui.pop_to(None)

    def move(self, move: Move) -> None:
        """A device made a menu move while this screen was on top."""

    def interrupt(self) -> None:
        """The focus or a player's device was lost while this screen was on top."""

    def close(self) -> None:
        self.stage.root.remove_node()
