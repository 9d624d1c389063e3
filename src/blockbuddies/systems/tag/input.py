from collections.abc import Sequence

from blockbuddies.components.tag import Runner, Steered
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.physics import Pad

_DIRECTIONS = {"left": -1, "right": 1}


def actions(*buttons: str) -> frozenset[str]:
    """`+left` presses a button and `-left` lets it go."""
    return frozenset(sign + button for button in buttons for sign in "+-")


def pad_of(player: Steered) -> Pad:
    down = player.pressed + player.held
    run = 0
    for button in down:  # with both down, the later wins
        run = _DIRECTIONS.get(button, run)
    return Pad(run, "jump" in down, "jump" in player.pressed, "drop" in down, "dash" in player.pressed)


class Input(System):
    """Keeps each player's buttons. A press is remembered until a step uses it, so no tap is lost."""

    def __init__(self, kinds: Sequence[type[Steered]] = (Runner,)) -> None:
        self._kinds = kinds

    def process(self, tick: Tick) -> None:
        for command in tick.commands:
            sign, button = command.action[0], command.action[1:]
            for player in (player for kind in self._kinds for player in every(kind)):
                if player.seat == command.seat:
                    player.held = [held for held in player.held if held != button]
                    if sign == "+":
                        player.held.append(button)
                        player.pressed.append(button)
