"""Phones at a party: they join by themselves, each changes its own player, and each says what to do next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache

from msgspec.structs import replace

from blockbuddies.app.devices.phone_codes import TAKE
from blockbuddies.app.party.gathering import Gathering
from blockbuddies.app.party.practice import PracticeFlow
from blockbuddies.app.shell import Shell
from blockbuddies.controls import wardrobe
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.local_players import LocalPlayers
from blockbuddies.controls.phone.pictures import picture_of
from blockbuddies.controls.phone.types import CodeAnswer, Page, PartyPage, Piece, Stage
from blockbuddies.core.buddies import MOST_PLAYERS, Side
from blockbuddies.core.color import css
from blockbuddies.core.language import N_, joined
from blockbuddies.core.names import clean
from blockbuddies.party.actions import Leave, Role
from blockbuddies.party.pages import page_for
from blockbuddies.party.players import Player
from blockbuddies.party.state import Playing
from blockbuddies.render.buddy import front_view
from blockbuddies.render.text import printable
from blockbuddies.ui.party.score_towers import TowersCard
from blockbuddies.ui.result import ResultCard

LOOKS = ("color", "hat", "boost")
MOST_NAMES = 8
TAKE_OVER = N_("A bot is playing for you. Move to take over")


class PartyPhones:
    def __init__(self, shell: Shell, codes: Mapping[int, CodeAnswer] | None = None) -> None:
        """`codes` is by phone, and is kept up to date."""
        self._shell, self._codes = shell, {} if codes is None else codes
        self._objections: dict[Device, str] = {}
        self._answers: Counter[Device] = Counter()
        self._chose: set[Device] = set()  # that picked their player from a list, and may have been wrong

    def admit(self, players: LocalPlayers, phones: Collection[int]) -> None:
        """A phone that might be one of a saved cup's people is asked who it is instead."""
        awake = players.awake
        for device in (Device("Phone", phone) for phone in sorted(phones)):
            if device in awake or device in players.idle_devices:
                continue
            has_room = len(players.home.party.people) < MOST_PLAYERS
            if players.sleeper_for(device) or (has_room and not players.unclaimed):
                players.claim(device)

    def forget(self, device: Device) -> None:
        """A page that is loaded anew has asked nothing."""
        self._objections.pop(device, None)

    def sit(self, players: LocalPlayers, device: Device, seat: int) -> None:
        for seated in self._shell.seated[seat - 1 : seat]:
            sleeper = next((each for each in players.unclaimed if each.id == seated.id), None)
            if sleeper and device not in players.awake:
                self._chose.add(device)
                players.wake(device, sleeper)

    def choose(self, players: LocalPlayers, device: Device, name: str) -> None:
        player = players.awake.get(device)
        if name == "join" and not player:
            self._chose.discard(device)
            players.claim(device, as_new=True)
        elif name == "leave" and player:
            players.home.act(Leave(player.id), Role.PHONE)
            players.sync()  # or `admit` would bring them straight back
        elif name == "not_me" and player and self._may_be_mistaken(players, device, player):
            players.disown(device)
        elif name in LOOKS and player:
            self._answer(device, wardrobe.change(players, player, name, Role.PHONE))

    def rename(self, players: LocalPlayers, device: Device, name: str) -> None:
        if not (player := players.awake.get(device)):
            return
        if all(map(printable, clean(name))):
            self._answer(device, players.rename(player, name, Role.PHONE))
        else:
            self._answer(device, N_("The big screen cannot show all of {name}.", name=clean(name)))

    def page(self, players: LocalPlayers, device: Device, page: Page) -> Page:
        shell, player = self._shell, players.awake.get(device)
        if shell.live and isinstance(shell.live.flow, Gathering):  # which is no game, to a phone
            page = replace(page, game="", playing=False)
        stage = self._stage(players)
        if not player:
            free = set() if players.has_left(device) else {each.id for each in players.unclaimed}
            seats = tuple(
                replace(seat, holder="free") if seated.id in free else seat
                for seat, seated in zip(page.seats, shell.seated, strict=False)
            )
            buttons: tuple[str, ...] = ("join",) if len(players.home.party.people) < MOST_PLAYERS else ()
            return replace(page, seats=seats, seating=bool(free), party=PartyPage(stage), buttons=buttons)

        told, top = page_for(players.home.party, player.id, shell.ui.games), shell.ui.screens[-1]
        # Under any other card the phone steers that, and shows its prompt.
        guided = top is shell.live or isinstance(top, ResultCard | TowersCard)
        refusal = shell.ui.screens.refusals.get(device)
        live = shell.live
        if live and live.flow.for_real and live.running:
            replaced = live.session.played_by_bots & set(shell.controllers.seats_of(device))
            told = told._replace(hint=TAKE_OVER) if replaced else told
        remembered = (
            name for name in wardrobe.names_on_offer(players, player) if name in players.records.by_name
        )
        party = PartyPage(
            stage,
            _picture(player.side),
            player.boost,
            tuple(name for name in remembered if name != player.name)[:MOST_NAMES],
            self._objections.get(device, ""),
            told.ready,
            name=player.name,
            color=css(player.side.color),
            status=told.status,
            hint=(refusal or told.hint) if guided else "",
            answers=self._answers[device],
            may_start=top.listens_to(device) and (players.home.is_host or top is shell.live or not guided),
            code=self._codes.get(device.number),
        )
        buttons = (*LOOKS, "leave", TAKE)
        if self._may_be_mistaken(players, device, player):
            buttons += ("not_me",)
        prompt = joined(". ", (party.status, party.hint)) if guided and top is not shell.live else page.prompt
        return replace(page, party=party, buttons=page.buttons + buttons, prompt=prompt, seating=False)

    def _stage(self, players: LocalPlayers) -> Stage:
        live = self._shell.live
        if live and isinstance(live.flow, Gathering | PracticeFlow):
            if not live.running:
                return "between"
            return "island" if isinstance(live.flow, Gathering) else "practice"
        return (
            "match" if live and (live.running or isinstance(players.home.party.phase, Playing)) else "between"
        )

    def _may_be_mistaken(self, players: LocalPlayers, device: Device, player: Player) -> bool:
        return device in self._chose and players.is_guessed(player)

    def _answer(self, device: Device, objection: str) -> None:
        self._objections[device] = objection
        self._answers[device] += 1


@lru_cache(maxsize=32)
def _picture(side: Side) -> tuple[Piece, ...]:
    return picture_of(front_view(side), side.color)
