"""The party's Invite and Join. Nothing of the network is loaded until one of them is chosen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from blockbuddies.app.party.hosting import Hosting
from blockbuddies.app.party.visiting import Visiting
from blockbuddies.core.errors import UserError, as_sentence
from blockbuddies.core.language import N_, counted, joined
from blockbuddies.net.invite import EVERY_ADAPTER, USUAL_PORT, Address, Invite
from blockbuddies.net.rooms import invites_to
from blockbuddies.ui.button import Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.party.invites import CodeCard, InviteCard
from blockbuddies.ui.party.online import NewsCard
from blockbuddies.ui.screen import Screen

if TYPE_CHECKING:
    from blockbuddies.app.party.flow import PartyScreen

HOW = N_("In the other home, open Party, choose Join in its menu, and type this.")
DIRECT_REACH = N_("Its address must be on a network or VPN that both homes share.")


class OnlineParty:
    def __init__(self, party: PartyScreen) -> None:
        self._party, self._ui = party, party.ui
        self.hosting: Hosting | None = None
        self.visiting: Visiting | None = None
        self._typed = ""

    def update(self) -> None:
        if self.hosting:
            self.hosting.update()
        if visiting := self.visiting:
            visiting.update()
            if why := visiting.room.ended:
                self.part()
                again = (
                    "join",
                    N_("Join again") if visiting.room.home else N_("Try again"),
                    self.ask_for_a_code,
                )
                self._show(
                    N_("The visit is over") if visiting.room.home else N_("Could not join"),
                    why,
                    again,
                    code="" if visiting.room.home else self._typed,
                )

    def show_ways(self) -> None:
        if self.hosting:
            self.show_invite()
            return
        self._show(
            N_("Other homes"),
            N_("Play with friends far away. One home invites, and the others join with its code."),
            ("invite", N_("Invite"), self.show_invite),
            ("join", N_("Join"), self.ask_for_a_code),
        )

    def show_invite(self) -> None:
        if not self.hosting:
            self._host_or_say_why_not(None)
            return
        direct, stop = self.hosting.invite.address, ("stop", N_("Stop inviting"), self.ask_to_part)
        other_way = (
            ("room_code", N_("Use a room code"), partial(self._host_or_say_why_not, None))
            if direct
            else self._direct_invite()
        )
        done = ("done", N_("Done"), self._party.to_island)
        choices = [done, *[other_way] * (not self.hosting.room.guests), stop]
        self._over_the_island(InviteCard(self._ui, self._invites, self._status, choices))

    def host(self, direct: Address | None) -> None:
        self.part()
        self.hosting = Hosting(self._party, direct)
        self.show_invite()

    def ask_for_a_code(self) -> None:
        self._over_the_island(CodeCard(self._ui, self._typed, self._try_code, self._party.to_island))

    def visit(self, invite: Invite) -> None:
        self.part()
        self._typed = str(invite)
        self._party.cup_flow.set_aside()
        visiting = self.visiting = Visiting(self._party, invite)
        self._over_the_island(
            NewsCard(self._ui, N_("Joining"), lambda: visiting.step, [("cancel", N_("Cancel"), self.part)])
        )

    def ask_to_part(self) -> None:
        if self.hosting and not self.hosting.room.guests:
            self.part()
            return
        question, verb = (
            (N_("Send the other homes away?"), N_("Send away"))
            if self.hosting
            else (N_("Leave this party?"), N_("Leave"))
        )
        back = partial(self._ui.screens.pop_to, self._ui.screens[-1])
        self._ui.screens.push(Confirm(self._ui, question, verb, self.part, back, keep=N_("Stay")))

    def part(self) -> None:
        """Back to a party of this home's own."""
        guests, linked = self._party.guests, self.hosting or self.visiting
        if linked:
            self._party.clear()
            self.close()
            for number in reversed(range(1, len(guests.all) + 1)):
                if guests.is_elsewhere(number):
                    guests.remove(number)
            self._party.to_island()

    def close(self) -> None:
        if linked := self.hosting or self.visiting:
            linked.close()
        self.hosting = self.visiting = None

    def _invites(self) -> list[str]:
        return list(map(str, invites_to(self.hosting.room, self.hosting.invite))) if self.hosting else []

    def _status(self) -> str:
        if not self.hosting:
            return ""
        post, homes = self.hosting.room.post, len(self.hosting.room.guests)
        if post.failure or not post.ready:
            return post.failure or N_("Opening the mailbox...")
        reach = DIRECT_REACH if self.hosting.invite.address else ""
        company = counted("{count} other home joined.", "{count} other homes joined.", homes) if homes else ""
        return joined(" ", (HOW, reach, company))

    def _direct_invite(self) -> Choice:
        host = partial(self._host_or_say_why_not, (EVERY_ADAPTER, USUAL_PORT))
        return "direct", N_("Use a direct invite"), host

    def _host_or_say_why_not(self, direct: Address | None) -> None:
        try:
            self.host(direct)
        except UserError as error:
            self._show(N_("Could not invite"), str(error), *[self._direct_invite()] * (not direct))

    def _try_code(self, typed: str) -> None:
        self._typed = typed
        try:
            self.visit(Invite.typed(typed))
        except UserError as error:
            self._show(
                N_("Could not join"),
                as_sentence(str(error)),
                ("join", N_("Try again"), self.ask_for_a_code),
                code=typed,
            )

    def _show(self, title: str, words: str, *choices: Choice, code: str = "") -> None:
        self._over_the_island(
            NewsCard(self._ui, title, words, [*choices, ("back", N_("Back"), self._party.to_island)], code)
        )

    def _over_the_island(self, card: Screen) -> None:
        self._party.to_island()
        card.stage.root.reparent_to(self._ui.stage.root)  # it was made first, so the island would cover it
        self._ui.screens.push(card)
