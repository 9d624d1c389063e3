"""A match together with the sources of its commands."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from typing import Self

from blockbuddies.core.commands import Command
from blockbuddies.core.controls import AT_REST, LEAN
from blockbuddies.core.events import Event, RoundStarted
from blockbuddies.core.game import HUMAN, Bot, Feat
from blockbuddies.core.match import Match, Snapshot
from blockbuddies.core.ranking import places
from blockbuddies.core.setup import Setup
from blockbuddies.storage.replays import LONGEST_TICKS, Replay


class Session:
    unstoppable = False  # whether others are playing elsewhere, so that nothing here can pause it
    corrections = 0  # how often its match has been put right, after a wrong guess

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.match = setup.start()

    @property
    def confirmed(self) -> Match:
        """The match as far as nothing in it is a guess. Results come from this."""
        return self.match

    @property
    def pace(self) -> float:
        """How fast its ticks should pass, against the usual rate."""
        return 1

    @property
    def finished(self) -> bool:
        return self.confirmed.over

    @property
    def decided(self) -> bool:
        return self.confirmed.over or self.setup.declaration.knockout.decided(self.confirmed)

    @property
    def winners(self) -> list[int]:
        """The seats that share first place once the match is over. Where nobody competes, that is all."""
        ranking_scores = self.setup.declaration.ranking_scores
        if not self.confirmed.over:
            return []
        scores = ranking_scores(self.confirmed) if ranking_scores else [0] * len(self.setup.seats)
        return [seat for seat, place in enumerate(places(scores), start=1) if place == 1]

    def step(self, pressed: Sequence[Command] = ()) -> list[Event]:
        """Run one tick, with what people pressed since the last."""
        raise NotImplementedError

    def run(self, until_tick: float = float("inf")) -> None:
        while not self.finished and self.match.ticks < until_tick:
            self.step()

    def report(self) -> dict[str, object]:
        setup, match = self.setup, self.confirmed
        return {
            "game": setup.game.id,
            "mode": setup.mode,
            "seed": setup.seed,
            "seats": list(setup.seats),
            "boosts": list(setup.boosts) or [0] * len(setup.seats),
            "over": match.over,
            "ticks": match.ticks,
            **setup.declaration.report(match),
            "winners": self.winners,
        }

    def close(self) -> None:
        self.match.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Live(Session):
    """People and bots play, and every command is recorded."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._recorded: list[tuple[int, Command]] = []
        self._round_starts: list[Snapshot] = []
        self._bots = {
            seat: self._bot(seat, kind) for seat, kind in enumerate(setup.seats, 1) if kind != HUMAN
        }
        self.stand_ins: dict[int, Bot] = {}  # by seat
        self.feats: Counter[tuple[str, int]] = Counter()  # by id and seat
        self.dramatic_feats: list[tuple[int, Feat, int]] = []  # each with its tick and seat

    @property
    def played_by_bots(self) -> set[int]:
        """The people's seats that bots have just now."""
        return set(self.stand_ins)

    def stand_in(self, seat: int, skill: str = "easy") -> None:
        """Have a bot play a person's seat until they next press something."""
        if self.setup.declaration.stand_ins and seat not in self._bots | self.stand_ins:
            self.stand_ins[seat] = self._bot(seat, skill)

    def step(self, pressed: Sequence[Command] = ()) -> list[Event]:
        if self.finished:
            return []
        commands = []
        for command in pressed:
            if 1 <= command.seat <= len(self.setup.seats) and command.seat not in self._bots:
                commands += [*self._take_back(command), command]
        for bot in (*self._bots.values(), *self.stand_ins.values()):
            commands += bot.think(self.match)
        return self.play(commands)

    def play(self, commands: Sequence[Command]) -> list[Event]:
        """Run one tick with just these, whoever's they are."""
        self._recorded += [(self.match.ticks, command) for command in commands]
        events = self.match.step(commands)
        if events and RoundStarted() in events:
            self._round_starts.append(self.match.snapshot())
        for event in events:
            for feat in self.setup.declaration.feats:
                if seat := feat.seat(event):
                    self.feats[feat.id, seat] += 1
                    if feat.drama:
                        self.dramatic_feats.append((event.tick, feat, seat))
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

    def _bot(self, seat: int, skill: str) -> Bot:
        return self.setup.declaration.bot(seat, skill, Random(f"{self.setup.seed} seat {seat}"))

    def _take_back(self, command: Command) -> list[Command]:
        """A stand-in lets go of everything as its person returns."""
        if command.lets_go or not self.stand_ins.pop(command.seat, None):
            return []
        return self._letting_go(command.seat)

    def _letting_go(self, seat: int) -> list[Command]:
        game = self.setup.game
        releases = [Command(seat, action) for action in sorted(game.actions) if action[0] == "-"]
        return [*releases, Command(seat, LEAN, AT_REST)] if game.controls.analogue else releases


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
