"""The party's Invite and Join: opening a room or calling one, and letting other homes in."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from blockbuddies.controls import wardrobe
from blockbuddies.core.errors import UserError, as_sentence
from blockbuddies.core.game import HUMAN, SKILLS
from blockbuddies.core.language import N_, counted, joined
from blockbuddies.core.setup import Setup
from blockbuddies.core.words import listed
from blockbuddies.home.visitor import Visitor
from blockbuddies.net.host import Peer
from blockbuddies.net.invite import EVERY_ADAPTER, USUAL_PORT, Address, Invite
from blockbuddies.net.messages import HOST
from blockbuddies.net.rooms import invites_to, join_room, open_room
from blockbuddies.party.actions import Role, ShelveCup
from blockbuddies.party.state import Playing
from blockbuddies.ui.button import Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.party.corner import Line, delay_line
from blockbuddies.ui.party.invites import CodeCard, InviteCard
from blockbuddies.ui.party.news_card import NewsCard
from blockbuddies.ui.screen import Screen

if TYPE_CHECKING:
    from blockbuddies.app.party.screen import PartyScreen

HOW = N_("In the other home, open Party, choose Join in its menu, and type this.")
DIRECT_REACH = N_("Its address must be on a network or VPN that both homes share.")
ISLANDS_APART = N_("Each home has its own island, where the others only stroll. You meet in the matches.")
KNOCKING = N_("Another home is waiting to join after this match.")


class OtherHomes:
    def __init__(self, owner: PartyScreen) -> None:
        self._owner, self._ui, self._own = owner, owner.ui, owner.own
        self.invite: Invite | None = None  # while hosting
        self.visitor: Visitor | None = None  # from calling a host until the visit is over
        self._typed = ""
        self._question: tuple[Peer, Sequence[str], Confirm] | None = None
        self._knocking: list[Peer] = []

    @property
    def active(self) -> bool:
        """Whether any other home is at the same party."""
        return bool(self._owner.party.homes)

    def update(self, now: float) -> None:
        self._own.update(now)
        self._ask_about_callers()
        if visitor := self.visitor:
            self._follow(visitor, now)

    def flush(self) -> None:
        (self.visitor or self._own).flush()

    def close(self) -> None:
        (self.visitor or self._own).close()

    def delays(self) -> list[Line]:
        party, room = self._owner.party, self.visitor.room if self.visitor else self._own.room
        if not (room and party.homes):
            return []
        ids = {number: id for id, number in party.homes.items()} | {HOST: party.host}
        return [
            delay_line(
                [each.name for each in party.people if each.home == ids[delay.home]],
                delay,
                delay.home == HOST,
            )
            for delay in room.delays
            if delay.home in ids
        ]

    def host_as_asked(self, direct: Address | None, planned: Setup | None, seats: Sequence[str]) -> None:
        """Hosts as the command line asks. If that has `planned` a match, the menu offers it."""
        owner = self._owner
        if planned:
            owner.planned = planned
            owner.home.act(ShelveCup())
            for kind in seats:
                if kind == HUMAN and owner.players.free_key_sets:
                    owner.players.claim(owner.players.free_key_sets[0])
                elif kind in SKILLS:
                    wardrobe.add_bot(owner.players, Role.PROGRAM, kind)
        self.host(direct)
        print(self.invite, flush=True)

    def visit_as_asked(self, invite: Invite, people: int) -> None:
        self._owner.home.act(ShelveCup())
        for keys in self._owner.players.free_key_sets[:people]:
            self._owner.players.claim(keys)
        self.visit(invite)

    def show_ways(self) -> None:
        if self.invite:
            self.show_invite()
            return
        self._show_news(
            N_("Other homes"),
            N_("Play with friends far away. One home invites, and the others join with its code."),
            ("invite", N_("Invite"), self.show_invite),
            ("join", N_("Join"), self.ask_for_a_code),
        )

    def show_invite(self) -> None:
        if not (self.invite and self._own.room):
            self._host_or_say_why_not(None)
            return
        room_code: Choice = ("room_code", N_("Use a room code"), partial(self._host_or_say_why_not, None))
        other_way = [room_code if self.invite.address else self._direct_invite()]
        done = ("done", N_("Done"), self._owner.back_to_the_scene)
        stop = ("stop", N_("Stop inviting"), self.ask_to_disconnect)
        choices = [done, *([] if self._own.room.guests else other_way), stop]
        self._show(InviteCard(self._ui, self._invites, self._status, choices))

    def host(self, direct: Address | None) -> None:
        self.disconnect()
        self._own.room, self.invite = open_room(self._ui.settings.current, direct)
        self.show_invite()

    def ask_for_a_code(self) -> None:
        self._show(CodeCard(self._ui, self._typed, self._try_code, self._owner.back_to_the_scene))

    def visit(self, invite: Invite) -> None:
        self.disconnect()
        self._typed, room = str(invite), join_room(self._ui.settings.current, invite)
        self.visitor = Visitor(room, self._owner.identity, self._ui.games)

        def step() -> str:
            if room.answered:
                return N_("Waiting for the host to let you in...")
            return N_("Calling the host...") if room.transport.ready else N_("Looking for the host...")

        self._show(NewsCard(self._ui, N_("Joining"), step, [("cancel", N_("Cancel"), self.disconnect)]))

    def ask_to_disconnect(self) -> None:
        disconnect = self._ui.not_by_phone(self.disconnect)
        if not self.active:
            disconnect()
            return
        question, verb = (
            (N_("Send the other homes away?"), N_("Send away"))
            if self.invite
            else (N_("Leave this party?"), N_("Leave"))
        )
        back = self._ui.screens.way_back()
        self._ui.screens.push(Confirm(self._ui, question, verb, disconnect, back, keep=N_("Stay")))

    def disconnect(self) -> None:
        """Stops hosting or visiting, and goes back to this home's own party, which is as it was left."""
        if visitor := self.visitor:
            visitor.close()
        if self._owner.home is not self._own:
            self._owner.players.move_to(self._own)
        self._own.send_guests_away()
        self.invite = self.visitor = None
        self._owner.refresh()
        self._owner.back_to_the_scene()

    def _follow(self, visitor: Visitor, now: float) -> None:
        visitor.names = [player.own_buddy.name for player in self._owner.players.awake.values()]
        visitor.update(now)
        if why := visitor.room.ended:
            self.disconnect()
            if visitor.is_in:
                self._show_news(N_("The visit is over"), why, ("join", N_("Join again"), self.ask_for_a_code))
            else:
                self._show_news(
                    N_("Could not join"),
                    why,
                    ("join", N_("Try again"), self.ask_for_a_code),
                    code=self._typed,
                )
        elif visitor.is_in and self._owner.home is not visitor:
            self._owner.players.move_to(visitor)
            self._ui.notify(ISLANDS_APART)

    def _ask_about_callers(self) -> None:
        """Asks whether to let each calling home in: one at a time, and never in the middle of a match."""
        screens, room = self._ui.screens, self._own.room
        callers, playing = room.callers if room else [], isinstance(self._own.party.phase, Playing)
        if playing and set(callers) - set(self._knocking):
            self._ui.notify_while(KNOCKING, lambda: bool(self._knocking) and not self._question)
        self._knocking = callers
        if self._question:
            peer, names, card = self._question
            if card is screens.top and (peer not in callers or peer.names != names):
                screens.close_top()
            if card in screens:
                return
        self._question = None
        if not (room and callers) or playing or screens[-1].takes_text:
            return
        peer, back = callers[0], screens.way_back()
        if not self._own.has_room_for(peer):
            room.dismiss(peer, "full")
            self._ui.notify(N_("Another home asked to join, but there is no room."))
            return

        def answer(yes: bool) -> None:
            back()
            if peer in room.callers and yes and room.has_room(peer):
                self._own.admit(peer)
                self._ui.notify(ISLANDS_APART)
            elif peer in room.callers:
                room.dismiss(peer, "refused")

        question = (
            N_("Let {names} join?", names=listed(peer.names)) if peer.names else N_("Let another home join?")
        )
        let_in = self._ui.not_by_phone(partial(answer, True))
        card = Confirm(
            self._ui, question, N_("Let in"), let_in, partial(answer, False), N_("Refuse"), safe=True
        )
        self._question = peer, peer.names, card
        screens.push(card)
        screens.presses.close(after_play=True)

    def _invites(self) -> list[str]:
        room = self._own.room
        return list(map(str, invites_to(room, self.invite))) if room and self.invite else []

    def _status(self) -> str:
        if not (self.invite and (room := self._own.room)):
            return ""
        if room.transport.failure or not room.transport.ready:
            return room.transport.failure or N_("Opening the mailbox...")
        homes = len(room.guests)
        company = counted("{count} other home joined.", "{count} other homes joined.", homes) if homes else ""
        return joined(" ", (HOW, DIRECT_REACH if self.invite.address else "", company))

    def _direct_invite(self) -> Choice:
        return (
            "direct",
            N_("Use a direct invite"),
            partial(self._host_or_say_why_not, (EVERY_ADAPTER, USUAL_PORT)),
        )

    def _host_or_say_why_not(self, direct: Address | None) -> None:
        try:
            self._ui.not_by_phone(partial(self.host, direct))()
        except UserError as error:
            self._show_news(N_("Could not invite"), str(error), *([] if direct else [self._direct_invite()]))

    def _try_code(self, typed: str) -> None:
        self._typed = typed
        try:
            self._ui.not_by_phone(partial(self.visit, Invite.typed(typed)))()
        except UserError as error:
            again = ("join", N_("Try again"), self.ask_for_a_code)
            self._show_news(N_("Could not join"), as_sentence(str(error)), again, code=typed)

    def _show_news(self, title: str, words: str, *choices: Choice, code: str = "") -> None:
        self._show(
            NewsCard(
                self._ui, title, words, [*choices, ("back", N_("Back"), self._owner.back_to_the_scene)], code
            )
        )

    def _show(self, card: Screen) -> None:
        self._owner.back_to_the_scene()
        self._ui.screens.push(card)
