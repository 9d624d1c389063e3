"""Saves what can be saved after an unexpected error. Any step may fail too, so none relies on another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeGuard, cast

from blockbuddies.app.blocks.free import FreeScreen
from blockbuddies.app.live import LiveScreen
from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.core.errors import UserError
from blockbuddies.session import Live
from blockbuddies.storage import error_log, replays
from blockbuddies.ui.screen import Screen, Ui


def rescue(ui: Ui, shown: Sequence[Screen], error: Exception) -> list[str]:
    """Close every screen, and return what to tell the player. The frame that failed began with `shown`."""
    errors, lines = [error], list[str]()
    played = next((screen for screen in (*ui.screens, *shown) if _was_played(screen)), None)

    @contextmanager
    def noting_errors() -> Iterator[None]:
        try:
            yield
        except UserError as trouble:
            lines.append(f"The replay was not saved: {trouble}")
        except Exception as another:
            errors.append(another)

    ui.notify = lines.append  # such as that a build could not be saved
    while ui.screens:
        with noting_errors():
            ui.pop_to(None)  # a screen saves its match and its build as it closes
    with noting_errors():
        ui.saves.retry()
    if played:
        file = played.replay_file if isinstance(played, LiveScreen) else replays.ReplayFile()
        with noting_errors():
            session = cast(Live, played.session)
            if file.ticks != session.match.ticks:  # its screen could not save it
                file.saving(session.replay()).write()
            lines.insert(0, f"The match's replay is in {file.path}")
    if isinstance(played, FreeScreen) and played.build_is_saved:
        lines.insert(0, "Your build is in the Gallery")
    lines = list({line.partition(":")[0]: line.rstrip(".") for line in lines}.values())  # each mishap once
    stack = ", ".join(type(screen).__name__ for screen in shown)
    return [*lines, error_log.write(errors, [f"Screens: {stack}", *lines])]


def _was_played(screen: Screen) -> TypeGuard[MatchScreen]:
    live = isinstance(screen, MatchScreen) and isinstance(screen.session, Live) and screen.session
    return bool(live and live.match.ticks)
