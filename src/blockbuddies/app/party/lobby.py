"""The party's island: a live match whose seats follow the guests."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from blockbuddies.app.match_flow import MatchFlow
from blockbuddies.app.presentation import Presentation
from blockbuddies.app.shell import Shell
from blockbuddies.catalog import GAMES
from blockbuddies.controls.guests import KEY_SETS, Guest, Guests
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.core.game import DEFAULT_MODE, HUMAN
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.island.lobby import ENTER, EXIT, LOBBY, Rules
from blockbuddies.ui.button import Action
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.party.lobby import HINT, Invitation, LobbyView, lobby_hud
from blockbuddies.ui.view import Phase

PRESENTATION = Presentation(LobbyView)


class LobbyFlow(MatchFlow):
    for_real = False

    def __init__(
        self, shell: Shell, guests: Guests, start_label: str, open_menu: Action, other_homes: Action | None
    ) -> None:
        super().__init__(shell, Setup(LOBBY, DEFAULT_MODE, (), 0, Rules()), Phase.PLAYING)
        self._guests, self._start_label, self._open_menu = guests, start_label, open_menu
        self._other_homes = other_homes
        self._view = cast(LobbyView, self.screen.runner.view)
        makers = ((game, mode) for game in GAMES.values() for mode in game.modes.values() if mode.door)
        self._view.exhibits = [
            each for game, mode in makers for each in game.presentation(mode.id).exhibits()
        ]
        self._view.on_stomp = self._stomp
        self._entered: list[Guest] = []
        self._version = -1
        self._shown: Invitation | None = None
        self.hud: Hud | None = None
        self.hint = ""  # in the place of the usual one

    def move(self, move: Move, by: Source) -> bool:
        return move in (Move.START, Move.ACCEPT) and self.open_menu()

    def open_menu(self) -> bool:
        self._open_menu()
        return True

    def quit(self) -> None:
        self.ui.screens[0].quit()

    def reset(self) -> None:
        self.screen.pause()

    def layout(self) -> None:
        self.close()
        self._shown = self._invitation()
        self.hud = lobby_hud(
            self.ui,
            self.screen.stage,
            self._shown,
            self.screen.pause,
            self.shell.open_phones,
            self._other_homes,
        )
        self.hud.refresh(None)

    def update(self) -> None:
        if self._version != self._guests.version:
            self._follow_guests()
        if self._shown != self._invitation():
            self.layout()
        if self.hud:
            self.hud.refresh(None)
        if self._view.scene:
            asleep = (*self._guests.party.awaited, *self._guests.unclaimed)
            self._view.scene.moods = dict.fromkeys(asleep, "sleeping")

    def close(self) -> None:
        if self.hud:
            self.hud.destroy()
        self.hud = None

    def _invitation(self) -> Invitation:
        guests = self._guests
        free = guests.free_key_sets if guests.has_room or guests.unclaimed else []
        used = tuple(
            (keys.number, guests.all[n - 1].side) for keys in KEY_SETS for n in guests.party.players_of(keys)
        )
        hint: str = HINT if guests.all else N_("Everyone gets a buddy!")
        if guests.unclaimed:
            hint = N_("Press a button to wake your buddy up")
        hint = self.hint or hint
        return Invitation(
            self.shell.phone_url(),
            used,
            free[0].number if free else 0,
            guests.has_room,
            self._start_label,
            hint,
        )

    def _stomp(self, seat: int, changes: str) -> None:
        guest = self._entered[seat - 1]
        if guest.kind == HUMAN and guest in self._guests.all and seat not in self.session.stand_ins:
            self._guests.change(self._guests.all.index(guest) + 1, changes)
            if changes == "boost":
                self.ui.notify(_boost_words(guest.name, guest.side.boost))

    def _follow_guests(self) -> None:
        """It takes a tick of its own, since the island may be standing still under a menu."""
        guests, session, self._version = self._guests.all, self.session, self._guests.version
        gone = [seat for seat, guest in enumerate(self._entered, start=1) if guest not in guests]
        new = range(len(self._entered) - len(gone) + 1, len(guests) + 1)
        self._entered = list(guests)
        buddies, boosts = tuple(each.buddy for each in guests), tuple(each.side.boost for each in guests)
        session.setup = replace(session.setup, seats=(HUMAN,) * len(guests), boosts=boosts, buddies=buddies)
        if gone or new:
            session.match.step(
                [*(Command(seat, EXIT) for seat in reversed(gone)), *(Command(seat, ENTER) for seat in new)]
            )
            self.ui.speaker.play(Cue("ghost" if gone else "spring"))
            session.stand_ins.clear()
            self.screen.runner.layout()
        for seat, guest in enumerate(guests, start=1):
            if guest.kind != HUMAN or self._guests.is_elsewhere(seat):
                session.stand_in(seat)


def _boost_words(name: str, boost: int) -> str:
    return (
        N_("{name} has no boost", name=name),
        N_("{name} has a boost, to help them win", name=name),
        N_("{name} has a big boost, to help them win", name=name),
    )[boost]
