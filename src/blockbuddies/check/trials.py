"""The matches that a check plays, and who plays them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice
from random import Random
from typing import Any

from msgspec import Struct

from blockbuddies.core.commands import Command
from blockbuddies.core.controls import FULL_LEAN, LEAN, POINTER_REACH
from blockbuddies.core.game import SKILLS, Bot, Ends, Game, Mode
from blockbuddies.core.match import Match
from blockbuddies.core.system import System
from blockbuddies.core.tick import ticks
from blockbuddies.island.rules import IslandRules
from blockbuddies.storage.rules import rules_for

MASHING, STANDING = "mashing", "standing"
LONGEST = ticks(6 * 60)  # a longer match is taken never to end, unless its rules say that it is so long
SHORT, GLANCE = ticks(12), 1


@dataclass(frozen=True)
class Trial:
    game: Game
    mode: Mode[Any]
    players: tuple[str, ...]  # each a bot's skill, MASHING or STANDING
    ticks: int  # at most
    seed: int = 0
    arena: str = ""
    twist: str = ""

    @property
    def must_end(self) -> bool:
        return self.ticks == _longest(self.rules)

    @cached_property
    def rules(self) -> Struct:
        """The mode's rules, shortened as a cup would shorten them."""
        short = self.mode.cup.rules if self.mode.cup else {}
        chosen = self.mode.options.rules_with(self.arena, self.twist)
        return rules_for(self.game, self.mode.id, {**short, **chosen})

    def start(self, systems: Sequence[System] = ()) -> Match:
        """With `systems`, it runs those very ones, so that they can be looked at afterwards."""
        mode = replace(self.mode, systems=lambda rules: systems) if systems else self.mode
        boosts = [seat % 3 if mode.boost else 0 for seat in range(len(self.players))]
        return mode.start(self.rules, self.seed, len(self.players), boosts)

    def new_players(self) -> list[Bot]:
        players: list[Bot] = []
        for seat, kind in enumerate(self.players, start=1):
            chance = Random(f"{self.seed} seat {seat}")
            if kind == MASHING:
                players.append(Masher(seat, self.game, chance))
            elif kind != STANDING:
                players.append(self.mode.bot(seat, kind, chance))
        return players


class Masher:
    """A person who presses and lets go of anything, several times a second."""

    def __init__(self, seat: int, game: Game, chance: Random) -> None:
        self._seat, self._chance = seat, chance
        self._actions, self._pointing = sorted(game.actions), game.pointer_actions | {LEAN}

    def think(self, match: Match) -> list[Command]:
        if self._chance.random() > 0.3:
            return []
        action = self._chance.choice(self._actions)
        reach = FULL_LEAN if action == LEAN else POINTER_REACH
        at = self._chance.randint(-reach, reach), self._chance.randint(-reach, reach)
        return [Command(self._seat, action, at if action in self._pointing else None)]


def commands_of(players: Sequence[Bot], match: Match) -> list[Command]:
    return [command for player in players for command in player.think(match)]


def trials_of(game: Game, mode: Mode[Any]) -> Iterator[Trial]:
    """Whole matches with a crowd and with nobody playing, a part of one in each arena, and every start."""
    arenas, counts = mode.options.arena_names or [""], mode.seats
    whole = _longest(rules_for(game, mode.id)) if mode.ends is Ends.BY_ITSELF else SHORT
    middling = min(counts, key=lambda count: abs(count - 5))
    yield Trial(game, mode, _mixed(middling), whole, arena=arenas[0])
    yield Trial(game, mode, (STANDING,) * counts[0], whole, seed=1, arena=arenas[-1])
    twists = cycle([twist.id for twist in mode.options.twists] or [""])
    second_least = counts[1] if len(counts) > 1 else counts[0]
    crowds, places = cycle([counts[-1], counts[0], second_least]), cycle(arenas)
    for seed in range(2, 2 + max(3, len(arenas))):
        yield Trial(game, mode, _mixed(next(crowds)), SHORT, seed, next(places), next(twists))
    for arena in arenas:
        for count in counts:
            yield Trial(game, mode, _mixed(count), GLANCE, count, arena, next(twists))


def _longest(rules: Struct) -> int:
    declared = rules.count_in_ticks + rules.round_ticks if isinstance(rules, IslandRules) else 0
    return max(LONGEST, declared + ticks(1))


def _mixed(seats: int) -> tuple[str, ...]:
    return tuple(islice(cycle([SKILLS[-1], MASHING, *SKILLS[:-1], STANDING]), seats))
