"""Stopwatch, in both tag games: the least total time as IT wins."""

from collections.abc import Iterator
from functools import partial

from blockbuddies.components import Score
from blockbuddies.components.tag import Target
from blockbuddies.core.match import Match
from blockbuddies.core.system import System
from blockbuddies.core.tick import ticks
from blockbuddies.core.world import Bundle
from blockbuddies.games.tag import lineups
from blockbuddies.games.tag.arena import SMALL_GROUP
from blockbuddies.games.tag.rules import CrowdRules, Duration, Few, TagRules
from blockbuddies.games.tag.schedule import players, schedule
from blockbuddies.games.tag.sounds import stopwatch_cue_for
from blockbuddies.systems.tag.count_it_time import CountItTime
from blockbuddies.systems.tag.crown_least_time import CrownLeastTime


class DuelStopwatchRules(TagRules, frozen=True, kw_only=True):
    starts_needed = 2

    round_ticks: Duration = ticks(30)
    laps: Few = 2  # how many times each seat starts as IT


class QuickStopwatchRules(CrowdRules, frozen=True, kw_only=True):
    round_ticks: Duration = ticks(20)
    laps: Few = 2
    crowd_round_ticks: Duration = ticks(20)  # with more than four seats, who play one lap


StopwatchRules = DuelStopwatchRules | QuickStopwatchRules


def spawn(rules: StopwatchRules, seed: int, seats: int) -> Iterator[Bundle]:
    return players(rules, seed, seats, Target(seats * (rules.laps if seats <= SMALL_GROUP else 1)))


def _round_ticks(rules: StopwatchRules, seats: int) -> int:
    if isinstance(rules, QuickStopwatchRules) and seats > SMALL_GROUP:
        return rules.crowd_round_ticks
    return rules.round_ticks


def systems(staging: lineups.Staging, rules: StopwatchRules) -> list[System]:
    return schedule(
        rules,
        partial(lineups.in_turn, rules, partial(_round_ticks, rules), staging),
        before_timer=[CountItTime()],
        scoring=[CrownLeastTime()],
        cue_for=stopwatch_cue_for,
    )


duel_systems = partial(systems, lineups.own_halves)
quick_systems = partial(systems, lineups.dealt_starts)


def ranking_scores(match: Match) -> list[int]:
    return [-score.points for score in match.every(Score)]
