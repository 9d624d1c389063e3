from blockbuddies.components import Buttons, Seat
from blockbuddies.core.controls import AT_REST, LEAN
from blockbuddies.core.system import System, query
from blockbuddies.core.tick import Tick


class ReadButtons(System):
    """Keeps each player's buttons: `+left` presses one, `-left` lets it go, and `lean` moves their stick."""

    def process(self, tick: Tick) -> None:
        for command in tick.commands:
            sign, button = command.action[0], command.action[1:]
            if sign not in "+-" and command.action != LEAN:  # a tap, which is another system's
                continue
            for seat, buttons in query(Seat, Buttons):
                if seat.number != command.seat:
                    continue
                if command.action == LEAN:
                    buttons.lean = command.at or AT_REST
                else:
                    buttons.held = [held for held in buttons.held if held != button]
                    if sign == "+":
                        buttons.held.append(button)
                        buttons.pressed.append(button)  # so that no tap is lost
