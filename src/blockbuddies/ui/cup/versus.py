"""The card before a match: the game, its goal, and who plays which colour with what."""

from __future__ import annotations

from collections.abc import Sequence

from blockbuddies.catalog import GAMES
from blockbuddies.controls.menu import Move
from blockbuddies.controls.party import Party
from blockbuddies.core.game import HUMAN
from blockbuddies.cup.scoring import points
from blockbuddies.storage.cup import Cup
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Choice, choice_row
from blockbuddies.ui.cup.parts import CupCard, boxed
from blockbuddies.ui.game_picture import picture_of
from blockbuddies.ui.keycaps import key_groups, light_keys
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import how_to_play
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, fitted, grid


class VersusCard(CupCard):
    def __init__(self, ui: Ui, party: Party, cup: Cup, choices: Sequence[Choice], back: Action) -> None:
        """The first of `choices` is the obvious one."""
        super().__init__(ui, party, choices[0][0], {Move.START: choices[0][2], Move.BACK: back})
        self._cup, self._fixture, self._choices = cup, cup.next_fixture, choices

    def key(self, key: str, down: bool) -> None:
        light_keys(self.content, key, down)

    def compose(self) -> Widget:
        playing = [index + 1 for index in self._fixture.players]
        resting = [each for each in enumerate(self._cup.players, start=1) if each[0] not in playing]
        sides = [self._side(seat, number) for seat, number in enumerate(playing, start=1)]
        rows = [grid(sides, 2, 14) if self.wide else Column(*sides, gap=7)]
        if resting:
            bench = [Row(fitted(p.name, 20, 150), self.device_button(s, p.kind), gap=10) for s, p in resting]
            line = (self.note("Sitting this one out"), *bench)
            rows.append(Row(*line, gap=26) if self.wide else Column(*line, gap=6))
        return self.sheet(
            Column(
                self._billing(),
                *rows,
                choice_row(*self._choices, wide=self.wide),
                gap=20 if self.wide else 12,
            )
        )

    def _billing(self) -> Widget:
        game = GAMES[self._fixture.game]
        mode, width = game.mode(self._fixture.mode), 560 if self.wide else theme.TALL_WIDTH
        double, places = self._fixture.double, tuple(range(len(self._fixture.players)))
        prizes = ", ".join(map(str, reversed(points(places, double))))
        number = f"Match {len(self._cup.results) + 1} of {len(self._cup.fixtures)}"
        words = Column(
            Label(f"The final! Double points: {prizes}", 20 if self.wide else 17, theme.WARNING)
            if double
            else self.note(f"{number}  ·  Points: {prizes}"),
            Label(game.title, 44 if self.wide else 30),
            Label(mode.title, 28 if self.wide else 22, theme.ACCENT),
            Label(
                (mode.cup and mode.cup.goal) or mode.goal, 18 if self.wide else 15, bold=False, width=width
            ),
            gap=10 if self.wide else 7,
        )
        if not self.wide:
            return words
        return Row(picture_of(game.id, 224, 168), words, gap=24)

    def _side(self, seat: int, number: int) -> Widget:
        player, width = self._cup.players[number - 1], 388 if self.wide else 356
        label, color = GAMES[self._fixture.game].sides[seat - 1]
        side = Panel(Label(label, 16, theme.ON_COLOR, width=60), (6, 7), fill=color)
        name = boxed(fitted(player.name, 30, width - 190, color), width - 184, 34)
        top = Row(side, name, self.device_button(number, player.kind))
        controls = (
            self._controls(seat, number, width) if player.kind == HUMAN else self.note("Plays by itself")
        )
        return self.tinted(
            Column(top, boxed(controls, width, 50 if self.wide else 42), gap=10 if self.wide else 5), color
        )

    def _controls(self, seat: int, number: int, width: float) -> Widget:
        game = GAMES[self._fixture.game]
        if how := how_to_play(game, self.party, number):
            return self.note(how, width)
        keys = self.ui.settings.current.keys[game.id][seat - 1]
        crowded = len(keys) > 4
        size = (25 if self.wide else 22) if crowded else (32 if self.wide else 26)
        legend = (
            Column(caps, Label(caption, 13, theme.SOFT_TEXT, bold=False), gap=4)
            for caption, caps in key_groups(self.ui, game.controls, keys, size)
        )
        return Row(*legend, gap=7 if crowded else 18)
