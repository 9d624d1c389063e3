"""Stop each moon in front of its sun. A moon lingers there for over a second, so nobody needs to be quick."""

from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    disc,
    polar,
    replaced,
    ring,
)
from blockbuddies.systems.black.level import Gesture, Level

SUN = 62
# The radius of each orbit, where its sun stands in turns, and the ticks that a moon takes to go round.
ORBITS = ((130, 0.62, 170), (275, 0.12, 230), (420, 0.86, 290))
LINGER = 80  # ticks


class Moon(NamedTuple):
    phase: int  # it lingers from 0, and then travels
    stopped: bool = False


State = tuple[Moon, ...]


def _place(number: int, moon: Moon) -> Spot:
    radius, sun, lap = ORBITS[number]
    travelled = max(0, moon.phase - LINGER) / lap
    eased = travelled * travelled * (3 - 2 * travelled)
    return polar(radius, sun + (-1) ** number * (travelled + eased) / 2)


class Eclipse(Level[State]):
    name = "Eclipse"
    nudge = "The moons will not stay unless you ask."
    rule = "Tap a moon or its sun to stop the moon. Stop each one in front of its sun."
    start = (Moon(120), Moon(200), Moon(160))
    undoable = False

    def pieces(self, state: State) -> Iterator[Piece]:
        yield disc((0, 0), 16, GREY)
        yield from (ring((0, 0), radius + 1.5, width=3) for radius, _, _ in ORBITS)
        for number, moon in enumerate(state):
            yield disc(polar(*ORBITS[number][:2]), SUN, WHITE, ("sun", number), live=True)
            yield disc(_place(number, moon), SUN + 5, BLACK, ("moon", number), live=True)
            yield ring(_place(number, moon), SUN + 7, ("moon", number), width=14 if moon.stopped else 4)

    def press(self, state: State, key: tuple[str, int], at: Spot) -> State:
        moon = state[key[1]]
        return replaced(state, key[1], moon._replace(stopped=not moon.stopped))

    def tick(self, state: State) -> State:
        laps = (LINGER + lap for _, _, lap in ORBITS)
        return tuple(
            moon if moon.stopped else Moon((moon.phase + 1) % lap)
            for moon, lap in zip(state, laps, strict=True)
        )

    def solved(self, state: State) -> bool:
        return all(moon.stopped and moon.phase <= LINGER for moon in state)

    def hint(self, state: State) -> Gesture:
        number, moon = next(
            (n, moon) for n, moon in enumerate(state) if not moon.stopped or moon.phase > LINGER
        )
        radius, sun, lap = ORBITS[number]
        ready = moon.stopped or moon.phase < LINGER / 2
        return Gesture(
            "tap", (polar(radius, sun),), delay=0 if ready else LINGER + lap - moon.phase + LINGER // 4
        )
