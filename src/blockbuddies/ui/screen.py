"""The base of every screen, and what all screens share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from blockbuddies.controls.controllers import Device
from blockbuddies.controls.menu import Move
from blockbuddies.controls.pointer import PointerChange
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.library import Library
from blockbuddies.desktop.clipboard.base import Clipboard
from blockbuddies.party.refusals import NOT_BY_PHONE
from blockbuddies.render.speaker import Speaker
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect, Viewport
from blockbuddies.storage.settings import SettingsFile
from blockbuddies.ui.screen_stack import ScreenStack
from blockbuddies.ui.theme import BRIGHT, Skin


@dataclass
class Ui:
    """What any screen needs to be seen and heard. Whatever else one needs, its maker hands it."""

    games: Library
    stage: Stage
    viewport: Viewport
    screens: ScreenStack
    speaker: Speaker
    settings: SettingsFile
    key_label: Callable[[str], str]
    notify: Callable[[str], None]
    clipboard: Clipboard
    spare_seconds: float = 0  # that the last frame left before this one was due
    notice_causes: dict[str, Callable[[], bool]] = field(default_factory=dict)  # by the notice

    @property
    def free_area(self) -> Rect:
        """The window, without any panel that a screen has docked at its foot."""
        area = self.viewport.area
        return area._replace(
            bottom=area.bottom - max((each.docked_height for each in self.screens), default=0)
        )

    @property
    def skin(self) -> Skin:
        return self.screens[0].skin if self.screens else BRIGHT

    def tell(self, notice: str | None) -> None:
        if notice:
            self.notify(notice)

    def notify_while(self, notice: str, cause: Callable[[], bool]) -> None:
        """The notice goes as soon as its cause does."""
        self.notify(notice)
        self.notice_causes[notice] = cause

    def refuse(self, reason: str) -> None:
        """Say why the press that is being carried out does nothing, also on the phone that made it."""
        if reason:
            top = self.screens.top
            self.notify_while(reason, lambda: self.screens.top is top)
            if by := self.screens.acting:
                self.screens.refusals[by] = reason

    def not_by_phone(self, action: Callable[[], object]) -> Callable[[], None]:
        """Guards what deletes, forgets, quits or opens a network, since any phone can steer the menus."""

        def guarded() -> None:
            if (by := self.screens.acting) and by.kind == "Phone":
                self.refuse(NOT_BY_PHONE)
            else:
                action()

        return guarded


class Screen:
    chrome_opacity = 1.0  # of the mute button and notices, while it is on top
    offers_languages = False  # by a button in the corner, while it is on top
    captures_keys = False  # while set on the top screen, keys go only to its `key`
    takes_text = False  # while set on the top screen, keys type, and so M and Space do nothing else

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.stage = Stage(ui.stage.output, ui.stage.root.attach_new_node(type(self).__name__))

    @property
    def notice_floor(self) -> float:
        """A notice stands on this, so that it covers nothing that matters."""
        return self.ui.free_area.bottom

    @property
    def on_top(self) -> bool:
        return self in self.ui.screens[-1:]

    @property
    def skin(self) -> Skin:
        """The colours of the menus above it, if it is the bottom screen."""
        return BRIGHT

    @property
    def docked_height(self) -> float:
        """The height of any panel at the foot of the window, which menus leave uncovered."""
        return 0

    @property
    def running(self) -> bool:
        """Whether it is a match whose ticks are passing."""
        return False

    @property
    def watched(self) -> bool:
        """Whether it plays on by itself, so that people who press nothing may still be looking."""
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

    def end_frame(self) -> None:
        """Called on the bottom screen, once every screen has been updated."""

    def recover(self, error: Exception) -> bool:
        """Called on the bottom screen if any screen's update raises. Returns whether the game can go on."""
        return False

    def listens_to(self, device: Device) -> bool:
        """Whether a press on a device would count just now."""
        return True

    def key(self, key: str, down: bool) -> None:
        """A key went down or up. Every screen hears, so that a paused match learns of a release."""

    def pad(self, device: Device, control: str, down: bool) -> bool:
        """Whether, while on top, it has a use of its own for a pad's control."""
        return False

    def write(self, character: str) -> None:
        """A character was typed, in the player's own layout, while this screen was on top."""

    def paste(self) -> None:
        """Ctrl+V was pressed while this screen was on top."""

    def point(self, change: PointerChange) -> None:
        """The mouse moved or clicked outside any button. Every screen hears, in viewport units."""

    def quit(self) -> None:
        """Esc was held, and this is the bottom screen. With no screen left, the program ends."""
        self.ui.screens.pop_to(None)

    def move(self, move: Move, by: Source = None) -> None:
        """A device made a menu move while this screen was on top."""

    def interrupt(self) -> None:
        """The focus or a player's device was lost while this screen was on top."""

    def close(self) -> None:
        self.stage.root.remove_node()
