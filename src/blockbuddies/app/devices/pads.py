"""Sends what gamepads do to the menus or the match."""

from __future__ import annotations

from functools import partial

from blockbuddies.app.devices import common
from blockbuddies.app.shell import Shell
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.gamepads import EXTRAS, PLUG, Gamepads
from blockbuddies.controls.menu import REPEATING, Move
from blockbuddies.controls.pad_buttons import MENU_MOVES, PAUSE, SKIP
from blockbuddies.controls.repeat import Repeat
from blockbuddies.core.game import HUMAN
from blockbuddies.storage.bindings import job_of

SHORTEST_RUMBLE_MS = 40  # a motor needs longer than a phone's buzzer to be felt
RUMBLE_STRETCH = 3


class Pads:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._ui = shell, shell.ui
        self._gamepads = Gamepads()
        self._repeat = Repeat()
        self._now = self._ui.screens.presses.now
        for problem in self._gamepads.problems:
            self._ui.notify(problem)
        self._soloist: Device | None = None  # the pad that last used shared controls
        self._jobs: dict[tuple[Device, str], str] = {}  # of the buttons that were pressed in play

    def update(self) -> None:
        self._gamepads.dead_zone = self._ui.settings.current.dead_zone / 100
        for number, control, down in self._gamepads.take_changes():
            device = Device("Gamepad", number)
            if control != PLUG:
                self._press(device, self._job(device, control, down), down)
            elif down:
                common.arrive(self._shell, device, self._gamepads.identity(number))
            else:
                self._repeat.release(device)
                common.leave(self._shell, device, self._seats_of(device))
        last, self._now = self._now, self._ui.screens.presses.now
        self._repeat.update(self._now - last, self._ui.screens.top)
        if live := self._shell.live:
            live.input.stick = self._gamepads.steering()
            for number, lean in self._gamepads.leans().items():
                if seats := self._shell.controllers.seats_of(Device("Gamepad", number)):
                    live.input.lean(seats[0], *lean)

    def buzz(self, seat: int, milliseconds: int) -> None:
        device = self._shell.controllers.holder(seat)
        if device and device.kind == "Gamepad" and milliseconds >= SHORTEST_RUMBLE_MS:
            self._gamepads.rumble(device.number, milliseconds * RUMBLE_STRETCH)

    def close(self) -> None:
        self._gamepads.close()

    def _seats_of(self, device: Device) -> list[int]:
        if common.shared_controls(self._shell):
            return [1] if device == self._soloist else []
        return self._shell.controllers.seats_of(device)

    def _job(self, device: Device, control: str, down: bool) -> str:
        """A button is rebound only in play, and its release belongs to the same job as its press."""
        if not down:
            return self._jobs.pop((device, control), control)
        if self._shell.live and self._shell.live.running:
            self._jobs[device, control] = job = job_of(self._ui.settings.current.pad, control)
            return job
        return control

    def _press(self, device: Device, control: str, down: bool) -> None:
        shell, live, plain = self._shell, self._shell.live, control.removeprefix("stick_")
        self._ui.screens.presses.note_press()
        if self._ui.screens.top and self._ui.screens.top.pad(device, plain, down):
            return
        own = shell.controllers.seats_of(device)
        if live and own and (live.running or not down) and live.input.pad(own[0], plain, down):
            return
        if control in EXTRAS:
            return
        self._repeat.release(device)
        if common.shared_controls(shell):
            self._soloist = device
        if not (shell.players or shell.controllers.players_of(device)) and (
            asked := shell.controllers.asked_to_press
        ):
            if down and control == plain:
                common.seat(shell, asked, device)
            return
        only_bots = all(player.kind != HUMAN for player in shell.controllers.players)
        if down and not (control == PAUSE and only_bots) and (free := common.seat_to_join(shell, device)):
            if control == plain:  # a button joins; a nudged stick does not
                common.seat(shell, free, device)
            return
        if down and control == plain and common.join_party(shell, device):
            return
        in_play = bool(live and live.running)
        if live and (seats := self._seats_of(device)) and (in_play or not down):
            controls = live.session.setup.game.controls
            # A stick steers a pointer smoothly, and is not four buttons.
            if action := controls.pad.get(control if controls.pointer and not controls.steering else plain):
                live.input.button(seats[0], action, down)
        move = {PAUSE: Move.BACK, SKIP: Move.START}.get(plain) if in_play else MENU_MOVES.get(plain)
        if down and move:
            step = partial(self._ui.screens.make_move, device, move)
            step()
            if move in REPEATING:
                self._repeat.hold(device, self._ui.screens.top, step)
