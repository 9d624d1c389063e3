"""Shows a match of either tag game."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from random import Random

from blockbuddies.components import Clock, Pulsing
from blockbuddies.components.tag import Champion, Target
from blockbuddies.components.tag.events import ArenaEntered, LifeLost, Stunt, Tagged
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.color import WHITE, Color, rgb
from blockbuddies.core.events import Event
from blockbuddies.core.match import Match
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.games.tag.arena import SMALL_GROUP
from blockbuddies.games.tag.scene import obstacles
from blockbuddies.games.tag.scene.actor import HEART, IT_YELLOW, Actor
from blockbuddies.games.tag.scene.style import FRINGE, ArenaFrame, Mood, Scenery, Style
from blockbuddies.games.tag.state import it_of, present_round, runners_of, shields_of
from blockbuddies.render.labels import Labels, Words
from blockbuddies.render.particles import Particles, Speck
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.smoothing import Smoothing
from blockbuddies.render.stage import Stage
from blockbuddies.render.text import width_of
from blockbuddies.render.text_size import grown
from blockbuddies.render.viewport import Point, Rect, Viewport
from blockbuddies.systems.tag.physics import Physics

SHAKE_SECONDS = 0.25

# For each stunt: the colour, number and speed of the specks that it throws up.
DUST = {
    "land": (WHITE, 6, 2.6),
    "jump": (WHITE, 3, 1.6),
    "dash": (WHITE, 7, 3.5),
    "spring": (obstacles.SPRING, 8, 5),
    "portal": (WHITE, 10, 5),
    "splash": (rgb(0xD8FFFF), 10, 6),
}
LEAST_NAME_SIZE = 14  # in the viewport's units, so that names can be read in a narrow window


class TagScene:
    def __init__(self, stage: Stage, style: Style, match: Match) -> None:
        self._stage, self._style, self._match = stage, style, match
        self._holder = stage.root.attach_new_node("tag scene")
        self._framing: tuple[Viewport, Rect] | None = None
        self._scenery: Scenery | None = None
        self._stale = True
        self._random = Random(0)
        self._particles, self.smoothing = Particles(), Smoothing()
        self.actors: dict[int, Actor] = {}
        self.named = False  # whether names stay by the runners after the count-in
        self.calm = False  # no shake and a still backdrop
        self.ground = 0.0  # how far down the window the arena ends
        self._time = self._shaking = 0.0

    def show(self, match: Match, style: Style) -> None:
        self._match, self._style, self._stale = match, style, True

    def frame(self, viewport: Viewport, area: Rect) -> None:
        self._stale |= (viewport, area) != self._framing
        self._framing = (viewport, area)

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            self._stale |= isinstance(event, ArenaEntered)
            if self._stale:
                return
            match event:
                case Stunt(seat, kind) if seat in self.actors:
                    self.actors[seat].jolt(kind)
                    self._burst(self.actors[seat].at, *DUST[kind], spread=math.pi)
                case Tagged(_, tagged) if tagged in self.actors:
                    self.actors[tagged].jolt("tagged")
                    self._burst(self.actors[tagged].middle, IT_YELLOW, 14, 9, spread=math.tau)
                    self._shaking = SHAKE_SECONDS
                case LifeLost(seat) if seat in self.actors:
                    self.actors[seat].jolt("tagged")
                    self._burst(self.actors[seat].middle, HEART, 18, 11, spread=math.tau)
                    self._shaking = 2 * SHAKE_SECONDS

    def draw(self, seconds: float, between_ticks: float) -> None:
        match = self._match
        runners = runners_of(match)
        if self._stale or self._built_for != (present_round(match).arena, *runners):
            self._build()
        self._time += seconds
        self._shake(seconds)
        if self._scenery:
            self._scenery.animate(0 if self.calm else self._time)
            with self._obstacles.redraw() as pen:
                obstacles.draw_moving(pen, self._terrain, self._time, self._scenery.props)
        pulsing, shields, it = match.the(Pulsing), shields_of(match), it_of(match)
        pulse = math.sin(math.tau * (pulsing.phase + between_ticks) / pulsing.period)
        running = match.the(Clock).running
        with self._signs.redraw() as pen:
            for seat, body in runners.items():
                actor = self.actors[seat]
                actor.place(body, between_ticks, self.smoothing, seconds)
                actor.act(body, self._mood(seat, it), pulse, self._time, seconds)
                if running:
                    actor.draw_recharge(pen, body)
                if shield := shields.get(seat):
                    actor.draw_shield(pen, shield.ticks_left / shield.length)
            if (round_ := present_round(match)).loser and not match.every(Target):  # which has no lives
                self.actors[round_.loser].draw_broken_heart(pen, round_.ticks_since_end / TICKS_PER_SECOND)
            self._particles.draw(pen, seconds)
            self._names.show(pen, self._name_tags() if self.named or match.the(Clock).count_in else ())

    def close(self) -> None:
        if self._scenery:
            self._scenery.close()
        self._holder.get_children().detach()

    def _build(self) -> None:
        assert self._framing
        self.close()
        self._stale = False
        self._particles.clear()
        self.smoothing = Smoothing()
        (viewport, area), runners = self._framing, runners_of(self._match)
        self._terrain, self._built_for = (
            self._match.the(Layout),
            (present_round(self._match).arena, *runners),
        )
        width, height = self._terrain.size
        unit = max(1, min(area.width / width, area.height / height))
        x, y = area.center[0] - width * unit / 2, area.center[1] + height * unit / 2
        self.ground = y
        view = Rect(-x, -y, viewport.area.right - x, viewport.area.bottom - y).scaled(1 / unit)
        behind = Stage(self._stage.output, self._holder.attach_new_node("behind"))
        placed = self._holder.attach_new_node("arena")
        placed.set_pos_hpr_scale((x, 0, -y), (0, 0, 0), (unit, unit, unit))
        self.root = placed.attach_new_node("shaken")
        look = present_round(self._match).look
        self._scenery = self._style.scenery(
            ArenaFrame(
                behind, viewport, self.root, view, self._terrain, look, list(self._style.names.values())
            )
        )
        self._obstacles = Sketch(self.root, FRINGE)
        self._behind_actors = self.root.attach_new_node("behind actors")
        self.actors = {
            seat: Actor(self.root, self._style, self._match.the(Physics), seat) for seat in runners
        }
        self._signs = Sketch(self.root, FRINGE)
        self._names = Labels(self.root)

    def _name_tags(self) -> Iterator[tuple[Words, Point]]:
        """So that everyone finds themself before the round starts."""
        for seat, actor in (
            self.actors.items() if self._style.party or len(self._style.sides) > SMALL_GROUP else ()
        ):
            side, (x, y) = self._style.sides[seat - 1], actor.at
            words = Words(side.name, max(0.62, LEAST_NAME_SIZE / self.root.get_sx(self._holder)), side.color)
            half = width_of(side.name) * grown(words.size) / 2 + 0.4
            yield words, (min(max(x, half), self._terrain.size[0] - half), y + 1)

    def _mood(self, seat: int, it: int) -> Mood:
        for champion in self._match.every(Champion):
            drawn = champion.seat is None and not champion.losers_drooping  # all cheer, until it sinks in
            if champion.seat == seat or drawn:
                return Mood.CHEERING if champion.cheering else Mood.RUNNING
            if champion.cheering:
                return Mood.DROOPING if champion.losers_drooping else Mood.RUNNING
        if present_round(self._match).loser == seat:
            return Mood.STUNNED
        return Mood.IT if seat == it else Mood.RUNNING

    def _shake(self, seconds: float) -> None:
        reach = 0 if self.calm else self._style.shake * self._shaking / SHAKE_SECONDS
        self.root.set_pos(reach * math.sin(self._time * 95), 0, reach * math.cos(self._time * 77))
        self._shaking = max(0, self._shaking - seconds)

    def _burst(self, at: Point, color: Color, count: int, speed: float, spread: float) -> None:
        uniform = self._random.uniform
        for number in range(count):
            angle = spread * (number + uniform(0.2, 0.8)) / count
            velocity = (speed * math.cos(angle), -speed * math.sin(angle) * spread / math.tau)
            size, life = uniform(0.2, 0.38), uniform(0.22, 0.38)
            self._particles.add(Speck(at, velocity, size, color, life, roundness=self._style.roundness))
