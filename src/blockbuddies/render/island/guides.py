"""What helps a person to follow the game: who is who, which brick they would take, and what scored."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping

from blockbuddies.components import Score, Seat
from blockbuddies.components.island import Brick, Carrying, Position, Terrain, Tuning
from blockbuddies.components.island.items import Holding
from blockbuddies.core.color import INK, WHITE, Color, faded
from blockbuddies.render.island.buddies import Shown
from blockbuddies.render.island.moment import Moment
from blockbuddies.render.labels import Words
from blockbuddies.render.viewport import Point
from blockbuddies.render.world import decals
from blockbuddies.render.world.frame import Frame
from blockbuddies.systems.island.carry import can_pick_up

NAME_SIZE, CHANGE_SIZE = 16, 23
CHANGE_SECONDS = 0.9  # for which a change in a score shows
STEADY_SECONDS = 0.7  # before one: a score that runs all the time would only flicker
BACK_SECONDS = 2  # for which a name shows when its buddy comes back
SCRUM = 1.5  # cells; a name this near another buddy would only hide them


class Guides:
    def __init__(self) -> None:
        self._scores: dict[int, tuple[int, float]] = {}  # by seat, each with when it last changed
        self._news: dict[int, tuple[int, float]] = {}  # likewise, the change that is shown
        self._swam: dict[int, float] = {}  # when each was last in the water

    def place(
        self,
        frame: Frame,
        moment: Moment,
        buddies: Mapping[int, Shown],
        people: Collection[int],
        named: Collection[int],
        item_hint: str,
    ) -> None:
        changes = {score.seat: self._change(score, frame.time) for score in moment.match.every(Score)}
        armed = {seat.number for _, seat in moment.match.query(Holding, Seat)}
        for seat, buddy in buddies.items():
            side, (change, age) = moment.sides[seat - 1], changes.get(seat, (0, 0))
            across, down = frame.camera.project(buddy.feet)
            over = (across, down - 0.92 * buddy.height * frame.camera.unit_at(buddy.feet))
            if buddy.afloat:
                self._swam[seat] = frame.time
            came_back = 0 < frame.time - self._swam.get(seat, -math.inf) < BACK_SECONDS
            if seat in armed and seat in people and not moment.match.over:
                frame.labels.append((Words(item_hint, frame.text_size(NAME_SIZE), side.color), over))
            elif change and age < CHANGE_SECONDS and not moment.match.over:
                words = Words(
                    f"{change:+}", CHANGE_SIZE, *((side.color, INK) if change > 0 else (INK, WHITE))
                )
                frame.labels.append((words, (across, over[1] - 24 * age)))
            elif (seat in named or came_back) and (
                moment.match.over or _stands_apart(buddy, buddies.values())
            ):
                frame.labels.append((Words(side.name, frame.text_size(NAME_SIZE), side.color), over))
            elif seat in people and not moment.match.over:
                draw_pointer(frame, over, side.color)
        if not moment.match.over:
            _mark_bricks_in_reach(frame, moment, people)

    def _change(self, score: Score, now: float) -> tuple[int, float]:
        points, since = self._scores.setdefault(score.seat, (score.points, now))
        if score.points != points:
            self._scores[score.seat] = (score.points, now)
            if now - since >= STEADY_SECONDS:
                self._news[score.seat] = (score.points - points, now)
        change, since = self._news.get(score.seat, (0, now))
        return change, now - since


def _stands_apart(buddy: Shown, buddies: Collection[Shown]) -> bool:
    return all(other is buddy or math.dist(other.feet, buddy.feet) > SCRUM for other in buddies)


def draw_pointer(frame: Frame, over: Point, color: Color) -> None:
    x, y = over[0], over[1] - 6 - 3 * math.sin(6 * frame.time)
    for size, fill in ((16, INK), (13, WHITE), (9, color)):
        frame.pen.polygon(
            [(x + dx * size, y + dy * size) for dx, dy in ((-0.87, -0.5), (0.87, -0.5), (0, 1))], fill
        )


def _mark_bricks_in_reach(frame: Frame, moment: Moment, people: Collection[int]) -> None:
    match = moment.match
    for seat, load, at in match.query(Seat, Carrying, Position):
        if seat.number in people and len(load.bricks) < load.capacity:
            free = (
                there
                for brick, there in match.query(Brick, Position)
                if can_pick_up(match.the(Terrain), at, brick, there)
            )
            nearest = min(free, key=at.distance_to, default=None)
            if nearest and at.distance_to(nearest) <= match.the(Tuning).reach:
                color = moment.sides[seat.number - 1].color
                frame.decals.append(decals.ring(moment.place(nearest), 0.78, 0.13, color, faded(WHITE, 0.7)))
