"""After the last light the stars come out: one for each level, and together a buddy."""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import chain, pairwise
from random import Random

from blockbuddies.controls.menu import Move
from blockbuddies.core.color import WHITE, faded
from blockbuddies.core.events import Cue
from blockbuddies.core.language import N_
from blockbuddies.games.black.geometry import between, clamp, polar
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.black.sounds import pitch
from blockbuddies.games.black.ui.cards import DARK_AT, WORD_FROM, BlackMenu
from blockbuddies.games.black.ui.look import GREY
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.viewport import Point
from blockbuddies.ui.button import main_button
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Widget

SIDE = 440  # of the constellation
# Its 25 stars, in the order of the levels: head, stud, arms, legs, smile and eyes.
STARS = (
    *((-120, -130), (120, -130), (120, 100), (-120, 100)),
    *((-50, -130), (-50, -190), (50, -190), (50, -130)),
    *((-120, 10), (-195, 70), (120, 10), (180, -20), (205, -100)),
    *((-60, 100), (-60, 190), (-105, 190), (60, 100), (60, 190), (105, 190)),
    *((-60, 15), (-24, 50), (24, 50), (60, 15), (-48, -52), (48, -52)),
)
STROKES = ((0, 1, 2, 3, 0), (4, 5, 6, 7), (8, 9), (10, 11, 12), (13, 14, 15), (16, 17, 18), (19, 20, 21, 22))
HAND, EYES = 12, (23, 24)
STAR_SECONDS = 0.2
JOINED_FROM = WORD_FROM + STAR_SECONDS * len(STARS)
WORDS_FROM = JOINED_FROM + 1.5
SHOOTING_EVERY = 5  # seconds


class Ending(BlackMenu):
    def __init__(self, ui: Ui, progress: Progress, leave: Callable[[], None]) -> None:
        super().__init__(ui, "end", {Move.START: leave, Move.BACK: leave})
        self._progress, self._leave, self._age = progress, leave, 0.0
        self._sky = Sketch(self.stage.root)
        random = Random(0)
        self._specks = [(random.random(), random.random(), random.random()) for _ in range(150)]

    @property
    def prompt(self) -> str:
        return N_("That was the last light")

    @property
    def listening(self) -> bool:
        return self._age >= WORDS_FROM + 0.3

    @property
    def lively(self) -> bool:
        return self._age < DARK_AT

    def compose(self) -> Widget:
        self._figure = Drawing(SIDE, SIDE, self._draw_figure)
        self._words = Column(
            Label(N_("Now you can see the stars."), 28, WHITE),
            # Translators: {tally} is a sentence such as "25 of 25 are black".
            Label(N_("{tally}. Thank you for playing.", tally=self._progress.tally), 17, GREY, bold=False),
            Widget(0, 2),
            main_button("end", N_("The end"), self._leave, fill=WHITE),
            gap=12,
        )
        return Column(self._figure, self._words, gap=16)

    def update(self, seconds: float) -> None:
        before, self._age = self._stars_out, self._age + seconds
        if (star := self._stars_out) > before:
            self.ui.speaker.play(Cue("note", pitch(star)))
        self.backdrop.node.set_alpha_scale(self._risen(0, DARK_AT))
        self._words.gui.set_alpha_scale(self._risen(WORDS_FROM, 0.6))
        self.chrome_opacity = 1 - self._risen(0, DARK_AT) + self._risen(WORDS_FROM, 0.6)
        self._figure.redraw()
        with self._sky.redraw() as pen:
            self._draw_sky(pen)

    @property
    def _time(self) -> float:
        """The clock for twinkling, waving and shooting stars, which stands still with reduced motion."""
        return 0 if self.ui.settings.current.reduced_motion else self._age

    @property
    def _stars_out(self) -> int:
        return int(clamp((self._age - WORD_FROM) / STAR_SECONDS + 1, 0, len(STARS)))

    def _risen(self, start: float, seconds: float) -> float:
        return clamp((self._age - start) / seconds, 0, 1)

    def _draw_sky(self, pen: Pen) -> None:
        area = self.ground
        for x, y, size in self._specks:
            twinkle = 0.6 + 0.4 * math.sin(self._time * (1 + 2 * size) + 40 * x)
            shine = faded(WHITE, self._risen(WORD_FROM + 6 * size, 1) * twinkle)
            if abs(x - 0.5) * area.width > SIDE * 0.55 or y < 0.04:
                pen.disc((x * area.width, y * area.height), 0.8 + 1.6 * size**3, shine)
        number, flown = divmod(self._time - WORDS_FROM, SHOOTING_EVERY)
        if number >= 0 and flown < 1:
            x, y, _ = self._specks[int(number) % len(self._specks)]
            start = (x * area.width, y * area.height / 3)
            end = (start[0] + math.copysign(500, 0.5 - x), start[1] + 200)
            pen.line(between(start, end, flown**2), between(start, end, flown), 2.5, faded(WHITE, 1 - flown))

    def _draw_figure(self, pen: Pen, middle: Point) -> None:
        joined, alive = self._risen(JOINED_FROM, 1.2), self._risen(WORDS_FROM, 1)
        places = [(middle[0] + x, middle[1] + y) for x, y in STARS]
        places[HAND] = (places[HAND][0] - 24 * alive * math.sin(self._time * 5) ** 2, places[HAND][1])
        if joined:
            for start, end in chain.from_iterable(map(pairwise, STROKES)):
                pen.line(places[start], between(places[start], places[end], joined), 2.5, GREY)
        for star, (x, y) in enumerate(places[: self._stars_out]):
            flare = 1 - self._risen(WORD_FROM + star * STAR_SECONDS, 0.5)
            size = (22 if star in EYES else 13) + 26 * flare + 2 * math.sin(self._time * 3 + star)
            pen.disc((x, y), size, faded(WHITE, 0.25), blur=size * 2)
            pen.polygon([polar(size * (0.28 if n % 2 else 1), n / 8, (x, y)) for n in range(8)], WHITE)
