"""The bot of Ghosts. While it is in it hops over puddles, and once out it haunts whoever leads."""

from collections import deque
from random import Random

from blockbuddies.components import Clock, Score
from blockbuddies.components.tag import TILE, Ghost, Motion, Mover, Puddle, Runner
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.games.tag.bots import tactics
from blockbuddies.games.tag.bots.bot import TagBot
from blockbuddies.games.tag.bots.moves import Maneuver, fly
from blockbuddies.games.tag.bots.pilot import run_towards
from blockbuddies.games.tag.state import ghosts_of, it_of, present_round, runners_of
from blockbuddies.systems.tag.ghost_tuning import GhostTuning
from blockbuddies.systems.tag.physics import Pad
from blockbuddies.systems.tag.soak_runners import puddle_under

HOVER = 3 * TILE // 2  # above the victim's feet
NEAR_ENOUGH = 3 * TILE // 4  # the width of the lane in which a ghost stops steering
SPACING = 5 * TILE // 2  # a second ghost lays its puddles beside the first's, on the way out of a corner
BRAKING_TICKS = 6  # a ghost allows for this much of its own rise or fall
AIM_WIDTH, AIM_HEIGHT = TILE, 3 * TILE  # within this of the victim's way, a drip is worth dropping
WARY_TICKS = 5  # a runner hops when a puddle is this near
HOPS = (4, 6)  # tiles


class HauntingBot(TagBot):
    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._puddles: deque[list[Puddle]] = deque(maxlen=self._skill.reaction_ticks + 1)
        self._victims: deque[Motion] = deque(maxlen=self._skill.reaction_ticks + 1)

    def think(self, match: Match) -> list[Command]:
        for number, (seat, (body, ghost)) in enumerate(ghosts_of(match).items()):
            if seat == self._seat:
                return self._press(self._as_ghost(match, body.now, ghost, SPACING * number))
        self._puddles.append(match.every(Puddle))
        return super().think(match)

    def _as_ghost(self, match: Match, me: Motion, ghost: Ghost, spacing: int) -> Pad:
        if not match.the(Clock).running:
            self._victims.clear()
            return Pad()
        victim = _victim(match)
        inwards = 1 if 2 * victim.x < present_round(match).size[0] * TILE else -1
        self._victims.append(victim._replace(x=victim.x + inwards * spacing))
        return self._haunt(me, ghost, self._victims[0], match.the(GhostTuning))

    def _haunt(self, me: Motion, ghost: Ghost, victim: Motion, haunting: GhostTuning) -> Pad:
        fall_ticks = HOVER / haunting.drip_speed
        aim = tactics.ahead(victim, (self._skill.reaction_ticks + fall_ticks) * self._skill.foresight)
        on_target = abs(aim.x - me.x) < AIM_WIDTH and 0 <= me.y - aim.y < AIM_HEIGHT
        return Pad(
            run_towards(me, aim.x, NEAR_ENOUGH),
            jump=me.y + me.vy * BRAKING_TICKS < aim.y + HOVER,
            dash_pressed=on_target and not ghost.recharging and self._random.random() < self._skill.daring,
        )

    def _travel(self, me: Motion, goal: int, speed: int) -> Pad:
        pad, puddles = super()._travel(me, goal, speed), self._puddles[0]
        if pad.jump or not (puddles and me.ground and pad.run) or puddle_under(me, puddles):
            return pad
        if not puddle_under(me._replace(x=me.x + pad.run * speed * WARY_TICKS), puddles):
            return pad
        routes = self._routes
        for hop in (Maneuver("jump", pad.run * tiles) for tiles in HOPS):
            path = fly(me, hop, routes.terrain, routes.physics, speed)
            gains = (
                path and routes.ticks[routes.spot_of(path[-1])][goal] < routes.ticks[routes.spot_of(me)][goal]
            )
            if gains and not puddle_under(path[-1], puddles):
                return self._pilot.take_off(hop, speed)
        return pad


def _victim(match: Match) -> Motion:
    """Whoever has most lives, which keeps a match close. Of several, the one nearest to IT."""
    it = runners_of(match)[it_of(match)]

    def claim(runner: tuple[Score, Mover, Runner]) -> tuple[int, bool, int]:
        score, body, _ = runner
        return score.points, body is not it, -abs(body.now.x - it.now.x) - abs(body.now.y - it.now.y)

    return max(match.query(Score, Mover, Runner), key=claim)[1].now
