"""The end of a cup. Players with equal points stand equally high."""

from __future__ import annotations

import math

from blockbuddies.controls.menu import Move
from blockbuddies.controls.party import Party
from blockbuddies.core.color import BLACK, WHITE, faded, mixed
from blockbuddies.core.events import Cue
from blockbuddies.core.words import counted
from blockbuddies.cup.scoring import Line
from blockbuddies.render.particles import Particles
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.viewport import Point
from blockbuddies.storage.cup import Cup
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Choice, choice_row
from blockbuddies.ui.cup.parts import MEDALS, PLAYER_COLORS, CupCard, trophy
from blockbuddies.ui.result import CELEBRATION_SECONDS, DEAF_SECONDS, confetti
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, fitted

STEP_HEIGHTS = {1: 210, 2: 165, 3: 130, 4: 104}  # by place
LEFT_TO_RIGHT = (1, 0, 2, 3)  # lines of the standings
RAYS = 14
HOP, HOPS_A_SECOND = 14, 1.6
SECONDS_BETWEEN_SHOWERS = 2.0


class PodiumCard(CupCard):
    shows_devices = False

    def __init__(self, ui: Ui, party: Party, cup: Cup, again: Action, records: Action, leave: Action) -> None:
        super().__init__(ui, party, "new_cup", {Move.START: again, Move.BACK: leave})
        self._cup = cup
        self._choices: tuple[Choice, ...] = (
            ("new_cup", "New cup", again),
            ("records", "Records", records),
            ("more_games", "More games", leave),
        )
        self._age = self._next_shower = 0.0
        self._sketch = Sketch(self.stage.root)
        self._showers: list[Particles] = []
        ui.speaker.play(Cue("fanfare"))

    @property
    def listening(self) -> bool:
        return self._age >= DEAF_SECONDS

    def draw_backdrop(self, pen: Pen) -> None:
        super().draw_backdrop(pen)
        area = self.ui.free_area
        (x, y), reach = area.center, area.width + area.height
        for ray in range(RAYS):
            sides = (math.tau * (ray + side) / RAYS for side in (-0.25, 0.25))
            ends = [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle in sides]
            pen.facet([(x, y), *ends, (x, y)], faded(WHITE, 0.045))
        pen.disc((x, y - 40), 190, faded(theme.ACCENT, 0.16), blur=300)

    def compose(self) -> Widget:
        lines = self._cup.standings
        winners = [self._cup.players[line.player].name for line in lines if line.place == 1]
        names = f"{', '.join(winners[:-1])} and {winners[-1]}" if winners[1:] else winners[0]
        width = 900 if self.wide else 380
        self._champions: list[Widget] = []
        step_width = min(190, width / len(lines) - 4)
        steps = [self._step(lines[index], step_width) for index in LEFT_TO_RIGHT if index < len(lines)]
        headline = Column(
            fitted(names, 68 if self.wide else 50, width, theme.ACCENT),
            Label("share the Party Cup!" if winners[1:] else "wins the Party Cup!", 32 if self.wide else 26),
        )
        return Column(
            headline, Row(*steps, gap=4, align=1), choice_row(*self._choices, wide=self.wide), gap=28
        )

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > CELEBRATION_SECONDS + 2 * SECONDS_BETWEEN_SHOWERS or not self.on_top:
            self._sketch.node.hide()
            return
        if self._next_shower <= min(self._age, CELEBRATION_SECONDS):
            self._next_shower += SECONDS_BETWEEN_SHOWERS
            colors = (*PLAYER_COLORS, theme.ACCENT, theme.ACCENT, WHITE)
            self._showers.append(confetti(self.ui.free_area, colors, seed=len(self._showers)))
        with self._sketch.redraw() as pen:
            for shower in self._showers:
                shower.draw(pen, seconds)
        hopping = self._age < CELEBRATION_SECONDS and not self.ui.settings.current.reduced_motion
        for champion in self._champions:
            champion.gui.set_z(hopping * HOP * abs(math.sin(math.pi * HOPS_A_SECOND * self._age)))

    def _step(self, line: Line, width: float) -> Widget:
        metal, height = MEDALS[line.place], STEP_HEIGHTS[line.place]

        def draw(pen: Pen, at: Point) -> None:
            pen.box(at, (width, height), metal, radius=12, fade_to=mixed(metal, BLACK, 0.25))
            pen.box((at[0], 7), (width, 14), mixed(metal, WHITE, 0.45), radius=7)

        step = Drawing(width, height, draw)
        figures = Column(
            Label(str(line.place), min(76, height * 0.36), theme.ON_COLOR),
            Label(counted(line.points, "point"), 20 if self.wide else 16, theme.ON_COLOR),
            gap=4,
        )
        step.add(figures, (width - figures.width) / 2, 20)
        size = min(84, width * 0.66)
        figure = _buddy(line, size)
        if line.place == 1:
            figure = Column(trophy(size * 1.15), figure, gap=0)
            self._champions.append(figure)
        stand = Widget(figure.width, figure.height)  # which stays put while a champion hops
        stand.add(figure, 0, 0)
        name = fitted(self._cup.players[line.player].name, 28 if self.wide else 20, width - 8)
        return Column(name, Widget(0, 8 + HOP * (line.place == 1)), stand, step, gap=0)


def _buddy(line: Line, size: float) -> Widget:
    """A block with a face, in the player's colour."""
    color = PLAYER_COLORS[line.player]

    def draw(pen: Pen, at: Point) -> None:
        x, y = at
        pen.box(
            at, (size, size), mixed(color, WHITE, 0.2), radius=size / 4, fade_to=mixed(color, BLACK, 0.12)
        )
        for side in (-1, 1):
            pen.box(
                (x + side * size * 0.19, y - size * 0.1), (size / 9, size / 5), theme.ON_COLOR, radius=size
            )
        smile = 0.2 if line.place == 1 else 0.11
        pen.arc((x, y + size * 0.06), size * 0.2, (0.5 - smile, 0.5 + smile), size / 16, theme.ON_COLOR)

    return Drawing(size, size, draw)
