"""After a few falls in a room, or a long while there, a ghost shows a player's next step, over and over."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from blockbuddies.core.language import N_
from blockbuddies.core.tick import ticks
from blockbuddies.games.adventure.next_step import (
    Step,
    loose_bricks,
    next_steps,
    ring_to_call_at,
    step_of,
    straightened,
    strays_of,
)
from blockbuddies.games.adventure.parts import Script, Tally
from blockbuddies.games.adventure.ui import pictures, tips
from blockbuddies.games.adventure.ui.ghost import PALE, PALE_BRICK, Ghost
from blockbuddies.render.labels import Words
from blockbuddies.render.world.frame import Frame
from blockbuddies.session import Live, Session
from blockbuddies.toybox import shapes
from blockbuddies.toybox.bricks import place_of
from blockbuddies.toybox.parts import Room, Voxel
from blockbuddies.ui import theme

FALLS, PATIENCE_TICKS = 3, ticks(45)
TEACHING_TICKS = ticks(18)  # where an idea is new: in the first level, and in each level's first room
REHEARSING_TICKS = ticks(4)  # for each room so far, in which the solution is played unseen beforehand
LONGEST_SOLUTION = ticks(600)
PACE, REST_TICKS = 0.6, ticks(1)  # it runs slowly enough to be followed, and then waits
POINTING_TICKS = ticks(7)
DOT_TICKS, PRESS_TICKS = 8, ticks(0.6)


class Help:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._ghost: Ghost | None = None
        self._room = -1
        self._entered_at = self._swims_before = 0  # the tick and the count of swims, on entering it
        self.offers_a_new_start = False
        self._way: list[Step] = []  # through this room
        self.clip: Sequence[Step] = ()  # the part of it that is being shown
        self._strays: frozenset[Voxel] = frozenset()  # the player's bricks that the way has no use for
        self._is_off_the_way = False  # whether they lack something that the clip takes for granted
        self._shown_since, self._shown_for = 0, object()
        self._swims = self._pointing_until = 0  # the second is a tick

    def place(self, frame: Frame, seconds: float, seat: int, button: Words | None) -> None:
        """Draws the help, if it is due, for the player in one seat. `button` is the one that builds."""
        match = self._session.match
        room, swims = match.the(Room).number, match.the(Tally).swims
        if room != self._room:
            self._room, self._entered_at, self._swims_before = room, match.ticks, swims
            self._way, self.clip, self._strays, self._is_off_the_way = [], (), frozenset(), False
        self._point_to_the_ring(frame, seat, button)
        patience = PATIENCE_TICKS if room and match.the(Tally).level > 1 else TEACHING_TICKS
        falls_left = FALLS - (swims - self._swims_before)
        ticks_left = patience - (match.ticks - self._entered_at)
        long_stuck = falls_left <= -FALLS or ticks_left <= -TEACHING_TICKS
        self.offers_a_new_start = long_stuck or self._is_off_the_way
        early = falls_left > 1 and ticks_left > REHEARSING_TICKS * (room + 1)
        if early or not match.the(Script).level.solution:
            return
        self._ghost = self._ghost or self._solver()
        if not self._way and self._ghost.has_left(room):
            self._way = straightened(self._ghost.in_room(room))
        if not self._way:
            self._ghost.play_ahead(LONGEST_SOLUTION)
        elif min(falls_left, ticks_left) <= 0:
            self._choose_clip(seat)
            if self.clip:
                self._place_clip(frame, self._ghost, seconds, button)

    def close(self) -> None:
        if self._ghost:
            self._ghost.close()

    @property
    def _tick(self) -> int:
        """Within the clip."""
        return round((self._session.match.ticks - self._shown_since) * PACE)

    def _point_to_the_ring(self, frame: Frame, seat: int, button: Words | None) -> None:
        """A fall may leave every brick out of reach, so it is followed by a tip where they can be called."""
        match = self._session.match
        if (swims := match.the(Tally).swims) != self._swims:
            self._swims, self._pointing_until = swims, match.ticks + POINTING_TICKS
        if match.ticks < self._pointing_until and (ring := ring_to_call_at(match, seat)):
            at = tips.in_cells(ring.x, ring.z, ring.y)
            tips.place_arrow(frame, at, theme.ACCENT)
            tips.place_tip(frame, at, "call", button)

    def _choose_clip(self, seat: int) -> None:
        """Picks a new clip when the last has ended, or when the player has done something with a brick."""
        player = step_of(self._session.match, seat)
        due = not self.clip or self._tick >= len(self.clip) + REST_TICKS
        if player and not player.airborne and (due or (player.held, player.bricks) != self._shown_for):
            self._shown_for, self._strays = (player.held, player.bricks), strays_of(self._way, player)
            mended = player._replace(
                held=player.held + len(self._strays), bricks=player.bricks - self._strays
            )
            self.clip = next_steps(self._way, mended)
            within_reach = mended.owned + loose_bricks(self._session.match)  # a crab may have one
            self._is_off_the_way = any(step.owned > within_reach for step in self.clip)
            self._shown_since = self._session.match.ticks

    def _place_clip(self, frame: Frame, ghost: Ghost, seconds: float, button: Words | None) -> None:
        clip, tick = self.clip, min(self._tick, len(self.clip) - 1)
        dots = dict.fromkeys(step.at for step in clip[::DOT_TICKS][tick // DOT_TICKS + 2 :])
        tips.place_trail(frame, [tips.in_cells(*at) for at in dots], PALE)
        ghost.place(frame, clip[tick], seconds)
        if self._strays:  # only one is marked, or their labels would pile up
            x, y, z = at = tips.in_cells(*place_of(min(self._strays)))
            frame.shape(shapes.OUTLINE, pictures.RED, at, 1.1)
            frame.label(Words(tips.VERBS["take"], frame.text_size(15), pictures.BERRY), (x, y + 1.9, z))
        for voxel in sorted(frozenset().union(*(step.bricks for step in clip)) - clip[0].bricks):
            at = tips.in_cells(*place_of(voxel))
            if voxel in clip[tick].bricks:
                frame.shape(tips.CUBE, PALE_BRICK, at)
            else:
                frame.shape(shapes.OUTLINE, theme.ACCENT, at)
                tips.place_arrow(frame, at, theme.ACCENT)
        for step in clip[max(0, tick - PRESS_TICKS) : tick + PRESS_TICKS]:
            if step.did:
                tips.place_tip(frame, tips.in_cells(*clip[tick].at), step.did, button)
                break

    def _solver(self) -> Ghost:
        setup = self._session.setup
        alone = replace(
            setup, seats=("hard",), rules=structs.replace(setup.rules, present=()), boosts=(), buddies=()
        )
        return Ghost(Live(alone), N_("Like this!"))
