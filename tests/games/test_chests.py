import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies import kit
from blockbuddies.games.chests import GAME, LAST_HEAPS, SHARE, STEAL, Chest, Foiled, Robbed, shares
from blockbuddies.testing import playing

WAYS = ("left", "forward", "right", "back")


def until(play, phase):
    return play.step_until(lambda: play.match.the(kit.Rounds).phase == phase)


def way_to(play, gold):
    return next(WAYS[chest.option] for chest in play.match.every(Chest) if chest.gold == gold)


def big_screen(play):
    kinds = (kit.Appearance, kit.Sign, kit.Heading, kit.Velocity, kit.Dash, kit.Score)
    return repr([play.match.query(kind, kit.Position) for kind in kinds])


@pytest.mark.parametrize(
    ("picks", "scores"),
    [
        ([(10, SHARE), (6, SHARE), (None, SHARE)], [10, 6, 0]),
        ([(10, SHARE), (10, SHARE), (10, SHARE)], [4, 4, 4]),
        ([(10, SHARE), (10, STEAL), (10, SHARE)], [0, 10, 0]),
        ([(10, STEAL), (2, SHARE)], [0, 2]),
        ([(10, STEAL), (10, STEAL), (10, SHARE)], [0, 0, 10]),
        ([(6, STEAL), (6, STEAL)], [0, 0]),
    ],
)
def test_those_at_a_chest_share_it_unless_one_thief_robs_them(picks, scores):
    with playing(GAME, len(picks), rounds=2, pick_ticks=20) as play:
        for seat, (gold, button) in enumerate(picks, start=1):
            play.press(seat, *([way_to(play, gold)] if gold else []), button)
        events = until(play, "return")
        assert play.scores == scores
        thieves = {seat for seat, pick in enumerate(picks, start=1) if pick[1] == STEAL}
        assert {event.seat for event in events if isinstance(event, Robbed | Foiled)} == thieves


def test_nothing_that_is_seen_or_heard_gives_a_choice_away():
    def watched(*presses):
        with playing(GAME, 2, pick_ticks=60) as play:
            seen = []
            for press in presses:
                play.hold(1, press)
                seen += [(play.step(), big_screen(play)) for _ in range(10)]
                play.release(1, press)
                seen += [(play.step(), big_screen(play)) for _ in range(2)]
            return seen

    assert watched("left", STEAL, "back") == watched("forward", SHARE, "forward")
    assert watched("left") != watched(SHARE)  # it does show who has chosen


def test_a_choice_can_be_changed_until_the_run_and_not_after():
    with playing(GAME, 2, rounds=2, pick_ticks=20) as play:
        play.press(1, way_to(play, 2), STEAL)
        play.step()
        play.press(1, way_to(play, 6), SHARE)
        until(play, "run")
        play.press(1, way_to(play, 10), STEAL)
        until(play, "return")
        assert play.scores == [6, 0]


def test_a_thumb_that_slips_off_the_stick_keeps_its_choice():
    with playing(GAME, 2) as play:
        play.hold(1, "left", "forward")
        play.step(20)
        assert play.of(1, kit.Choice).option is None
        play.release(1, "left")
        play.step(20)
        play.hold(1, "right")
        play.step()
        play.release(1, "forward")
        play.step(3)
        play.release(1, "right")
        play.step(20)
        assert play.of(1, kit.Choice).option == WAYS.index("forward")


def test_the_last_round_is_the_richest_and_a_boost_finds_more():
    with playing(GAME, 2, rounds=1, pick_ticks=20, boosts=(0, 2)) as play:
        for seat in (1, 2):
            play.press(seat, way_to(play, max(LAST_HEAPS)))
        play.step_until(lambda: play.match.over)
        assert play.scores == [15, 17]


@settings(max_examples=6, derandomize=True)
@given(
    st.lists(st.sampled_from(WAYS), min_size=2, max_size=8), st.sampled_from(["Treasure Cove", "Throne Room"])
)
def test_everyone_reaches_a_place_of_their_own_by_their_chest_and_comes_home(ways, arena):
    with playing(GAME, len(ways), rounds=2, pick_ticks=5, arena=arena) as play:
        for seat, way in enumerate(ways, start=1):
            play.press(seat, way)
        until(play, "unmask")
        chests = {WAYS[chest.option]: at for chest, at in play.match.query(Chest, kit.Position)}
        places = [play.of(seat, kit.Position) for seat in range(1, len(ways) + 1)]
        assert len({(at.x, at.z) for at in places}) == len(ways)
        assert all(at.distance_to(chests[way]) < 4 * kit.CELL for at, way in zip(places, ways, strict=True))
        until(play, "pick")
        assert all((at.x, at.z, at.y) == (h.x, h.z, 0) for h, at in play.match.query(kit.Home, kit.Position))


@given(st.integers(1, 30), st.lists(st.booleans(), max_size=8))
def test_shares_do_not_depend_on_the_order_of_seats(gold, thieves):
    assert shares(gold, thieves[::-1]) == shares(gold, thieves)[::-1]
