"""Everyone at the party in a list, for changing with a mouse or a menu pad, and for adding bots."""

from __future__ import annotations

from functools import partial

from blockbuddies.controls.guests import Guest, Guests
from blockbuddies.controls.menu import Move
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_, NC_
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice, choice_row
from blockbuddies.ui.figure import Figure, name_tag
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.naming import NameCard
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import SEAT_NAMES, device_name, tinted
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card, grid

JOINING = N_("To join, press a button on a gamepad, a key set's Jump, or scan the code.")


class GuestsCard(Menu):
    shows_devices = True

    def __init__(self, ui: Ui, guests: Guests, back: Action) -> None:
        super().__init__(ui, "done", {Move.START: back, Move.BACK: back})
        self._guests, self._back = guests, back
        self._version = guests.version

    def update(self, seconds: float) -> None:
        if self._version != self._guests.version:
            self.layout()

    def compose(self) -> Widget:
        self._version, wide = self._guests.version, self.ui.viewport.wide
        panels = [self._guest(number, guest) for number, guest in enumerate(self._guests.all, start=1)]
        more: Choice = ("add_bot", N_("Add a bot"), self._add_bot)
        content = Column(
            Label(N_("Players"), 44 if wide else 30),
            *([grid(panels, 2 if wide else 1, 10 if wide else 5)] if panels else []),
            Label(JOINING, 16 if wide else 11, theme.SOFT_TEXT, bold=False),
            choice_row(("done", N_("Done"), self._back), more, wide=wide),
            gap=14,
        )
        return card(content, (26, 20) if wide else (10, 14))

    def _guest(self, number: int, guest: Guest) -> Widget:
        def chip(what: str, label: str, width: float) -> Button:
            return Button(
                f"{what} {number}", label, partial(self._change, guest, what), (width, 36), text_size=16
            )

        name = Button(
            f"name {number}", name_tag(guest.side, 22, 190), partial(self._ask_name, guest), (208, 40)
        )
        driver = (
            Label(device_name(self._guests.party, number), 15, theme.SOFT_TEXT, bold=False, width=110)
            if guest.kind == HUMAN
            else chip("skill", SEAT_NAMES[guest.kind], 110)
        )
        top = Row(name, driver, gap=6)
        remove = Button(
            f"remove {number}",
            NC_("a player", "Remove"),
            partial(self._remove, guest),
            (82, 36),
            text_size=16,
        )
        looks = Row(
            chip("color", N_("Color"), 70),
            chip("hat", N_("Hat"), 66),
            # Translators: help for a weaker player, from 0 to 2.
            chip("boost", N_("Boost {level}", level=guest.side.boost), 88),
            remove,
            gap=6,
        )
        return tinted(
            Row(Figure(guest.side, 86), Column(top, looks, gap=6), gap=10), guest.side.color, (10, 7)
        )

    def _number(self, guest: Guest) -> int | None:
        """Someone may have left on their own phone since the card was made."""
        return self._guests.all.index(guest) + 1 if guest in self._guests.all else None

    def _change(self, guest: Guest, what: str) -> None:
        if number := self._number(guest):
            self._guests.change(number, what)

    def _remove(self, guest: Guest) -> None:
        self.focus = "done"
        if number := self._number(guest):
            self._guests.remove(number)

    def _add_bot(self) -> None:
        if len(self._guests.all) < MOST_PLAYERS:
            self._guests.add("easy")
        else:
            self.ui.notify(N_("The party is full."))

    def _ask_name(self, guest: Guest) -> None:
        back = partial(self.ui.screens.pop_to, self)

        def rename(name: str) -> None:
            if (number := self._number(guest)) and (objection := self._guests.rename(number, name)):
                self.ui.notify(objection)
            else:
                back()

        if number := self._number(guest):
            offered = self._guests.names_on_offer(number)
            self.ui.screens.push(NameCard(self.ui, N_("Who is this?"), guest.name, offered, rename, back))
