"""A lane is one home's commands, tick by tick. A run is the part of a lane that one packet carries.

Guests talk only to the host, which passes each lane on as it comes. Its bots have a lane of their own, since
they cannot wait out an input delay as people can.
"""

from collections import defaultdict
from collections.abc import Sequence

from blockbuddies.core.commands import Command
from blockbuddies.core.controls import LEAN, is_lean
from blockbuddies.core.game import HUMAN
from blockbuddies.core.setup import Setup
from blockbuddies.net.messages import BOTS, HOST, MOST_COMMANDS, Pressed, Run

MOST_A_TICK = MOST_COMMANDS // 2  # in one lane; more wait for the next
LONGEST_RUN = 120  # ticks, and also how far past the present a guest's lane may reach

Commands = tuple[Command, ...]


class Lanes:
    def __init__(self, setup: Setup, owners: Sequence[int], home: int) -> None:
        """`owners` has the home of each seat."""
        self._home, self._pointed = home, setup.game.controls.with_coordinates
        self._actions = sorted(setup.game.actions)
        self._numbers = {action: number for number, action in enumerate(self._actions)}
        self.seats: dict[int, set[int]] = {}  # for which each lane may speak
        for seat, (owner, kind) in enumerate(zip(owners, setup.seats, strict=True), start=1):
            if kind == HUMAN:
                self.seats.setdefault(owner, set()).add(seat)
        self.seats = dict(sorted(self.seats.items())) | {BOTS: set(range(1, len(owners) + 1))}
        self._ticks: dict[int, list[Commands]] = {lane: [] for lane in self.seats}
        self._waiting: defaultdict[int, list[Command]] = defaultdict(list)
        self.closed: set[int] = set()  # the lanes of silent homes, which the host now fills

    @property
    def known(self) -> int:
        """How many ticks every lane has."""
        return min(map(len, self._ticks.values()))

    @property
    def lengths(self) -> tuple[int, int, int, int, int]:
        a, b, c, d, e = (len(self._ticks.get(lane, ())) for lane in range(BOTS + 1))
        return a, b, c, d, e

    def at(self, tick: int) -> list[Command]:
        """All commands of a tick. A lane that has not come yet is guessed to have none."""
        return [command for ticks in self._ticks.values() if tick < len(ticks) for command in ticks[tick]]

    def put(self, lane: int, commands: Sequence[Command]) -> None:
        """Queues commands for the next tick that `fill` adds to one of this home's own lanes."""
        self._waiting[lane] += commands

    def fill(self, lane: int, length: int) -> None:
        ticks, waiting = self._ticks.get(lane), self._waiting[lane]
        while ticks is not None and len(ticks) < length:
            ticks.append(tuple(waiting[:MOST_A_TICK]))
            del waiting[:MOST_A_TICK]

    def runs_for(self, peer: int, have: Sequence[int]) -> tuple[Run, ...]:
        """The ticks that a peer lacks. Its shortest lane goes first, so that it can always advance."""
        wanted = [lane for lane in self._ticks if lane != peer] if self._home == HOST else [self._home]
        runs, room = [], MOST_COMMANDS
        for lane in sorted(self._ticks.keys() & wanted, key=have.__getitem__):
            pressed: list[Pressed] = []
            start, length = have[lane], 0
            for commands in self._ticks[lane][start : start + LONGEST_RUN]:
                if len(commands) > room:
                    break
                pressed += (
                    Pressed(length, each.seat, self._numbers[each.action], each.at) for each in commands
                )
                room, length = room - len(commands), length + 1
            if length:
                runs.append(Run(lane, start, length, tuple(pressed)))
        return tuple(runs)

    def take(self, peer: int, run: Run, now: int) -> int | None:
        """Adds a run to its lane, unless it breaks a rule. Returns the first new tick with a command."""
        ticks = self._ticks.get(run.lane)
        if self._home == HOST:
            allowed = (
                run.lane == peer and peer not in self.closed and run.start + run.length <= now + LONGEST_RUN
            )
        else:
            allowed = run.lane != self._home and run.start <= now + 10 * LONGEST_RUN
        if ticks is None or not allowed or run.length > LONGEST_RUN or run.start > len(ticks):
            return None
        if run.start + run.length <= len(ticks):
            return None
        new: list[list[Command]] = [[] for _ in range(run.length)]
        for each in run.commands:
            if (
                each.offset >= run.length
                or each.seat not in self.seats[run.lane]
                or each.action >= len(self._actions)
            ):
                return None
            action = self._actions[each.action]
            if (action in self._pointed) != (each.at is not None) or len(new[each.offset]) == MOST_A_TICK:
                return None
            if action == LEAN and each.at and not is_lean(each.at):
                return None
            new[each.offset].append(Command(each.seat, action, each.at))
        had = len(ticks)
        ticks += map(tuple, new[had - run.start :])
        return next((tick for tick in range(had, len(ticks)) if ticks[tick]), None)
