"""A bot for courses, which jumps over the toys in its way if it sees them in time."""

from random import Random

from blockbuddies.components.island import CELL, Position, Velocity
from blockbuddies.components.island.toys import Cannonball, Spinner, Spring
from blockbuddies.core.match import Match
from blockbuddies.core.tick import ticks
from blockbuddies.island.bot import Intent, IslandBot
from blockbuddies.island.bot_buttons import stick_towards
from blockbuddies.systems.island.toys import BAR_DEGREES, SPRING_REACH, under_the_bar

FORESIGHT = (4, 6)  # ticks ahead, by which a jump is high enough
DAZED_TICKS = ticks(0.3)  # for which a danger that it has missed stays missed
NEAR = 3 * CELL


class CourseBot(IslandBot):
    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._dazed_until = 0

    def _buttons(self, match: Match, me: Position, intent: Intent) -> set[str]:
        buttons, velocity = super()._buttons(match, me, intent), self.mine(match, Velocity)
        if not velocity:
            return buttons
        if velocity.airborne:
            thrown_high = intent.y is not None and me.y > intent.y + CELL * 3 // 2
            return stick_towards(me, intent.x, intent.z) if thrown_high else buttons
        if match.ticks >= self._dazed_until and self._in_danger(match, me, velocity, intent):
            if self.clever():
                return buttons | {"jump"}
            self._dazed_until = match.ticks + DAZED_TICKS
        return buttons

    def _in_danger(self, match: Match, me: Position, velocity: Velocity, intent: Intent) -> bool:
        def near(at: Position) -> bool:
            return abs(at.x - me.x) < NEAR and abs(at.z - me.z) < NEAR and abs(at.y - me.y) < CELL

        ahead = [(soon, me.x + velocity.x * soon, me.z + velocity.z * soon) for soon in FORESIGHT]
        for spinner, at in match.query(Spinner, Position):
            if near(at) and any(
                under_the_bar(spinner.degrees + BAR_DEGREES * soon, x - at.x, z - at.z)
                for soon, x, z in ahead
            ):
                return True
        for _, at, rolling in match.query(Cannonball, Position, Velocity):
            if near(at) and any(
                abs(at.x + rolling.x * soon - x) + abs(at.z + rolling.z * soon - z) < 3 * CELL // 2
                for soon, x, z in ahead
            ):
                return True
        _, x, z = ahead[0]
        return any(
            near(at) and max(abs(at.x - x), abs(at.z - z)) < SPRING_REACH and (at.x, at.z) != intent[:2]
            for _, at in match.query(Spring, Position)
        )
