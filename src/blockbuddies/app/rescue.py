"""Saves what can be saved after an unexpected error. Any step may fail too, so none relies on another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.core.errors import UserError
from blockbuddies.session import Live
from blockbuddies.storage import builds, error_log, recent, replays
from blockbuddies.ui.screen import Screen, Ui


def rescue(ui: Ui, shown: Sequence[Screen], error: Exception) -> list[str]:
    """Close every screen, and return what to tell the player. The frame that failed began with `shown`."""
    errors, lines = [error], list[str]()

    @contextmanager
    def noting_errors() -> Iterator[None]:
        try:
            yield
        except UserError as trouble:
            lines.append(f"The replay was not saved: {trouble}")
        except Exception as another:
            errors.append(another)

    screens, earlier, last_build = [*ui.screens, *shown], recent.entries(), _newest_build()
    ui.notify = lines.append  # such as that a build could not be saved
    while ui.screens:
        with noting_errors():
            ui.pop_to(None)  # a screen saves its match and its build as it closes
    saved = [entry.path for entry in recent.entries() if entry not in earlier]
    if not saved and (played := _played(screens)):
        with noting_errors():
            saved.append(replays.save(played.replay()))
    if _newest_build() != last_build:
        lines.insert(0, "Your build is in the Gallery")
    lines = [*(f"The match's replay is in {path}" for path in saved[:1]), *lines]
    lines = list({line.partition(":")[0]: line.rstrip(".") for line in lines}.values())  # each mishap once
    stack = ", ".join(type(screen).__name__ for screen in shown)
    return [*lines, error_log.write(errors, [f"Screens: {stack}", *lines])]


def _newest_build() -> object:
    """Something that differs once a build has been saved."""
    with suppress(OSError):
        return [(path, path.stat().st_mtime_ns) for path in builds.listed()[:1]]
    return []


def _played(screens: Sequence[Screen]) -> Live | None:
    sessions = (screen.session for screen in screens if isinstance(screen, MatchScreen))
    return next((each for each in sessions if isinstance(each, Live) and each.match.ticks), None)
