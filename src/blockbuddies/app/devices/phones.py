"""Runs the phone server, sends what phones do to the menus or the match, and tells each what to show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from blockbuddies.app.black.screen import BlackScreen
from blockbuddies.app.devices import common
from blockbuddies.app.devices.phone_pages import Pages
from blockbuddies.controls.menu import Move
from blockbuddies.controls.phone.types import Arrived, Chose, Gone, Message, Pressed, Quiet, Sat, Touched
from blockbuddies.controls.seating import Device
from blockbuddies.core.commands import Command
from blockbuddies.ui.screen import Ui

if TYPE_CHECKING:
    from blockbuddies.controls.phone.server import PhoneServer


class Phones:
    """Until `start`, no socket is open and the server is not even imported."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._pages = Pages(ui)
        self.server: PhoneServer | None = None
        self.address = ""
        self.connected: set[int] = set()
        self._touched: set[int] = set()  # phones that have played a one-player game

    @property
    def url(self) -> str:
        return self.server.url if self.server else ""

    def addresses(self) -> list[str]:
        from blockbuddies.controls.phone.addresses import own_addresses

        return own_addresses()

    def start(self, address: str = "auto") -> None:
        """`auto` is the address in the settings, or else the best of this machine's."""
        from blockbuddies.controls.phone.server import PhoneServer

        self.stop()
        address = self._ui.settings.current.phone_address if address == "auto" else address
        self.address = self.addresses()[0] if address == "auto" else address
        self.server = PhoneServer(self.address)

    def stop(self) -> None:
        if self.server:
            self.server.close()
            self.server = None
            for phone in sorted(self.connected):
                self._receive(Gone(phone))
            self._ui.seating.forget("Phone")  # the next server numbers its phones afresh

    def update(self) -> None:
        for message in self.server.take() if self.server else ():
            self._receive(message)

    def show(self) -> None:
        if self.server:
            away = self._ui.seating.kept.values()
            self.server.keep_places(frozenset(each.number for each in away if each.kind == "Phone"))
        if self.server and self.connected:
            for phone, page in self._pages.changed(self.connected):
                self.server.show(phone, page)

    def buzz(self, seat: int, milliseconds: int) -> None:
        screen, holder = common.match_screen(self._ui), self._ui.seating.holders.get(seat)
        seated = {holder.number} if holder and holder.kind == "Phone" else set()
        for phone in self._touched if screen and screen.solo else seated:
            if self.server:
                self.server.buzz(phone, milliseconds)

    def _receive(self, message: Message) -> None:
        ui, phone = self._ui, message.phone
        device, screen = Device("Phone", phone), common.match_screen(ui)
        seats = common.seats_held(ui, device)
        played = [1] if screen and screen.solo and phone in self._touched else seats
        if not isinstance(message, Arrived | Quiet | Gone):
            ui.presses.note_press()
        match message:
            case Arrived():
                self.connected.add(phone)
                self._pages.forget()
                common.arrive(ui, device, str(phone))
            case Quiet():
                common.let_go(ui, played)
            case Gone():
                self.connected.discard(phone)
                self._touched.discard(phone)
                common.leave(ui, device, played)
            case Sat(seat=seat) if host := common.host(ui):
                if seat in host.free_seats():
                    common.seat(ui, seat, device)
                elif seat in seats and host.waiting:
                    common.seat(ui, seat, None)
            case Pressed(seat=seat, action=action) if screen and seat in seats:
                if action in screen.session.setup.game.actions:
                    screen.press(Command(seat, action), letting_go=action.startswith("-"))
            case Touched() if isinstance(screen, BlackScreen):
                self._touched.add(phone)
                screen.touch((phone, message.finger), message.action, (message.x, message.y))
            case Chose(name=name) if name.upper() in Move.__members__:
                ui.make_move(device, Move[name.upper()])
            case Chose(name="reset") if screen and seats:
                ui.act(device, screen.reset)
            case Chose(name=name) if isinstance(screen, BlackScreen) and screen.running:
                if name in screen.view.buttons:
                    screen.view.actions[name]()
