"""Saves what can be saved after an unexpected error. Any step may fail too, so none relies on another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeGuard

from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.app.shell import Shell
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.storage import error_log
from blockbuddies.ui.screen import Screen


def rescue(shell: Shell, shown: Sequence[Screen], error: Exception) -> list[str]:
    """Close every screen, and return what to tell the player. The frame that failed began with `shown`."""
    ui, errors, lines = shell.ui, [error], list[str]()
    played = next((screen for screen in (*ui.screens, *shown) if _was_played(screen)), None)

    @contextmanager
    def noting_errors() -> Iterator[None]:
        try:
            yield
        except UserError as trouble:
            lines.append(N_("The replay was not saved: {reason}", reason=str(trouble)))
        except Exception as another:
            errors.append(another)

    ui.notify = lines.append  # such as that a build could not be saved
    while ui.screens:
        with noting_errors():
            ui.screens.pop_to(None)  # a screen saves its match and its build as it closes
    with noting_errors():
        shell.saves.retry()
    if played:
        file, session = played.recorder.file, played.session
        with noting_errors():
            if file.ticks != session.match.ticks:  # its screen could not save it
                file.saving(session.replay()).write()
            lines.insert(0, N_("The match's replay is in {path}", path=file.path))
        lines[:0] = played.flow.saved_work()
    lines = list({line.partition(":")[0]: line for line in lines}.values())  # each mishap once
    stack = ", ".join(type(screen).__name__ for screen in shown)
    return [*lines, error_log.write(errors, [f"Screens: {stack}", *lines])]


def _was_played(screen: Screen) -> TypeGuard[LiveScreen]:
    return isinstance(screen, LiveScreen) and screen.session.match.ticks > 0
