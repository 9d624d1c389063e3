"""What helps a person to follow the game: where they are, which brick they would take, and what scored."""

from __future__ import annotations

import math
from collections.abc import Collection

from blockbuddies.components import Score
from blockbuddies.components.island import Brick, Carrying, Plate, Position, Tuning
from blockbuddies.core.color import INK, WHITE, faded
from blockbuddies.render.island.buddies import OVERHEAD
from blockbuddies.render.island.frame import Frame
from blockbuddies.render.labels import Words
from blockbuddies.systems.island.carry import can_pick_up

SHOWN_SECONDS = 0.9  # of a change in a score
STEADY_SECONDS = 0.7  # before one: a score that runs all the time would only flicker


class Guides:
    def __init__(self) -> None:
        self._scores: dict[int, tuple[int, float]] = {}  # by seat, each with when it last changed
        self._news: dict[int, tuple[int, float]] = {}  # likewise, the change that is shown

    def place(self, frame: Frame, people: Collection[int], named: bool) -> None:
        match, unit = frame.match, frame.camera.unit
        loads = {score.seat: each for score, each in match.query(Score, Carrying)}
        for score, at in match.query(Score, Position):
            color, load = frame.sides[score.seat - 1].color, loads.get(score.seat, Carrying(capacity=0))
            (x, y), top = frame.places(at)[0], OVERHEAD + 0.41 * len(load.bricks)
            change, age = self._change(score, frame.time)
            if change and age < SHOWN_SECONDS:
                words = (
                    Words(f"{change:+}", unit * 0.6, color)
                    if change > 0
                    else Words(str(change), unit * 0.6, INK, WHITE)
                )
                frame.labels.append((words, (x, y - (top + 0.6 * age) * unit)))
            elif score.seat in people and not named:
                y -= (top + 0.15 + 0.07 * math.sin(6 * frame.time)) * unit
                for size, fill in ((0.4, INK), (0.33, WHITE), (0.22, color)):
                    corners = ((-0.87, -0.5), (0.87, -0.5), (0, 1))
                    frame.above.polygon(
                        [(x + dx * size * unit, y + dy * size * unit) for dx, dy in corners], fill
                    )
            if score.seat in people and len(load.bricks) < load.capacity:
                free = (
                    there
                    for brick, there in match.query(Brick, Position)
                    if can_pick_up(match.the(Plate), at, brick, there)
                )
                nearest = min(free, key=at.distance_to, default=None)
                if nearest and at.distance_to(nearest) <= match.the(Tuning).reach:
                    x, y = frame.places(nearest)[0]
                    frame.above.disc(
                        (x, y - 0.2 * unit), 0.62 * unit, faded(WHITE, 0.3), border=0.1 * unit, edge=color
                    )

    def _change(self, score: Score, now: float) -> tuple[int, float]:
        points, since = self._scores.setdefault(score.seat, (score.points, now))
        if score.points != points:
            self._scores[score.seat] = (score.points, now)
            if now - since >= STEADY_SECONDS:
                self._news[score.seat] = (score.points - points, now)
        change, since = self._news.get(score.seat, (0, now))
        return change, now - since
