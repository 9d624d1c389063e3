"""Three switches must be held at once. Ghosts repeat your last two drags while you make the next."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    arrow,
    between,
    disc,
    polar,
    ring,
)
from blockbuddies.systems.black.level import Gesture, Level

HOME, PUCK, SWITCH = (0, 40), 46, 84
SWITCHES = tuple(polar(360, third / 3, HOME) for third in range(3))
LONGEST = 150  # ticks that a ghost remembers; it then skips to the end
GHOSTS = 2

Track = tuple[Spot, ...]  # where the puck was on each tick


class State(NamedTuple):
    echoes: tuple[Track, ...] = ()
    track: Track = ()  # empty while the puck rests
    puck: Spot = HOME


def _ghosts(state: State) -> list[Spot]:
    return [echo[min(len(state.track), len(echo) - 1)] if state.track else HOME for echo in state.echoes]


def _held(switch: Spot, pucks: Iterable[Spot]) -> bool:
    return any(math.dist(switch, puck) < SWITCH for puck in pucks)


class Echoes(Level[State]):
    name = "Echoes"
    nudge = "You are not alone, once you have been there before."
    rule = "Ghosts repeat your last two drags. Let go on a different switch each time, then hold the third."
    start = State()

    def pieces(self, state: State) -> Iterator[Piece]:
        for switch in SWITCHES:
            yield from (disc(between(HOME, switch, step / 9), 5, GREY) for step in range(3, 7))
            yield disc(
                switch, SWITCH, BLACK if _held(switch, (state.puck, *_ghosts(state))) else WHITE, switch
            )
            yield from arrow(between(HOME, switch, 0.27), SWITCHES.index(switch) / 3)
            yield ring(switch, SWITCH + 14, switch)
        for number, (ghost, echo) in enumerate(zip(_ghosts(state), state.echoes, strict=True)):
            yield ring(echo[-1], PUCK / 2, ("end", echo[-1]), width=8)
            yield ring(ghost, PUCK + 12 * (number + 1), ("ghost", number), width=5)
        yield disc(state.puck, PUCK, GREY, "puck", live=True)
        yield disc(state.puck, 12, BLACK, "puck")

    def press(self, state: State, key: str, at: Spot) -> State:
        return state._replace(track=(HOME,))

    def drag(self, state: State, key: str, at: Spot) -> State:
        return state._replace(puck=at)

    def tick(self, state: State) -> State:
        return state._replace(track=(*state.track[:LONGEST], state.puck)) if state.track else state

    def release(self, state: State, key: str) -> State:
        return State((*state.echoes, (*state.track[:LONGEST], state.puck))[-GHOSTS:])

    def solved(self, state: State) -> bool:
        return all(_held(switch, (state.puck, *_ghosts(state))) for switch in SWITCHES)

    def hint(self, state: State) -> Gesture:
        free = next(switch for switch in SWITCHES if not _held(switch, (echo[-1] for echo in state.echoes)))
        return Gesture("drag", (HOME, free), linger=max(map(len, state.echoes), default=0))
