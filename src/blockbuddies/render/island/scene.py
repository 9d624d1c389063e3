"""A match in the world: its terrain, whatever has a position on it, and a camera that follows the play."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from blockbuddies.components import Clock, Seat
from blockbuddies.components.island import CELL, Camera, Position, Stack, Terrain, Tide, Toppling
from blockbuddies.components.island.events import IslandEvent
from blockbuddies.core.buddies import Side
from blockbuddies.core.events import Event
from blockbuddies.core.match import Match
from blockbuddies.core.shapes import Point3
from blockbuddies.render.island.buddies import ON_A_RAFT, Buddies, pedestal
from blockbuddies.render.island.effects import Effects
from blockbuddies.render.island.framing import Framing
from blockbuddies.render.island.guides import Guides
from blockbuddies.render.island.items import place_items
from blockbuddies.render.island.lookalikes import Lookalikes
from blockbuddies.render.island.moment import Moment
from blockbuddies.render.island.outlines import place_outlines
from blockbuddies.render.island.props import BRICK, BRICK_HEIGHT, brick_step, place_props
from blockbuddies.render.island.toys import place_toys
from blockbuddies.render.island.weather import place_weather
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect, Viewport
from blockbuddies.render.world.frame import Frame
from blockbuddies.render.world.scenery import Exhibit
from blockbuddies.render.world.settings.base import Setting
from blockbuddies.render.world.world import World


class IslandScene:
    def __init__(
        self, stage: Stage, viewport: Viewport, setting: Setting, match: Match, exhibits: Sequence[Exhibit]
    ) -> None:
        self.world = World(stage, viewport, setting, match.the(Terrain), exhibits)
        self.framing = Framing(self.world.director, viewport.area)
        self.moods: Mapping[int, str] = {}  # by seat
        self.people: Collection[int] = ()  # the seats that are pointed out
        self.named: Collection[int] = ()  # those whose names stand over them
        self.winners: Collection[int] = ()  # those whose faces the camera shows
        self.item_hint = ""  # over one of those people who has an item
        self.camera: Camera | None = None  # in the place of the match's own
        self.extras: Callable[[Frame], None] = lambda frame: None  # what a game's own view adds
        self.show(match)

    def show(self, match: Match) -> None:
        """Start over with another match, or with this one after a seek."""
        self._match, self._drawn = match, False
        self._buddies, self._guides, self._effects = Buddies(), Guides(), Effects()
        self._lookalikes = Lookalikes()
        self._stacks: list[int] = []  # their heights
        self.framing.start_over()
        self.framing.follow_land(match.the(Terrain))

    def frame(self, viewport: Viewport, area: Rect) -> None:
        """The play is to fit in an area of the window."""
        self.framing.fit(viewport.area, area)
        self.world.resize(viewport)

    def react(self, events: Iterable[Event], sides: Sequence[Side]) -> None:
        for event in events:
            if isinstance(event, IslandEvent):
                self._effects.burst(event, self.world.camera, sides)
                self._buddies.react(event)

    def corrected(self) -> None:
        self._buddies.smoothing.jolt()
        self._lookalikes.smoothing.jolt()

    def draw(self, sides: Sequence[Side], seconds: float, between_ticks: float) -> None:
        moment, terrain = Moment(self._match, sides, between_ticks), self._match.the(Terrain)
        changes = self.world.show(terrain, sides)
        if changes.reshaped:
            self.framing.follow_land(terrain)
        if self._drawn:
            self._effects.drop_tiles(changes.fallen)
        for tide in self._match.every(Tide):
            self.world.flood(tide.y / CELL)
        self._burst_stacks(moment)
        self._point_camera(moment, seconds)
        with self.world.frame(seconds) as frame:
            place_weather(frame, moment)
            if self.winners and pedestal(self.moods):
                shown = self._buddies.shown
                frame.keep_clear = [shown[seat].feet for seat in self.winners if seat in shown]
            place_props(frame, moment)
            place_toys(frame, moment)
            place_items(frame, moment)
            frame.keep_clear = ()
            self._buddies.place(frame, moment, seconds, self.moods)
            self._lookalikes.place(frame, moment, seconds)
            self._guides.place(frame, moment, self._buddies.shown, self.people, self.named, self.item_hint)
            place_outlines(frame, moment)
            self.extras(frame)
            self._effects.draw(frame, seconds)
        self._drawn = True

    def close(self) -> None:
        self.world.close()

    def _point_camera(self, moment: Moment, seconds: float) -> None:
        players = {seat.number: moment.place(at) for seat, at in self._match.query(Seat, Position)}
        winners = [self._resting_place(players[seat]) for seat in self.winners if seat in players]
        counting_in = any(clock.count_in for clock in self._match.every(Clock))
        self.framing.camera = self.camera or next(iter(self._match.every(Camera)), None)
        self.framing.aim([*players.values()], winners, counting_in, seconds)

    def _resting_place(self, at: Point3) -> Point3:
        """Where a winner dances: on the floor or a raft beneath their last place, and on any pedestal."""
        floor = max(ON_A_RAFT, self.world.floor_below((at[0], max(at[1], 0), at[2])))
        return at[0], floor + BRICK_HEIGHT * pedestal(self.moods), at[2]

    def _burst_stacks(self, moment: Moment) -> None:
        """The bricks that a stack has lost fly off it, unless they are falling as one."""
        stacks = self._match.query(Stack, Position)
        toppling = {(at.x, at.z) for _, at in self._match.query(Toppling, Position)}
        before, self._stacks = self._stacks, [stack.height for stack, _ in stacks]
        if len(before) != len(stacks):
            return
        for (stack, at), was in zip(stacks, before, strict=True):
            if (at.x, at.z) in toppling:
                continue
            for level in range(stack.height, was):
                x, y, z = moment.place(at)
                place = (x, y + (level + 0.5) * brick_step(max(before)), z)
                self._effects.scatter(BRICK, moment.color_of(stack.seat, stack.paint), place)
