"""Ghosts, in Quick Tag: a player who is out floats on, and drops puddles that slow the rest."""

from functools import partial

from blockbuddies.components.tag import Ghost, Runner
from blockbuddies.core.match import Match
from blockbuddies.core.system import System
from blockbuddies.games.tag import lineups
from blockbuddies.games.tag.recipe import entities
from blockbuddies.games.tag.rules import QuickRules
from blockbuddies.games.tag.sounds import cue_for
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.pulse import Pulse
from blockbuddies.systems.tag.afterlife import Afterlife
from blockbuddies.systems.tag.finale import Finale
from blockbuddies.systems.tag.floating import Floating
from blockbuddies.systems.tag.haunting import Haunting
from blockbuddies.systems.tag.input import Input
from blockbuddies.systems.tag.lives import Lives
from blockbuddies.systems.tag.movement import Movement
from blockbuddies.systems.tag.puddles import Puddles
from blockbuddies.systems.tag.referee import Referee
from blockbuddies.systems.tag.rounds import Rounds
from blockbuddies.systems.tag.shields import Shields
from blockbuddies.systems.tag.soaking import Soaking
from blockbuddies.systems.tag.tagging import Tagging
from blockbuddies.systems.timer import Timer


class GhostRules(QuickRules, frozen=True, kw_only=True):
    haunting: Haunting = Haunting()


def recipe(rules: GhostRules) -> list[System]:
    return [
        Rounds(partial(lineups.quick, rules), rules.break_ticks),
        Input((Runner, Ghost)),
        Movement(rules.physics),
        Floating(rules.haunting),
        Puddles(rules.haunting),
        Shields(),
        Tagging(rules.physics, rules.shield_ticks, rules.hit_stop_ticks),
        Timer(),
        Soaking(rules.haunting),
        Referee(),
        Lives(),
        Afterlife(),
        Finale(*rules.finale_ticks),
        Pulse(),
        Audio(cue_for),
    ]


def new_match(rules: GhostRules, seed: int, seats: int) -> Match:
    return Match(entities(seed, seats, score=rules.lives), recipe(rules))
