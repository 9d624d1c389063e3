"""Showing a folder in the system's file manager."""

import warnings
from contextlib import suppress
from pathlib import Path


def show_folder(path: Path) -> None:
    """SDL asks the shell on Windows, Launch Services on macOS and xdg-open elsewhere."""
    with suppress(ImportError, OSError), warnings.catch_warnings(action="ignore"):
        import sdl2

        path.mkdir(parents=True, exist_ok=True)
        sdl2.SDL_OpenURL(path.resolve().as_uri().encode())
