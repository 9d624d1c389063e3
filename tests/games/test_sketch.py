from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies import kit
from blockbuddies.games.sketch.game import SKETCH, turns_of
from blockbuddies.games.sketch.parts import ACROSS, DOWN, DRAW, ERASE, GUESS, Ink, Paper
from blockbuddies.island.drawings import drawings, likeness
from blockbuddies.testing import playing

STICKS = [(side, *more) for side in ("left", "right") for more in (("forward",), (), ("back",))]


def until(play, phase):
    return play.step_until(lambda: play.match.the(kit.Rounds).phase == phase)


def guess(play, seat, right=True, button=(GUESS,)):
    play.press(seat, *STICKS[play.match.the(Paper).answer - (not right)], *button)


def test_only_the_artist_is_told_the_secret_and_it_is_on_one_of_six_cards():
    with playing(SKETCH, 3, phoneless=(1, 3)) as play:
        [(secret, seat)], paper = play.match.query(kit.Secret, kit.Seat), play.match.the(Paper)
        assert (seat.number, secret.text) == (2, drawings()[paper.cards[paper.answer]].name)
        words = [sign.text for sign in play.match.every(kit.Sign)]
        assert (len(set(paper.cards)), words.count(secret.text)) == (6, 1)
        assert secret.text not in play.match.the(kit.Announcement).text
        until(play, "reveal")
        assert (play.match.every(kit.Secret), play.match.the(kit.Announcement).text) == ([], secret.text)


def test_an_artist_draws_and_erases_and_stays_on_the_paper():
    with playing(SKETCH, 2, phoneless=(2,)) as play:
        until(play, "draw")
        play.hold(1, DRAW, "right")
        play.hold(2, "forward", ERASE)
        events = play.step(120)
        assert [ink.cell for ink in play.match.every(Ink)] == [(x, 0) for x in range(ACROSS + 1)]
        play.release(1, DRAW)
        play.press(1, ERASE)
        events += play.step(2)
        assert len(play.match.every(Ink)) == ACROSS
        assert not any(isinstance(event, kit.Jumped | kit.Dashed) for event in events)
        play.hold(1, "back")
        play.step(120)
        assert play.match.the(Paper).cell_of(play.of(1, kit.Position)) == (ACROSS, DOWN)


def test_fewer_bricks_score_more_a_wrong_guess_costs_the_turn_and_the_artist_scores_too():
    with playing(SKETCH, 5, phoneless=(2, 3, 4, 5), boosts=(0, 0, 1, 0, 0)) as play:
        until(play, "draw")
        guess(play, 2)
        guess(play, 3)
        guess(play, 4, right=False)
        play.press(5, GUESS)  # at nothing, which is no guess
        play.hold(1, DRAW, "left")
        play.step(90)
        guess(play, 4)
        guess(play, 5, button=())
        play.step(5)
        assert play.scores == [0, 8, 9, 0, 0]
        play.press(5, GUESS)
        play.step(2)
        assert play.match.the(kit.Rounds).phase == "hint"
        assert play.scores == [4, 8, 9, 0, 7]


def test_with_nothing_drawn_the_picture_draws_itself_and_the_artist_gets_nothing():
    with playing(SKETCH, 3, phoneless=(2, 3), drawing_ticks=30) as play:
        picture = play.of(1, kit.Secret).picture
        until(play, "hint")
        guess(play, 2)
        guess(play, 3, button=())
        until(play, "reveal")
        assert play.scores == [0, 2, 2]
        assert [ink.cell for ink in play.match.every(Ink)] == [brick[:2] for brick in picture]


def test_the_last_turn_counts_double():
    with playing(SKETCH, 2, phoneless=(2,), drawing_ticks=30) as play:
        play.step_until(lambda: play.match.the(kit.Rounds).number == 3)
        until(play, "draw")
        guess(play, 2)
        play.step_until(lambda: play.match.over)
        assert play.scores == [10, 16]


@given(st.integers(2, 8), st.sets(st.integers(1, 8)), st.integers(0, 999))
def test_all_who_can_draw_do_so_equally_often_and_someone_always_guesses(seats, phoneless, seed):
    turns = turns_of(seats, tuple(phoneless), kit.Dice(Random(seed)))
    counts, everyone = Counter(seat for turn in turns for seat in turn), set(range(1, seats + 1))
    assert set(counts) == (everyone - phoneless or everyone)
    assert len(set(counts.values())) == 1
    assert len(turns) in (3, 4)
    assert all(len(turn) < seats for turn in turns)


@pytest.mark.parametrize(
    "change", [lambda x, z: (x, z), lambda x, z: (x + 1, z), lambda x, z: (x * 5 // 4, z)]
)
def test_a_bot_knows_each_drawing_even_askew_or_stretched(change):
    assert len(drawings()) == 24
    for drawing in drawings():
        assert all(abs(x) <= DOWN >= abs(z) for x, z, _ in drawing.bricks)
        cells = {change(x, z) for x, z, _ in drawing.bricks}
        assert max(drawings(), key=lambda each: likeness(cells, each)) == drawing


def test_a_bot_waits_while_the_paper_is_blank_however_long_the_turn():
    with playing(SKETCH, ["human", "hard"], phoneless=(2,), drawing_ticks=kit.ticks(120)) as play:
        play.step(kit.ticks(40))
        assert play.scores == [0, 0]
