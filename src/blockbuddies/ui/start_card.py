"""What every game's start card has: seats to fill, keys that light up and a button that starts."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from blockbuddies.controls.keys import MENU_KEYS, bound_to
from blockbuddies.controls.menu import Move
from blockbuddies.controls.party import Party
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.color import Color
from blockbuddies.core.game import HUMAN, Game
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button, choice_row
from blockbuddies.ui.keycaps import key_groups, light_keys
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import JOINING, count_chips, device_name, how_to_play, kind_chips, tinted
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card, grid


@dataclass(frozen=True)
class StartChoices:
    """What a start card chooses for, and where it leads."""

    game: Game
    mode: str
    party: Party
    start: Callable[[], None]
    back: Callable[[], None]
    open_phones: Callable[[], None]
    change_mode: Callable[[str], None]
    change_count: Callable[[int], None]


class StartCard(Menu):
    """A card that follows from a game's declaration. A game may dress it up."""

    shows_devices = True
    start_label = "Start"

    def __init__(self, ui: Ui, choices: StartChoices) -> None:
        super().__init__(ui, "start", {Move.START: choices.start, Move.BACK: choices.back})
        self.choices, self.game, self.party = choices, choices.game, choices.party

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        seats = [self.seat_panel(seat, wide) for seat in self.party.seating.numbers]
        players = grid(seats, 2, 14) if wide else Column(*seats, gap=7)
        content = Column(
            Label(self.game.title, 56 if wide else 32),
            *([self.mode_picker()] if len(self.game.modes) > 1 else []),
            Label(self.goal, 19 if wide else 15, bold=False, width=players.width),
            *self.count_picker(),
            players,
            self.start_row(),
            gap=18 if wide else 10,
        )
        return card(content, (30, 26) if wide else (12, 16))

    def seat_panel(self, seat: int, wide: bool) -> Widget:
        (name, color), size = self.game.sides[seat - 1], 32 if wide else 26
        groups = key_groups(self.ui, self.game.controls, self.keys_of(seat), size)
        who = Row(*self.portrait(seat, size + 18), Label(name, 24, color, width=84), gap=2)
        content = Column(
            Row(who, self.key_legend(seat, groups, gap=14), gap=12),
            self.seat_picker(seat, color, 372 if wide else 356),
            gap=12 if wide else 7,
        )
        return tinted(content, color, (14, 13) if wide else (9, 8))

    def portrait(self, seat: int, height: float) -> list[Widget]:
        """A picture of a seat's figure, if the game has one."""
        return []

    def key(self, key: str, down: bool) -> None:
        if key not in MENU_KEYS:
            key_sets = self.ui.settings.current.keys[self.game.id]
            self.party.typed_on |= {seat for seat, _ in bound_to(key, key_sets)}
        light_keys(self.content, key, down)

    @property
    def goal(self) -> str:
        return self.game.mode(self.choices.mode).goal

    def mode_picker(self) -> Widget:
        wide = self.ui.viewport.wide
        size = (124, 36) if wide else (90, 32)

        def chip(name: str, title: str) -> Button:
            fill = theme.TEXT if name == self.choices.mode else theme.BUTTON
            return Button(
                f"mode {name}",
                title,
                partial(self._change_mode, name),
                size,
                fill=fill,
                text_size=17 if wide else 15,
            )

        return Row(*(chip(name, mode.title) for name, mode in self.game.modes.items()), gap=8 if wide else 4)

    def count_picker(self) -> list[Widget]:
        """A chip for each number of players, if there is a choice."""
        counts = self.game.mode(self.choices.mode).seats
        return [count_chips(counts, len(self.party.players), self._seat_count)] if len(counts) > 1 else []

    def keys_of(self, seat: int) -> Mapping[str, str]:
        return self.ui.settings.current.keys[self.game.id][seat - 1]

    def start_row(self) -> Widget:
        wide = self.ui.viewport.wide
        others = (
            ("phones", "Phones", self.choices.open_phones),
            ("more_games", "More games", self.choices.back),
        )
        buttons = choice_row(("start", self.start_label, self.choices.start), *others, wide=wide)
        joining = Label(JOINING, 15 if wide else 12, theme.SOFT_TEXT, bold=False)
        return Column(buttons, joining, gap=14 if wide else 9)

    def seat_picker(self, seat: int, color: Color, width: float) -> Widget:
        return kind_chips(seat, self.party.kinds[seat - 1], self._choose, color, width)

    def key_legend(self, seat: int, groups: Sequence[tuple[str, Widget]], gap: float) -> Widget:
        """Groups of keys over their captions, dimmed for a bot. A pad or a phone shows in their place."""
        columns = [
            Column(keys, Label(caption, 13, theme.SOFT_TEXT, bold=False), gap=5) for caption, keys in groups
        ]
        legend = Row(*columns, gap=gap, align=1)
        person = self.party.kinds[seat - 1] == HUMAN
        if person and (how := how_to_play(self.game, self.party, seat)):
            legend.gui.hide()
            words = Column(
                Label(device_name(self.party, seat), 17),
                Label(how, 15 if legend.height > 70 else 12, theme.SOFT_TEXT, bold=False, width=legend.width),
                gap=3,
            )
            both = Widget(legend.width, max(legend.height, words.height))
            both.add(legend, 0, 0)
            both.add_centered(words)
            return both
        legend.gui.set_alpha_scale(1 if person else 0.25)
        return legend

    def _change_mode(self, mode: str) -> None:
        if mode != self.choices.mode:
            self.choices.change_mode(mode)

    def _seat_count(self, count: int) -> None:
        self.choices.change_count(count)
        self.layout()

    def _choose(self, seat: int, kind: str, by: Source) -> None:
        self.party.choose(seat, kind, by)
        self.layout()
