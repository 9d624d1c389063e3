"""Where each round is played, for how long, and who is IT first."""

from collections.abc import Mapping, Sequence

from blockbuddies.components import Clock, Dice, Score
from blockbuddies.components.tag import TILE, Motion, Round
from blockbuddies.games.tag.arena import Arena
from blockbuddies.games.tag.rules import DuelRules, QuickRules, TagRules
from blockbuddies.systems.tag.rounds import Lineup


def duel(rules: DuelRules, played: Sequence[Round], scores: Sequence[Score], dice: Dice) -> Lineup:
    seats = [score.seat for score in scores]
    arena = _fresh_arena(rules, played, dice) if played else rules.arenas[0]
    first_it = dice.pick([seat for seat in seats if not played or seat != played[-1].first_it])
    return _lineup(rules, arena, rules.round_ticks, first_it, dict(zip(seats, arena.starts(2), strict=True)))


def quick(rules: QuickRules, played: Sequence[Round], scores: Sequence[Score], dice: Dice) -> Lineup:
    alive = [score.seat for score in scores if score.points]
    spared = None
    if played:
        spared = played[-1].first_it if played[-1].players == 2 else played[-1].loser
    first_it = dice.pick([seat for seat in alive if seat != spared])
    arena = _fresh_arena(rules, played, dice)
    # Starts are dealt at random, since no arena is equally kind to all four.
    free = arena.starts(len(alive))
    starts = {seat: free.pop(dice.pick(range(len(free)))) for seat in alive}
    return _lineup(rules, arena, rules.round_ticks[len(alive) - 2], first_it, starts)


def _fresh_arena(rules: TagRules, played: Sequence[Round], dice: Dice) -> Arena:
    """No arena comes again until all have been played, and none twice running."""
    names = [round_.arena for round_ in played]
    this_lap = names[len(names) - len(names) % len(rules.arenas) :] + names[-1:]
    return dice.pick([arena for arena in rules.arenas if arena.name not in this_lap] or rules.arenas)


def _lineup(
    rules: TagRules, arena: Arena, length: int, first_it: int, starts: Mapping[int, tuple[int, int]]
) -> Lineup:
    def standing(x: int, y: int) -> Motion:
        return Motion(x * TILE + TILE // 2, y * TILE, facing=1 if 2 * x < arena.size[0] else -1)

    return Lineup(
        Round(arena.name, arena.look, arena.size, len(starts), first_it),
        Clock(length, count_in=rules.count_in_ticks),
        arena.pieces(),
        {seat: standing(*tile) for seat, tile in starts.items()},
    )
