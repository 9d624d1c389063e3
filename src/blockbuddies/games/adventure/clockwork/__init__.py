"""The third island, a toy works at night.

Its modules import `level`, which imports `names`, so they are only imported here when they are needed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from blockbuddies.games.adventure.clockwork.names import LEVEL_NAMES, MARKS

if TYPE_CHECKING:
    from blockbuddies.games.adventure.clockwork.island import SOUNDS, STEPS, systems, things_on

__all__ = ["LEVEL_NAMES", "MARKS", "SOUNDS", "STEPS", "systems", "things_on"]


def __getattr__(name: str) -> Any:
    if name not in ("SOUNDS", "STEPS", "systems", "things_on"):
        raise AttributeError(name)
    from blockbuddies.games.adventure.clockwork import island

    return getattr(island, name)
