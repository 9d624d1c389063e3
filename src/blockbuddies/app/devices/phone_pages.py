"""What each phone should show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from blockbuddies.app.devices import common
from blockbuddies.app.devices.party_phones import PartyPhones
from blockbuddies.app.shell import Shell
from blockbuddies.components import Seat
from blockbuddies.components.secrets import Secret
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.phone.layout import layout_of
from blockbuddies.controls.phone.types import Page, PageSeat, PageSecret
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import css
from blockbuddies.core.game import HUMAN
from blockbuddies.core.paints import PAINTS
from blockbuddies.party.state import Party

FRAMES_BETWEEN_LOOKS = 3  # a phone's own buttons light at once, so the rest can wait this long


class Pages:
    def __init__(self, shell: Shell, party_phones: PartyPhones) -> None:
        self._shell, self._party_phones = shell, party_phones
        self._frames = 0
        self._party: Party | None = None  # whose changes are sent at once
        self._shown: dict[int, Page] = {}

    def forget(self) -> None:
        self._shown.clear()

    def changed(self, phones: Iterable[int]) -> Iterator[tuple[int, Page]]:
        self._frames += 1
        top, seating, players = self._shell.ui.screens.top, self._shell.controllers, self._shell.players
        party = players.home.party if players else None
        urgent, self._party = party is not self._party or common.shared_controls(self._shell), party
        if self._frames % FRAMES_BETWEEN_LOOKS and not urgent:
            return
        shared = replace(self._shared(), prompt=top.prompt if top else "")
        settings = self._shell.ui.settings.current
        for phone in phones:
            own = seating.seats_of(Device("Phone", phone))
            seats = (replace(seat, holder="you") if seat.number in own else seat for seat in shared.seats)
            refusal = self._shell.ui.screens.refusals.get(Device("Phone", phone))
            page = replace(shared, seats=tuple(seats), prompt=refusal or shared.prompt)
            if page.playing:
                page = replace(page, secrets=tuple(self._secrets(own)))
            if players and top:
                page = self._party_phones.page(players, Device("Phone", phone), page)
            page = replace(page, mirrored=settings.phone_mirror, may_buzz=settings.phone_buzz)
            if page != self._shown.get(phone):
                self._shown[phone] = page
                yield phone, page

    def _shared(self) -> Page:
        controllers, live = self._shell.controllers, self._shell.live
        sides = [player.side for player in controllers.players]
        seating = bool(sides) and common.seats_shown(self._shell.ui)
        if not live:
            return Page(title=controllers.title or "Block Buddies", seating=seating, seats=self._seats(sides))
        setup, view = live.session.setup, live.runner.view
        if not live.waiting:  # on its start card, the match is not yet the chosen one
            sides = live.runner.sides[: len(sides)]
        page = Page(
            setup.game.id,
            # Someone who is out, or is watching bots, needs only Start, to skip to the result.
            playing=live.running and not live.flow.skippable and HUMAN in setup.seats,
            seating=seating and live.waiting,
            seats=self._seats(sides, [standing.score for standing in view.standings()]),
            title=setup.game.title,
            layout=layout_of(setup.game),
        )
        return view.phone_page(page)

    def _secrets(self, own: Sequence[int]) -> Iterator[PageSecret]:
        if live := self._shell.live:
            for secret, seat in live.session.match.query(Secret, Seat):
                if seat.number in own:
                    picture = tuple((x, y, css(PAINTS[paint][0])) for x, y, paint in secret.picture)
                    yield PageSecret(seat.number, secret.text, picture)

    def _seats(self, sides: Sequence[Side], scores: Sequence[int] = ()) -> tuple[PageSeat, ...]:
        free, by_seat = self._shell.controllers.free(), dict(enumerate(scores, start=1))
        return tuple(
            PageSeat(seat, name, css(color), by_seat.get(seat, 0), "free" if seat in free else "taken")
            for seat, (name, color, *_) in enumerate(sides, start=1)
        )
