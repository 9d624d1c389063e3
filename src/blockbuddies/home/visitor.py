"""A home at another's party. It asks the host for each action, and shows the state that it is sent."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, cast

import msgspec
from msgspec import Struct

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.core.library import Library
from blockbuddies.home.base import Home
from blockbuddies.net import advice, messages
from blockbuddies.net.guest import GuestRoom
from blockbuddies.net.online import Online
from blockbuddies.party.actions import Action, Actor, GuestAction, Role
from blockbuddies.party.advance import foresee
from blockbuddies.party.lineups import setup_of
from blockbuddies.party.refusals import RefusedError
from blockbuddies.party.state import Lineup, Party, is_consistent
from blockbuddies.session import Live
from blockbuddies.storage.identity import Identity
from blockbuddies.storage.rules import rules_for


class Visitor(Home):
    def __init__(
        self, room: GuestRoom, identity: Identity, games: Library, names: Sequence[str] = ()
    ) -> None:
        """`names` are those of the players who ask to be let in. They may change until it is."""
        super().__init__(identity.id, Party(host="", seed=0), games)
        self.room, self.names, self._identity = room, names, identity
        self._requests: list[messages.Request] = []  # that the host has yet to answer
        self._requested = 0
        self._sent_rules = messages.Rules(0, b"")
        self._rules: tuple[tuple[int, str, str], Struct] | None = None

    @property
    def is_in(self) -> bool:
        return bool(self.party.host)

    def update(self, now: float) -> None:
        for message in self.room.update(now):
            if isinstance(message, messages.Rules):
                self._sent_rules = message
            elif isinstance(message, messages.State) and self._can_show(message):
                self._take(message)
        if not self.is_in:
            self.room.knock(self._identity, self.names)

    def flush(self) -> None:
        self.room.flush()

    def close(self) -> None:
        self.room.close()

    def start_match(self, lineup: Lineup) -> Live:
        self.room.session = cast(Online, super().start_match(lineup))
        return self.room.session

    def give_up(self, lineup: Lineup) -> None:
        self.room.channel.send(messages.Halt(lineup.number))

    def act(self, action: Action, role: Role = Role.PROGRAM) -> str:
        """Show the action's likely effect at once, and ask the host for it."""
        try:
            self.party = foresee(self.party, action, Actor(Role.GUEST, self.id))
        except RefusedError as refusal:
            return str(refusal)
        self._requested += 1
        self._requests.append(messages.Request(self._requested, cast(GuestAction, action)))
        self.room.channel.send(self._requests[-1])
        return ""

    def _rules_of(self, lineup: Lineup) -> Struct:
        """The rules that the host sent, checked as a replay's are."""
        key = (lineup.number, lineup.game, lineup.mode)
        if not self._rules or self._rules[0] != key:
            try:
                chosen = msgspec.json.decode(self._sent_rules.data, type=dict[str, Any])
            except (msgspec.DecodeError, RecursionError) as error:
                raise UserError(N_("it is damaged: {detail}", detail=str(error))) from error
            self._rules = key, rules_for(self.games.named(lineup.game), lineup.mode, chosen)
        return self._rules[1]

    def _can_show(self, state: messages.State) -> bool:
        """If its match cannot be played here, the visit ends."""
        party, lineup = state.party, state.party.lineup
        if not is_consistent(party) or state.home not in party.homes or state.home == party.host:
            return False
        try:
            if lineup and setup_of(lineup, self._rules_of(lineup), self.games).game.controls.shared:
                raise UserError(N_("it cannot be played between homes"))
        except UserError as error:
            self.room.ended = advice.unplayable(cause=error.cause)
            return False
        return True

    def _take(self, state: messages.State) -> None:
        """Requests that are still on their way are foreseen again, on top of the new state."""
        self.id, self.party, self.room.home = state.home, state.party, state.party.homes[state.home]
        self._requests = [request for request in self._requests if request.number > state.answered]
        for request in self._requests:
            with suppress(RefusedError):
                self.party = foresee(self.party, request.action, Actor(Role.GUEST, self.id))
        lineup = self.party.lineup
        if self.room.session and lineup and self.id in lineup.dropped:
            self.room.session.halted = True
