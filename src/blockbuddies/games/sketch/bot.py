"""The game's bot."""

from random import Random

from blockbuddies import kit
from blockbuddies.games.sketch.parts import DOWN, DRAW, GUESS, Ink, Paper
from blockbuddies.island.drawings import drawings, likeness
from blockbuddies.kit import CELL, Appearance, Cell, Position, Rounds, Secret, ticks

LIKE_ENOUGH, HUNCH = 0.75, 12  # for a bot to guess, and how far the dullest misjudges one brick


class Sketcher(kit.ChoosingBot):
    """Copies its secret brick by brick, with a shaky hand if it is dull. It guesses from the paper alone."""

    plans = ("hasty", "patient")
    finds_routes = False

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._strokes: list[Cell] | None = None
        self._hunches: dict[int, float] = {}  # how much it leans to each drawing, for no good reason

    def think(self, match: kit.Match) -> list[kit.Command]:
        secret, me = self.mine(match, Secret), self.mine(match, Position)
        if not (secret and me and match.the(Rounds).phase == "draw"):
            self._strokes = None
            return super().think(match)
        paper = match.the(Paper)
        if self._strokes is None:
            side = paper.cell_of(me)[0]  # of two artists, each draws the half that they stand on
            self._strokes = [self._shaken(x, z) for x, z, _ in secret.picture if x * side >= 0]
        inked = {ink.cell for ink in match.every(Ink)}
        here, self._strokes = paper.cell_of(me), [cell for cell in self._strokes if cell not in inked]
        pause = self.skill.dawdling + 0.25 * len(match.every(Secret))  # or no person could keep up
        if not self._strokes or (match.ticks + 7 * self.seat) % 40 < 40 * pause:
            return self.hold(set())
        column, row = min(self._strokes, key=lambda cell: (cell[0] - here[0]) ** 2 + (cell[1] - here[1]) ** 2)
        stick = kit.stick_towards(me, paper.x + column * CELL, paper.z + row * CELL)
        return self.hold(stick | {DRAW} if here == (column, row) else stick)

    def _shaken(self, column: int, row: int) -> Cell:
        if self.clever() or self.clever():
            return column, row
        return column + self.random.choice((-1, 1)), max(-DOWN, min(DOWN, row + self.random.randint(-1, 1)))

    def answer(self, match: kit.Match) -> kit.Answer | None:
        rounds, cards, inks = match.the(Rounds), match.the(Paper).cards, match.query(Ink, Appearance)
        cells = {ink.cell for ink, look in inks if bool(look.seat) == (rounds.phase == "draw")}
        wanted = {"hasty": 10, "patient": 15}.get(self.plan, round(24 - 13 * self.skill.wit))
        if not cells or len(cells) < wanted - rounds.age // ticks(0.3 if rounds.phase == "hint" else 3):
            return None
        doubt = HUNCH * (1 - self.skill.wit) / len(cells)
        hunches = [self._hunches.setdefault(each, self.random.random() - 0.5) for each in cards]
        fits = [
            likeness(cells, drawings()[each]) + doubt * hunch
            for each, hunch in zip(cards, hunches, strict=True)
        ]
        second, best = sorted(fits)[-2:]
        confident = best > LIKE_ENOUGH and best - second > (0.02 if self.plan == "hasty" else 0.07)
        return kit.Answer(fits.index(best), GUESS) if confident or rounds.phase == "hint" else None
