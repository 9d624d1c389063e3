"""Stop each moon in front of its sun. A moon lingers there for over a second, so nobody needs to be quick."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import polar
from blockbuddies.games.black.pieces import disc, ring
from blockbuddies.systems.black.level import Gesture, Level

SUN = 62
# The radius of each orbit, where its sun stands in turns, and the ticks that a moon takes to go round.
ORBITS = ((130, 0.62, 170), (275, 0.12, 230), (420, 0.86, 290))
LINGER = 80  # ticks
NEAR_ENOUGH = 1.5 * SUN


class Moon(NamedTuple):
    phase: int  # it lingers from 0, and then travels
    stopped: bool = False


State = tuple[Moon, ...]


def _place(number: int, moon: Moon) -> Spot:
    radius, sun, lap = ORBITS[number]
    travelled = max(0, moon.phase - LINGER) / lap
    eased = travelled * travelled * (3 - 2 * travelled)
    return polar(radius, sun + (-1) ** number * (travelled + eased) / 2)


def _home(moon: Moon) -> bool:
    return moon.stopped and moon.phase <= LINGER


class Eclipse(Level[State]):
    name = NC_("puzzle", "Eclipse")
    nudge = N_("The moons will not stay unless you ask.")
    rule = N_("Tap a moon or its sun to stop the moon. Stop each one in front of its sun.")
    undoable = False
    margin = 60  # for the outermost moon

    def __init__(self, moons: int, snaps: bool = True, jolts: bool = False) -> None:
        """A moon that `snaps` slides home if stopped nearly there. One that `jolts` frees those inside."""
        self.start = (Moon(120), Moon(200), Moon(160))[:moons]
        self._snaps, self._jolts = snaps, jolts

    def pieces(self, state: State) -> Iterator[Piece]:
        yield disc((0, 0), 16, GREY)
        for number, moon in enumerate(state):
            radius, sun, _ = ORBITS[number]
            yield ring((0, 0), radius + 1.5, width=3)
            yield disc(polar(radius, sun), SUN, WHITE, ("sun", number), live=True)
            yield disc(_place(number, moon), SUN + 5, BLACK, ("moon", number), live=True)
            yield ring(_place(number, moon), SUN + 7, ("moon", number), width=14 if moon.stopped else 4)

    def light(self, state: State) -> float:
        return sum(not _home(moon) for moon in state)

    def press(self, state: State, key: tuple[str, int], at: Spot) -> State:
        number, moon = key[1], state[key[1]]
        near = self._snaps and math.dist(_place(number, moon), _place(number, Moon(0))) < NEAR_ENOUGH
        inner = [Moon(max(each.phase, LINGER)) if self._jolts else each for each in state[:number]]
        return (*inner, Moon(LINGER if near else moon.phase, not moon.stopped), *state[number + 1 :])

    def tick(self, state: State) -> State:
        laps = (LINGER + lap for _, _, lap in ORBITS)
        return tuple(
            moon if moon.stopped else Moon((moon.phase + 1) % lap)
            for moon, lap in zip(state, laps, strict=False)
        )

    def solved(self, state: State) -> bool:
        return all(map(_home, state))

    def hint(self, state: State) -> Gesture:
        number = max(number for number, moon in enumerate(state) if not _home(moon))
        moon, (radius, sun, lap) = state[number], ORBITS[number]
        ready = moon.stopped or moon.phase < LINGER / 2
        return Gesture(
            "tap", (polar(radius, sun),), delay=0 if ready else LINGER + lap - moon.phase + LINGER // 4
        )


FIRST_EDITION = Eclipse(3, snaps=False)
STAGES = (
    Eclipse(1),
    Eclipse(2),
    Eclipse(3, jolts=True).hinted(
        N_("Watch what a tap does to the others."),
        N_("A tap sets the moons inside it going again. Stop the outermost first."),
    ),
)
