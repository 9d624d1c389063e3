"""Stopwatch, in both tag games: the least total time as IT wins."""

from functools import partial

from blockbuddies.components import Score
from blockbuddies.core.match import Match
from blockbuddies.core.system import System
from blockbuddies.core.tick import ticks
from blockbuddies.games.tag import lineups
from blockbuddies.games.tag.recipe import entities
from blockbuddies.games.tag.rules import CrowdRules, Duration, Few, TagRules
from blockbuddies.games.tag.sounds import stopwatch_cue_for
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.pulse import Pulse
from blockbuddies.systems.tag.finale import Finale
from blockbuddies.systems.tag.input import Input
from blockbuddies.systems.tag.least_time import LeastTime
from blockbuddies.systems.tag.movement import Movement
from blockbuddies.systems.tag.referee import Referee
from blockbuddies.systems.tag.rounds import Rounds
from blockbuddies.systems.tag.shields import Shields
from blockbuddies.systems.tag.stopwatch import Stopwatch
from blockbuddies.systems.tag.tagging import Tagging
from blockbuddies.systems.timer import Timer


class DuelStopwatchRules(TagRules, frozen=True, kw_only=True):
    most_seats = 2

    round_ticks: Duration = ticks(30)
    laps: Few = 2  # how many times each seat starts as IT


class QuickStopwatchRules(CrowdRules, frozen=True, kw_only=True):
    round_ticks: Duration = ticks(20)
    laps: Few = 2


def recipe(
    rules: DuelStopwatchRules | QuickStopwatchRules, staging: lineups.Staging, seats: int
) -> list[System]:
    return [
        Rounds(partial(lineups.in_turn, rules, rules.round_ticks, staging), rules.break_ticks),
        Input(),
        Movement(rules.physics),
        Shields(),
        Tagging(rules.physics, rules.shield_ticks, rules.hit_stop_ticks),
        Stopwatch(),
        Timer(),
        Referee(),
        LeastTime(rounds=rules.laps * seats),
        Finale(*rules.finale_ticks),
        Pulse(),
        Audio(stopwatch_cue_for),
    ]


def new_duel(rules: DuelStopwatchRules, seed: int, seats: int) -> Match:
    return Match(entities(seed, seats, score=0), recipe(rules, lineups.own_halves, seats))


def new_quick(rules: QuickStopwatchRules, seed: int, seats: int) -> Match:
    return Match(entities(seed, seats, score=0), recipe(rules, lineups.dealt_starts, seats))


def merits(match: Match) -> list[int]:
    return [-score.points for score in match.every(Score)]
