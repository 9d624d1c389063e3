"""Holds as toggles: a button stays down after the finger has left it, until its next press."""

from collections.abc import Callable, Collection

from blockbuddies.core.commands import Command


class Toggles:
    def __init__(self, holds: Callable[[int], Collection[str]]) -> None:
        """`holds` gives the actions that a seat has a reason to keep down just now."""
        self._holds = holds
        self._kept: set[tuple[int, str]] = set()  # each a seat and an action
        self._pressed: set[tuple[int, str]] = set()  # down under a finger

    def meant(self, command: Command) -> list[Command]:
        """What a press or a release stands for."""
        sign, button = command.action[0], (command.seat, command.action[1:])
        if sign == "+" and button in self._kept:
            self._kept.remove(button)
            return [_release(*button)]
        if sign == "+":
            self._pressed.add(button)
        elif sign == "-" and button in self._pressed:
            self._pressed.remove(button)
            if button[1] in self._holds(command.seat):
                self._kept.add(button)
                return []
        return [command]

    def lapsed(self) -> list[Command]:
        """The release of each button that there is no longer a reason to keep down."""
        over = {(seat, action) for seat, action in self._kept if action not in self._holds(seat)}
        self._kept -= over
        return [_release(*button) for button in sorted(over)]

    def forget(self, seat: int) -> None:
        """Forgets a seat's toggles, so that its next releases are real."""
        self._kept = {button for button in self._kept if button[0] != seat}
        self._pressed = {button for button in self._pressed if button[0] != seat}


def _release(seat: int, action: str) -> Command:
    return Command(seat, f"-{action}")
