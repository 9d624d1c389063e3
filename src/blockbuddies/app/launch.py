"""The commands that open a window."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from blockbuddies.app.app import App
from blockbuddies.app.navigator import Navigator
from blockbuddies.app.party.screen import PartyScreen
from blockbuddies.app.replays.still import StillScreen
from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.app.window import Window
from blockbuddies.check.source import Source
from blockbuddies.core.errors import as_sentence
from blockbuddies.core.game import Game
from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.desktop.placement import DEFAULT_SIZE, Place
from blockbuddies.storage import window_place
from blockbuddies.storage.replays import Replay

A = TypeVar("A", bound=App)


class WindowOptions(Protocol):
    """What the command line says of the window."""

    size: tuple[int, int] | None
    language: str | None


def play(games: Library, setup: Setup, options: WindowOptions, at_once: bool, phones: str | None) -> None:
    def opening(app: App) -> None:
        Navigator(app.shell).open(setup, at_once)
        if phones:
            app.phones.start(phones)
            print(app.phones.url, flush=True)
            if not at_once:
                app.open_phones()

    _run(games, options, opening, App)


def play_reloading(
    games: Library,
    source: Source,
    setup_of: Callable[[Game], Setup],
    more_files: Sequence[Path],
    options: WindowOptions,
    phones: str | None,
) -> None:
    from blockbuddies.app.reloading import ReloadingApp

    def opening(app: ReloadingApp) -> None:
        app.watch(source, setup_of, more_files)
        if phones:
            app.phones.start(phones)
            print(app.phones.url, flush=True)

    games.left_out.clear()  # the card says more, and goes once it is mended
    _run(games, options, opening, ReloadingApp)


def party(
    games: Library,
    options: WindowOptions,
    phones: str | None,
    then: Callable[[PartyScreen], None] | None = None,
) -> None:
    def opening(app: App) -> None:
        if phones:
            app.phones.start(phones)
        Navigator(app.shell).party(then)
        if phones:  # after any invite
            print(app.phones.url, flush=True)

    _run(games, options, opening, App)


def watch(games: Library, replay: Replay, from_tick: int, options: WindowOptions) -> None:
    def opening(app: App) -> None:
        viewer = ViewerScreen(app.shell, replay, back=app.quit, to_hub=app.quit)
        app.ui.screens.push(viewer)
        viewer.seek(from_tick)

    _run(games, options, opening, App)


def screenshot(games: Library, replay: Replay, at_tick: float, options: WindowOptions, path: Path) -> None:
    window = Window(options.size or DEFAULT_SIZE, sound=False)
    app = App(window, games, personal=False, language=options.language, graphics="best")
    app.ui.screens.push(StillScreen(app.ui, replay, at_tick))
    app.frame(0)
    window.save_picture(path)


def _run(games: Library, options: WindowOptions, opening: Callable[[A], None], kind: type[A]) -> None:
    """Run the app in a window that opens where it was left, and remember where the player puts it."""
    last, notice = window_place.load()
    window = Window(options.size, last=Place(*last) if last else None)
    opened, app = window.position.place, kind(window, games, language=options.language)
    app.ui.tell(notice)
    app.ui.tell(" ".join(map(as_sentence, games.left_out)))
    app.run(lambda: opening(app))
    if window.position.place != opened:
        window_place.save(window.position.place)
