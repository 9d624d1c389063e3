"""Runs the phone server, sends what phones do to the menus or the match, and tells each what to show."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from blockbuddies.app.devices import common
from blockbuddies.app.devices.party_phones import PartyPhones
from blockbuddies.app.devices.phone_codes import TAKE, PhoneCodes
from blockbuddies.app.devices.phone_pages import Pages
from blockbuddies.app.shell import Shell
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.menu import Move
from blockbuddies.controls.phone.types import (
    Arrived,
    Chose,
    Gone,
    Leaned,
    Message,
    Named,
    Pressed,
    Quiet,
    Sat,
    SentPiece,
    Touched,
)
from blockbuddies.core.controls import FULL_LEAN

if TYPE_CHECKING:
    from blockbuddies.controls.phone.server import PhoneServer


class Phones:
    """Until `start`, no socket is open and the server is not even imported."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._ui = shell, shell.ui
        self._codes = PhoneCodes(shell, self._give)
        self._party_phones = PartyPhones(shell, self._codes.answers)
        self._pages = Pages(shell, self._party_phones)
        self.server: PhoneServer | None = None
        self.address = ""
        self.connected: set[int] = set()
        self._touched: set[int] = set()  # phones that have used shared controls

    @property
    def url(self) -> str:
        return self.server.url if self.server else ""

    def addresses(self) -> list[str]:
        from blockbuddies.net.addresses import own_addresses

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
            if not self._shell.players:  # a party waits for people, and not for their phones
                self._shell.controllers.forget("Phone")  # the next server numbers its phones afresh

    def update(self) -> None:
        if self.server:
            for message in self.server.take():
                self._receive(message)
        if self._shell.players:
            self._party_phones.admit(self._shell.players, self.connected)
        self._codes.update()

    def show(self) -> None:
        if self.server:
            players = self._shell.players
            away = players.lost_devices if players else self._shell.controllers.kept.values()
            idle = players.idle_devices if players else ()
            self.server.keep_places(_phones_among(away), _phones_among(idle))
        if self.server and self.connected:
            for phone, page in self._pages.changed(self.connected):
                self.server.show(phone, page)

    def buzz(self, seat: int, milliseconds: int) -> None:
        if not self.server:
            return
        if common.shared_controls(self._shell):
            for phone in self._touched:
                self.server.buzz(phone, milliseconds)
        elif (holder := self._shell.controllers.holder(seat)) and holder.kind == "Phone":
            self.server.buzz(holder.number, milliseconds)

    def _give(self, phone: int, code: str) -> None:
        if self.server:
            self.server.give(phone, code)

    def _receive(self, message: Message) -> None:
        shell, screens, phone = self._shell, self._ui.screens, message.phone
        device, live, seating = Device("Phone", phone), shell.live, shell.controllers
        seats, shared = seating.seats_of(device), common.shared_controls(shell)
        played = [1] if shared and phone in self._touched else seats
        if not isinstance(message, Arrived | Quiet | Gone):
            screens.presses.note_press()
        match message:
            case Arrived(identity=identity):
                self.connected.add(phone)
                self._pages.forget()
                self._party_phones.forget(device)
                common.arrive(shell, device, identity)
            case Quiet():
                common.let_go(shell, played)
            case Gone():
                self.connected.discard(phone)
                self._touched.discard(phone)
                self._codes.forget(phone)
                common.leave(shell, device, played)
            case Sat(seat=seat) if shell.players:
                self._party_phones.sit(shell.players, device, seat)
            case Sat(seat=seat) if seat in seating.free():
                common.seat(shell, seat, device)
            case Sat(seat=seat) if seat in seats and (not live or live.waiting):
                common.seat(shell, seat, None)
            case Pressed(seat=seat, action=action) if live and seat in seats:
                game = live.session.setup.game
                if action in game.actions - game.controls.with_coordinates:
                    live.input.command(seat, action)
            case Leaned(seat=seat, x=x, z=z) if live and seat in seats:
                live.input.lean(seat, x / FULL_LEAN, z / FULL_LEAN)
            case Touched() if live and shared:
                self._touched.add(phone)
                live.input.touch((phone, message.finger), message.action, (message.x, message.y))
            case Chose(name=name) if name.upper() in Move.__members__:
                screens.make_move(device, Move[name.upper()])
            case Chose(name="reset") if live and seats:
                screens.act(device, live.reset)
            case SentPiece():
                self._codes.add(message)
            case Chose(name=name) if name == TAKE:
                self._codes.ask_for_one(phone)
            case Named(name=name) if shell.players:
                self._party_phones.rename(shell.players, device, name)
            case Chose(name=name):
                used = live and live.running and live.input.choose(name, next(iter(seats), 0))
                if shell.players and not used:
                    self._party_phones.choose(shell.players, device, name)


def _phones_among(devices: Iterable[Device]) -> frozenset[int]:
    return frozenset(device.number for device in devices if device.kind == "Phone")
