"""A ghost: another run of the same level, drawn as a pale buddy and the outlines of its bricks."""

from __future__ import annotations

from typing import NamedTuple

from blockbuddies.components import Seat
from blockbuddies.components.island import CELL, Dash, Heading, Position, Tuning, Velocity
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import rgb
from blockbuddies.games.adventure import shapes
from blockbuddies.games.adventure.bricks import place_of
from blockbuddies.games.adventure.parts import Built, Room, Voxel
from blockbuddies.render.buddy import buddy_model
from blockbuddies.render.island.actor import Actor, Doing
from blockbuddies.render.labels import Words
from blockbuddies.render.world.frame import FACING_PITCH, Frame
from blockbuddies.session import Session

PALE = rgb(0xD6F4FF)
TICKS_A_FRAME = 8  # that are played ahead, so that no frame stalls


class Step(NamedTuple):
    room: int
    at: tuple[int, int, int]
    velocity: tuple[int, int, int, int]
    heading: tuple[int, int]
    bricks: tuple[Voxel, ...]


class Ghost:
    def __init__(self, session: Session, caption: str) -> None:
        self._session, self._caption, self._actor = session, caption, Actor(0)
        self.steps: list[Step | None] = []  # for each tick so far

    def play_ahead(self, until_tick: int) -> None:
        for _ in range(0 if self._session.finished else min(TICKS_A_FRAME, until_tick - len(self.steps))):
            self._session.step()
            self.steps.append(self._step())

    def in_room(self, room: int) -> list[Step]:
        return [step for step in self.steps if step and step.room == room]

    def has_left(self, room: int) -> bool:
        last = self.steps[-1] if self.steps else None
        return self._session.finished or bool(last and last.room > room)

    def place(self, frame: Frame, step: Step, seconds: float) -> None:
        x, z, y = (each / CELL for each in step.at)
        doing = Doing(Velocity(*step.velocity), Heading(*step.heading), Dash(), None, False, "")
        pose, lift, stretch = self._actor.act(doing, Tuning(), seconds)
        model = buddy_model(Side("", PALE, hat="halo"), pose, self._actor.degrees, FACING_PITCH)
        frame.model(model, (x, y + lift, z), 0.85, stretch, facing=True)
        frame.label(Words(self._caption, frame.text_size(15), PALE), (x, y + 2.3, z))
        for voxel in step.bricks:
            x, z, y = (each / CELL for each in place_of(voxel))
            frame.shape(shapes.OUTLINE, PALE, (x, y + 0.05, z))

    def close(self) -> None:
        self._session.close()

    def _step(self) -> Step | None:
        match = self._session.match
        for _, at, velocity, heading in match.query(Seat, Position, Velocity, Heading)[:1]:
            speeds = velocity.x, velocity.z, velocity.y, velocity.airborne
            bricks = tuple(built.voxel for built in match.every(Built))
            return Step(match.the(Room).number, (at.x, at.z, at.y), speeds, (heading.x, heading.z), bricks)
        return None
