"""A bot for courses. It jumps the toys that it sees in time, waits for gusts, and dashes on the straight."""

from random import Random

from blockbuddies.components.island import CELL, Position, Terrain, Tuning, Velocity, scaled
from blockbuddies.components.island.toys import Cannonball, Fan, Spinner, Spring, Toy
from blockbuddies.core.match import Match
from blockbuddies.core.tick import ticks
from blockbuddies.island.bot import Intent, IslandBot
from blockbuddies.island.bot_buttons import stick_towards
from blockbuddies.systems.island.toys import (
    BAR_DEGREES,
    FAN_PERIOD,
    FAN_TICKS,
    SPRING_REACH,
    in_the_wind,
    under_the_bar,
)

FORESIGHT = (4, 6)  # ticks ahead, by which a jump is high enough
DAZED_TICKS = ticks(0.3)  # for which a danger that it has missed stays missed
NEAR = 3 * CELL


class CourseBot(IslandBot):
    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._dazed_until = self._waiting_until = self._bold_until = self._next_sprint = 0

    def _buttons(self, match: Match, me: Position, intent: Intent) -> set[str]:
        buttons, velocity = super()._buttons(match, me, intent), self.mine(match, Velocity)
        if not velocity:
            return buttons
        if velocity.airborne:
            thrown_high = intent.y is not None and me.y > intent.y + CELL * 3 // 2
            return stick_towards(me, intent.x, intent.z) if thrown_high else buttons
        if self._wind_ahead(match, me, velocity):
            return set()
        if match.ticks >= self._dazed_until and self._in_danger(match, me, velocity, intent):
            if self.clever() and self.clever():
                return buttons | {"jump"}
            self._dazed_until = match.ticks + DAZED_TICKS
        if (
            match.ticks >= self._next_sprint
            and "jump" not in buttons
            and self._clear_ahead(match, me, velocity, intent)
        ):
            self._next_sprint = match.ticks + match.the(Tuning).recharge_ticks
            if self.random.random() < self.skill.wit**3:
                return buttons | {"use"}
        return buttons

    def _clear_ahead(self, match: Match, me: Position, velocity: Velocity, intent: Intent) -> bool:
        """Whether a dash would only get it there sooner."""
        speed, terrain = abs(velocity.x) + abs(velocity.z), match.the(Terrain)
        if (
            intent.press
            or speed < match.the(Tuning).run_speed
            or me.distance_to(Position(intent.x, intent.z)) < 5 * CELL
        ):
            return False
        ways = (scaled(velocity.x, velocity.z, cells * CELL) for cells in range(1, 5))
        path = [Position(me.x + dx, me.z + dz) for dx, dz in ways]
        level = all(terrain.height(at.cell) == me.y for at in path)
        return level and all(
            at.distance_to(path[1]) > NEAR or abs(at.y - me.y) > CELL for _, at in match.query(Toy, Position)
        )

    def _wind_ahead(self, match: Match, me: Position, velocity: Velocity) -> bool:
        """A bot that thinks of it waits beside a gust until that is over."""
        if match.ticks < max(self._waiting_until, self._bold_until):
            return match.ticks < self._waiting_until
        soon = Position(me.x + velocity.x * FORESIGHT[-1], me.z + velocity.z * FORESIGHT[-1], me.y)
        for fan, at in match.query(Fan, Position):
            across = (
                abs(fan.way[0] * velocity.x + fan.way[1] * velocity.z)
                < abs(velocity.x) + abs(velocity.z) - CELL // 20
            )
            if fan.blowing and across and in_the_wind(fan, at, soon) and not in_the_wind(fan, at, me):
                self._bold_until = match.ticks + FAN_TICKS - fan.age % FAN_PERIOD
                if self._bold_until - match.ticks < self.skill.wit * FAN_TICKS and self.clever():
                    self._waiting_until = self._bold_until
        return False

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
