"""After a few falls in a room, or a long while there, a ghost shows the way through it, over and over."""

from __future__ import annotations

from dataclasses import replace

from msgspec import structs

from blockbuddies.core.language import N_
from blockbuddies.core.tick import ticks
from blockbuddies.games.adventure.parts import Room, Script, Tally
from blockbuddies.games.adventure.ui.ghost import Ghost, Step
from blockbuddies.render.world.frame import Frame
from blockbuddies.session import Live, Session

FALLS, PATIENCE_TICKS = 3, ticks(45)
TEACHING_TICKS = ticks(18)  # where an idea is new: in the first level, and in each level's first room
LONGEST_SOLUTION = ticks(240)
PACE, REST_TICKS = 0.6, ticks(2)  # it runs slowly enough to be followed, and then waits


class Help:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._ghost: Ghost | None = None
        self._entered = (-1, 0, 0)  # the room, and the tick and the count of swims then
        self._way: list[Step] = []
        self._shown_since = 0

    def place(self, frame: Frame, seconds: float) -> None:
        match = self._session.match
        room, swims = match.the(Room).number, match.the(Tally).swims
        if room != self._entered[0]:
            self._entered, self._way = (room, match.ticks, swims), []
        patience = PATIENCE_TICKS if room and match.the(Tally).level > 1 else TEACHING_TICKS
        stuck = swims - self._entered[2] >= FALLS or match.ticks - self._entered[1] >= patience
        if not (stuck and match.the(Script).level.solution):
            return
        self._ghost = self._ghost or self._solver()
        if self._way:
            tick = round((match.ticks - self._shown_since) * PACE) % (len(self._way) + REST_TICKS)
            self._ghost.place(frame, self._way[min(tick, len(self._way) - 1)], seconds)
        elif self._ghost.has_left(room):
            self._way, self._shown_since = self._ghost.in_room(room), match.ticks
        else:
            self._ghost.play_ahead(LONGEST_SOLUTION)

    def close(self) -> None:
        if self._ghost:
            self._ghost.close()

    def _solver(self) -> Ghost:
        setup = self._session.setup
        alone = replace(
            setup, seats=("hard",), rules=structs.replace(setup.rules, present=()), boosts=(), buddies=()
        )
        return Ghost(Live(alone), N_("Like this!"))
