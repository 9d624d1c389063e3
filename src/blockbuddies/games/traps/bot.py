"""The game's bot."""

from blockbuddies import kit
from blockbuddies.games.traps.parts import Course, Piece
from blockbuddies.games.traps.systems import may_build
from blockbuddies.kit import CELL, Plate, Position


class Trapper(kit.CourseBot):
    """Sets its piece where the course is narrow, and then runs: for the flag, or to shove the others in."""

    plans = ("racing", "shoving")
    _site: kit.Cell | None = None

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        plate, phase = match.the(Plate), match.the(kit.Rounds).phase
        if phase == "build":
            piece = next((each for each in match.every(Piece) if each.seat == self.seat), None)
            return self._build(match, me, piece) if piece else None
        if phase != "run" or match.the(kit.Rounds).age < kit.ticks(2) * (1 - self.skill.wit):
            return None  # a duller bot is slower off the mark
        goal = Position(*min(plate.marked("goal"), key=lambda each: abs(each.place[1] - me.z)).place)
        rival = min(self.rivals(match), key=me.distance_to, default=None)
        shoves = self.plan == "shoving" or (not self.plan and self.random.random() < 0.15)
        if (
            shoves
            and rival
            and me.distance_to(rival) < 2 * CELL < goal.distance_to(rival)
            and match.the(kit.Rounds).age > kit.ticks(1)
        ):
            return kit.Intent(rival.x, rival.z, "use", 3 * CELL // 2)
        return kit.Intent(goal.x, goal.z, y=goal.y)

    def _build(self, match: kit.Match, me: Position, piece: Piece) -> kit.Intent | None:
        plate, course = match.the(Plate), match.the(Course)
        if not self._site or self._site in course.used or match.ticks < course.refused_until:
            dry = [
                cell
                for cell in plate.tiles
                if plate.solid(cell) and may_build(plate, course, piece.kind, cell)
            ]
            dry = [cell for cell in dry if me.distance_to(Position(*kit.middle_of(cell))) < 7 * CELL] or dry
            if not dry:
                return None

            def width(cell: kit.Cell) -> int:
                return sum(
                    plate.solid((cell[0] + dx, cell[1] + dz)) for dx in (-1, 0, 1) for dz in (-2, -1, 1, 2)
                )

            self._site = min(self.random.choices(dry, k=1 + round(5 * self.skill.wit)), key=width)
        return kit.Intent(*kit.middle_of(self._site), "use", CELL * 5 // 4)
