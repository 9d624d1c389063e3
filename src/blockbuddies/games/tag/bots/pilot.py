"""Follows routes, one pad at a time."""

import math
from collections.abc import Iterator

from blockbuddies.components.tag import Motion
from blockbuddies.games.tag.bots.moves import LONGEST_FLIGHT, Maneuver, fly, has_landed, is_off, pads_of
from blockbuddies.games.tag.bots.routes import Routes
from blockbuddies.systems.tag.physics import Pad

SLACK = 9  # ticks by which a flight from off a spot's middle may be worse than the surveyed one


def run_towards(body: Motion, x: float, speed: int) -> int:
    return 0 if abs(x - body.x) <= speed / 2 else 1 if x > body.x else -1


class Pilot:
    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._flight: Iterator[Pad] | None = None
        self._took_off = False
        self._adrift = 0  # ticks in the air with no flight to follow

    def take_off(self, move: Maneuver, speed: int) -> Pad:
        self._flight, self._took_off = iter(pads_of(move, speed)), False
        return next(self._flight)

    def abandon(self) -> None:
        self._flight = None

    def fly_on(self, body: Motion) -> Pad | None:
        """The next pad of the flight under way, if there is one."""
        self._took_off = self._took_off or is_off(body)
        if body.ground:
            self._adrift = 0
        pad = next(self._flight, None) if self._flight and not has_landed(body, self._took_off) else None
        if pad is None or not (self._took_off or pad.run):
            self._flight = pad = None
        return pad

    def head_for(self, body: Motion, goal: int, speed: int) -> Pad:
        routes = self._routes
        here = routes.spot_of(body)
        middle = routes.middle_of(here)
        if not body.ground:
            # A spring or an updraft right under the goal would keep the bot up for ever.
            self._adrift += 1
            landing = goal if self._adrift < LONGEST_FLIGHT else routes.floor_near(body)
            return Pad(run_towards(body, routes.middle_of(landing), speed), jump=body.rising)
        if here == goal or not routes.links[here]:
            return Pad(run_towards(body, middle, speed))
        link = min(routes.links[here], key=lambda link: link.ticks + routes.ticks[link.to][goal])
        if link.move is None:
            return Pad(run_towards(body, routes.middle_of(link.to), speed))

        def ticks_by(move: Maneuver) -> float:
            path = fly(body, move, routes.terrain, routes.physics, speed)
            return len(path) + routes.ticks[routes.spot_of(path[-1])][goal] if path else math.inf

        # The survey flew from the spot's middle, so try it from where the body really is.
        if ticks_by(link.move) <= routes.ticks[here][goal] + SLACK:
            return self.take_off(link.move, speed)
        if abs(middle - body.x) > speed / 2:
            return Pad(run_towards(body, middle, speed))
        # The surveyed flight fails even from the middle. Take the best one that works, so it is never stuck.
        return self.take_off(min(routes.moves_from(here), key=ticks_by), speed)
