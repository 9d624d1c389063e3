"""Stopwatch, in both tag games: the least total time as IT wins."""

from functools import partial

from blockbuddies.components import Score
from blockbuddies.components.tag import Target
from blockbuddies.core.match import Match
from blockbuddies.core.tick import ticks
from blockbuddies.games.tag import lineups
from blockbuddies.games.tag.recipe import players, schedule
from blockbuddies.games.tag.rules import CrowdRules, Duration, Few, TagRules
from blockbuddies.games.tag.sounds import stopwatch_cue_for
from blockbuddies.systems.tag.count_it_time import CountItTime
from blockbuddies.systems.tag.crown_least_time import CrownLeastTime


class DuelStopwatchRules(TagRules, frozen=True, kw_only=True):
    most_seats = 2

    round_ticks: Duration = ticks(30)
    laps: Few = 2  # how many times each seat starts as IT


class QuickStopwatchRules(CrowdRules, frozen=True, kw_only=True):
    round_ticks: Duration = ticks(20)
    laps: Few = 2


def new_match(
    staging: lineups.Staging, rules: DuelStopwatchRules | QuickStopwatchRules, seed: int, seats: int
) -> Match:
    systems = schedule(
        rules,
        partial(lineups.in_turn, rules, rules.round_ticks, staging),
        before_timer=[CountItTime()],
        scoring=[CrownLeastTime()],
        cue_for=stopwatch_cue_for,
    )
    return Match(players(rules, seed, seats, Target(rules.laps * seats)), systems)


new_duel = partial(new_match, lineups.own_halves)
new_quick = partial(new_match, lineups.dealt_starts)


def merits(match: Match) -> list[int]:
    return [-score.points for score in match.every(Score)]
