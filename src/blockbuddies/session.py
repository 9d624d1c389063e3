"""A match together with the sources of its commands."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Self

from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event, RoundStarted
from blockbuddies.core.game import HUMAN
from blockbuddies.core.match import Snapshot
from blockbuddies.core.setup import Setup
from blockbuddies.storage.replays import LONGEST_TICKS, Replay


class Session:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.match = setup.start()

    @property
    def finished(self) -> bool:
        return self.match.over

    @property
    def decided(self) -> bool:
        return self.match.over or self.setup.recipe.decided(self.match)

    def step(self, pressed: Sequence[Command] = ()) -> list[Event]:
        """Run one tick, with what people pressed since the last."""
        raise NotImplementedError

    def run(self, until_tick: float = float("inf")) -> None:
        while not self.finished and self.match.ticks < until_tick:
            self.step()

    def report(self) -> dict[str, object]:
        setup, match = self.setup, self.match
        return {
            "game": setup.game.id,
            "mode": setup.mode,
            "seed": setup.seed,
            "seats": list(setup.seats),
            "over": match.over,
            "ticks": match.ticks,
            **setup.recipe.report(match),
        }

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.match.close()


class Live(Session):
    """People and bots play, and every command is recorded."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._recorded: list[tuple[int, Command]] = []
        self._round_starts: list[Snapshot] = []
        self._bots = {
            seat: setup.recipe.bot(seat, kind, Random(f"{setup.seed} seat {seat}"))
            for seat, kind in enumerate(setup.seats, start=1)
            if kind != HUMAN
        }

    def step(self, pressed: Sequence[Command] = ()) -> list[Event]:
        if self.finished:
            return []
        people = range(1, len(self.setup.seats) + 1)
        commands = [
            command for command in pressed if command.seat in people and command.seat not in self._bots
        ]
        for bot in self._bots.values():
            commands += bot.think(self.match)
        self._recorded += [(self.match.ticks, command) for command in commands]
        events = self.match.step(commands)
        if RoundStarted() in events:
            self._round_starts.append(self.match.snapshot())
        return events

    def replay(self) -> Replay:
        return Replay(self.setup, list(self._recorded), self.match.ticks)

    def flashback(self, tick: int, before: int, after: int) -> "Playback":
        """The ticks round one moment, ready to play again. It reaches back no further than that round."""
        playback = Playback(Replay(self.setup, self._recorded, tick + after))
        if earlier := [start for start in self._round_starts if start.ticks <= tick + 1]:
            playback.match.restore(earlier[-1])
        playback.run(until_tick=tick - before)
        return playback


class Playback(Session):
    """A replay plays, and presses change nothing."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay.setup)
        self._length = LONGEST_TICKS if replay.ticks is None else min(replay.ticks, LONGEST_TICKS)
        self._commands: dict[int, list[Command]] = defaultdict(list)
        for tick, command in replay.commands:
            self._commands[tick].append(command)

    @property
    def finished(self) -> bool:
        return self.match.over or self.match.ticks == self._length

    def step(self, pressed: Sequence[Command] = ()) -> list[Event]:
        return [] if self.finished else self.match.step(self._commands.get(self.match.ticks, ()))
