"""A match between homes: this home's presses act almost at once, and the others' are guessed until they come.

There are two matches. The confirmed one runs only the ticks for which every lane has come, and all that is
kept comes from it. The one that is shown runs ahead, and after a wrong guess starts again from the other.
"""

from collections import defaultdict
from collections.abc import Sequence

from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event
from blockbuddies.core.game import HUMAN
from blockbuddies.core.match import Match
from blockbuddies.core.setup import Setup
from blockbuddies.net.lanes import Lanes
from blockbuddies.net.messages import BOTS, HOST, Play
from blockbuddies.session import Live, Playback
from blockbuddies.storage.replays import Replay

INPUT_DELAY = 2  # ticks
MOST_GUESSED = 16  # twice GGPO's, since one guest hears another by way of the host
CHECK_TICKS = 120  # between checksums
CHECKS_KEPT = 16
EVEN_OUT_TICKS = 40
MOST_CAUGHT_UP = 3  # extra ticks in one, for a home that has fallen behind


class Online(Live):
    unstoppable = True

    def __init__(self, setup: Setup, owners: Sequence[int], home: int, number: int) -> None:
        """`owners` has the home of each seat, and `number` tells this match from the room's others."""
        super().__init__(setup)
        self.home, self.number, self.lanes = home, number, Lanes(setup, owners, home)
        self._confirmed_session = Live(setup)
        self.feats = self._confirmed_session.feats
        self.dramatic_feats = self._confirmed_session.dramatic_feats
        if home != HOST:
            self._bots.clear()
        self.lanes.fill(home, INPUT_DELAY)
        self.now = 0  # the match's own count stops at an end, which may be a wrong guess
        self.stalled_ticks = 0
        self.differs_at: int | None = None
        self.halted = False
        self._guessed_wrong = False
        self._shown: list[Event] = []  # the events of ticks that a rollback may run again
        self._shown_early: list[Event] = []  # those that a rollback has undone, and that may yet happen
        self._checksums: dict[int, int] = {}
        self._their_checksums: dict[int, tuple[int, int]] = {}  # this and the next two are by peer
        self._they_have: defaultdict[int, Sequence[int]] = defaultdict(lambda: [0] * (BOTS + 1))
        self._their_tick: defaultdict[int, int] = defaultdict(int)
        self._skew = 0.0  # ticks by which a guest is ahead of the host

    @property
    def confirmed(self) -> Match:
        return self._confirmed_session.match

    @property
    def pace(self) -> float:
        return 1 - min(max(self._skew / EVEN_OUT_TICKS, -0.1), 0.1)

    def step(self, pressed: Sequence[Command] = ()) -> list[Event]:
        if self.finished or self.halted:
            return []
        own = self.lanes.seats.get(self.home, set())
        for command in pressed:
            if command.seat in own:
                self.lanes.put(self.home, [*self._take_back(command), command])
        events = self._correct()
        # Until all have begun there is nothing to guess from, and waiting for that is no stall.
        begun = self.lanes.known > INPUT_DELAY or self.now <= INPUT_DELAY
        if not begun or self.now - self.lanes.known >= MOST_GUESSED:
            self.stalled_ticks += begun
            return events
        behind = self._their_tick[HOST] - self.now - MOST_GUESSED // 2 if self.home != HOST else 0
        guesses_left = MOST_GUESSED - 1 - (self.now - self.lanes.known)
        for _ in range(1 + min(max(behind, 0), MOST_CAUGHT_UP, guesses_left)):
            self._fill_lanes()
            events += self._run(self.now)
            self.now += 1
        return events + self._correct()

    def stand_in(self, seat: int, skill: str = "easy") -> None:
        """A home puts bots only in its own seats."""
        if seat in self.lanes.seats.get(self.home, ()):
            super().stand_in(seat, skill)

    @property
    def played_by_bots(self) -> set[int]:
        silent = {seat for home in self.lanes.closed for seat in self.lanes.seats[home]}
        return super().played_by_bots | silent

    def take_over(self, home: int) -> None:
        """The host's bots play for a home that has gone silent, from where its lane ends."""
        if home in self.lanes.seats and home not in self.lanes.closed:
            self.lanes.closed.add(home)
            for seat in sorted(self.lanes.seats[home]):
                self.lanes.put(BOTS, self._letting_go(seat))
                if self.setup.declaration.stand_ins:
                    self._bots[seat] = self._bot(seat, "normal")
            self.lanes.fill(home, self.now + 1)

    def play_for(self, peer: int) -> Play:
        lead = min(max(self.now - self._their_tick[peer], -1000), 1000)
        runs = self.lanes.runs_for(peer, self._they_have[peer])
        latest = max(self._checksums.items(), default=None)
        return Play(self.number, self.now, lead, self.lanes.lengths, runs, latest)

    def receive(self, peer: int, play: Play) -> None:
        if play.match != self.number or self.halted:
            return
        self._they_have[peer] = list(map(max, self._they_have[peer], play.have))
        if play.tick > self._their_tick[peer]:
            self._their_tick[peer] = play.tick
            if self.home != HOST:  # each side's lead has the delay in it, so half their difference has none
                self._skew += ((self.now - play.tick - play.lead) / 2 - self._skew) / 10
        for run in play.runs:
            first = self.lanes.take(peer, run, self.now)
            self._guessed_wrong |= first is not None and first < self.now
        if play.checksum and peer not in self.lanes.closed:
            self._their_checksums[peer] = max(play.checksum, self._their_checksums.get(peer, (0, 0)))
            self._compare()

    def delivered_to(self, peer: int) -> bool:
        """Whether a peer has all that it needs to finish, and has said how it ended there."""
        return self._their_checksums.get(peer, (0, 0))[0] >= self.confirmed.ticks

    def replay(self) -> Replay:
        return self._confirmed_session.replay()

    def flashback(self, tick: int, before: int, after: int) -> Playback:
        return self._confirmed_session.flashback(tick, before, after)

    def close(self) -> None:
        self.halted = True
        self._confirmed_session.close()
        super().close()

    def _fill_lanes(self) -> None:
        if not self.match.over:
            for seat, bot in (*self._bots.items(), *self.stand_ins.items()):
                own_person = self.setup.seats[seat - 1] == HUMAN and self.home != HOST
                self.lanes.put(self.home if own_person else BOTS, bot.think(self.match))
        self.lanes.fill(self.home, self.now + 1 + INPUT_DELAY)
        if self.home == HOST:
            for lane in (BOTS, *self.lanes.closed):
                self.lanes.fill(lane, self.now + 1)

    def _correct(self) -> list[Event]:
        """Confirms the ticks that have come, and rolls back after a wrong guess. Returns missed events."""
        confirmed, settled, events = self.confirmed, list[Event](), list[Event]()
        while confirmed.ticks < min(self.lanes.known, self.now) and not confirmed.over:
            settled += self._confirm()
        if self._guessed_wrong:
            self._guessed_wrong, self.corrections = False, self.corrections + 1
            self._shown_early += (event.identity() for event in self._shown)
            self._shown = []
            events += self._not_yet_shown(settled)
            self.match.restore(confirmed.snapshot(), use_up=True)
            for tick in range(confirmed.ticks, self.now):
                events += self._run(tick)
        self._shown = [event for event in self._shown if event.tick >= confirmed.ticks]
        self._shown_early = [event for event in self._shown_early if event.tick > self.now - 2 * MOST_GUESSED]
        return events

    def _run(self, tick: int) -> list[Event]:
        """Runs one tick of the match that is shown."""
        events = self.match.step(self.lanes.at(tick))
        self._shown += events
        return self._not_yet_shown(events)

    def _not_yet_shown(self, events: Sequence[Event]) -> list[Event]:
        """Leaves out events that a rollback has only moved in time or place, so that each shows once."""
        fresh = []
        for event in events:
            if self._shown_early and (identity := event.identity()) in self._shown_early:
                self._shown_early.remove(identity)
            else:
                fresh.append(event)
        return fresh

    def _confirm(self) -> list[Event]:
        confirmed = self.confirmed
        events = self._confirmed_session.play(self.lanes.at(confirmed.ticks))
        if confirmed.ticks % CHECK_TICKS == 0 or confirmed.over:
            self._checksums = dict(
                [*self._checksums.items(), (confirmed.ticks, confirmed.checksum())][-CHECKS_KEPT:]
            )
            self._compare()
        return events

    def _compare(self) -> None:
        for tick, theirs in self._their_checksums.values():
            if self._checksums.get(tick, theirs) != theirs and self.differs_at is None:
                self.differs_at = tick
