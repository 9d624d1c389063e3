"""The entities and systems that all modes of tag share. A mode adds its lineups and its scoring."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from blockbuddies.components import Buttons, Dice, Pulsing, Score, Seat
from blockbuddies.components.tag import Motion, Mover, Runner
from blockbuddies.core.events import Cue, Event
from blockbuddies.core.system import System
from blockbuddies.core.tick import ticks
from blockbuddies.core.world import Bundle, Static
from blockbuddies.games.tag import sounds
from blockbuddies.games.tag.rules import TagRules
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.grant_boosts import GrantBoosts
from blockbuddies.systems.pulse import Pulse
from blockbuddies.systems.read_buttons import ReadButtons
from blockbuddies.systems.tag.end_round import EndRound
from blockbuddies.systems.tag.move_runners import MoveRunners
from blockbuddies.systems.tag.pass_it import PassIt
from blockbuddies.systems.tag.play_finale import PlayFinale
from blockbuddies.systems.tag.start_rounds import Planner, StartRounds
from blockbuddies.systems.tag.wear_shields import WearShields
from blockbuddies.systems.timer import Timer

IT_PULSE_TICKS = ticks(0.5)


def schedule(
    rules: TagRules,
    plan: Planner,
    *,
    before_timer: Sequence[System] = (),
    scoring: Sequence[System],
    cue_for: Callable[[Event], Cue | None] = sounds.cue_for,
) -> list[System]:
    """The systems of every mode, with two places for a mode's own."""
    return [
        GrantBoosts(),
        StartRounds(plan, rules.break_ticks),
        ReadButtons(),
        MoveRunners(),
        WearShields(),
        PassIt(rules.shield_ticks, rules.hit_stop_ticks, rules.boost_shield_ticks),
        *before_timer,
        Timer(),
        EndRound(),
        *scoring,
        PlayFinale(*rules.finale_ticks),
        Pulse(),
        Audio(cue_for),
    ]


def players(rules: TagRules, seed: int, seats: int, *constants: object, score: int = 0) -> Iterator[Bundle]:
    yield [Static(), rules.physics, *constants]
    yield [Dice(Random(seed)), Pulsing(IT_PULSE_TICKS)]
    nowhere = Motion(0, 0)  # until StartRounds places them
    for seat in range(1, seats + 1):
        yield [Runner(), Seat(seat), Mover(nowhere, nowhere), Buttons(), Score(seat, score)]
