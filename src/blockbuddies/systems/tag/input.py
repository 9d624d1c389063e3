from blockbuddies.components.tag import Runner
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick


def actions(*buttons: str) -> frozenset[str]:
    """`+left` presses a button and `-left` lets it go."""
    return frozenset(sign + button for button in buttons for sign in "+-")


class Input(System):
    """Keeps each runner's buttons. A press is remembered until a step uses it, so no tap is lost."""

    def process(self, tick: Tick) -> None:
        for command in tick.commands:
            sign, button = command.action[0], command.action[1:]
            for runner in every(Runner):
                if runner.seat == command.seat:
                    runner.held = [held for held in runner.held if held != button]
                    if sign == "+":
                        runner.held.append(button)
                        runner.pressed.append(button)
