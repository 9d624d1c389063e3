"""Codes that a party's phones send or ask for. Nothing is kept or given until the computer says so."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Literal

from blockbuddies.app.shell import Shell
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.phone.types import CodeAnswer, SentPiece
from blockbuddies.core.creations import Creation
from blockbuddies.core.errors import UserError, as_sentence
from blockbuddies.core.language import N_
from blockbuddies.party.state import Island, Standings
from blockbuddies.storage import sharing
from blockbuddies.storage.codes import CUT_SHORT, code_of, read_code
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.screen import Screen
from blockbuddies.ui.sharing import CreationPicker, caption

TAKE = "take_code"
# So that no flood of requests holds a party up, there is a pause after each, in seconds.
PAUSE = 0.5
PAUSE_AFTER_NO = 20  # or after a question that went unanswered
PHONES_PAUSE = 60  # in which a phone that was refused is refused again, unasked

REFUSED = N_("The computer said no. Ask again in a minute.")


class PhoneCodes:
    """A phone has one request at a time, and the oldest is asked about first."""

    def __init__(self, shell: Shell, give: Callable[[int, str], None]) -> None:
        self._shell, self._ui, self._give = shell, shell.ui, give
        self.answers: dict[int, CodeAnswer] = {}  # this and the next three are by phone
        self._pieces: dict[int, list[SentPiece]] = {}
        self._requests: dict[int, str | None] = {}  # the code that it has sent, or None if it wants one
        self._refused_until: dict[int, float] = {}
        self._question: tuple[int, Screen] | None = None
        self._paused_until = 0.0

    def add(self, piece: SentPiece) -> None:
        earlier = self._pieces.pop(piece.phone, [])
        pieces = [piece] if piece.number == 1 else [*earlier, piece]
        if (len(pieces), pieces[0].total) != (piece.number, piece.total):
            if piece.phone not in self._requests:
                self._answer(piece.phone, "refused", CUT_SHORT)
        elif piece.number < piece.total:
            self._pieces[piece.phone] = pieces
        else:
            self._request(piece.phone, "".join(each.text for each in pieces))

    def ask_for_one(self, phone: int) -> None:
        self._request(phone, None)

    def forget(self, phone: int) -> None:
        """It has gone, and so has whatever it was sending or waiting for."""
        for table in (self.answers, self._pieces, self._requests):
            table.pop(phone, None)

    def update(self) -> None:
        for phone in [each for each in self._requests if not self._name_of(each)]:
            self.forget(phone)
        screens, players = self._ui.screens, self._shell.players
        if self._question:
            phone, card = self._question
            if phone not in self._requests and card is screens.top:
                screens.close_top()
            if card not in screens:  # the phone has gone, or the party has moved on
                self._question, self._paused_until = None, self._now + PAUSE_AFTER_NO
        elif self._requests and players and self._now >= self._paused_until:
            typing = screens[-1].takes_text or screens[-1].captures_keys
            if isinstance(players.home.party.phase, Island | Standings) and not typing:
                self._paused_until = self._now + PAUSE
                self._ask(*next(iter(self._requests.items())))

    @property
    def _now(self) -> float:
        return self._ui.screens.presses.now

    def _name_of(self, phone: int) -> str:
        """Empty if it has no player."""
        player = self._shell.players.awake.get(Device("Phone", phone)) if self._shell.players else None
        return player.name if player else ""

    def _request(self, phone: int, code: str | None) -> None:
        if phone in self._requests or not self._name_of(phone):
            return
        if self._now < self._refused_until.get(phone, 0):
            self._answer(phone, "refused", REFUSED)
        else:
            self._requests[phone] = code
            self._answer(phone, "waiting", N_("The computer is asked between games. Keep this page open."))

    def _ask(self, phone: int, code: str | None) -> None:
        try:
            card = self._picker(phone) if code is None else self._offer(phone, code)
        except UserError as error:
            self._answer(phone, "refused", error.cause)
            return
        self._question = phone, card
        self._ui.screens.push(card)
        self._ui.screens.presses.close(after_play=True)

    def _offer(self, phone: int, code: str) -> Screen:
        creation = read_code(code, self._ui.games.creation_kinds)
        question = N_("Keep what {name} has sent?", name=self._name_of(phone))
        keep = self._ui.not_by_phone(partial(self._keep, phone, creation))
        no = partial(self._refuse, phone)
        return Confirm(self._ui, question, N_("Keep"), keep, no, N_("Refuse"), caption(creation), safe=True)

    def _picker(self, phone: int) -> Screen:
        self._shell.saves.wait()
        if not (own := sharing.own(self._ui.games)):
            raise UserError(N_("Nothing has been built here yet."))
        title = N_("{name} asks for a code", name=self._name_of(phone))
        return CreationPicker(
            self._ui, title, own, partial(self._hand_over, phone), partial(self._refuse, phone)
        )

    def _keep(self, phone: int, creation: Creation) -> None:
        self._close(PAUSE)
        try:
            creation.keep()
        except UserError as error:
            self._ui.notify(as_sentence(str(error)))
            self._answer(phone, "refused", N_("The computer could not save it."))
        else:
            self._ui.notify(N_("{name} is yours now.", name=creation.thing.name))
            self._answer(phone, "done", N_("The computer has kept {name}.", name=creation.thing.name))

    def _hand_over(self, phone: int, creation: Creation) -> None:
        self._close(PAUSE)
        self._give(phone, code_of(creation))
        self._answer(phone, "done", caption(creation))

    def _refuse(self, phone: int) -> None:
        self._close(PAUSE_AFTER_NO)
        self._refused_until[phone] = self._now + PHONES_PAUSE
        self._answer(phone, "refused", REFUSED)

    def _close(self, pause: float) -> None:
        self._ui.screens.close_top()
        self._question, self._paused_until = None, self._now + pause

    def _answer(self, phone: int, state: Literal["waiting", "done", "refused"], note: str) -> None:
        self.answers[phone] = CodeAnswer(state, note)
        if state != "waiting":
            self._requests.pop(phone, None)
