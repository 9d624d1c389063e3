"""A ghost: another run of the same level, drawn as a pale buddy."""

from __future__ import annotations

from blockbuddies.components.island import Dash, Heading, Tuning, Velocity
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import rgb
from blockbuddies.games.adventure.next_step import Step, next_tick
from blockbuddies.games.adventure.ui.tips import in_cells
from blockbuddies.render.buddy import buddy_model
from blockbuddies.render.island.actor import Actor, Doing
from blockbuddies.render.labels import Words
from blockbuddies.render.world.frame import FACING_PITCH, Frame
from blockbuddies.session import Session
from blockbuddies.toybox import shapes
from blockbuddies.toybox.bricks import place_of

PALE, PALE_BRICK = rgb(0xD6F4FF), rgb(0xA8E4FF)
TICKS_A_FRAME = 8  # that are played ahead, so that no frame stalls
SIZE, HEAD, BRICK_HEIGHT = 0.85, 1.35, 0.45


class Ghost:
    def __init__(self, session: Session, caption: str) -> None:
        self._session, self._caption, self._actor = session, caption, Actor(0)
        self.steps: list[Step | None] = []  # for each tick so far

    def play_ahead(self, until_tick: int) -> None:
        if self._session.finished:
            return
        for _ in range(min(TICKS_A_FRAME, until_tick - len(self.steps))):
            self.steps.append(next_tick(self._session))

    def in_room(self, room: int) -> list[Step]:
        return [step for step in self.steps if step and step.room == room]

    def has_left(self, room: int) -> bool:
        last = self.steps[-1] if self.steps else None
        return self._session.finished or bool(last and last.room > room)

    def place(self, frame: Frame, step: Step, seconds: float) -> None:
        x, y, z = at = in_cells(*step.at)
        if not frame.shows(at):
            return
        doing = Doing(Velocity(*step.velocity), Heading(*step.heading), Dash(), None, bool(step.held), "")
        pose, lift, stretch = self._actor.act(doing, Tuning(), seconds)
        model = buddy_model(Side("", PALE, hat="halo"), pose, self._actor.degrees, FACING_PITCH)
        frame.model(model, (x, y + lift, z), SIZE, stretch, facing=True)
        frame.shadow(at, 0.35, 0.3)
        for number in range(step.held):
            frame.shape(shapes.BRICK, PALE_BRICK, (x, y + HEAD + BRICK_HEIGHT * number, z), 0.75)
        over = (x, y + HEAD + 1 + BRICK_HEIGHT * step.held, z)
        frame.label(Words(self._caption, frame.text_size(15), PALE), over)

    def place_in_a_race(self, frame: Frame, tick: int, seconds: float) -> None:
        """Its bricks are only outlines, which nobody will try to stand on."""
        self.play_ahead(tick)
        for step in filter(None, self.steps[tick - 1 : tick]):
            self.place(frame, step, seconds)
            for voxel in sorted(step.bricks):
                frame.shape(shapes.OUTLINE, PALE, in_cells(*place_of(voxel)))

    def close(self) -> None:
        self._session.close()
