"""Phones at a party: they join by themselves, and each changes its own player."""

from __future__ import annotations

from functools import lru_cache

from msgspec.structs import replace

from blockbuddies.app.party.lobby import LobbyFlow
from blockbuddies.app.party.ready import ReadyFlow
from blockbuddies.app.shell import Shell
from blockbuddies.controls.guests import Guests
from blockbuddies.controls.party import Device
from blockbuddies.controls.phone.types import Page, PartyPage, Piece
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import css
from blockbuddies.core.language import N_
from blockbuddies.core.names import clean
from blockbuddies.render.buddy import front_view
from blockbuddies.render.text import printable

LOOKS = ("color", "hat", "boost")
MOST_NAMES = 8


class PartyPhones:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._objections: dict[Device, str] = {}

    def admit(self, guests: Guests, phones: set[int]) -> None:
        """While people from a saved cup have no device, a phone is asked who it is instead."""
        for device in (Device("Phone", phone) for phone in sorted(phones)):
            if not (guests.party.players_of(device) or guests.unclaimed or device in guests.left):
                guests.welcome(device)

    def choose(self, guests: Guests, device: Device, name: str) -> None:
        number = next(iter(guests.party.players_of(device)), None)
        if not guests.open:
            return
        if name == "join" and not number:
            guests.welcome(device, as_new=True)
        elif name == "leave" and number:
            guests.remove(number)
        elif name in LOOKS and number:
            guests.change(number, name)

    def rename(self, guests: Guests, device: Device, name: str) -> None:
        for number in guests.party.players_of(device)[:1] if guests.open else ():
            shown = all(map(printable, clean(name)))
            objection = (
                guests.rename(number, name)
                if shown
                else N_("The big screen cannot show all of {name}.", name=clean(name))
            )
            self._objections[device] = objection or ""

    def page(self, guests: Guests, device: Device, page: Page) -> Page:
        """To a page from before there were parties, the island is a menu."""
        live = self._shell.live
        flow = live.flow if live and live.running else None
        party = PartyPage("between" if guests.open else "match")
        if isinstance(flow, ReadyFlow):
            party = PartyPage("practice", ready=bool(flow.ready & set(guests.party.seating.seats_of(device))))
        if live and isinstance(live.flow, LobbyFlow):
            page = replace(page, game="", playing=False, seating=bool(guests.unclaimed))
            party = PartyPage("island" if flow else "between")
        for number in guests.party.players_of(device)[:1]:
            side = guests.all[number - 1].side
            party = replace(party, picture=_picture(side), boost=side.boost)
            if guests.open:
                known = (name for name in guests.names_on_offer(number) if name in guests.records.by_name)
                party = replace(
                    party, names=tuple(known)[:MOST_NAMES], objection=self._objections.get(device, "")
                )
        buttons = (*LOOKS, "leave") if party.picture else ("join",) * guests.has_room
        return replace(page, party=party, buttons=page.buttons + buttons * guests.open)


@lru_cache(maxsize=32)
def _picture(side: Side) -> tuple[Piece, ...]:
    pieces = []
    for box in front_view(side):
        width, height = (size * squash for size, squash in zip(box.size[:2], box.squash, strict=False))
        radius = min(box.radius, min(box.size) / 2) * box.squash[0]
        x, y, width, height, radius = (
            round(each, 2) for each in (box.at[0], -box.at[1], width, height, radius)
        )
        color = css(box.color or side.color)
        pieces.append(
            Piece(x, y, width, height, radius, -round(box.turn[2]), color, box.outline > 0, box.cut)
        )
    return tuple(pieces)
