"""What every game's start card has: seats to fill, keys that light up and a button that starts."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from blockbuddies.catalog import HUMAN, Game
from blockbuddies.controls.keys import MENU_KEYS, bound_to
from blockbuddies.controls.menu import Move
from blockbuddies.render.color import Color
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button, choice_row
from blockbuddies.ui.keycaps import light_keys
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import JOINING, count_chips, device_name, how_to_play, kind_chips
from blockbuddies.ui.widgets import Column, Label, Row, Widget


@dataclass(frozen=True)
class Lobby:
    """The choices on a start card, and where it leads."""

    mode: str
    seats: list[str]
    start: Callable[[], None]
    back: Callable[[], None]
    change_mode: Callable[[str], None]


class StartCard(Menu):
    game: Game
    shows_devices = True
    start_label = "Start"

    def __init__(self, ui: Ui, lobby: Lobby) -> None:
        super().__init__(ui, self.start_label, {Move.START: lobby.start, Move.BACK: lobby.back})
        self.lobby = lobby

    def key(self, key: str, down: bool) -> None:
        if key not in MENU_KEYS:
            self.ui.seating.typed_on |= {
                seat for seat, _ in bound_to(key, self.ui.settings.current.keys[self.game.name])
            }
        light_keys(self.content, key, down)

    @property
    def goal(self) -> str:
        return self.game.mode(self.lobby.mode).goal

    def mode_picker(self) -> Widget:
        wide = self.ui.viewport.wide
        size = (124, 36) if wide else (90, 32)

        def chip(name: str, title: str) -> Button:
            fill = theme.TEXT if name == self.lobby.mode else theme.BUTTON
            return Button(
                title, partial(self._change_mode, name), size, fill=fill, text_size=17 if wide else 15
            )

        return Row(*(chip(name, mode.title) for name, mode in self.game.modes.items()), gap=8 if wide else 4)

    def count_picker(self) -> list[Widget]:
        """A chip for each number of players, if there is a choice."""
        counts = self.game.mode(self.lobby.mode).seat_counts
        return [count_chips(counts, len(self.lobby.seats), self._seat_count)] if len(counts) > 1 else []

    def keys_of(self, seat: int) -> Mapping[str, str]:
        return self.ui.settings.current.keys[self.game.name][seat - 1]

    def layout(self) -> None:
        self.lobby.seats[:] = self.ui.seating.fill(self.game.name, self.lobby.seats)
        super().layout()

    def start_row(self) -> Widget:
        wide = self.ui.viewport.wide
        others = (("Phones", self.ui.open_phones), ("More games", self.lobby.back))
        buttons = choice_row((self.start_label, self.lobby.start), *others, wide=wide)
        joining = Label(JOINING, 15 if wide else 12, theme.SOFT_TEXT, bold=False)
        return Column(buttons, joining, gap=14 if wide else 9)

    def seat_picker(self, seat: int, color: Color, width: float) -> Widget:
        return kind_chips(seat, self.lobby.seats[seat - 1], self._choose, color, width)

    def key_legend(self, seat: int, groups: Sequence[tuple[str, Widget]], gap: float) -> Widget:
        """Groups of keys over their captions, dimmed for a bot. A pad or a phone shows in their place."""
        columns = [
            Column(keys, Label(caption, 13, theme.SOFT_TEXT, bold=False), gap=5) for caption, keys in groups
        ]
        legend = Row(*columns, gap=gap, align=1)
        person = self.lobby.seats[seat - 1] == HUMAN
        if person and (how := how_to_play(self.game.name, self.ui.seating, seat)):
            legend.gui.hide()
            words = Column(
                Label(device_name(self.ui.seating, seat), 17),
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
        if mode != self.lobby.mode:
            self.lobby.change_mode(mode)

    def _seat_count(self, count: int) -> None:
        self.lobby.seats[:] = [*self.lobby.seats, *self.game.default_seats[len(self.lobby.seats) :]][:count]
        self.layout()

    def _choose(self, seat: int, kind: str) -> None:
        seats = self.lobby.seats
        seats[:] = self.ui.seating.choose(self.game.name, seats, seat, kind, by=self.ui.acting)
        self.layout()
