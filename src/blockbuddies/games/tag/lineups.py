"""Where each round is played, for how long, and who is IT first."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from blockbuddies.components import Clock, Dice, Score
from blockbuddies.components.tag import TILE, Motion, Round
from blockbuddies.games.tag.arena import SMALL_GROUP, Arena
from blockbuddies.games.tag.rules import CrowdRules, DuelRules, QuickRules, TagRules
from blockbuddies.systems.tag.start_rounds import RoundPlan

T = TypeVar("T")

Starts = Mapping[int, tuple[int, int]]  # the tile of each seat that is in
Staging = Callable[[TagRules, Sequence[Round], Sequence[int], Dice], tuple[Arena, Starts]]


def duel(rules: DuelRules, played: Sequence[Round], scores: Sequence[Score], dice: Dice) -> RoundPlan:
    seats = [score.seat for score in scores]
    arena, starts = own_halves(rules, played, seats, dice)
    first_it = dice.pick([seat for seat in seats if not played or seat != played[-1].first_it])
    return _lineup(rules, arena, rules.round_ticks, first_it, starts)


def quick(rules: QuickRules, played: Sequence[Round], scores: Sequence[Score], dice: Dice) -> RoundPlan:
    alive = [score.seat for score in scores if score.points]
    spared = None
    if played:
        spared = played[-1].first_it if played[-1].players == 2 else played[-1].loser
    first_it = dice.pick([seat for seat in alive if seat != spared])
    arena, starts = dealt_starts(rules, played, alive, dice)
    length = rules.crowd_round_ticks if len(scores) > SMALL_GROUP else rules.round_ticks[len(alive) - 2]
    return _lineup(rules, arena, length, first_it, starts)


def in_turn(
    rules: TagRules,
    length_for: Callable[[int], int],
    staging: Staging,
    played: Sequence[Round],
    scores: Sequence[Score],
    dice: Dice,
) -> RoundPlan:
    """Everyone plays every round, and in each lap starts as IT once."""
    seats = [score.seat for score in scores]
    arena, starts = staging(rules, played, seats, dice)
    spared = _recent([round_.first_it for round_ in played], len(seats))
    first_it = dice.pick([seat for seat in seats if seat not in spared])
    return _lineup(rules, arena, length_for(len(seats)), first_it, starts)


def own_halves(
    rules: TagRules, played: Sequence[Round], seats: Sequence[int], dice: Dice
) -> tuple[Arena, Starts]:
    """The first arena opens the match, and each seat has the start of its number."""
    arena = _fresh_arena(rules.arenas, played, dice) if played else rules.arenas[0]
    return arena, dict(zip(seats, arena.starts(len(seats)), strict=True))


def dealt_starts(
    rules: TagRules, played: Sequence[Round], seats: Sequence[int], dice: Dice
) -> tuple[Arena, Starts]:
    """Starts are dealt at random, since no arena is equally kind to all."""
    choices = rules.arenas
    if isinstance(rules, CrowdRules) and rules.crowd_arenas and len(seats) > SMALL_GROUP:
        choices = (*rules.crowd_arenas, *(each for each in choices if each.featured or each.made_for_a_crowd))
    arena = _fresh_arena(choices, played, dice)
    free = arena.starts(len(seats))
    return arena, {seat: free.pop(dice.pick(range(len(free)))) for seat in seats}


def _fresh_arena(arenas: Sequence[Arena], played: Sequence[Round], dice: Dice) -> Arena:
    names = [round_.arena for round_ in played]
    for arena in arenas:
        if arena.featured and arena.name not in names:
            return arena
    recent = _recent(names, len(arenas))
    return dice.pick([arena for arena in arenas if arena.name not in recent] or arenas)


def _recent(drawn: list[T], choices: int) -> list[T]:
    """What a draw leaves out, so that nothing comes again until all have come, and nothing twice running."""
    return drawn[len(drawn) - len(drawn) % choices :] + drawn[-1:]


def _lineup(rules: TagRules, arena: Arena, length: int, first_it: int, starts: Starts) -> RoundPlan:
    def standing(x: int, y: int) -> Motion:
        return Motion(x * TILE + TILE // 2, y * TILE, facing=1 if 2 * x < arena.size[0] else -1)

    return RoundPlan(
        Round(arena.name, arena.look, arena.size, len(starts), first_it),
        Clock(length, count_in=rules.count_in_ticks),
        arena.pieces(),
        {seat: standing(*tile) for seat, tile in starts.items()},
    )
