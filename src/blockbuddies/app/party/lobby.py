"""The party's island: a live match whose seats follow the players."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from blockbuddies.app.match_flow import MatchFlow
from blockbuddies.app.presentation import Presentation
from blockbuddies.controls import wardrobe
from blockbuddies.controls.local_players import KEY_SETS, role_of
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.core.game import DEFAULT_MODE, HUMAN
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.setup import Setup
from blockbuddies.island.lobby import ENTER, EXIT, LOBBY, Rules
from blockbuddies.net import advice
from blockbuddies.party.state import Party
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.party.lobby import HINT, Invitation, LobbyView, lobby_hud
from blockbuddies.ui.view import Phase
from blockbuddies.ui.waiting import wake_up_call

if TYPE_CHECKING:
    from blockbuddies.app.party.screen import PartyScreen

PRESENTATION = Presentation(LobbyView)


class LobbyFlow(MatchFlow):
    for_real = False

    def __init__(self, owner: PartyScreen) -> None:
        super().__init__(owner.shell, Setup(LOBBY, DEFAULT_MODE, (), 0, Rules()), Phase.PLAYING)
        self._owner, self._players = owner, owner.players
        self._view = cast(LobbyView, self.screen.runner.view)
        for game in self.ui.games.values():
            if game.workshop:
                self._view.exhibits = [
                    *self._view.exhibits,
                    *game.presentation(game.workshop.mode).exhibits(),
                ]
        self._view.on_stomp = self._stomp
        self._entered: list[str] = []  # the id in each seat
        self._shown: Invitation | None = None
        self.hud: Hud | None = None
        self.follow(owner.party)
        if (lineup := owner.party.lineup) and owner.home.id in lineup.dropped:
            self.ui.notify_while(advice.DROPPED, lambda: owner.party.lineup is not None)

    def follow(self, party: Party) -> None:
        """It takes a tick of its own, since the island may be standing still under a menu."""
        session, before, ids = self.session, self._entered, [player.id for player in party.players]
        # Someone who is given another id keeps their place in the list, and so their place on the island.
        renamed = {
            old
            for old, new in zip(before, ids, strict=False)
            if new not in before and len(ids) >= len(before)
        }
        gone = [seat for seat, id in enumerate(before, start=1) if id not in ids and id not in renamed]
        new = range(len(before) - len(gone) + 1, len(ids) + 1)
        self._entered, players = ids, party.players
        buddies, boosts = tuple(each.buddy for each in players), tuple(each.boost for each in players)
        session.setup = replace(session.setup, seats=(HUMAN,) * len(ids), boosts=boosts, buddies=buddies)
        session.match.seats = len(ids)
        if gone or new:
            session.match.step(
                [*(Command(seat, EXIT) for seat in reversed(gone)), *(Command(seat, ENTER) for seat in new)]
            )
            self.ui.speaker.play(Cue("ghost" if gone else "spring"))
            session.stand_ins.clear()
            if self.screen in self.ui.screens:
                self.screen.runner.layout()
        for seat, player in enumerate(players, start=1):
            if not player.is_person or (player.home != self._owner.home.id and player.presence == "here"):
                session.stand_in(seat)
            elif session.stand_ins.pop(seat, None) or player.presence != "here":
                self.screen.input.let_go(seat)

    def move(self, move: Move, by: Source) -> bool:
        return move in (Move.START, Move.ACCEPT) and self.open_menu()

    def open_menu(self) -> bool:
        self._owner.menus.open()
        return True

    def quit(self) -> None:
        self._owner.quit()

    def reset(self) -> None:
        self.screen.pause()

    def layout(self) -> None:
        self.close()
        owner, self._shown = self._owner, self._invitation()
        other_homes = (lambda: owner.other_homes.show_ways()) if owner.home.is_host else None
        self.hud = lobby_hud(
            self.ui, self.screen.stage, self._shown, self.screen.pause, self.shell.open_phones, other_homes
        )
        self.hud.refresh(None)

    def update(self) -> None:
        if self._shown != self._invitation():
            self.layout()
        if self.hud:
            self.hud.refresh(None)
        if self._view.scene:
            self._view.scene.moods = dict.fromkeys(self.shell.controllers.awaited, "sleeping")

    def close(self) -> None:
        if self.hud:
            self.hud.destroy()
        self.hud = None

    def _invitation(self) -> Invitation:
        owner, players, awake = self._owner, self._players, self._players.awake
        has_room = len(owner.party.people) < MOST_PLAYERS
        waking = [keys for keys in players.free_key_sets if players.sleeper_for(keys)]
        free = waking or (players.free_key_sets if has_room else [])
        label: str = N_("Party Cup")
        if not owner.home.is_host:
            label = N_("Menu")
        elif owner.party.cup or owner.planned:
            label = N_("Go on") if owner.party.cup else NC_("start the match", "Play")
        return Invitation(
            self.shell.phone_url(),
            tuple((keys.number, awake[keys].side) for keys in KEY_SETS if keys in awake),
            free[0].number if free else 0,
            has_room,
            label,
            self._hint(),
            frozenset(device.kind for device in awake),
        )

    def _hint(self) -> str:
        owner, players = self._owner, self._players
        if sleeper := players.asked_to_press or next(iter(players.unclaimed), None):
            return wake_up_call(self.ui, sleeper.name, sleeper.device)
        if owner.party.lineup:
            return N_("You play from the next match")
        if not players.awake:
            return N_("Everyone gets a buddy!")
        return HINT if owner.home.is_host else N_("The host starts the games")

    def _stomp(self, seat: int, changes: str) -> None:
        player = self._owner.party.player(self._entered[seat - 1])
        if not (player and (device := self._players.device_of(player))):
            return
        if changes == "name" and device.kind == "Keys":  # who has a keyboard to type on
            self._owner.menus.ask_name(player)
            return
        self.ui.tell(wardrobe.change(self._players, player, changes, role_of(device)))
        if changes == "boost" and (boosted := self._owner.party.player(player.id)):
            self.ui.notify(_boost_words(boosted.name, boosted.boost))


def _boost_words(name: str, boost: int) -> str:
    return (
        N_("{name} has no boost", name=name),
        N_("{name} has a boost, to help them win", name=name),
        N_("{name} has a big boost, to help them win", name=name),
    )[boost]
