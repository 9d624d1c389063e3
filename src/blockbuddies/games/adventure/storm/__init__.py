"""The fourth island, where the storm lives.

level.py imports this package for its names, and the toys import level.py, so they are imported on demand.
"""

from __future__ import annotations

from importlib import import_module
from typing import Any

from blockbuddies.games.adventure.storm.names import LEVEL_NAMES, MARKS

__all__ = ["LEVEL_NAMES", "MARKS"]


def __getattr__(name: str) -> Any:
    if name in ("SOUNDS", "STEPS", "systems", "things_on"):
        return getattr(import_module(f"{__name__}.island"), name)
    raise AttributeError(name)
