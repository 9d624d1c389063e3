"""Shows a match of Block Buddies: the island, and over it a mode's marks, the effects and the cursors."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from blockbuddies.components import Pulsing
from blockbuddies.components.blocks import Cursor
from blockbuddies.components.blocks.events import BlockEdited
from blockbuddies.core.buddies import Side
from blockbuddies.core.events import Event
from blockbuddies.core.match import Match
from blockbuddies.core.pieces import CUBE
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.scene.builders import Builders
from blockbuddies.games.blocks.scene.cursors import CursorMark
from blockbuddies.games.blocks.scene.effects import Effects
from blockbuddies.games.blocks.scene.framing import MIDDLE, PITCH, TURN, around, board_extent, every_cell
from blockbuddies.games.blocks.scene.island import Island
from blockbuddies.games.blocks.scene.orbit import Dolly, Orbit
from blockbuddies.games.blocks.scene.overlay import Canvas, Overlay
from blockbuddies.games.blocks.scene.palette import with_absent
from blockbuddies.games.blocks.scene.welcome import Welcome, showpiece
from blockbuddies.games.blocks.state import blocks_of, plot_of, walkers_of, wanted_of
from blockbuddies.render.composite import Composite
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect, Viewport

FRINGE_PIXELS = 0.6  # just enough for a smooth edge, since thin lines are mostly edge
FEW_EDITS = 6  # a larger stroke is its own effect


class Cast(Enum):
    """Which buddies stand by the plate."""

    NOBODY = auto()
    BUILDERS = auto()
    WELCOME = auto()  # behind the start card


class Framing(NamedTuple):
    viewport: Viewport
    area: Rect
    close_up: Sequence[Point3]
    cast: Cast
    calm: bool


class BlocksScene:
    def __init__(
        self,
        stage: Stage,
        match: Match,
        sides: Sequence[Side],
        overlays: Sequence[type[Overlay]] = (),
        contest: bool = False,
    ) -> None:
        self.island = Island(stage.output, match, contest)
        self.composite = Composite(stage)
        self.island.picture.on_paint = self.composite.touch
        self.camera, self._contest = self.island.camera, contest
        self._overlay_kinds, self._overlay_root = overlays, stage.root.attach_new_node("overlays")
        self._effects_root = stage.root.attach_new_node("effects")
        self.cursors = stage.root.attach_new_node("cursors")
        self.key_hints = stage.root.attach_new_node("key hints")
        self._labels = stage.root.attach_new_node("labels")
        self._framing: Framing | None = None
        self.orbit = Dolly(plot) if (plot := plot_of(match)).width > plot.depth else Orbit()
        self.unmarked: Collection[int] = ()  # seats whose cursor is not shown
        self.prompted: Collection[int] = ()  # and those who are told when they could claim a block
        self.show(match, sides)

    def show(self, match: Match, sides: Sequence[Side]) -> None:
        """Start over with a new or restored match."""
        self._sides = with_absent(sides)
        self.island.dress(self._sides)
        self.island.show(match)
        self._start_afresh(match)

    def frame(
        self, viewport: Viewport, area: Rect, close_up: Sequence[Point3], cast: Cast, calm: bool
    ) -> None:
        """Fit the board in an area, or only the points of a `close_up`. `calm` is for reduced motion."""
        if (framing := Framing(viewport, area, close_up, cast, calm)) != self._framing:
            self._framing = framing
            if self._contest or close_up:
                self.camera.look_at(MIDDLE, TURN, PITCH)
                self.camera.frame(close_up or board_extent(), area)
            else:
                self.orbit.aim(self.camera, area)
            self.island.resize(viewport)
            self.composite.show(self.island.picture.kept)
            self._start_afresh(self._match)

    def react(self, events: Sequence[Event]) -> None:
        for event in events:
            for overlay in self.overlays:
                overlay.react(event)
        edits = [event for event in events if isinstance(event, BlockEdited)]
        if self._contest or len(edits) <= FEW_EDITS:
            for edit in edits:
                block = blocks_of(self._match).get(edit.cell)
                self._effects.add(edit, self._contest, cube=not block or block.piece == CUBE)

    def draw(self, seconds: float, between_ticks: float) -> None:
        if self._framing and not self._framing.close_up and self.orbit.glide(seconds):
            self.orbit.aim(self.camera, self._framing.area)
        self.island.follow()
        self.composite.pass_through(self.island.picture.aside)
        builders, blocks = self._match.query(Cursor, Pulsing), blocks_of(self._match)
        unmarked = (*self.unmarked, *walkers_of(self._match))
        for overlay in self.overlays:
            overlay.draw(seconds)
        self._effects.draw(seconds)
        for mark, (cursor, pulsing) in zip(self._marks, builders, strict=True):
            mark.set_shown(cursor.seat not in unmarked)
            under = blocks.get(cursor.cell)
            mark.offer_claim(bool(under and under.owner != cursor.seat and cursor.seat in self.prompted))
            # They throb in turn and their tags stand side by side, so all show when they share a cell.
            turns = (pulsing.phase + between_ticks) / pulsing.period + cursor.seat / max(2, len(builders))
            sharing = [other.seat for other, _ in builders if other.cell == cursor.cell]
            mark.draw(
                cursor,
                blocks,
                math.sin(math.tau * turns),
                seconds,
                sharing.index(cursor.seat) - (len(sharing) - 1) / 2,
            )

    def close(self) -> None:
        self.composite.close()
        self.island.close()

    def _start_afresh(self, match: Match) -> None:
        """What is drawn flat belongs to one match and one framing."""
        self._match = match
        fringe = FRINGE_PIXELS / (self._framing.viewport.scale if self._framing else 1)
        lavish = len(match.every(Cursor)) <= 2  # a crowd's glows and specks are clutter, and dear
        roots = (self._overlay_root, self._labels)
        for root in (*roots, self.composite.marks, self._effects_root, self.cursors):
            root.get_children().detach()
        if self._framing:
            self.composite.touch(self._framing.viewport.area)
        tossed = bool(self._framing and self._framing.cast is Cast.BUILDERS)  # which is flourish enough
        self._effects = Effects(self._effects_root, self.camera, self._sides, lavish and not tossed)
        canvas = Canvas(self.composite, *roots, self.camera, match, self._sides, fringe)
        self.overlays = [kind(canvas) for kind in self._overlay_kinds]
        self.island.showpiece = {}
        self.builders = self._make_builders(canvas)
        if self.builders:
            self.overlays.append(self.builders)
        ceiling = self._framing.area.top if self._framing else 0
        self._marks = [
            CursorMark(self.cursors, self.camera, self._sides[cursor.seat - 1], fringe, lavish, ceiling)
            for cursor in match.every(Cursor)
        ]

    def _make_builders(self, canvas: Canvas) -> Builders | None:
        if not self._framing or self._framing.cast is Cast.NOBODY:
            return None
        _, area, close_up, cast, calm = self._framing
        match = self._match
        if cast is Cast.WELCOME:
            return Welcome(canvas, area, around(wanted_of(match) or showpiece(), room=0), calm, self.island)
        build = wanted_of(match) or blocks_of(match)
        in_view = around(build, room=0) if close_up and build else every_cell()
        return Builders(canvas, area, in_view, len(match.every(Cursor)), calm)
