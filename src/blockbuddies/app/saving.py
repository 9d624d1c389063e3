"""What the program does about saves that have failed: it tries again, and asks before it leaves them."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, runtime_checkable

from blockbuddies.app.shell import Shell
from blockbuddies.core.language import joined
from blockbuddies.ui.unsaved import UnsavedCard


@runtime_checkable
class HoldsWork(Protocol):
    """A screen that saves something as it closes."""

    def save(self) -> None:
        """Save it as it stands. The screen may go on afterwards."""


def update(shell: Shell, seconds: float) -> None:
    """Called once a frame."""
    shell.saves.update(seconds)
    shell.ui.tell(joined(" ", shell.saves.take_notices()))


def leave_safely(shell: Shell, leave: Callable[[], None]) -> None:
    """A player has asked to quit. To ask again, having seen what is unsaved, is to quit anyway."""
    ui = shell.ui
    asking = next((screen for screen in ui.screens if isinstance(screen, UnsavedCard)), None)
    if asking:
        if asking.seen:
            leave()
        return
    notify, ui.notify = ui.notify, lambda _: None  # the card says it all
    try:
        for screen in ui.screens:
            if isinstance(screen, HoldsWork):
                screen.save()
    finally:
        ui.notify = notify
    shell.saves.retry()
    if shell.saves.failures and ui.screens:
        ui.screens[-1].interrupt()  # so that whoever stays comes back to a pause
        ui.screens.push(UnsavedCard(ui, shell.saves, leave, stay=ui.screens.way_back()))
    else:
        leave()


def last_try(shell: Shell) -> None:
    """The screens have closed, and nobody can be asked."""
    shell.saves.retry()
    with suppress(OSError):  # the terminal may have gone
        for what, error in shell.saves.failures:
            print(f"Could not save the {what}: {error}.", file=sys.stderr)
