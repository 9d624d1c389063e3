"""What a level's moves and hints are written with: gestures, and a search for the shortest solution."""

import math
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.geometry import polar, turned
from blockbuddies.systems.black.level import Gesture

S = TypeVar("S", bound=Hashable)
M = TypeVar("M")
T = TypeVar("T")


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def tap(at: Spot) -> Gesture:
    return Gesture("tap", (at,))


def drag(*path: Spot) -> Gesture:
    return Gesture("drag", path)


def wind(wound: float, hand: Spot, at: Spot, hub: Spot) -> float:
    """The turns that are wound, anticlockwise, once the hand has moved to `at`.

    Near the hub a tiny movement would be a great turn, and is ignored.
    """
    return max(0, wound - turned(hand, at, hub)) if math.dist(at, hub) > 30 else wound


def winding(hub: Spot, radius: float, first: float, turns: float) -> Gesture:
    return drag(*(polar(radius, -first - step / 16, hub) for step in range(math.ceil(turns * 16) + 2)))


def shortest(start: S, moves: Callable[[S], Iterable[tuple[M, S]]], solved: Callable[[S], bool]) -> list[M]:
    """The fewest moves that solve a state, breadth first, or none if it cannot be done."""
    ways: dict[S, list[M]] = {start: []}
    frontier = deque([start])
    while frontier:
        state = frontier.popleft()
        for move, after in moves(state):
            if after not in ways:
                ways[after] = [*ways[state], move]
                if solved(after):
                    return ways[after]
                frontier.append(after)
    return []
