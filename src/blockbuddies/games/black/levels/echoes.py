"""Every switch must be held at once. Ghosts repeat your last drags while you make the next.

In the later stages the floor turns between drags, and the ghosts with it, so you must plan backwards.
"""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import between, polar
from blockbuddies.games.black.pieces import arrow, clue, disc, ring
from blockbuddies.systems.black.level import Gesture, Level

HOME, PUCK, SWITCH = (0, 40), 46, 84
FLOOR = 450
LONGEST = 150  # ticks that a ghost remembers; it then skips to the end

Track = tuple[Spot, ...]  # where the puck was on each tick


class State(NamedTuple):
    echoes: tuple[Track, ...] = ()
    track: Track = ()  # empty while the puck rests
    puck: Spot = HOME


def _ghosts(state: State) -> list[Spot]:
    return [echo[min(len(state.track), len(echo) - 1)] if state.track else HOME for echo in state.echoes]


def _held(switch: Spot, pucks: Iterable[Spot]) -> bool:
    return any(math.dist(switch, puck) < SWITCH for puck in pucks)


def _spun(at: Spot, quarters: int) -> Spot:
    """Clockwise, round the puck's home."""
    for _ in range(quarters % 4):
        at = HOME[0] - (at[1] - HOME[1]), HOME[1] + (at[0] - HOME[0])
    return at


class Echoes(Level[State]):
    name = NC_("puzzle", "Echoes")
    nudge = N_("You are not alone, once you have been there before.")
    rule = N_("A ghost repeats your last drag. Let go on one switch, then hold the other.")
    start = State()

    def __init__(self, *places: Spot, spin: int = 0) -> None:
        """Each switch is a distance and turns from home. `spin` is in quarter turns."""
        self._switches, self._spin = [polar(*place, HOME) for place in places], spin

    def pieces(self, state: State) -> Iterator[Piece]:
        yield ring(HOME, FLOOR, width=3)
        if self._spin:
            for turns in (0, 0.25, 0.5, 0.75):
                yield from arrow(polar(FLOOR - 2, turns + 0.125, HOME), turns + 0.375, size=30)
        for switch in self._switches:
            yield from clue(disc(between(HOME, switch, step / 9), 5, GREY) for step in range(3, 7))
            yield disc(
                switch, SWITCH, BLACK if _held(switch, (state.puck, *_ghosts(state))) else WHITE, switch
            )
            yield ring(switch, SWITCH + 14, switch)
        for age, (ghost, echo) in enumerate(zip(_ghosts(state)[::-1], state.echoes[::-1], strict=True)):
            yield from (
                disc(between(HOME, echo[-1], step / 8), 6, GREY, ("way", age)) for step in range(2, 8)
            )
            yield ring(echo[-1], PUCK / 2, ("end", age), width=8)
            yield ring(ghost, PUCK + 12 * (age + 1), ("ghost", age), width=5)
        yield disc(state.puck, PUCK, GREY, "puck", live=True)
        yield disc(state.puck, 12, BLACK, "puck")

    def press(self, state: State, key: str, at: Spot) -> State:
        return state._replace(track=(HOME,))

    def drag(self, state: State, key: str, at: Spot) -> State:
        return state._replace(puck=at)

    def tick(self, state: State) -> State:
        return state._replace(track=(*state.track[:LONGEST], state.puck)) if state.track else state

    def release(self, state: State, key: str) -> State:
        echoes = (*state.echoes, (*state.track[:LONGEST], state.puck))[1 - len(self._switches) :]
        return State(tuple(tuple(_spun(at, self._spin) for at in echo) for echo in echoes))

    def solved(self, state: State) -> bool:
        return all(_held(switch, (state.puck, *_ghosts(state))) for switch in self._switches)

    def hint(self, state: State) -> Gesture:
        """Keeps as many of the latest ghosts as are on course for switches of their own."""

        def free(kept: int) -> list[Spot]:
            """Where switches that those ghosts will miss lie now, before the floor turns."""
            turns = self._spin * (len(self._switches) - 1 - kept)
            ends = [echo[-1] for echo in state.echoes[::-1][:kept]]
            return [at for at in (_spun(switch, -turns) for switch in self._switches) if not _held(at, ends)]

        counts = range(len(state.echoes) + 1)
        kept = max(count for count in counts if len(free(count)) == len(self._switches) - count)
        return Gesture("drag", (HOME, free(kept)[0]), linger=max(map(len, state.echoes), default=0))


FIRST_EDITION = Echoes(*((360, third / 3) for third in range(3)))
STAGES = (
    Echoes((330, 0.75), (330, 0.25)),
    Echoes((330, 0.06), (330, 0.47), spin=1).hinted(
        N_("Your ghost does not go quite where you went."),
        N_("The floor turns a quarter when you let go. Let go a quarter turn before a switch."),
    ),
    Echoes((340, 0.97), (210, 0.37), (340, 0.6), spin=1).hinted(
        N_("The older ghost has been turned twice."),
        N_("Let go half a turn from one switch, then a quarter turn before another, then hold the third."),
    ),
)
