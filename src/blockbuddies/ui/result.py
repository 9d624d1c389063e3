"""The end of a match. The card stands beside or above the scene, which stays in view."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from blockbuddies.controls.menu import Move
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import WHITE, Color
from blockbuddies.core.language import translated
from blockbuddies.render import poses
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.viewport import Rect
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button, Choice, main_button
from blockbuddies.ui.confetti import confetti
from blockbuddies.ui.figure import Figure, name_tag
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, card, fitted

DEAF_SECONDS = 1.0  # late presses must not skip the result
CARD_WIDTH, CARD_HEIGHT = 400, 230  # the room it takes beside a scene, and above one
HEADLINE_WIDTH = 320
MOST_IN_A_COLUMN = 4
CELEBRATION_SECONDS = 8


@dataclass(frozen=True)
class Standing:
    name: str
    color: Color
    score: int
    shown: str = ""  # in place of the bare score
    bar: float | None = None  # what the length of its bar follows, if not the score
    side: Side | None = None


@dataclass(frozen=True)
class Outcome:
    headline: str
    color: Color
    standings: Sequence[Standing]
    # Drawn in place of the standings' bars, given whether the window is wide.
    picture: Callable[[bool], Widget] | None = None
    caption: str = ""  # under the bars, if the highest score is not the best
    winners: Sequence[Side] = ()  # who dance on the card


def split(ui: Ui) -> tuple[Rect, Rect]:
    """The free area, divided between the result card and the scene."""
    area = ui.free_area
    if ui.viewport.wide:
        return area._replace(right=CARD_WIDTH), area._replace(left=CARD_WIDTH)
    return area._replace(bottom=CARD_HEIGHT), area._replace(top=CARD_HEIGHT)


class ResultCard(Menu):
    def __init__(
        self,
        ui: Ui,
        outcome: Outcome,
        again: Choice,
        leave: Choice,
        back: Choice | None = None,
        more: Sequence[Choice] = (),
    ) -> None:
        """Back is `leave`, unless that would throw away too much for one press."""
        super().__init__(ui, again[0], {Move.START: again[2], Move.BACK: (back or leave)[2]})
        self._outcome, self._again, self._leave = outcome, again, leave
        self._more, self._age = more, 0.0
        self._sketch = Sketch(self.stage.root)
        colors = (outcome.color, outcome.color, theme.ACCENT, theme.WARNING, WHITE)
        self._confetti = confetti(ui.free_area, colors)

    @property
    def listening(self) -> bool:
        return self._age >= DEAF_SECONDS

    @property
    def prompt(self) -> str:
        return self._outcome.headline

    @property
    def lively(self) -> bool:
        return self._age < CELEBRATION_SECONDS

    def area(self) -> Rect:
        area = split(self.ui)[0].inset(theme.MARGIN)
        if not self.ui.viewport.wide:  # more rows cover some of the sky
            area = area._replace(bottom=area.bottom + 26 * max(0, len(self._outcome.standings) - 2))
        corner = 0 if self.ui.viewport.wide else theme.CORNER_BUTTON + 4  # the mute button's
        return area._replace(left=area.left + corner, right=area.right - corner)

    def draw_backdrop(self, pen: Pen) -> None:
        """There is none, so that what the players made stays in view."""

    def compose(self) -> Widget:
        headline: Widget = fitted(
            self._outcome.headline, 54 if self.ui.viewport.wide else 42, HEADLINE_WIDTH, self._outcome.color
        )
        wide, winners = self.ui.viewport.wide, self._outcome.winners
        height = (150 if len(self._outcome.standings) <= MOST_IN_A_COLUMN else 116) if wide else 62
        self._dancers = [Figure(side, min(height, 470 / len(winners))) for side in winners]
        if self._dancers and wide:
            headline = Column(Row(*self._dancers, gap=2), headline)
        elif self._dancers:
            headline = Row(*self._dancers, headline, gap=4)
        size = (298 / max(1, len(self._more)) - 8, 42 if wide else 34)
        more = [Row(*(Button(*each, size, text_size=18) for each in self._more), gap=8)] if self._more else []
        if wide:
            self._choices: Widget = Column(
                main_button(*self._again, 290), *more, Button(*self._leave, (290, 46)), gap=10 if more else 14
            )
            content = card(Column(headline, self._bars(36), self._choices, gap=20), (30, 26))
        else:
            row = Row(main_button(*self._again, 156), Button(*self._leave, (124, 56), text_size=15), gap=12)
            self._choices = Column(row, *more, gap=6)
            content = card(Column(headline, self._bars(26), self._choices, gap=10), (16, 12))
        return content

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._choices.gui.set_alpha_scale(1 if self.listening else 0.35)
        if self.lively:
            with self._sketch.redraw() as pen:
                if not self.ui.settings.current.reduced_motion:
                    self._confetti.draw(pen, seconds)
            for number, dancer in enumerate(self._dancers):
                dancer.show(poses.dancing(self._age + number / 3, dancer.side.dance))

    def _bars(self, height: float) -> Widget:
        if self._outcome.picture:
            return self._outcome.picture(self.ui.viewport.wide)
        standings = self._outcome.standings
        if not standings:  # as in a level that was left unfinished
            return Widget()
        bars = [each.score if each.bar is None else each.bar for each in standings]
        longest = max(len(translated(each.name)) for each in standings)
        crowd = len(standings) > MOST_IN_A_COLUMN
        name_width = 54 if longest <= 2 else 96 if longest <= 6 else 128
        rows = [
            _bar(each, bar / (max(bars) or 1), name_width, height * (0.72 if crowd else 1))
            for each, bar in zip(standings, bars, strict=True)
        ]
        table = Column(*rows, gap=4 if crowd else 8)
        caption = self._outcome.caption
        return Column(table, Label(caption, 16, theme.SOFT_TEXT, bold=False)) if caption else table


def _bar(standing: Standing, share: float, name_width: float, height: float) -> Widget:
    name, score = Widget(name_width, height), Widget(60, height)
    size = min(22, height * 0.8)
    tag = name_tag(standing.side or Side(standing.name, standing.color), size, name.width)
    name.add(tag, 0, (height - tag.height) / 2)
    score.add_centered(fitted(standing.shown or str(standing.score), size + 2, score.width))
    track = 290 - name.width - score.width - 16

    def draw(pen: Pen, at: tuple[float, float]) -> None:
        thickness = height * 0.6
        length = thickness + (track - thickness) * share
        pen.box(at, (track, thickness), theme.BUTTON, radius=height)
        pen.box((length / 2, at[1]), (length, thickness), standing.color, radius=height)

    return Row(name, Drawing(track, height, draw), score)
