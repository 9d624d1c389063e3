"""What a match of each tag game is made of. They differ only in their numbers, lineups and scoring."""

from collections.abc import Iterator
from functools import partial
from random import Random

from blockbuddies.components import Dice, Pulsing, Score
from blockbuddies.components.tag import Motion, Runner
from blockbuddies.core.match import Bundle, Match
from blockbuddies.core.system import System
from blockbuddies.core.tick import ticks
from blockbuddies.games.tag import lineups
from blockbuddies.games.tag.rules import DuelRules, QuickRules, TagRules
from blockbuddies.games.tag.sounds import cue_for
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.pulse import Pulse
from blockbuddies.systems.tag.finale import Finale
from blockbuddies.systems.tag.input import Input
from blockbuddies.systems.tag.lives import Lives
from blockbuddies.systems.tag.movement import Movement
from blockbuddies.systems.tag.points import Points
from blockbuddies.systems.tag.referee import Referee
from blockbuddies.systems.tag.rounds import Planner, Rounds
from blockbuddies.systems.tag.shields import Shields
from blockbuddies.systems.tag.tagging import Tagging
from blockbuddies.systems.timer import Timer

IT_PULSE_TICKS = ticks(0.5)


def classic(rules: TagRules, plan: Planner, scoring: System) -> list[System]:
    return [
        Rounds(plan, rules.break_ticks),
        Input(),
        Movement(rules.physics),
        Shields(),
        Tagging(rules.physics, rules.shield_ticks, rules.hit_stop_ticks),
        Timer(),
        Referee(),
        scoring,
        Finale(*rules.finale_ticks),
        Pulse(),
        Audio(cue_for),
    ]


def new_duel(rules: DuelRules, seed: int, seats: int) -> Match:
    systems = classic(rules, partial(lineups.duel, rules), Points(rules.points_to_win))
    return Match(entities(seed, seats, score=0), systems)


def new_quick(rules: QuickRules, seed: int, seats: int) -> Match:
    systems = classic(rules, partial(lineups.quick, rules), Lives())
    return Match(entities(seed, seats, score=rules.lives), systems)


def entities(seed: int, seats: int, score: int) -> Iterator[Bundle]:
    yield [Dice(Random(seed)), Pulsing(IT_PULSE_TICKS)]
    nowhere = Motion(0, 0)  # until Rounds places them
    for seat in range(1, seats + 1):
        yield [Runner(seat, nowhere, nowhere), Score(seat, score)]
