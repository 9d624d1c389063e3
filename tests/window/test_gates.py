"""A cup's choices and its ending, and the choices of a single game, by real keys."""

import pytest
from msgspec.structs import replace

from blockbuddies.app.party.gates import GatesFlow
from blockbuddies.app.party.match import PartyMatch
from blockbuddies.app.party.practice import PracticeFlow
from blockbuddies.app.replays.highlight import HighlightScreen
from blockbuddies.catalog import GAMES
from blockbuddies.components import Seat
from blockbuddies.components.island import CELL, Position, Venue
from blockbuddies.island.gates import Doorway
from blockbuddies.party.state import Podium, Surprises
from blockbuddies.ui.result import ResultCard
from tests.cups import cup_of
from tests.window.parties import choose, enter_party, finish_match, flow, showing, to_match
from tests.window.tidy import assert_tidy

KEYS = {1: ("a", "d", "w"), 2: ("left", "right", "up")}
STRUCK = ("blocks", "tag", "quicktag")


def run_into(player, seat, gate):
    match, (left, right, forward) = flow(player).session.match, KEYS[seat]
    at = next(at for own, at in match.query(Seat, Position) if own.number == seat)
    there = match.query(Doorway, Position)[gate][1]
    for key, arrived in (
        (left if there.x < at.x else right, lambda: abs(there.x - at.x) < CELL),
        (forward, lambda: at.z < there.z + CELL // 2),
    ):
        player.hold(key)
        for _ in range(60):
            if not arrived():
                player.wait(0.05, fps=20, seen=False)
        player.release(key)


def wait_for(player, condition, seconds):
    """Returns how long it took."""
    for tenths in range(10 * seconds):
        if condition():
            return tenths / 10
        player.wait(0.1, seen=False)
    raise AssertionError(f"it never happened: {player.top}")


def after_one_match(player, *kinds):
    party = enter_party(
        player, cup_of(kinds, played=1, length="short", struck=(*STRUCK, "train"), votes=True)
    )
    player.tap("v", "/")
    choose(player, "resume")
    assert isinstance(flow(player), GatesFlow)
    player.wait(1)
    return party


def test_two_run_into_gates_and_the_last_then_picks_the_twist(player):
    party = after_one_match(player, "human", "human")
    offered = party.party.phase.gates
    assert_tidy(player, flow(player).hud)
    assert {GAMES.title_of(gate.game) for gate in offered} <= set(player.texts(flow(player).hud))
    player.wait(15, fps=2, seen=False)  # nothing happens until someone votes
    run_into(player, 1, 0)
    run_into(player, 2, 2)
    assert wait_for(player, lambda: party.party.phase.picker, 5) < 2

    twists = party.party.phase.gates
    assert "Bo picks a twist" in " ".join(player.texts(flow(player).hud))
    player.wait(1)
    run_into(player, 1, 0)
    run_into(player, 2, 1)
    wait_for(player, lambda: isinstance(flow(player), PracticeFlow), 5)
    session = flow(player).session
    venue = session.match.the(Venue)
    assert (session.setup.game.id, venue.arena, venue.twist) == (
        offered[2].game,
        offered[2].arena,
        twists[1].twist,
    )
    assert "Demo: move to join in" in player.texts(flow(player).dock)
    player.tap("w")
    assert "Practice" in player.texts(flow(player).dock)


def test_someone_who_never_votes_holds_nobody_up_for_long(player):
    party = after_one_match(player, "human", "human", "easy")
    run_into(player, 1, 1)
    assert 8 < wait_for(player, lambda: party.party.phase.picker, 12) < 11
    assert wait_for(player, lambda: isinstance(flow(player), PracticeFlow), 12) < 5  # a bot is last


def test_the_standings_go_on_to_the_gates_by_themselves(player):
    after_one_match(player, "human", "human")
    to_match(player)
    finish_match(player)
    assert 4 < wait_for(player, lambda: isinstance(flow(player), GatesFlow), 8) < 6


def test_the_ending_pays_awards_calls_places_from_the_last_and_shows_the_best_moment(player):
    cup = cup_of(["hard", "normal", "easy"], played=4, length="short", struck=STRUCK)
    party = enter_party(player, replace(cup, feats={aim: {2: 999} for aim in cup.aims}))
    to_match(player)
    finish_match(player)
    wait_for(player, lambda: isinstance(party.party.phase, Surprises), 8)
    cup, titles = party.party.cup, []
    while not isinstance(player.top, HighlightScreen):
        titles += player.texts()[:1]
        player.wait(0.5, fps=2, seen=False)
        assert len(titles) < 80
    names = [cup.players[line.player].name for line in cup.standings]
    *awards, third, second, first = dict.fromkeys(titles)
    assert [title[:12] for title in awards] == ["Bonus award:"] * len(cup.surprises) != []
    assert (third, second, first) == (
        f"3rd: {names[2]}",
        f"2nd: {names[1]}",
        f"{names[0]} wins the Party Cup!",
    )
    assert player.top.runner.session.setup.seed == cup.fixtures[-1].seed
    wait_for(player, lambda: showing(player, "wins the Party Cup"), 7)
    assert isinstance(party.party.phase, Podium)


def test_one_game_lists_each_game_once_and_plays_again_in_the_next_arena(player):
    party = enter_party(player)
    player.tap("v")
    party.menus.open()
    choose(player, "one_game")
    games = player.top.games
    assert sorted(game.id for game in games) == sorted(
        GAMES.keys() - {"black", "adventure", "sketch"}
    )  # no phone is here
    choose(player, "sumo")
    to_match(player)
    first = flow(player).session
    first.run()
    report = first.report()
    wait_for(player, lambda: isinstance(player.top, ResultCard), 3)
    assert_tidy(player, player.top.content)
    choose(player, "watch")
    player.top.runner.session.run()
    assert player.top.runner.session.report() == report
    wait_for(player, lambda: isinstance(player.top, ResultCard), 3)
    choose(player, "again")
    assert isinstance(flow(player), PartyMatch)
    assert (flow(player).session.match.ticks, flow(player).session.report()["arena"] != report["arena"]) == (
        0,
        True,
    )


@pytest.mark.parametrize("on_keys", [True, False])
def test_the_game_with_a_dozen_keys_is_left_out_for_a_keyboard_until_it_is_asked_for(player, on_keys):
    party = enter_party(player)
    player.tap("v")
    party.menus.choices.suit(GAMES, on_keys)
    assert party.menus.choices.struck == {"castles", *["blocks"] * on_keys}
    party.menus.open()
    choose(player, "blocks", "castles", "back")
    party.menus.open()
    assert party.menus.choices.struck == set()


def test_a_start_card_chooses_the_arena_and_the_twist(player):
    screen = player.open("towers")
    before = player.pixels()
    player.click("Quarry")
    player.click("No twist")
    player.tap("enter")  # the focus has stayed
    assert (screen.session.match.the(Venue), showing(player, "Twist: Low gravity")) == (
        Venue("Quarry", "volcano", "moon"),
        True,
    )
    assert abs(player.pixels() - before)[:40, :300].mean() > 10  # another setting
    player.click("start")
    assert [player.report[key] for key in ("arena", "twist")] == ["Quarry", "moon"]


def test_start_passes_and_never_takes_a_vote_back(player):
    party = after_one_match(player, "human", "human")
    run_into(player, 1, 1)
    player.wait(1, seen=False)
    player.tap("space")
    assert list(party.party.phase.votes.values()) == [1, None]
    assert 3 < wait_for(player, lambda: party.party.phase.picker, 6) < 5
