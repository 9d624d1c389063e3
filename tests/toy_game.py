"""A whole game in one file: everyone runs for the middle, and each tap of Cheer there is a point."""

from dataclasses import dataclass

from msgspec import Struct

from blockbuddies.app.presentation import Presentation
from blockbuddies.components import Buttons, Clock, Score, Seat
from blockbuddies.core.commands import Command
from blockbuddies.core.controls import Controls, Stick, Tap
from blockbuddies.core.game import Best, CupRules, Game, Mode
from blockbuddies.core.system import System, query
from blockbuddies.render.sketch import Sketch
from blockbuddies.systems.read_buttons import ReadButtons
from blockbuddies.systems.timer import Timer
from blockbuddies.systems.verdict import Verdict
from blockbuddies.ui.view import View


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    round_ticks: int = 600


@dataclass
class Distance:
    left: int = 10


class Run(System):
    def process(self, tick):
        for buttons, distance in query(Buttons, Distance):
            distance.left = max(0, distance.left - ("right" in buttons.held))
            buttons.pressed.clear()


class Cheer(System):
    def process(self, tick):
        for score, distance in query(Score, Distance):
            score.points += tick.commands.count(Command(score.seat, "cheer")) * (not distance.left)


class Runner:
    def __init__(self, seat, skill, random):
        self.seat, self.random = seat, random

    def think(self, match):
        return [Command(self.seat, self.random.choice(("+right", "-right", "cheer")))]


class Track(View):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.sketch = Sketch(self.stage.root)

    def draw(self, seconds, between_ticks):
        with self.sketch.redraw() as pen:
            pen.gradient(self.ui.viewport.area, (0, 0, 0, 1), (0, 0, 0, 1))
            for seat, distance in self.session.match.query(Seat, Distance):
                pen.disc((300 - 25 * distance.left, 70 * seat.number), 30, self.sides[seat.number - 1].color)


def spawn(rules, seed, seats):
    yield [Clock(rules.round_ticks)]
    yield from ([Seat(seat), Buttons(), Distance(), Score(seat)] for seat in range(1, seats + 1))


def scores(match):
    return [score.points for score in match.every(Score)]


TOY = Game(
    "toy",
    "Toy Race",
    pitch="Run, then cheer.",
    controls=Controls(Stick(), Tap("cheer")),
    presentation=lambda mode: Presentation(Track),
    modes=[
        Mode(
            "classic",
            Rules,
            range(2, 5),
            spawn,
            lambda rules: [ReadButtons(), Run(), Cheer(), Timer(), Verdict()],
            Runner,
            lambda match: {"winner": match.winner, "scores": scores(match)},
            goal="Run right, and cheer most.",
            ranking_scores=scores,
            cup=CupRules({"round_ticks": 30}),
            best=Best("best_cheers", "{} cheers".format),
        )
    ],
)
