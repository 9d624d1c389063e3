"""The scene of Quick Tag, with ghosts and their puddles."""

from __future__ import annotations

import math
from collections.abc import Iterable

from blockbuddies.components.tag import TILE, Drip, Ghost, Mover, Puddle
from blockbuddies.components.tag.events import GhostRose, GotSoaked, PuddleFormed
from blockbuddies.core.color import WHITE
from blockbuddies.core.events import Event
from blockbuddies.games.tag.scene.actor import draw_meter, feet_of
from blockbuddies.games.tag.scene.scene import TagScene
from blockbuddies.games.tag.scene.voxel import slime
from blockbuddies.games.tag.scene.voxel.characters import Character
from blockbuddies.games.tag.state import ghosts_of, soaked_of
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.systems.tag.ghost_tuning import GhostTuning

BOB, BOBS_A_SECOND = 0.1, 0.8
LEAN = 9  # degrees, into the way that a ghost floats
BOO_TICKS = 20  # after a drip


class HauntedScene(TagScene):
    def react(self, events: Iterable[Event]) -> None:
        events = list(events)
        super().react(events)
        if self._stale:
            return
        for event in events:
            match event:
                case GhostRose(seat):
                    self._burst(self.actors[seat].middle, WHITE, 14, 6, spread=math.tau)
                case PuddleFormed(x, y):
                    self._burst((x / TILE, -y / TILE), slime.SLIME, 8, 7, spread=math.pi)
                case GotSoaked(seat):
                    self.actors[seat].jolt("land")
                    self._burst(self.actors[seat].at, slime.SLIME, 8, 6, spread=math.pi)

    def draw(self, seconds: float, between_ticks: float) -> None:
        super().draw(seconds, between_ticks)
        match, colors = self._match, self._style.colors
        haunting = match.the(GhostTuning)
        with self._slime.redraw() as pen:
            for puddle in match.every(Puddle):
                spread = slime.spread_of(puddle, haunting.puddle_ticks - puddle.ticks_left)
                slime.draw_puddle(pen, puddle, colors[puddle.seat], spread, self._time)
            for drip in match.every(Drip):
                height = drip.y + haunting.drip_speed * (1 - between_ticks)
                slime.draw_drip(pen, (drip.x / TILE, -height / TILE))
            for seat in soaked_of(match):
                x, y = self.actors[seat].middle
                for side in (-1, 1):
                    fallen = (self._time * 2.2 + side / 4) % 1
                    slime.draw_drip(pen, (x + side * 0.72, y - 0.4 + fallen), 0.55)
            ghosts = ghosts_of(match)
            for seat, (body, ghost) in ghosts.items():
                self._draw_ghost(pen, seat, body, ghost, haunting.recharge_ticks, between_ticks)
        for seat in self.spooks.keys() - ghosts.keys():  # after going back in time
            self.spooks.pop(seat).node.remove_node()

    def _build(self) -> None:
        super()._build()
        self._slime = Sketch(self._behind_actors, hard=True)
        self.spooks: dict[int, Character] = {}

    def _draw_ghost(
        self, pen: Pen, seat: int, body: Mover, ghost: Ghost, recharge_ticks: int, between_ticks: float
    ) -> None:
        if seat not in self.spooks:
            self.spooks[seat] = Character(self._behind_actors, seat, self._style.sides[seat - 1])
        spook, color = self.spooks[seat], self._style.colors[seat]
        x, y = feet_of(body, between_ticks)
        y += BOB * math.sin(math.tau * BOBS_A_SECOND * self._time + seat)
        spook.node.set_pos_hpr((x, 0, -y), (0, 0, LEAN * body.now.facing if body.now.vx else 0))
        spook.haunt(body.now.facing, self._time, booing=recharge_ticks - ghost.recharging < BOO_TICKS)
        if ghost.recharging:
            draw_meter(pen, (x, y + 0.1), 1 - ghost.recharging / recharge_ticks, color)
        else:  # the next drip hangs ready
            slime.draw_drip(pen, (x, y + 0.72), 0.85)
