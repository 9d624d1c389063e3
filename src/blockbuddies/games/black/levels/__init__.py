"""The levels, in order. To add one, write its module and list it here."""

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

LEVELS: tuple[Level[Any], ...] = (
    dominoes.Dominoes(),
    pupil.Pupil(),
    dust.Dust(),
    sunset.Sunset(),
    typo.Typo(),
    pile.Pile(),
    count.Count(),
    spool.Spool(),
    stroke.Stroke(),
    eclipse.Eclipse(),
    cancel.Cancel(),
    sheepdog.Sheepdog(),
    lamp.Lamp(),
    fuses.Fuses(),
    stencils.Stencils(),
    twins.Twins(),
    overflow.Overflow(),
    fold.Fold(),
    echoes.Echoes(),
    dark_beam.DarkBeam(),
    lag.Lag(),
    grammar.Grammar(),
    extinction.Extinction(),
    duel.Duel(),
    last_light.LastLight(),
)

# These need several fingers, and so a phone.
BONUS_LEVELS: tuple[Level[Any], ...] = (chord.Chord(), pinch.Pinch(), grille.Grille())
ALL_LEVELS = LEVELS + BONUS_LEVELS
