"""What the host's home and a guest's have in common. Screens and bots use only this, so they serve both."""

from collections import Counter

from msgspec import Struct

from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.party.actions import Action, Role
from blockbuddies.party.lineups import setup_of
from blockbuddies.party.state import Lineup, Party, Playing
from blockbuddies.session import Live


class Home:
    def __init__(self, id: str, party: Party, games: Library) -> None:
        self.id, self.party, self.games = id, party, games
        self._bot_ticks: Counter[int] = Counter()  # by seat, of the present match
        self._watched_ticks = 0

    @property
    def is_host(self) -> bool:
        return self.id == self.party.host

    def act(self, action: Action, role: Role = Role.PROGRAM) -> str:
        """Take an action at the party. Returns the reason if it is refused, and otherwise an empty string."""
        raise NotImplementedError

    def update(self, now: float) -> None:
        """Take in what other homes have sent. Called early in each frame."""

    def flush(self) -> None:
        """Send what this frame has done. Called late in each frame."""

    def close(self) -> None:
        """Say goodbye to any other homes."""

    def setup_of(self, lineup: Lineup) -> Setup:
        return setup_of(lineup, self._rules_of(lineup), self.games)

    def start_match(self, lineup: Lineup) -> Live:
        """This home's session of a match. The caller steps it, shows it to `watch` and closes it."""
        self._bot_ticks, self._watched_ticks = Counter(), 0
        setup = self.setup_of(lineup)
        if not lineup.homes:
            return Live(setup)
        from blockbuddies.net.online import Online  # a party at home has no need of the network

        owners = [lineup.homes.get(player.home, 0) for player in lineup.seats]
        owners += [0] * (len(setup.seats) - len(owners))  # a campaign's free seats are the host's
        return Online(setup, owners, lineup.homes.get(self.id, 0), lineup.number)

    def give_up(self, lineup: Lineup) -> None:
        """The match's game has failed here, and nobody is to wait for it."""
        raise NotImplementedError

    def watch(self, session: Live) -> None:
        """Have bots play for those who are not there, and count for how long they do."""
        if not isinstance(phase := self.party.phase, Playing):
            return
        passed, self._watched_ticks = session.confirmed.ticks - self._watched_ticks, session.confirmed.ticks
        for seat, seated in enumerate(phase.lineup.seats, start=1):
            player = self.party.player(seated.id)
            presence = player.presence if player else "excused"
            # A match at home waits for someone who is away. One between homes cannot.
            missing = presence == "excused" or (presence == "away" and session.unstoppable)
            if missing and seated.is_person:
                session.stand_in(seat)
            replaced = seated.is_person and (missing or seat in session.played_by_bots)
            if replaced and seat not in session.setup.declaration.knockout.out(session.confirmed):
                self._bot_ticks[seat] += passed

    def absent_seats(self) -> tuple[int, ...]:
        """The people's seats that a bot has played for more than a quarter of the match."""
        return tuple(
            seat for seat, ticks in sorted(self._bot_ticks.items()) if 4 * ticks > self._watched_ticks
        )

    def _rules_of(self, lineup: Lineup) -> Struct:
        raise NotImplementedError
