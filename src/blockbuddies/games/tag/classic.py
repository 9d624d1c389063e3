"""The usual mode of each tag game: points in 2 Player Tag, and lives in Quick Tag."""

from collections.abc import Iterator
from functools import partial

from blockbuddies.components.tag import Target
from blockbuddies.core.system import System
from blockbuddies.core.world import Bundle
from blockbuddies.games.tag import lineups
from blockbuddies.games.tag.rules import DuelRules, QuickRules
from blockbuddies.games.tag.schedule import players, schedule
from blockbuddies.systems.tag.award_points import AwardPoints
from blockbuddies.systems.tag.take_lives import TakeLives


def spawn_duel(rules: DuelRules, seed: int, seats: int) -> Iterator[Bundle]:
    return players(rules, seed, seats, Target(rules.points_to_win))


def duel_systems(rules: DuelRules) -> list[System]:
    return schedule(rules, partial(lineups.duel, rules), scoring=[AwardPoints()])


def spawn_quick(rules: QuickRules, seed: int, seats: int) -> Iterator[Bundle]:
    return players(rules, seed, seats, score=rules.lives_for(seats))


def quick_systems(rules: QuickRules) -> list[System]:
    return schedule(rules, partial(lineups.quick, rules), scoring=[TakeLives()])
