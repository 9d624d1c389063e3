"""Draws the plate, and on it whatever has a position: buddies, bricks, stacks, and things with a look."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import itemgetter
from random import Random

from blockbuddies.components.island import Plate
from blockbuddies.components.island.events import IslandEvent
from blockbuddies.core.buddies import Side
from blockbuddies.core.events import Event
from blockbuddies.core.match import Match
from blockbuddies.render.island.backdrop import Exhibit
from blockbuddies.render.island.buddies import Buddies
from blockbuddies.render.island.camera import IslandCamera
from blockbuddies.render.island.effects import burst
from blockbuddies.render.island.floor import Floor
from blockbuddies.render.island.frame import Frame
from blockbuddies.render.island.guides import Guides
from blockbuddies.render.island.props import place_props
from blockbuddies.render.island.settings import Setting
from blockbuddies.render.labels import Labels
from blockbuddies.render.particles import Particles
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.solids import Solids
from blockbuddies.render.stage import Stage


class IslandScene:
    def __init__(
        self, stage: Stage, camera: IslandCamera, setting: Setting, match: Match, exhibits: Sequence[Exhibit]
    ) -> None:
        self.camera, self._match = camera, match
        self._root = root = stage.root.attach_new_node("island", sort=-1)
        self._floor = Floor(Stage(stage.output, root), camera, setting, match.the(Plate), exhibits)
        self._below, self._floor_labels = Sketch(root), Labels(root, stacking=False)
        self._solids, self._above = Solids(root, light=setting.light), Sketch(root)
        self._labels, self._particles, self._random = Labels(root), Particles(), Random(0)
        self._buddies, self._guides = Buddies(), Guides()
        self._time = 0.0
        self.moods: Mapping[int, str] = {}  # by seat
        self.people: Collection[int] = ()  # the seats that are pointed out
        self.named = False  # whether names stand over the buddies

    def react(self, events: Iterable[Event], sides: Sequence[Side]) -> None:
        for event in events:
            if isinstance(event, IslandEvent):
                burst(self._particles, event, self.camera, sides, self._random)
                self._buddies.react(event)

    def corrected(self) -> None:
        self._buddies.smoothing.jolt()

    def draw(self, sides: Sequence[Side], seconds: float, between_ticks: float) -> None:
        self._time += seconds
        self._floor.show(self._match.the(Plate), sides)
        with self._below.redraw() as below, self._above.redraw() as above:
            frame = Frame(self._match, self.camera, sides, self._time, between_ticks, below, above)
            place_props(frame)
            self._buddies.place(frame, seconds, self.moods, self.named)
            if not self._match.over:
                self._guides.place(frame, self.people, self.named)
            self._floor_labels.show(below, frame.floor_labels)
            self._labels.show(above, frame.labels)
            self._particles.draw(above, seconds)
        with self._solids.redraw() as batch:
            for _, model, at, unit, stretch in sorted(frame.models, key=itemgetter(0)):
                batch.add(model, at, unit, stretch)

    def close(self) -> None:
        self._floor.close()
        self._root.remove_node()
