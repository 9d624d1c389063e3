"""Fonts, sounds and shaders, and the way to find them."""

import sys
from pathlib import Path


def asset(*parts: str) -> Path:
    # A frozen program has no __file__; its assets are copied beside the executable.
    folder = Path(sys.executable).parent / "assets" if hasattr(sys, "frozen") else Path(__file__).parent
    return folder.joinpath(*parts)
