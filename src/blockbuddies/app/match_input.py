"""Turns what people do on keys, pads and phones into the commands of a live match."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping
from typing import TYPE_CHECKING

from blockbuddies.components import Buttons, Seat
from blockbuddies.controls.keys import bound_to
from blockbuddies.controls.pointer import PointerChange
from blockbuddies.controls.toggles import Toggles
from blockbuddies.core.commands import Command
from blockbuddies.core.controls import PARTY_KEYS
from blockbuddies.core.game import HUMAN
from blockbuddies.island.controls import KEY_SET
from blockbuddies.render.viewport import Point

if TYPE_CHECKING:
    from blockbuddies.app.live_screen import LiveScreen


class MatchInput:
    """The input of a game that has only buttons. One with a pointer fills in the rest."""

    stick: Point = (0, 0)  # how a pad's stick leans

    def __init__(self, screen: LiveScreen) -> None:
        self.screen, self.game = screen, screen.session.setup.game
        self._toggles = Toggles(self._holds)

    def key(self, key: str, down: bool) -> None:
        if self.screen.controllers.keys_are_devices:
            return
        for seat, action in bound_to(key, self.screen.ui.settings.current.keys[self.game.key_table]):
            # P2's arrow keys are P1's too, while no person plays P2 on the keyboard.
            lent = seat == 2 and key.startswith("arrow_") and not self.on_keys(2)
            if self.on_keys(1 if lent else seat):
                self.button(1 if lent else seat, action, down)

    def keys_of(self, seat: int) -> Mapping[str, str]:
        """The key of each action, if the seat is played on the keyboard."""
        tables, device = self.screen.ui.settings.current.keys, self.screen.controllers.holder(seat)
        if device and device.kind == "Keys":
            own = tables[PARTY_KEYS][device.number - 1]
            return {
                action: own[KEY_SET.pad[pad]]
                for pad, action in self.game.controls.pad.items()
                if pad in KEY_SET.pad
            }
        key_sets = tables[self.game.key_table]
        on_keys = (
            self.on_keys(seat) and not self.screen.controllers.keys_are_devices and seat <= len(key_sets)
        )
        return {action: key for action, key in key_sets[seat - 1].items() if key} if on_keys else {}

    def button(self, seat: int, action: str, down: bool) -> None:
        """A key or a pad's control changed. A command is a tap's `place`, or `+left` and `-left`."""
        for name in self.game.actions & ({action, "+" + action} if down else {"-" + action}):
            self._send(Command(seat, name))

    def command(self, seat: int, action: str) -> None:
        """A phone sent one."""
        self._send(Command(seat, action))

    def lean(self, seat: int, x: float, z: float) -> None:
        """Where a pad's or a phone's stick is. Each is from -1 to 1."""
        if self.game.controls.analogue:
            self.screen.leans.set(seat, x, z)

    def let_go(self, seat: int) -> None:
        """Release whatever a seat holds, as its device has gone or changed."""
        self.lean(seat, 0, 0)
        self._toggles.forget(seat)
        for control in self.game.controls.all:
            self.button(seat, control.action, down=False)

    def point(self, change: PointerChange) -> None:
        """The mouse moved or clicked outside any button."""

    def touch(self, finger: Hashable, verb: str, at: Point) -> None:
        """A finger pressed, moved or released on a phone."""

    def pad(self, seat: int, control: str, down: bool) -> bool:
        """Whether it has a use of its own for a pad's control."""
        return False

    def choose(self, name: str, seat: int) -> bool:
        """Whether it has a use for one of a phone's `buttons`. The seat is 0 if the phone has none."""
        return False

    def update(self, seconds: float) -> None:
        """Called once a frame, before the ticks."""

    def end_toggles(self) -> None:
        """Let go of what a tap has kept down, once there is no reason to hold it."""
        for release in self._toggles.lapsed():
            self.screen.press(release, letting_go=True)

    def on_keys(self, seat: int) -> bool:
        person = self.screen.session.setup.seats[seat - 1 : seat] == (HUMAN,)
        return person and not self.screen.controllers.holder(seat)

    def _send(self, command: Command) -> None:
        for meant in self._toggles.meant(command):
            self.screen.press(meant, letting_go=meant.action.startswith("-"))

    def _holds(self, seat: int) -> Collection[str]:
        holds, match = self.game.controls.holds, self.screen.session.match
        if not (holds and self.screen.ui.settings.current.toggle_holds):
            return ()
        # The rules may let go of a button, and a new match begins with none down.
        down = (buttons.held for own, buttons in match.query(Seat, Buttons) if own.number == seat)
        return set(holds(match, seat)).intersection(next(down, ()))
