"""What the program does about saves that have failed."""

from collections.abc import Callable

from blockbuddies.ui.screen import Ui


def update(ui: Ui, seconds: float) -> None:
    """Called once a frame."""


def leave_safely(ui: Ui, leave: Callable[[], None]) -> None:
    """A player has asked to quit."""
    leave()


def last_try(ui: Ui) -> None:
    """The screens have closed, and nobody can be asked."""
