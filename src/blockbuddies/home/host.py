"""The home that runs `advance`. A party at home is just a host with no room open."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.library import Library
from blockbuddies.home.base import Home
from blockbuddies.net import messages
from blockbuddies.party import actions
from blockbuddies.party.actions import Action, Actor, Role
from blockbuddies.party.advance import advance
from blockbuddies.party.refusals import RefusedError
from blockbuddies.party.state import Lineup, Party, Playing
from blockbuddies.session import Live

if TYPE_CHECKING:
    from blockbuddies.net.host import HostRoom, Peer
    from blockbuddies.net.online import Online


class Host(Home):
    def __init__(self, party: Party, games: Library, rules_of: Callable[[Lineup], Struct]) -> None:
        """`rules_of` gives a match's rules, with this home's own arenas."""
        super().__init__(party.host, party, games)
        self.room: HostRoom | None = None
        self._find_rules = rules_of
        self._rules: tuple[int, Struct] | None = None  # with the number of their match
        self._admitted: set[str] = set()  # homes that need not ask again, if they start afresh
        self._here: list[Peer] = []
        self._answered: dict[Peer, int] = {}
        self._told: dict[Peer, tuple[Party, int]] = {}

    def has_room_for(self, peer: Peer) -> bool:
        """A home whose players are at the party already is only coming back for them."""
        people = self.party.people
        fits = len(people) + len(peer.names) <= MOST_PLAYERS or any(each.home == peer.id for each in people)
        return bool(self.room and self.room.has_room(peer) and fits)

    def admit(self, peer: Peer) -> None:
        assert self.room
        if peer.id == self.id:  # a second copy of the game with this one's data folder
            peer.id = peer.public[:8].hex()
        self._admitted.add(peer.id)
        self.room.admit(peer)

    def update(self, now: float) -> None:
        if not (room := self.room):
            return
        said = room.update(now)
        for peer in room.callers:
            if peer.id in self._admitted and room.has_room(peer):
                self.admit(peer)
        self._follow_homes([peer for peer in room.guests if not peer.lost])
        for peer, message in said:
            if peer in self._here:
                self._obey(peer, message)

    def flush(self) -> None:
        if not self.room:
            return
        for peer in self._here:
            # One that is behind skips the states in between.
            if self._told.get(peer) != (self.party, self._answered[peer]) and not peer.channel.backed_up:
                self._tell(peer)
        self.room.flush()

    def close(self) -> None:
        if room := self.room:
            self.room, self._here, self._answered, self._told = None, [], {}, {}
            self._admitted.clear()
            room.close()

    def send_guests_away(self) -> None:
        for home in {*self.party.homes, *self._admitted}:
            self.act(actions.HomeLeft(home))
        self.close()

    def start_match(self, lineup: Lineup) -> Live:
        session = super().start_match(lineup)
        if self.room and lineup.homes:
            self.room.start(cast("Online", session), lineup.homes.keys() - lineup.dropped)
        return session

    def give_up(self, lineup: Lineup) -> None:
        self.act(actions.SkipGame(lineup.game))

    def watch(self, session: Live) -> None:
        """The result is taken as soon as it is decided, so nothing in the celebration can undo it."""
        super().watch(session)
        if not (isinstance(phase := self.party.phase, Playing) and session.decided):
            return
        lineup, match, campaign = phase.lineup, session.confirmed, session.setup.game.campaign
        if not campaign or lineup.level is None:
            scores = tuple(session.setup.declaration.result_of(match))
            self.act(actions.Finish(lineup.number, scores, dict(session.feats), self.absent_seats()))
        elif (level := campaign.leads_to(match)) is not None:
            self.act(actions.PlayLevel(lineup.game, level))
        else:
            self.act(actions.Finish(lineup.number, (len(campaign.stars(match)),) * len(lineup.seats)))

    def act(self, action: Action, role: Role = Role.PROGRAM) -> str:
        return self._advance(action, Actor(role, self.id))

    def _advance(self, action: Action, by: Actor) -> str:
        try:
            self.party = advance(self.party, action, by, self.games)
        except RefusedError as refusal:
            return str(refusal)
        return ""

    def _rules_of(self, lineup: Lineup) -> Struct:
        if not self._rules or self._rules[0] != lineup.number:
            self._rules = lineup.number, self._find_rules(lineup)
        return self._rules[1]

    def _follow_homes(self, here: list[Peer]) -> None:
        for peer in self._here:
            if peer not in here:
                self.act(actions.HomeLeft(peer.id) if peer.left else actions.HomeLost(peer.id))
                self._told.pop(peer, None)
        for peer in here:
            if peer not in self._here:
                self.act(actions.HomeCame(peer.id, peer.home))
        assert self.room
        self._here, self._answered = here, {peer: self._answered.get(peer, 0) for peer in self.room.guests}

    def _obey(self, peer: Peer, message: messages.Message) -> None:
        assert self.room
        match message:
            case messages.Request(number, action):
                self._advance(action, Actor(Role.GUEST, peer.id))
                self._answered[peer] = number
            case messages.Halt(number, None) if self.party.lineup and number == self.party.lineup.number:
                self.room.drop(peer)
                self.act(actions.HomeDropped(peer.id))

    def _tell(self, peer: Peer) -> None:
        lineup, before = self.party.lineup, self._told.get(peer)
        had = before[0].lineup if before else None
        if lineup and not (had and had.number == lineup.number):
            peer.channel.send(messages.Rules(lineup.number, msgspec.json.encode(self._rules_of(lineup))))
        self._told[peer] = self.party, self._answered[peer]
        public = replace(self.party, seed=0, saved_cup=None)
        peer.channel.send(messages.State(public, peer.id, self._answered[peer]))
