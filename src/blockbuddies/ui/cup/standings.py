"""The table between matches, with what each player has just gained."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from blockbuddies.controls.menu import Move
from blockbuddies.controls.party import Party
from blockbuddies.core.color import WHITE, faded, mixed
from blockbuddies.cup.scoring import Line
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.storage.cup import Cup
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Choice, choice_row
from blockbuddies.ui.cup.parts import PLAYER_COLORS, CupCard, boxed, medal
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, fitted

GROWING_SECONDS = 0.8


class StandingsCard(CupCard):
    def __init__(
        self, ui: Ui, party: Party, cup: Cup, title: str, choices: Sequence[Choice], back: Action
    ) -> None:
        """The first of `choices` is the obvious one."""
        super().__init__(ui, party, choices[0][0], {Move.START: choices[0][2], Move.BACK: back})
        self._cup, self._title, self._choices = cup, title, choices
        self._longest = max(1, cup.standings[0].points)
        self._grown = 1.0 if ui.settings.current.reduced_motion else 0.0  # the share of the gains shown

    def compose(self) -> Widget:
        self._bars: list[Drawing] = []
        played, matches = len(self._cup.results), len(self._cup.fixtures)

        def draw_progress(pen: Pen, at: Point) -> None:
            for match in range(matches):
                pen.disc((8 + 16 * match, at[1]), 5, theme.ACCENT if match < played else theme.BORDER)

        progress = Row(Drawing(16 * matches, 12, draw_progress), self.note(f"{played} of {matches} played"))
        lines = Column(*map(self._line, self._cup.standings), gap=9)
        content = Column(
            self.heading(self._title),
            progress,
            lines,
            choice_row(*self._choices, wide=self.wide),
            gap=20 if self.wide else 14,
        )
        return self.sheet(content)

    def update(self, seconds: float) -> None:
        if self._grown < 1:
            self._grown = min(1, self._grown + seconds / GROWING_SECONDS)
            for bar in self._bars:
                bar.redraw()

    def _line(self, line: Line) -> Widget:
        player, color = self._cup.players[line.player], PLAYER_COLORS[line.player]
        device = self.device_name(line.player + 1, player.kind)
        tally = f"{device}  ·  won {line.wins} of {line.played}"
        who = Column(fitted(player.name, 27, 190, color), self.note(tally), gap=4, align=0)
        bar = Drawing(*((330, 26) if self.wide else (340, 12)), partial(self._draw_bar, line))
        self._bars.append(bar)
        if line.gained is not None:
            gain = Label(f"+{line.gained}", 24, theme.ACCENT if line.gained else theme.SOFT_TEXT)
        else:
            gain = self.note("sat out" if self._cup.results else "")
        first = (medal(line.place, 42), boxed(who, 200 if self.wide else 190, 48, align=0))
        last = (boxed(gain, 60 if self.wide else 48, 48), boxed(Label(str(line.points), 34), 58, 48))
        row = Row(*first, bar, *last, gap=14) if self.wide else Column(Row(*first, *last, gap=6), bar)
        return self.tinted(row, color)

    def _draw_bar(self, line: Line, pen: Pen, at: Point) -> None:
        width, height, color = 2 * at[0], 2 * at[1], PLAYER_COLORS[line.player]
        before = line.points - (line.gained or 0)
        now = before + (line.gained or 0) * (1 - (1 - self._grown) ** 3)
        pen.box(at, (width, height), faded(WHITE, 0.1), radius=height)
        for points, fill in ((now, mixed(color, WHITE, 0.65)), (before, color)):
            if points:
                length = height + (width - height) * points / self._longest
                pen.box((length / 2, at[1]), (length, height), fill, radius=height)
