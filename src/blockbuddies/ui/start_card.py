"""What every game's start card has: seats to fill, keys that light up and a button that starts."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec import Struct

from blockbuddies.controls.controllers import Controllers
from blockbuddies.controls.keys import MENU_KEYS, bound_to
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.color import Color
from blockbuddies.core.controls import NO_KEY
from blockbuddies.core.cycling import following
from blockbuddies.core.game import HUMAN, SEAT_KINDS, Game
from blockbuddies.core.language import N_
from blockbuddies.core.phones import TOO_FEW_PHONES, can_deal_secrets, phoneless_seats
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button, Choice, DeviceButton, choice_row
from blockbuddies.ui.keycaps import KeyCap, key_groups, light_keys
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import (
    JOINING,
    SEAT_NAMES,
    count_chips,
    device_name,
    how_to_play,
    kind_chips,
    tinted,
)
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card, fitted, grid

MOST_LARGE = 4  # seats
NO_KEYS = N_("For a gamepad or a phone")


@dataclass(frozen=True)
class StartChoices:
    """What a start card chooses for, and where it leads."""

    game: Game
    mode: str
    controllers: Controllers
    start: Callable[[], None]
    back: Callable[[], None]
    open_phones: Callable[[], None]
    open_party: Callable[[], None]
    change_mode: Callable[[str], None]
    change_count: Callable[[int], None]
    rules: Struct
    change_rules: Callable[[Mapping[str, object], str], None]  # opens a new card, with the focus on that id
    focus: str = "start"
    campaigns: Sequence[Choice] = ()  # the ways into those of other games
    workshops: Sequence[Choice] = ()
    first_rules: Struct | None = None  # with which the game was opened


def phoneless_of(controllers: Controllers) -> tuple[int, ...]:
    """Two who share a phone could keep no secret from each other, so they count as having none."""
    holders = controllers.holders.items()
    own = [seat for seat, by in holders if by.kind == "Phone" and len(controllers.seats_of(by)) == 1]
    return phoneless_seats(controllers.kinds, own)


class StartCard(Menu):
    """A card that follows from a game's declaration. A game may dress it up."""

    shows_devices = True
    offers_languages = True
    start_label = N_("Start")

    def __init__(self, ui: Ui, choices: StartChoices) -> None:
        super().__init__(ui, choices.focus, {Move.START: choices.start, Move.BACK: choices.back})
        self.choices, self.game, self.controllers = choices, choices.game, choices.controllers

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        numbers = self.controllers.seats
        if len(numbers) > MOST_LARGE:
            players = grid(
                [self.small_seat_panel(seat, wide) for seat in numbers], 4 if wide else 2, 8 if wide else 5
            )
        else:
            players = grid(
                [self.seat_panel(seat, wide) for seat in numbers], 2 if wide else 1, 14 if wide else 7
            )
        content = Column(
            Label(self.game.title, 56 if wide else 32),
            *([self.mode_picker()] if len(self.game.modes) > 1 else []),
            Label(self.goal, 19 if wide else 15, bold=False, width=players.width),
            *self.count_picker(),
            *self.option_picker(),
            players,
            *self.phones_note(players.width),
            self.start_row(),
            gap=14 if wide else 8,
        )
        return card(content, (30, 26) if wide else (12, 16))

    def seat_panel(self, seat: int, wide: bool) -> Widget:
        (name, color, *_), size = self.controllers.players[seat - 1].side, 32 if wide else 26
        groups = key_groups(self.ui, self.game.controls, self.keys_of(seat), size)
        plate = Widget(84, 24)
        plate.add_centered(fitted(name, 24, plate.width, color))
        who = Row(*self.portrait(seat, size + 18), plate, gap=2)
        content = Column(
            Row(who, self.key_legend(seat, groups, gap=14), gap=12),
            self.seat_picker(seat, color, 372 if wide else 356),
            gap=12 if wide else 7,
        )
        return tinted(content, color, (14, 13) if wide else (9, 8))

    def small_seat_panel(self, seat: int, wide: bool) -> Widget:
        """A seat's panel for a card with more than four."""
        (name, color, *_), width = self.controllers.players[seat - 1].side, 226 if wide else 174
        chip = self.kind_button(seat, (108 if wide else 92, 36), 19)
        who = Row(*(self.portrait(seat, 44) if wide else ()), fitted(name, 22, 56, color), gap=0)
        groups = key_groups(self.ui, self.game.controls, self.keys_of(seat), 24 if wide else 21)
        legend = Widget(width, 46 if wide else 42)
        keys = self.key_legend(seat, groups, gap=6, room=width)
        legend.add(keys, 0, 0)
        keys.fit(legend.gui, Rect(0, 0, legend.width, legend.height))
        return tinted(
            Column(Row(who, chip, gap=width - who.width - chip.width), legend, gap=5), color, (7, 6)
        )

    def kind_button(self, seat: int, size: Point, text_size: float) -> Widget:
        """One button that goes round the kinds of player."""
        kind = self.controllers.kinds[seat - 1]
        words = fitted(SEAT_NAMES[kind], text_size, size[0] - 12)
        return DeviceButton(f"P{seat}", words, partial(self._choose, seat, following(kind, SEAT_KINDS)), size)

    def portrait(self, seat: int, height: float) -> list[Widget]:
        """A picture of a seat's figure, if the game has one."""
        return []

    def key(self, key: str, down: bool) -> None:
        if key not in MENU_KEYS:
            key_sets = self.ui.settings.current.keys[self.game.key_table]
            self.controllers.typed_on |= {seat for seat, _ in bound_to(key, key_sets)}
        light_keys(self.content, key, down)

    @property
    def goal(self) -> str:
        return self.game.mode(self.choices.mode).goal

    def mode_picker(self, room: float = math.inf) -> Widget:
        wide = self.ui.viewport.wide
        (width, height), gap = ((124, 36), 8) if wide else ((90, 32), 4)
        size = (min(width, (room + gap) / len(self.game.modes) - gap), height)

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

        return Row(*(chip(name, mode.title) for name, mode in self.game.modes.items()), gap=gap)

    def count_picker(self, room: float = 0) -> list[Widget]:
        """A chip for each number of players, if there is a choice."""
        counts = self.game.mode(self.choices.mode).seats
        room = room or (820 if self.ui.viewport.wide else theme.TALL_WIDTH)
        return (
            [count_chips(counts, len(self.controllers.players), self._seat_count, room)]
            if len(counts) > 1
            else []
        )

    def option_picker(self) -> list[Widget]:
        """A game's own choices, if it has any."""
        return []

    def phones_note(self, width: float) -> list[Widget]:
        """Why a game that needs phones cannot start, or what those without one will miss."""
        phoneless, size = phoneless_of(self.controllers), 17 if self.ui.viewport.wide else 14
        if not (self.game.mode(self.choices.mode).needs_phones and phoneless):
            return []
        if can_deal_secrets(len(self.controllers.seats), phoneless):
            return [
                Label(
                    N_("Without a phone of your own you are told no secret, and only guess."),
                    size,
                    theme.ACCENT,
                    width=width,
                )
            ]
        return [Label(TOO_FEW_PHONES, size, theme.WARNING, width=width)]

    def keys_of(self, seat: int) -> Mapping[str, str]:
        key_sets = self.ui.settings.current.keys[self.game.key_table]
        return key_sets[seat - 1] if seat <= len(key_sets) else dict.fromkeys(key_sets[0], NO_KEY)

    def start_row(self) -> Widget:
        wide = self.ui.viewport.wide
        others = (
            ("phones", N_("Phones"), self.choices.open_phones),
            ("more_games", N_("More games"), self.choices.back),
        )
        buttons = choice_row(("start", self.start_label, self.choices.start), *others, wide=wide)
        party = Button(
            "party",
            N_("Party"),
            self.choices.open_party,
            (160, 56) if wide else (96, 34),
            fill=theme.PARTY,
            text_size=24 if wide else 19,
        )
        joining = Label(JOINING, 15 if wide else 12, theme.SOFT_TEXT, bold=False)
        if wide:
            return Column(Row(buttons, party, gap=14), joining, gap=14)
        return Column(buttons, Row(joining, party, gap=14), gap=9)

    def seat_picker(self, seat: int, color: Color, width: float) -> Widget:
        return kind_chips(seat, self.controllers.kinds[seat - 1], self._choose, color, width)

    def key_legend(
        self, seat: int, groups: Sequence[tuple[str, Widget]], gap: float, room: float = 0
    ) -> Widget:
        """Groups of keys over their captions, dimmed for a bot. A pad or a phone shows in their place."""
        columns = [
            Column(keys, Label(caption, 13, theme.SOFT_TEXT, bold=False), gap=5) for caption, keys in groups
        ]
        legend = Row(*columns, gap=gap, align=1)
        person, keyless = self.controllers.kinds[seat - 1] == HUMAN, not any(self.keys_of(seat).values())
        how = how_to_play(self.game, self.controllers, seat, self.ui.settings.current.pad)
        if keyless or (person and how):
            legend.gui.hide()
            words = Column(
                Label(device_name(self.controllers, seat) if how else N_("No keys") if person else "", 17),
                Label(
                    how or NO_KEYS,
                    15 if legend.height > 70 else 12,
                    theme.SOFT_TEXT,
                    bold=False,
                    width=room or legend.width,
                ),
                gap=3,
            )
            both = Widget(room or legend.width, max(legend.height, words.height))
            both.add(legend, 0, 0)
            both.add_centered(words)
            return both
        if not person:
            for part in (part for column in columns for part in column.children):
                # A coloured key that was dimmed could not be read.
                if not any(isinstance(each, KeyCap) and each.colored for each in part.walk()):
                    part.gui.set_alpha_scale(0.72)
        return legend

    def _change_mode(self, mode: str) -> None:
        if mode != self.choices.mode:
            self.choices.change_mode(mode)

    def _seat_count(self, count: int) -> None:
        self.choices.change_count(count)
        self.layout()

    def _choose(self, seat: int, kind: str, by: Source) -> None:
        self.controllers.choose(seat, kind, by)
        self.layout()
