from random import Random

import pytest

from blockbuddies import kit
from blockbuddies.games.catapult.game import CATAPULT
from blockbuddies.games.catapult.parts import WALL_HEIGHT, Field, Fired, Hit, Incoming, Sights
from blockbuddies.kit import CELL, Position, Role, Stack, ticks
from blockbuddies.testing import playing


def begin_turn(play):
    play.step_until(lambda: play.match.the(kit.Rounds).phase == kit.TURN_PHASE)
    seats = range(1, len(play.scores) + 1)
    [gunner] = (seat for seat in seats if play.has(seat, Role))
    return gunner, [seat for seat in seats if seat != gunner]


def sights(play):
    return play.match.query(Sights, Position)[0][1]


def splat(play, gunner, at):
    sights(play).x, sights(play).z = at.x, at.z
    play.hold(gunner, "use")
    play.step_until(lambda: play.match.every(Incoming))
    play.release(gunner, "use")
    return play.step_until(lambda: not play.match.every(Incoming))


def test_the_stick_moves_the_sights_within_the_field_and_not_the_gunner():
    with playing(CATAPULT) as play:
        gunner, _ = begin_turn(play)
        at, field = play.of(gunner, Position), play.match.the(Field)
        before = (at.x, at.z, at.y)
        play.hold(gunner, "right", "back")
        play.step(ticks(2))
        assert (sights(play).x, sights(play).z, (at.x, at.z, at.y)) == (field.line, field.near, before)


@pytest.mark.parametrize("button", ["jump", "use"])
def test_it_fires_only_in_a_turn_and_sooner_with_a_boost(button):
    def shots(boost):
        with playing(CATAPULT, boosts=(boost, boost)) as play:
            play.hold(1, button)
            play.hold(2, button)
            assert not any(isinstance(event, Fired) for event in play.step(ticks(1.9)))
            return sum(isinstance(event, Fired) for event in play.step(ticks(7)))

    assert 1 < shots(0) < shots(2)


def test_a_splat_scores_for_each_runner_in_it_and_sends_them_back():
    with playing(CATAPULT, 4) as play:
        gunner, (one, other, far) = begin_turn(play)
        for seat, dx in ((one, -CELL), (other, CELL), (far, 2 * CELL)):
            play.put(seat, dx, 4 * CELL + CELL // 2)
        splat(play, gunner, Position(0, 4 * CELL + CELL // 2))
        assert play.scores[gunner - 1] == sum(play.scores) == 2 * play.match.the(kit.Turns).worth
        play.step(ticks(1))
        back = [play.of(seat, Position).x == play.of(seat, kit.Home).x for seat in (one, other, far)]
        assert back == [True, True, False]


def test_a_wall_shelters_until_it_is_worn_away_and_is_mended_for_the_next_turn():
    with playing(CATAPULT) as play:
        gunner, [runner] = begin_turn(play)
        wall, at = min(play.match.query(Stack, Position), key=lambda each: abs(each[1].x))
        lee = Position(at.x, at.z + CELL + 20)
        play.put(runner, lee.x, lee.z)
        for height in reversed(range(WALL_HEIGHT)):
            splat(play, gunner, lee)
            assert (wall.height, sum(play.scores), play.match.the(kit.Plate).floor(lee.cell).seat) == (
                height,
                0,
                0,
            )
        assert any(isinstance(event, Hit) for event in splat(play, gunner, lee))
        play.step_until(lambda: play.has(runner, Role))
        assert (wall.height, play.match.the(kit.Plate).floor(lee.cell).seat) == (WALL_HEIGHT, gunner)
        assert not play.has(gunner, kit.Rooted)


def test_nobody_is_hit_beyond_a_line():
    with playing(CATAPULT) as play:
        gunner, [runner] = begin_turn(play)
        splat(play, gunner, play.of(runner, Position))
        assert play.scores == [0, 0]


def test_only_the_gunners_own_paint_is_sticky():
    with playing(CATAPULT, 3) as play:
        gunner, (wading, free) = begin_turn(play)
        plate, near = play.match.the(kit.Plate), play.match.the(Field).near
        for seat, painter, z in ((wading, gunner, near), (free, wading, near - CELL)):
            play.put(seat, -2 * CELL, z)
            plate.tiles |= {kit.cell_at(x * CELL, z): kit.Tile(seat=painter) for x in range(-3, 4)}
            play.hold(seat, "right")
        play.step(40)
        assert play.of(wading, Position).x < play.of(free, Position).x - CELL


@pytest.mark.parametrize("boost", [0, 2])
def test_two_who_cross_together_both_score_and_must_then_go_back(boost):
    with playing(CATAPULT, 3, boosts=(boost,) * 3) as play:
        _, runners = begin_turn(play)
        for row, seat in enumerate(runners):
            way = 1 if play.of(seat, kit.Home).x < 0 else -1
            play.put(seat, way * (play.match.the(Field).line - 50), 2 * row * CELL)
            play.hold(seat, "right" if way > 0 else "left")
        play.step(15)
        assert [play.scores[seat - 1] for seat in runners] == [2 + boost] * 2


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_pressed_only_the_gunner_is_rooted_and_no_paint_crosses_a_line(seed):
    chance = Random(seed)
    with playing(CATAPULT, 5, seed=seed, round_ticks=ticks(25), arena="Frozen Ponds") as play:
        while play.match.the(kit.Clock).running:
            assert len(play.match.query(Role, kit.Rooted)) == len(play.match.every(kit.Rooted)) == 1
            for seat in range(1, 6):
                button = chance.choice(["left", "right", "forward", "back", "jump", "use"])
                chance.choice([play.hold, play.release])(seat, button)
            play.step(5)
        painted = [cell for cell, tile in play.match.the(kit.Plate).tiles.items() if tile.seat]
        assert max(abs(kit.middle_of(cell)[0]) for cell in painted) < play.match.the(Field).line
