"""A bot that sees the others a moment late, as a person does, and presses a person's buttons."""

from collections import deque
from dataclasses import dataclass
from random import Random

from blockbuddies.components.tag import TILE, Motion
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.games.tag.bots import tactics
from blockbuddies.games.tag.bots.pilot import Pilot, run_towards
from blockbuddies.games.tag.bots.routes import Routes, routes_for
from blockbuddies.games.tag.bots.sight import Sight, look
from blockbuddies.systems.tag.physics import Pad

RETHINK_TICKS = 8
# Within this, IT goes straight in.
POUNCE_WIDTH, POUNCE_BELOW, POUNCE_ABOVE = (3.5 * TILE, 1.2 * TILE, 2.8 * TILE)
DASH_REACH = 4 * TILE
CORNERED_TICKS = 28  # a runner dodges when IT is this near and there is nowhere further to go


@dataclass(frozen=True)
class Skill:
    reaction_ticks: int
    foresight: float  # the share of that delay for which it allows, by guessing where others have run
    dither: float  # the chance, at each rethink on the ground, of standing still until the next
    daring: float  # and the chance of being ready to dash
    patience: int  # ticks of chasing, before it looks for a habit of theirs


SKILLS = {
    "easy": Skill(reaction_ticks=26, foresight=0, dither=0.46, daring=0.12, patience=900),
    "normal": Skill(reaction_ticks=18, foresight=0.5, dither=0.23, daring=0.25, patience=480),
    "hard": Skill(reaction_ticks=11, foresight=1, dither=0.01, daring=1, patience=180),
}


class TagBot:
    _routes: Routes
    _pilot: Pilot

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        self._seat, self._skill, self._random = seat, SKILLS[skill], random
        self._sights: deque[Sight] = deque(maxlen=self._skill.reaction_ticks + 1)
        self._round = 0
        self._pad = Pad()  # as last pressed
        self._goal = self._rethink_in = 0
        self._dithering = self._daring = False
        self._trail: list[Motion] = []  # of the prey, in this chase
        self._ambush: int | None = None

    def think(self, match: Match) -> list[Command]:
        now = look(match)
        if self._seat not in now.bodies:
            return []
        self._study(now)
        if not now.running:
            return self._press(Pad())
        if now.hit_stop:
            return []
        self._sights.append(now)
        return self._press(self._steer(now.bodies[self._seat], self._sights[0], now.speeds[self._seat]))

    def _study(self, now: Sight) -> None:
        """Survey a new arena a little on each tick of the count-in, so that no frame is slow."""
        if now.round != self._round:
            self._round = now.round
            self._routes = routes_for(now.terrain, now.physics)
            self._pilot = Pilot(self._routes)
            self._sights.clear()
            self._goal, self._rethink_in, self._trail, self._ambush = 0, 0, [], None
        self._routes.survey(ticks_left=now.count_in)

    def _steer(self, me: Motion, seen: Sight, speed: int) -> Pad:
        guess = self._skill.reaction_ticks * self._skill.foresight
        self._rethink_in -= 1
        rethinking = self._rethink_in <= 0 and bool(me.ground)
        if rethinking:
            self._rethink_in = RETHINK_TICKS + self._random.randint(-2, 2)
            roll = self._random.random()
            self._dithering, self._daring = roll < self._skill.dither, roll > 1 - self._skill.daring
        if seen.it == self._seat:
            prey = [(body, seen.shields.get(seat, 0)) for seat, body in seen.runners(guess)]
            nearest = tactics.nearest(self._routes, me, prey)
            self._trail.append(nearest._replace(x=round(nearest.x - nearest.vx * guess)))
            if rethinking and len(self._trail) > self._skill.patience:
                recent = self._trail[-tactics.LONGEST_LAP :]
                self._ambush = tactics.ambush(self._routes, me, recent, self._skill.reaction_ticks)
            return self._chase(me, nearest, speed)
        self._trail, self._ambush = [], None
        it = tactics.ahead(seen.bodies[seen.it], guess)
        if rethinking:
            shield = self._sights[-1].shields.get(self._seat, 0)
            others = [body for seat, body in seen.runners(guess) if seat != self._seat]
            self._goal = tactics.refuge(self._routes, me, it, others, shield)
        return self._flee(me, it, speed)

    def _chase(self, me: Motion, prey: Motion, speed: int) -> Pad:
        across, up = prey.x - me.x, prey.y - me.y
        below = POUNCE_BELOW if me.ground else POUNCE_ABOVE
        if (
            abs(across) < POUNCE_WIDTH
            and -below < up < POUNCE_ABOVE
            and not (prey.ground and abs(up) >= TILE)
            and (self._ambush is None or across * prey.vx <= 0)
        ):
            self._pilot.abandon()
            drops_in = self._ambush is not None and prey.vy < 0  # a leap would pass over them
            leap = bool(me.ground) and up > self._routes.physics.height and not drops_in
            pad = Pad(run_towards(me, prey.x, speed), jump=leap or me.rising, jump_pressed=leap)
        elif flying := self._pilot.fly_on(me):
            return flying
        else:
            pad = self._travel(
                me, self._routes.spot_of(prey) if self._ambush is None else self._ambush, speed
            )
        closing = pad.run * across > TILE and abs(across) < DASH_REACH and abs(up) < TILE
        return pad._replace(dash_pressed=True) if closing and self._can_dash(me) else pad

    def _flee(self, me: Motion, it: Motion, speed: int) -> Pad:
        if flying := self._pilot.fly_on(me):
            return flying
        routes = self._routes
        here = routes.spot_of(me)
        threatened = routes.ticks[routes.spot_of(it)][here] < CORNERED_TICKS and not self._dithering
        cornered = threatened and me.ground and routes.ticks[here][self._goal] < RETHINK_TICKS
        if cornered and (link := tactics.dodge(routes, me, it)) and link.move:
            return self._pilot.take_off(link.move, speed)
        pad = self._travel(me, self._goal, speed)
        escaping = threatened and pad == Pad(1 if me.x > it.x else -1)
        return pad._replace(dash_pressed=True) if escaping and self._can_dash(me) else pad

    def _travel(self, me: Motion, goal: int, speed: int) -> Pad:
        return Pad() if self._dithering and me.ground else self._pilot.head_for(me, goal, speed)

    def _can_dash(self, me: Motion) -> bool:
        return self._daring and self._routes.physics.dash_ticks > 0 and not me.recharging

    def _press(self, pad: Pad) -> list[Command]:
        if pad == self._pad and not pad.jump_pressed:
            return []
        held, self._pad = _buttons(self._pad), pad
        actions = []
        for button, wanted in _buttons(pad).items():
            stays = held[button] and wanted and not (button == "jump" and pad.jump_pressed)
            if held[button] and not stays:
                actions.append("-" + button)
            if wanted and not stays:
                actions.append("+" + button)
        return [Command(self._seat, action) for action in actions]


def _buttons(pad: Pad) -> dict[str, bool]:
    """Whether each button is down, by its action's name."""
    run, jump, _, drop, dash = pad
    return {"left": run < 0, "right": run > 0, "jump": jump, "drop": drop, "dash": dash}
