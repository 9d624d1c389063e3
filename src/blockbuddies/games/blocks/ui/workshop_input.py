"""The workshop's keys, pads and phones: steps follow the camera and repeat, and a held Place drags."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import cast

from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.app.match_input import MatchInput
from blockbuddies.controls.keys import MODIFIERS, bound_to
from blockbuddies.controls.pad_buttons import PAUSE
from blockbuddies.controls.pointer import PointerChange
from blockbuddies.controls.repeat import Repeat
from blockbuddies.core.commands import Command
from blockbuddies.games.blocks.state import cursor_of, toolkit_of, walkers_of
from blockbuddies.games.blocks.tool_keys import TOOL_KEYS
from blockbuddies.games.blocks.ui.phone_tools import FROM_THE_START
from blockbuddies.games.blocks.ui.pointer import BuildPointer
from blockbuddies.games.blocks.ui.tools import CAMERA, PAD
from blockbuddies.games.blocks.ui.workshop import WorkshopView
from blockbuddies.systems.blocks.input import STEPS
from blockbuddies.ui.keycaps import key_name

DRAG_SECONDS = 0.25  # a shorter overlap of Place and a step is only quick fingers
STRIDE_SECONDS = 0.135
REPEATED = (*STEPS, "undo", "redo", *CAMERA)


@dataclass
class _Held:
    action: str
    seconds: float = 0
    dragging: bool = False


class WorkshopInput(MatchInput):
    def __init__(self, screen: LiveScreen) -> None:
        super().__init__(screen)
        self.view = cast(WorkshopView, screen.runner.view)
        self._pointer = BuildPointer(self.view)
        self._repeats: dict[int, Repeat] = {}  # this and the next are by seat
        self._held: dict[int, _Held] = {}
        self._modifiers: set[str] = set()

    def key(self, key: str, down: bool) -> None:
        seats = range(1, len(self.screen.session.setup.seats) + 1)
        bound = any(key in self.keys_of(seat).values() for seat in seats)
        self._modifiers = self._modifiers | {key} if down and not bound else self._modifiers - {key}
        held = {MODIFIERS.get(each, each[1:]) for each in self._modifiers}
        seat = self.view.mouse_seat
        # These two go by the letter, as in every other program, and not by the key's place.
        if seat and (letter := key_name(self.screen.ui, key).lower()) in ("z", "y"):
            if down and held & {"control", "meta"}:
                self.button(seat, "redo" if letter == "y" or "shift" in held else "undo", down)
                return
            if not down:
                self.button(seat, "undo", down)
                self.button(seat, "redo", down)
        super().key(key, down)
        second = next((each for each in seats if each != seat and self.keys_of(each)), 0)
        for key_set, action in bound_to(key, self.screen.ui.settings.current.keys[TOOL_KEYS.id]):
            if (owner := (seat, second)[key_set - 1]) and not bound:  # a builder's own keys come first
                self.button(owner, action, down)

    def pad(self, seat: int, control: str, down: bool) -> bool:
        if control == PAUSE and down and self.view.run:  # and the same button comes back
            self.view.run(seat)
            return True
        if control in PAD:
            self.button(seat, PAD[control], down)
        return control in PAD

    def button(self, seat: int, action: str, down: bool) -> None:
        if not down:
            self._release(seat, action)
        elif self.screen.running:
            walking = seat in walkers_of(self.screen.session.match)
            if action in ("place", "remove") and not walking:
                self._held[seat] = _Held(action)
            self._use(seat, action)
            if action in REPEATED:
                self._repeats[seat] = Repeat(STRIDE_SECONDS, STRIDE_SECONDS) if walking else Repeat()
                self._repeats[seat].hold(action, self.screen, partial(self._use, seat, action))

    def command(self, seat: int, action: str) -> None:
        """A phone has keys of its own to erase and paint, so its Place always builds."""
        if action == "place":
            self.view.use(seat, "use_place")
        self.view.use(seat, action)

    def choose(self, name: str, seat: int) -> bool:
        if seat and name in CAMERA:
            self.view.use(seat, name)
        elif seat and name == FROM_THE_START:
            self.screen.ui.screens.act(self.screen.controllers.holder(seat), self.screen.start)
        return name in (*CAMERA, FROM_THE_START)

    def let_go(self, seat: int) -> None:
        """A drag that is cut short builds nothing."""
        self._repeats.pop(seat, None)
        held = self._held.pop(seat, None)
        if held and held.dragging:
            self.screen.press(Command(seat, "corner"), letting_go=True)

    def point(self, change: PointerChange) -> None:
        if self.screen.running and self.view.mouse_seat:
            self._pointer.change(change)

    def update(self, seconds: float) -> None:
        if not self.screen.running:
            for seat in list(self._held):
                self.let_go(seat)
            self._pointer.cancel()
        elif not self.screen.session.match.ticks:
            for seat in self.view.people():  # a model may have no use for the colour that they start with
                if cursor_of(self.screen.session.match, seat).color not in self.view.paints:
                    self.view.use(seat, self.view.paints[0])
        for repeat in self._repeats.values():
            repeat.update(seconds, self.screen.ui.screens.top)
        for held in self._held.values():
            held.seconds += seconds
        self._pointer.update()

    def _use(self, seat: int, action: str) -> None:
        held = self._held.get(seat)
        if held and action in STEPS and not held.dragging:
            if held.seconds < DRAG_SECONDS or toolkit_of(self.screen.session.match, seat).corner:
                del self._held[seat]
            else:
                held.dragging = True
                self.view.use(seat, "drag")
        self.view.use(seat, action)

    def _release(self, seat: int, action: str) -> None:
        if seat in self._repeats:
            self._repeats[seat].release(action)
        if seat in self._held and self._held[seat].action == action and self._held.pop(seat).dragging:
            self.view.use(seat, action)
