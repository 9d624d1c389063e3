"""Fonts, sounds and shaders, and the way to find them."""

import sys
from pathlib import Path


def asset(*parts: str) -> Path:
    if not hasattr(sys, "frozen"):
        return Path(__file__).parent.joinpath(*parts)
    # A bundle's modules are not files. Its assets lie beside the executable, or in a Mac app's Resources.
    folder = Path(sys.executable).parent
    return (folder.parent / "Resources" if sys.platform == "darwin" else folder).joinpath("assets", *parts)
