from collections import Counter
from random import Random

import esper
import pytest

from blockbuddies import kit
from blockbuddies.games.giant import GAME, GOLD, LEAP, Chest, Stomp, Stomped
from blockbuddies.kit import CELL, Carrying, Position, Role, ticks
from blockbuddies.testing import playing

BARE = {"gold_ticks": ticks(300), "item_ticks": 0}


def begin_turn(play):
    """The giant, who is in the middle, and the thieves."""
    play.step_until(lambda: play.match.the(kit.Rounds).phase == kit.TURN_PHASE)
    seats = range(1, len(play.scores) + 1)
    [giant] = (seat for seat in seats if play.has(seat, Role))
    play.put(giant, 0, 0)
    return giant, [seat for seat in seats if seat != giant]


def chest_of(play, seat):
    return next(at for chest, at in play.match.query(Chest, Position) if chest.seat == seat)


@pytest.mark.parametrize("button", ["jump", "use"])
def test_a_stomp_scores_for_everyone_in_its_circle_and_scatters_their_loads(button):
    with playing(GAME, 4, **BARE) as play:
        giant, (one, other, far) = begin_turn(play)
        for seat, x in ((one, 2 * CELL), (other, -2 * CELL), (far, 3 * CELL)):
            play.put(seat, x, 0)
            play.of(seat, Carrying).bricks = [GOLD] * 2
        play.press(giant, button)
        play.step(30)
        assert play.match.every(Stomp)
        assert not any(play.scores)
        play.step_until(lambda: not play.match.every(Stomp))
        assert play.scores[giant - 1] == 2 * play.match.the(kit.Turns).worth == sum(play.scores)
        assert [len(play.of(seat, Carrying).bricks) for seat in (one, other, far)] == [0, 0, 2]
        assert len(play.match.every(kit.Brick)) == 4


def test_the_giant_lands_on_the_circle_whatever_the_stick_does_next_and_must_then_rest():
    with playing(GAME, **BARE) as play:
        giant, _ = begin_turn(play)
        play.hold(giant, "right", "jump")
        play.step()
        play.release(giant, "right", "jump")
        play.hold(giant, "left")
        events = play.step_until(lambda: not play.match.every(Stomp))
        [stomp] = (event for event in events if isinstance(event, Stomped))
        assert LEAP - CELL // 4 < stomp.x <= LEAP
        assert abs(play.of(giant, Position).x - stomp.x) < CELL // 4
        play.step(10)
        play.press(giant, "jump")
        play.step()
        assert not play.match.every(Stomp)


def test_the_giant_is_slow_as_is_a_loaded_thief():
    with playing(GAME, 3, **BARE) as play:
        giant, (light, heavy) = begin_turn(play)
        play.of(heavy, Carrying).bricks = [GOLD] * 5
        play.put(light, 0, 2 * CELL)
        play.put(heavy, 0, -2 * CELL)
        for seat in (1, 2, 3):
            play.hold(seat, "right")
        play.step(30)
        assert play.of(heavy, Position).x < play.of(giant, Position).x < play.of(light, Position).x


def test_a_dash_costs_a_brick_and_cannot_fell_the_giant():
    with playing(GAME, **BARE) as play:
        _, [thief] = begin_turn(play)
        play.put(thief, -2 * CELL, 0)
        play.of(thief, Carrying).bricks = [GOLD] * 2
        play.hold(thief, "right", "use")
        assert not any(isinstance(event, kit.Shoved) for event in play.step(10))
        assert play.of(thief, Carrying).bricks == [GOLD]


def test_of_two_who_reach_a_brick_together_the_nearer_gets_it():
    with playing(GAME, 3, **BARE) as play:
        _, (first, second) = begin_turn(play)
        play.put(first, -150, 3 * CELL)
        play.put(second, 120, 3 * CELL)
        esper.create_entity(kit.Brick(GOLD), Position(0, 3 * CELL), kit.Velocity())
        play.step()
        assert [play.of(seat, Carrying).bricks for seat in (first, second)] == [[], [GOLD]]


def test_gold_scores_only_in_ones_own_chest():
    with playing(GAME, 3, **BARE) as play:
        _, (owner, visitor) = begin_turn(play)
        chest = chest_of(play, owner)
        for seat, dx in ((owner, -CELL), (visitor, CELL)):
            play.put(seat, chest.x + dx, chest.z)
            play.of(seat, Carrying).bricks = [GOLD] * 3
        play.step()
        assert play.scores[owner - 1] == sum(play.scores) == 3


def test_a_full_load_pays_extra():
    with playing(GAME, 3, **BARE) as play:
        _, thieves = begin_turn(play)
        for seat, load in zip(thieves, (4, 5), strict=True):
            play.of(seat, Carrying).bricks = [GOLD] * load
            play.put(seat, chest_of(play, seat).x, chest_of(play, seat).z)
        play.step()
        assert [play.scores[seat - 1] for seat in thieves] == [4, 9]


def test_the_next_giant_keeps_their_load_and_the_last_shrinks_even_in_the_air():
    with playing(GAME, round_ticks=ticks(16), **BARE) as play:
        giant, [thief] = begin_turn(play)
        play.of(thief, Carrying).bricks = [GOLD] * 3
        play.step_until(lambda: play.match.the(kit.Rounds).ticks_left < 10)
        play.press(giant, "jump")
        play.step(15)
        assert play.has(thief, Role)
        assert play.scores[thief - 1] == 3
        assert play.of(giant, kit.Body) == kit.Body()
        assert not play.has(giant, kit.Rooted)
        assert not play.match.every(Stomp)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_pressed_there_is_one_giant_and_scores_only_grow(seed):
    chance, seen = Random(seed), Counter()
    with playing(GAME, 5, seed=seed, round_ticks=ticks(25), arena="Cloud Top") as play:
        while play.match.the(kit.Clock).running:
            assert len(play.match.every(Role)) == 1
            assert len(play.match.every(Carrying)) == 4
            before = play.scores
            for seat in range(1, 6):
                button = chance.choice(["left", "right", "forward", "back", "jump", "use"])
                chance.choice([play.hold, play.release])(seat, button)
            seen.update(map(type, play.step(5)))
            assert all(now >= was for now, was in zip(play.scores, before, strict=True))
        assert seen[Stomped]
        assert {each.weight for each in play.match.every(kit.Body)} == {100}
