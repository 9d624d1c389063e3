"""A bot that runs for a course's goal by its `CourseMap`, and takes the springs on its way."""

from blockbuddies.components.island import Position, Velocity
from blockbuddies.components.island.courses import CourseMap, Foothold
from blockbuddies.components.island.toys import Flung
from blockbuddies.core.match import Match
from blockbuddies.island.bot import Intent
from blockbuddies.island.bot_buttons import stick_towards
from blockbuddies.island.course_bot import CourseBot

LEGS_AHEAD = 9  # which is far enough to be worth a dash


class CourseRunner(CourseBot):
    _last: Foothold | None = None  # that it stood on
    _landing: Foothold | None = None  # after a spring

    def decide(self, match: Match, me: Position) -> Intent | None:
        course = match.the(CourseMap)
        if not (here := self._landing or course.under(me) or self._last):
            return None
        way = course.way_from(here, LEGS_AHEAD)
        x, z, y = next((each for each in way if course.toys.get(each.cell) == "spring"), way[-1]).place
        return Intent(x, z, y=y)

    def is_busy(self, match: Match) -> bool:
        return True

    def _buttons(self, match: Match, me: Position, intent: Intent) -> set[str]:
        course, velocity = match.the(CourseMap), self.mine(match, Velocity)
        if velocity and not velocity.airborne:
            self._last, self._landing = course.under(me) or self._last, None
        elif self.mine(match, Flung) is not None and not self._landing:
            spring = next(iter(course.footholds.get(me.cell, ())), None)
            self._landing = spring and course.onward.get(spring)
            self._doing = self._next = self.decide(match, me) or intent  # or it would go back to the spring
        if self._landing:
            return stick_towards(me, *self._landing.place[:2])
        return super()._buttons(match, me, intent)
