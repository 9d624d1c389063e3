"""The card before a match: the game, its goal, and who plays which colour with what."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from blockbuddies.catalog import GAMES, HUMAN
from blockbuddies.components.blocks import COLORS
from blockbuddies.controls.menu import Move
from blockbuddies.games.cup.schedule import SHORT_GOALS
from blockbuddies.games.cup.scoring import points
from blockbuddies.render.blocks.palette import SEAT_COLORS
from blockbuddies.render.color import Color
from blockbuddies.render.tag.flat.cube import FLAT
from blockbuddies.render.tag.voxel.characters import VOXEL
from blockbuddies.storage.cup import Cup, Player
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Choice, choice_row
from blockbuddies.ui.cup.parts import CupCard, boxed
from blockbuddies.ui.game_picture import picture_of
from blockbuddies.ui.keycaps import KeyCap, light_keys
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import how_to_play
from blockbuddies.ui.tag.start_card import DuelStartCard, QuickStartCard
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, fitted, grid

# By game: what each seat is called there and its colour, and each caption with its keys.
SIDES: dict[str, tuple[Mapping[int, str], Mapping[int, Color]]] = {
    "blocks": ({1: "Blue", 2: "Orange"}, SEAT_COLORS),
    "tag": (FLAT.names, FLAT.colors),
    "quicktag": (VOXEL.names, VOXEL.colors),
}
KEY_GROUPS = {
    "blocks": (
        ("Move", ("forward", "left", "back", "right")),
        ("Down, up", ("lower", "raise")),
        ("Place", ("place",)),
        ("Remove", ("remove",)),
        ("Color", COLORS),
    ),
    "tag": DuelStartCard.key_groups,
    "quicktag": QuickStartCard.key_groups,
}


class VersusCard(CupCard):
    def __init__(
        self, ui: Ui, cup: Cup, seated: Sequence[Player], ways: Sequence[Choice], back: Action
    ) -> None:
        """`seated` has everyone by seat, those who sit out last. The first of `ways` is the obvious one."""
        super().__init__(ui, ways[0][0], {Move.START: ways[0][1], Move.BACK: back})
        self._cup, self._fixture, self._seated, self._ways = cup, cup.next_fixture, seated, ways

    def key(self, key: str, down: bool) -> None:
        light_keys(self.content, key, down)

    def compose(self) -> Widget:
        seats = list(enumerate(self._seated, start=1))
        playing, resting = seats[: len(self._fixture.players)], seats[len(self._fixture.players) :]
        sides = [self._side(*seat) for seat in playing]
        rows = [grid(sides, 2, 14) if self.wide else Column(*sides, gap=7)]
        if resting:
            bench = [Row(fitted(p.name, 20, 150), self.device_button(s, p.kind), gap=10) for s, p in resting]
            line = (self.note("Sitting this one out"), *bench)
            rows.append(Row(*line, gap=26) if self.wide else Column(*line, gap=6))
        return self.sheet(
            Column(
                self._billing(), *rows, choice_row(*self._ways, wide=self.wide), gap=20 if self.wide else 12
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
            Label(goal_of(game.name, self._fixture.mode), 18 if self.wide else 15, bold=False, width=width),
            gap=10 if self.wide else 7,
        )
        if not self.wide:
            return words
        return Row(picture_of(game.name, 224, 168), words, gap=24)

    def _side(self, seat: int, player: Player) -> Widget:
        names, colors = SIDES[self._fixture.game]
        color, width = colors[seat], 388 if self.wide else 356
        side = Panel(Label(names[seat], 16, theme.ON_COLOR, width=60), (6, 7), fill=color)
        name = boxed(fitted(player.name, 30, width - 190, color), width - 184, 34)
        top = Row(side, name, self.device_button(seat, player.kind))
        controls = boxed(self._controls(seat, player, width), width, 50 if self.wide else 42)
        return self.tinted(Column(top, controls, gap=10 if self.wide else 5), color)

    def _controls(self, seat: int, player: Player, width: float) -> Widget:
        game = self._fixture.game
        if player.kind != HUMAN:
            return self.note("Plays by itself")
        if how := how_to_play(game, self.ui.seating, seat):
            return self.note(how, width)
        keys, groups = self.ui.settings.current.keys[game][seat - 1], KEY_GROUPS[game]
        crowded = sum(len(actions) for _, actions in groups) > 4
        size = (25 if self.wide else 22) if crowded else (32 if self.wide else 26)
        legend = (
            Column(
                Row(*(KeyCap(self.ui, keys[action], size) for action in actions), gap=2),
                Label(caption, 13, theme.SOFT_TEXT, bold=False),
                gap=4,
            )
            for caption, actions in groups
        )
        return Row(*legend, gap=7 if crowded else 18)


def goal_of(game: str, mode: str) -> str:
    return SHORT_GOALS.get((game, mode)) or GAMES[game].mode(mode).goal
