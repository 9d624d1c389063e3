from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies import kit
from blockbuddies.games.parade import GAME, Counted, Question, Stumped, Toy
from blockbuddies.testing import playing

WAYS = ("left", "forward", "right", "back")


def until(play, phase):
    return play.step_until(lambda: play.match.the(kit.Rounds).phase == phase)


def way_out_by(play, error):
    question = play.match.the(Question)
    return next(way for n, way in enumerate(WAYS) if abs(question.least + n - question.count) == error)


def to_the_end(play):
    return play.step_until(lambda: play.match.over)


def test_the_nearest_score_and_the_quickest_of_them_one_more():
    with playing(GAME, 5, rounds=1, answer_ticks=30) as play:
        until(play, "answer")
        play.press(4, way_out_by(play, 1))
        play.press(3, way_out_by(play, 1))
        play.step()
        for seat in (1, 2):
            play.press(seat, way_out_by(play, 0))
        play.step()
        for seat in (2, 3):  # to say the same again costs no time
            play.press(seat, way_out_by(play, 0))
        events = to_the_end(play)
        assert play.scores == [4, 4, 3, 0, 0]
        assert events.count(Counted()) == play.match.the(Question).count
        assert Stumped() not in events


def test_if_nobody_is_right_the_nearest_still_scores_and_a_boost_pays_for_being_close():
    with playing(GAME, 3, rounds=1, answer_ticks=30, boosts=(0, 2, 2)) as play:
        until(play, "answer")
        for seat, error in ((1, 1), (2, 1), (3, 2)):
            play.press(seat, way_out_by(play, error))
        assert Stumped() in to_the_end(play)
        assert play.scores == [4, 6, 0]


def test_an_answer_shows_only_once_it_can_no_longer_change():
    with playing(GAME, 2, rounds=1, answer_ticks=30) as play:
        play.press(1, "back")  # too soon to count
        until(play, "answer")
        play.press(2, "right")
        play.step(20)
        assert [sign for sign in play.match.every(kit.Sign) if sign.seat] == []
        until(play, "count")
        shown = {sign.seat: sign.text for sign in play.match.every(kit.Sign) if sign.seat}
        assert shown == {1: "?", 2: str(play.match.the(Question).least + 2)}


def test_one_can_hop_but_not_wander():
    with playing(GAME, 2) as play:
        at, home = play.of(1, kit.Position), play.of(1, kit.Home)
        play.hold(1, "jump", "left")
        play.step(8)
        assert (at.x, at.y > 0) == (home.x, True)


@settings(max_examples=3, derandomize=True)
@given(st.integers(0, 999), st.sampled_from(["High Street", "Snowy Lane"]))
def test_the_answer_is_on_offer_and_is_how_many_came_into_the_open(seed, arena):
    with playing(GAME, 2, seed=seed, arena=arena, answer_ticks=1) as play:
        question, rounds, kinds = play.match.the(Question), play.match.the(kit.Rounds), []
        for _ in range(rounds.count):
            until(play, "march")
            seen = set()
            while rounds.phase == "march":
                toys = play.match.query(Toy, kit.Position, kit.Appearance)
                assert all(abs(at.x) < 11 * kit.CELL for _, at, _ in toys)
                seen |= {toy for toy, at, _ in toys if abs(at.x) < 7 * kit.CELL}
                play.step()
            assert not play.match.every(Toy)
            assert sum(toy.kind == question.kind for toy in seen) == question.count
            assert 0 < question.least <= question.count < question.least + len(WAYS)
            kinds.append(question.kind)
        assert kinds[0] != kinds[1] != kinds[2]
        to_the_end(play)
        assert play.scores == [0, 0]
