"""The card with the QR code that phones join by."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Protocol

from blockbuddies.controls.menu import Move
from blockbuddies.core.cycling import following
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, counted
from blockbuddies.render.sketch import Pen
from blockbuddies.ui.button import Button, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.qr_code import qr_code
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card

CODE_SIZE = 330


class PhoneSwitch(Protocol):
    address: str

    @property
    def url(self) -> str: ...

    @property
    def connected(self) -> Collection[int]: ...

    def addresses(self) -> list[str]: ...

    def start(self, address: str) -> None: ...

    def stop(self) -> None: ...


class PhonesCard(Menu):
    shows_devices = True

    def __init__(self, ui: Ui, phones: PhoneSwitch, back: Callable[[], None]) -> None:
        super().__init__(ui, "done", {Move.BACK: back, Move.START: self._start_beneath})
        self._phones, self._back = phones, back

    def draw_backdrop(self, pen: Pen) -> None:
        pen.gradient(self.ui.free_area, self.ui.skin.veil, self.ui.skin.veil)

    def compose(self) -> Widget:
        skin, count = self.ui.skin, len(self._phones.connected)
        here = counted("{count} phone is here", "{count} phones are here", count)
        code = qr_code(self._phones.url, CODE_SIZE)
        words = Column(
            Label(N_("Play on a phone"), 34),
            Label(
                N_("Scan the code with a phone on the same Wi-Fi, or type in:"),
                17,
                skin.soft,
                bold=False,
                width=CODE_SIZE,
            ),
            Label(self._phones.url, 17),
            Label(here if count else N_("No phones are here"), 18, skin.accent),
            main_button("done", N_("Done"), self._back, CODE_SIZE, skin.accent),
            Row(
                Button(
                    "other_address", N_("Other address"), self.ui.not_by_phone(self._next_address), (178, 44)
                ),
                Button("turn_off", N_("Turn off"), self.ui.not_by_phone(self._stop), (140, 44)),
                gap=12,
            ),
            gap=14,
        )
        content = Row(code, words, gap=30) if self.ui.viewport.wide else Column(code, words, gap=16)
        return card(content, (22, 22), skin.card)

    def _start_beneath(self) -> None:
        self._back()
        self.ui.screens[-1].move(Move.START)

    def _next_address(self) -> None:
        try:
            self._phones.start(following(self._phones.address, self._phones.addresses()))
        except UserError as error:
            self.ui.notify(str(error))
            self._back()
        else:
            self.layout()

    def _stop(self) -> None:
        self._back()
        self._phones.stop()
