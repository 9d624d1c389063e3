from dataclasses import replace
from random import Random

import pytest

from blockbuddies import kit
from blockbuddies.catalog import ISLAND_GAMES
from blockbuddies.core.steps import finished
from blockbuddies.games.blocks.race_courses import finding_race_rules
from blockbuddies.games.race import BEHIND, GAME, STRETCH, Pack, Racer, Rules
from blockbuddies.island.arena import Legend
from blockbuddies.kit import CELL, Arena, Floating, Position, Rounds, ticks
from blockbuddies.testing import playing

ARENAS = GAME.mode("classic").options.arena_names
KEY = {
    "G": Legend(mark="goal"),
    "c": Legend(mark="checkpoint"),
    "J": Legend(mark="spring", facing="right"),
    "#": Legend(stack=("stone",) * 2),
    "F": Legend(stack=("stone",) * 2, mark="goal"),
    "W": Legend(stack=("stone",) * 5),
}


def lanes(middle, side=None, count=1):
    side = side or "".join("." if letter in "SGc" else "#" if letter == "F" else letter for letter in middle)
    return Arena("Test", "\n".join([*[side] * count, middle, *[side] * count]), KEY)


STRAIGHT = Arena(
    "Straight",
    "\n".join(["S" + "." * 39] * 4 + ["S" + "." * 9 + "c" + "." * 28 + "G"] * 1 + ["S" + "." * 39] * 3),
    KEY,
)


def racing(seats=2, **rules):
    return playing(GAME, seats, arena=STRAIGHT, item_ticks=0, **rules)


def column(number):
    return kit.middle_of((number - 12, 8))


def test_the_first_to_run_there_takes_the_pennant_and_the_race():
    with racing() as play:
        play.put(2, *column(1))
        play.hold(2, "right")
        play.step_until(lambda: play.has(2, kit.Finished))
        assert play.scores == [0, 11]
        assert play.match.the(Rounds).ticks_left <= ticks(3)


def test_a_dead_heat_shares_a_place_and_stragglers_are_placed_by_how_far_they_got():
    with racing(4) as play:
        play.step(5)
        for seat, number in ((1, 27), (2, 29), (3, 31), (4, 34)):
            play.put(seat, *column(number))
        play.step(5)
        before = play.scores
        for seat, aside in ((1, -CELL), (2, CELL)):
            play.put(seat, column(39)[0], column(39)[1] + aside)
        play.step_until(lambda: play.match.the(Rounds).phase == "result")
        assert [now - was for now, was in zip(play.scores, before, strict=True)] == [10, 10, 4, 5]


def test_the_camera_goes_with_the_leader_and_a_bubble_brings_up_the_rest_behind_them():
    with racing() as play:
        play.step(5)
        play.put(1, *column(25))
        play.step(3)
        assert play.has(2, Floating)
        play.step_until(lambda: not play.has(2, Floating))
        left, right = play.match.the(kit.Camera).across
        assert left < play.of(2, Position).x < play.of(1, Position).x - 3 * CELL < right
        assert right - left <= 24 * CELL


def test_a_swimmer_is_set_back_where_they_last_stood():
    with racing() as play:
        play.put(1, *column(5))
        play.hold(1, "back")
        play.step_until(lambda: play.has(1, Floating))
        play.hold(1)
        play.step_until(lambda: not play.has(1, Floating))
        assert play.of(1, Position).cell == (-7, 11)


def test_the_last_race_pays_double_and_nobody_starts_early():
    with racing(rounds=2, run_ticks=10) as play:
        play.step_until(lambda: play.match.the(Rounds).number == 2)
        before, x = play.scores, play.of(1, Position).x
        play.hold(1, "right")
        play.step(ticks(1.5))
        assert play.of(1, Position).x == x
        play.put(1, *column(39))
        play.step_until(lambda: play.match.over)
        assert play.scores[0] - before[0] == 22


@pytest.mark.parametrize("arena", ARENAS)
def test_whatever_is_pressed_nobody_drops_out_of_the_picture(arena):
    random = Random(arena)
    with playing(GAME, ["hard", "human", "human"], arena=arena, rounds=1) as play:
        while not play.match.over:
            for seat in (2, 3):
                play.hold(seat, *random.sample(["left", "right", "forward", "back", "jump", "use"], 2))
            play.step(20)
            rear = (play.match.the(Pack).stretch + 1) * STRETCH + BEHIND
            assert all(racer.left <= rear for racer in play.match.every(Racer))
        assert play.has(1, kit.Finished)


@pytest.mark.parametrize("arena", ARENAS)
def test_a_match_of_beginners_is_over_in_75_seconds(arena):
    with playing(GAME, ["easy"] * 3, arena=arena) as play:
        play.step(ticks(45))
        assert not play.match.over
        play.step(ticks(30))
        assert play.match.over
        assert play.match.every(kit.Finished)


def race_on(arena):
    return finished(finding_race_rules(arena.terrain(), "Mine", "Ana"))["arena"]


def test_a_course_that_needs_its_spring_gets_eight_starts_and_is_run():
    arena = race_on(lanes(".S.......J~~#####~##F", ".........." + "~~#####~###"))
    assert (arena.name, arena.maker, len(arena.terrain().marked("start"))) == ("Mine", "Ana", 8)
    Rules(arena=arena)
    with playing(GAME, ["normal"] * 3, arena=arena, rounds=1) as play:
        play.step_until(lambda: play.match.every(kit.Finished))


@pytest.mark.parametrize(
    ("course", "why"),
    [
        (lanes(".S..............."), "needs a start and a finish"),
        (lanes(".S.....G"), "too short"),
        (lanes(".S.......W.......G"), "no way"),
        (lanes(".S.......~~~~....G"), "no way"),
        (lanes(".S...............G", count=0), "no room for eight"),
    ],
)
def test_a_course_that_cannot_be_a_race_is_told_why(course, why):
    with pytest.raises(ValueError, match=why):
        race_on(course)


def test_nor_can_one_that_takes_bots_too_long():
    rows = ["S" + "." * 63, "." * 64, "." * 64, "~" * 63 + ".", *["~" * 63 + "."] * 2, "." * 64]
    rows += [*["." + "~" * 63] * 3, "." * 63 + "G"]
    with pytest.raises(ValueError, match="in time"):
        race_on(Arena("Long", "\n".join(rows), KEY))


def test_no_other_island_game_has_its_tune():
    tunes = [game.island_modes["classic"].tune for game in ISLAND_GAMES]
    assert tunes.count(GAME.island_modes["classic"].tune) == 1


def test_a_course_that_is_wider_than_an_arena_is_too_long():
    terrain = lanes(".S...............G").terrain()
    terrain.tiles[70, 8] = kit.Tile()
    with pytest.raises(ValueError, match="too long"):
        finished(finding_race_rules(replace(terrain), "Mine", "Ana"))
