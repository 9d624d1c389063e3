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
from blockbuddies.party.state import Podium, Standings, Surprises
from blockbuddies.ui.party.prizes import PrizeCard
from blockbuddies.ui.result import ResultCard
from tests.cups import chosen, cup_of, make_brief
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
    player.tap(*"v/np"[: kinds.count("human")])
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
        if titles[-1].startswith("Bonus award:"):  # the totals would give the winner away
            assert player.texts().count("?") == len(cup.standings)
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


def play_with_a_break(player):
    """The game is quit and opened again between the cup's two matches."""
    cup = cup_of(("human", "human", "hard"))
    fixtures = (chosen("sumo", "classic", (0, 1, 2), 1), chosen("tag", "classic", (0, 1), 1))
    enter_party(player, replace(cup, fixtures=fixtures, surprise_count=0))
    player.tap("v", "/")
    to_match(player)
    finish_match(player)
    party = enter_party(player)
    player.tap("v", "/")
    to_match(player)
    finish_match(player)
    return party


def test_a_moment_from_before_a_resume_is_shown_and_takes_everyone_to_skip(player, monkeypatch):
    make_brief(monkeypatch.setitem, round_ticks=600)
    party = play_with_a_break(player)
    for _ in range(40):
        if isinstance(player.top, HighlightScreen):
            break
        if isinstance(player.top, PrizeCard):
            choose(player, "go_on")
        else:
            player.tap("space", "down", "v", "enter")
            player.wait(0.7, fps=2, seen=False)
    assert player.top.runner.session.setup.game.id == "sumo"
    player.wait(1.1, seen=False)
    player.tap("space", "v")
    assert (type(player.top), "Waiting for Bo" in player.app.chrome.notice) == (HighlightScreen, True)
    player.tap("/")
    assert showing(player, "the Party Cup!")
    assert isinstance(party.party.phase, Podium)


def test_one_player_cannot_skip_the_standings_and_all_together_can(player, monkeypatch):
    make_brief(monkeypatch.setitem)
    party = after_one_match(player, "human", "human")
    to_match(player)
    finish_match(player)
    player.wait(3.1, fps=3, seen=False)
    player.tap("space", "v", "escape")
    player.click("island")
    assert isinstance(party.party.phase, Standings)
    player.tap("/")
    assert isinstance(flow(player), GatesFlow)


def test_the_gates_show_who_has_how_many_votes_and_why(player):
    after_one_match(player, "easy", "human", "human", "human")
    player.resize(360, 640)
    assert_tidy(player, flow(player).hud)
    words = " | ".join(player.texts(flow(player).hud))
    assert "Last place | 4 votes | Behind | 3 votes | People | 2 votes | Bots | 1 vote" in words


def test_the_island_and_its_menu_each_add_bots_and_lead_out(player):
    party = enter_party(player)
    player.tap("v")
    player.click("Add a bot", flow(player).hud)
    player.click("Leave the party", flow(player).hud)
    choose(player, "Stay")
    player.top.pause()
    choose(player, "Add a bot", "Done")
    assert [each.is_person for each in party.party.players] == [True, False, False]
    choose(player, "Leave the party", "Leave")
    assert not player.ui.screens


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
