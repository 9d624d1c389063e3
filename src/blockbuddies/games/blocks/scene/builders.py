"""The builders' buddies. They stand by the plate, watch their cursors, toss the blocks, and cheer or sulk."""

from __future__ import annotations

import math
from collections.abc import Sequence

from blockbuddies.components.blocks import BlueprintProgress, Cursor, Tree
from blockbuddies.components.blocks.events import (
    BlockClaimed,
    BlockEdited,
    BlockRemoved,
    Cell,
    GoldTaken,
    Misfit,
)
from blockbuddies.core.events import Event
from blockbuddies.core.match import Match
from blockbuddies.core.shapes import Point3
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.games.blocks.scene import acting
from blockbuddies.games.blocks.scene.acting import Act
from blockbuddies.games.blocks.scene.buddy_mark import BuddyMark, outline_of
from blockbuddies.games.blocks.scene.flat_block import middle_of
from blockbuddies.games.blocks.scene.overlay import Canvas, Overlay
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.games.blocks.scene.stands import find_stands
from blockbuddies.games.blocks.scene.tosses import Tosses
from blockbuddies.games.blocks.state import scores
from blockbuddies.render.poses import Stance
from blockbuddies.render.viewport import Rect

RETURN_SECONDS = 0.25  # for which a camera must rest before they come back
LONGEST_WAIT = 0.12  # seconds for which a new stance waits for a frame that draws the composite anyway
TOSSED_SIZE = 0.7  # in cells
FACING_US = 15  # degrees; never 0, so that a heading always tells which way a buddy is turned
HEADINGS = ((17, 45), (8, 30), (0, FACING_US))  # for a cursor that is at least so many cells to one side
HIGH_LAYER, LOOKING_UP = 4, -12  # it leans back to watch a cursor from that layer up


class Builders(Overlay):
    def __init__(self, canvas: Canvas, area: Rect, in_view: Sequence[Point3], count: int, calm: bool) -> None:
        """They keep within the `area`, and off the box `in_view`. If `calm`, nothing hops or flies."""
        super().__init__(canvas)
        self._area, self._in_view, self._count, self._calm = area, in_view, count, calm
        self.marks: dict[int, BuddyMark] = {}  # by seat
        self.tosses = Tosses(self.root)
        self._acts: dict[int, tuple[Act, float]] = {}  # by seat, with the time at which it began
        self._rivals = not self.match.every(BlueprintProgress)
        self._time = 0.0
        self._due = 0.0  # when their stances must next be brought up to date
        self._ended_at: float | None = None
        self._view = self._present_view()
        self._due_back: float | None = 0  # when they are to be given places

    def react(self, event: Event) -> None:
        match event:
            case BlockRemoved():
                self._begin(event.seat, acting.YANK)
            case BlockEdited(seat, cell, color):
                gloats = self._rivals and isinstance(event, BlockClaimed | GoldTaken)
                self._begin(seat, acting.GLOAT if gloats else acting.TOSS)
                self._toss(seat, cell, color)
            case Misfit(seat):
                self._begin(seat, acting.WINCE)
        if (
            self._rivals
            and isinstance(event, BlockClaimed | BlockRemoved)
            and event.previous_owner != event.seat
        ):
            self._begin(event.previous_owner, acting.WINCE)

    def draw(self, seconds: float) -> None:
        self._pass_time(seconds)
        if self.match.over:
            self._draw_ending()
            return
        self._ended_at = None  # a rollback can take the end back
        if seconds and self._time < self._due and not self.composite.touched:
            return
        self._due = self._time + LONGEST_WAIT
        for cursor in self.match.every(Cursor):
            if cursor.seat in self.marks:
                self._draw_builder(cursor)

    def _pass_time(self, seconds: float) -> None:
        self._time += seconds
        self._take_places()
        self.tosses.draw(seconds)

    def _take_places(self) -> None:
        """They leave while the workshop's camera moves, since they would sweep across the board."""
        if math.dist(self._view, view := self._present_view()) > 0.01:
            self._view, self._due_back = view, self._time + RETURN_SECONDS
            while self.marks:
                self.marks.popitem()[1].remove()
        if self._due_back is not None and self._time >= self._due_back:
            self._due_back, self._due = None, 0
            sides = self.sides[: self._count]
            outline = Rect.around(corner for side in sides for corner in outline_of(side).corners)
            trees = self.match.every(Tree)
            stands = find_stands(self.camera, self._area, self._in_view, trees, outline, self._count)
            for seat, stand in enumerate(stands, start=1):
                self.marks[seat] = BuddyMark(self.composite, sides[seat - 1], stand)

    def _present_view(self) -> tuple[float, ...]:
        """Unlike the camera's version, it stays the same while a glide is paused."""
        return (*self.camera.project((0, 0, 0)), self.camera.unit)

    def _draw_builder(self, cursor: Cursor) -> None:
        heading = self._heading_to(cursor.seat, cursor.cell)
        if stance := self._acted(cursor.seat):
            self._show(cursor.seat, stance, heading)
            return
        # By the match's own time, so that a seek shows what play did.
        stance = acting.waiting(self.match.ticks / TICKS_PER_SECOND, cursor.seat)
        if cursor.cell[1] >= HIGH_LAYER:
            stance = stance._replace(pose=stance.pose._replace(lean=LOOKING_UP))
        self._show(cursor.seat, stance, heading, cursor.color)

    def _draw_ending(self) -> None:
        if self._ended_at is None:
            self._ended_at = self._time
        age, winners = self._time - self._ended_at, _winners(self.match)
        for seat in self.marks:
            dance = self.sides[seat - 1].dance
            stance = acting.ending(seat in winners, acting.DANCE_SECONDS if self._calm else age, dance)
            self._show(seat, stance, self._inwards(seat))

    def _show(self, seat: int, stance: Stance, heading: float, held: str = "") -> None:
        pose = stance.pose if heading > 0 else acting.mirrored(stance.pose)
        shown = Stance(pose) if self._calm else stance._replace(pose=pose)
        self.marks[seat].show(shown, heading, BLOCK_COLORS.get(held))

    def _begin(self, seat: int, act: Act) -> None:
        self._acts[seat] = (act, self._time)
        self._due = min(self._due, self._time + LONGEST_WAIT / 3)

    def _acted(self, seat: int) -> Stance | None:
        act, began = self._acts.get(seat, ((), 0))
        return acting.stance_in(act, self._time - began)

    def _toss(self, seat: int, cell: Cell, color: str) -> None:
        self._take_places()  # a press may come before the first frame
        if seat in self.marks and not self._calm:
            hand = self.marks[seat].hand(1 if self._heading_to(seat, cell) > 0 else -1)
            target = self.camera.project(middle_of(cell))
            self.tosses.add(hand, target, BLOCK_COLORS[color], TOSSED_SIZE * self.camera.unit)

    def _heading_to(self, seat: int, cell: Cell) -> float:
        """It never turns so far that its face is lost."""
        across = (self.camera.project(middle_of(cell))[0] - self.marks[seat].stand.feet[0]) / self.camera.unit
        turn = next(degrees for least, degrees in HEADINGS if abs(across) >= least)
        return turn if across > 0 else -turn

    def _inwards(self, seat: int) -> float:
        return FACING_US if seat <= (self._count + 1) // 2 else -FACING_US


def _winners(match: Match) -> list[int]:
    """The seats with the most points. A team wins together, with any star."""
    points = scores(match)
    for progress in match.every(BlueprintProgress):
        return list(range(1, len(points) + 1)) if progress.stars else []
    return [seat for seat, own in enumerate(points, start=1) if own == max(points)]
