"""Sweep the pointer over the specks. They lie like the seeds of a sunflower, a golden angle apart."""

import math
from collections.abc import Iterator
from functools import partial

from blockbuddies.components.black import REACH, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import polar, turned
from blockbuddies.games.black.pieces import disc, ring
from blockbuddies.systems.black.level import Gesture, Level

GOLDEN_TURN = (3 - math.sqrt(5)) / 2
SPECKS = [polar(38 * math.sqrt(number + 0.5), number * GOLDEN_TURN) for number in range(140)]
CLOTH = 85  # how far from the pointer it wipes

State = frozenset[int]  # the specks that are left


class Dust(Level[State]):
    name = NC_("puzzle", "Dust")
    nudge = N_("No need to press.")
    rule = N_("Sweep the pointer over the specks to wipe them away.")
    start = frozenset(range(len(SPECKS)))
    undoable = counts_moves = False

    def pieces(self, state: State) -> Iterator[Piece]:
        return (disc(SPECKS[number], 17 + number / 15, WHITE, number) for number in sorted(state))

    def hover(self, state: State, at: Spot) -> State:
        return frozenset(number for number in state if math.dist(SPECKS[number], at) > CLOTH)

    def solved(self, state: State) -> bool:
        return not state

    def hint(self, state: State) -> Gesture:
        path = [SPECKS[max(state)]]
        while (state := Dust.hover(self, state, path[-1])) and len(path) < 10:
            path.append(min((SPECKS[number] for number in sorted(state)), key=partial(math.dist, path[-1])))
        return Gesture("sweep", (polar(CLOTH, 0.25, path[0]), *path))


class FarDust(Dust):
    """The cloth is across the middle from the pointer, and the dust lies in three arms, so that it shows."""

    nudge = N_("The cloth is not where your hand is.")
    rule = N_("The cloth moves opposite the pointer. Sweep the empty side to wipe the other.")
    start = frozenset(
        number for number in range(8, len(SPECKS)) if turned((0, -1), SPECKS[number]) * 3 % 1 < 0.5
    )

    def preview(self, state: State, at: Spot) -> Iterator[Piece]:
        if math.hypot(*at) < REACH:
            yield ring(_opposite(at), CLOTH, "cloth", width=6)

    def hover(self, state: State, at: Spot) -> State:
        return super().hover(state, _opposite(at))

    def hint(self, state: State) -> Gesture:
        return Gesture("sweep", tuple(map(_opposite, super().hint(state).path)))


def _opposite(at: Spot) -> Spot:
    return -at[0], -at[1]


FIRST_EDITION = Dust()
STAGES = (FIRST_EDITION, FarDust())
