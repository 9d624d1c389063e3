"""The levels, in order. To add one, write its module and list it here.

A module's `STAGES` are played in turn: they teach its rule, and then twist it. `FIRST_EDITION` is the one
puzzle that it was in release 1.0.0. Replays of that still play it, so what it does must never change.
"""

from typing import Any

from blockbuddies.games.black.levels import (
    cancel,
    chord,
    count,
    dark_beam,
    dominoes,
    duel,
    dust,
    echoes,
    eclipse,
    extinction,
    fold,
    fuses,
    grammar,
    grille,
    lag,
    lamp,
    last_light,
    overflow,
    pile,
    pinch,
    pupil,
    sheepdog,
    spool,
    stencils,
    stroke,
    sunset,
    twins,
    typo,
)
from blockbuddies.systems.black.level import Level

_MODULES = (
    dominoes,
    pupil,
    dust,
    sunset,
    typo,
    pile,
    count,
    spool,
    stroke,
    eclipse,
    cancel,
    sheepdog,
    lamp,
    fuses,
    stencils,
    twins,
    overflow,
    fold,
    echoes,
    dark_beam,
    lag,
    grammar,
    extinction,
    duel,
    last_light,
)
_BONUS_MODULES = (chord, pinch, grille)  # these need several fingers, and so a phone

Stages = tuple[Level[Any], ...]

LEVELS: tuple[Stages, ...] = tuple(module.STAGES for module in _MODULES)
ALL_LEVELS: tuple[Stages, ...] = (*LEVELS, *(module.STAGES for module in _BONUS_MODULES))
FIRST_EDITION: Stages = tuple(module.FIRST_EDITION for module in (*_MODULES, *_BONUS_MODULES))
