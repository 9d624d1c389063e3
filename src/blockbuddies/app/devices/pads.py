"""Sends what gamepads do to the menus or the match."""

from __future__ import annotations

from functools import partial

from blockbuddies.app.devices import common
from blockbuddies.catalog import HUMAN
from blockbuddies.controls.gamepads import PLUG, Gamepads
from blockbuddies.controls.menu import REPEATING, Move
from blockbuddies.controls.pad_layouts import LAYOUTS, MENU_MOVES, PAUSE, SKIP
from blockbuddies.controls.repeat import Repeat
from blockbuddies.controls.seating import Device
from blockbuddies.ui.screen import Ui

SHORTEST_RUMBLE_MS = 40  # a motor needs longer than a phone's buzzer to be felt
RUMBLE_STRETCH = 3


class Pads:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._gamepads = Gamepads()
        self._repeat = Repeat()
        self._now = ui.presses.now
        for problem in self._gamepads.problems:
            ui.notify(problem)
        self._soloist: Device | None = None  # the pad that last played a one-player game

    def update(self) -> None:
        for number, control, down in self._gamepads.take_changes():
            device = Device("Gamepad", number)
            if control != PLUG:
                self._press(device, control, down)
            elif down:
                common.arrive(self._ui, device, self._gamepads.identity(number))
            else:
                self._repeat.release(device)
                common.leave(self._ui, device, self._seats_of(device))
        last, self._now = self._now, self._ui.presses.now
        self._repeat.update(self._now - last, self._ui.top)
        if screen := common.match_screen(self._ui):
            screen.stick = self._gamepads.steering()

    def buzz(self, seat: int, milliseconds: int) -> None:
        device = self._ui.seating.holders.get(seat)
        if device and device.kind == "Gamepad" and milliseconds >= SHORTEST_RUMBLE_MS:
            self._gamepads.rumble(device.number, milliseconds * RUMBLE_STRETCH)

    def close(self) -> None:
        self._gamepads.close()

    def _seats_of(self, device: Device) -> list[int]:
        screen = common.match_screen(self._ui)
        if screen and screen.solo:
            return [1] if device == self._soloist else []
        return common.seats_held(self._ui, device)

    def _press(self, device: Device, control: str, down: bool) -> None:
        screen, plain = common.match_screen(self._ui), control.removeprefix("stick_")
        self._ui.presses.note_press()
        self._repeat.release(device)
        if screen and screen.solo:
            self._soloist = device
        seats = self._seats_of(device)
        host = common.host(self._ui)
        only_starting = control == PAUSE and host and HUMAN not in host.seats  # a match of bots
        if down and not only_starting and (free := common.seat_to_join(self._ui, device)):
            if control == plain:  # a button joins; a nudged stick does not
                common.seat(self._ui, free, device)
            return
        in_play = bool(screen and screen.running)
        # In a one-player game the stick steers smoothly, and is not four buttons.
        action = screen and LAYOUTS[screen.session.setup.game.name].actions.get(
            control if screen.solo else plain
        )
        if screen and action and seats and (in_play or not down):
            screen.button(seats[0], action, down)
        move = {PAUSE: Move.BACK, SKIP: Move.START}.get(plain) if in_play else MENU_MOVES.get(plain)
        if down and move:
            step = partial(self._ui.make_move, device, move)
            step()
            if move in REPEATING:
                self._repeat.hold(device, self._ui.top, step)
