"""Ghosts, in Quick Tag: a player who is out floats on, and drops puddles that slow the rest."""

from collections.abc import Iterator
from functools import partial

from blockbuddies.core.system import System
from blockbuddies.core.world import Bundle
from blockbuddies.games.tag import lineups
from blockbuddies.games.tag.rules import QuickRules
from blockbuddies.games.tag.schedule import players, schedule
from blockbuddies.systems.tag.ghost_tuning import GhostTuning
from blockbuddies.systems.tag.move_ghosts import MoveGhosts
from blockbuddies.systems.tag.soak_runners import SoakRunners
from blockbuddies.systems.tag.spawn_ghosts import SpawnGhosts
from blockbuddies.systems.tag.spread_puddles import SpreadPuddles
from blockbuddies.systems.tag.take_lives import TakeLives


class GhostRules(QuickRules, frozen=True, kw_only=True):
    haunting: GhostTuning = GhostTuning()


def spawn(rules: GhostRules, seed: int, seats: int) -> Iterator[Bundle]:
    return players(rules, seed, seats, rules.haunting, score=rules.lives_for(seats))


def systems(rules: GhostRules) -> list[System]:
    return schedule(
        rules,
        partial(lineups.quick, rules),
        before_timer=[MoveGhosts(), SpreadPuddles()],
        scoring=[SoakRunners(), TakeLives(), SpawnGhosts()],
    )
