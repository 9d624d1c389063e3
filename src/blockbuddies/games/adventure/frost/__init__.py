"""The second island: ice, penguins, snowballs and wind.

`level.py` imports the names from here, and the toys import `level.py`, so they load on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from blockbuddies.games.adventure.frost.names import LEVEL_NAMES, MARKS

if TYPE_CHECKING:
    from blockbuddies.games.adventure.frost.island import SOUNDS, STEPS, systems, things_on

__all__ = ["LEVEL_NAMES", "MARKS", "SOUNDS", "STEPS", "systems", "things_on"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.island"), name)
