from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies.assets import asset
from blockbuddies.catalog import GAMES
from blockbuddies.components import Buttons, Seat
from blockbuddies.components.tag import TILE, It, Mover
from blockbuddies.components.tag.events import ArenaEntered, Stunt, Tagged
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.games.tag.state import report, runners_of, shields_of
from blockbuddies.session import Live, Playback
from blockbuddies.storage import replays
from tests.helpers import ARENAS, runners, sample_size, setup_of

BRISK = {"count_in_ticks": 1, "break_ticks": 1, "finale_ticks": (1, 1, 1)}


def played(game, seed, seats=None, **rules):
    with Live(setup_of(game, seats, seed, **BRISK, **rules)) as live:
        live.run()
        return live.report()


@pytest.mark.parametrize("seed", range(6))
def test_2_player_tag_opens_on_checkers_never_repeats_a_level_and_alternates_it(seed):
    end = played("tag", seed, round_ticks=2)
    arenas, first_its = ([round_[key] for round_ in end["rounds"]] for key in ("arena", "first_it"))
    assert (arenas[0], len(set(arenas))) == ("Checkers", 5)
    assert all(a != b for a, b in pairwise(first_its))
    # Nobody moves, so each loses every other round, and the decider settles it.
    assert (sorted(end["scores"]), end["winner"]) == ([2, 3], 3 - first_its[0])


def test_the_first_it_is_random():
    assert {played("tag", seed, round_ticks=1)["rounds"][0]["first_it"] for seed in range(8)} == {1, 2}


@pytest.mark.parametrize("seed", range(3))
def test_quick_tag_rounds_shorten_as_players_go_out_and_the_loser_is_never_it_next(seed):
    end, lives = played("quicktag", seed, ["human"] * 4), [3] * 4
    for round_ in end["rounds"]:
        assert round_["ticks"] == {4: 1800, 3: 1320, 2: 900}[sum(map(bool, lives))]
        lives[round_["loser"] - 1] -= 1
    assert (end["scores"], sum(map(bool, lives)), lives[end["winner"] - 1] > 0) == (lives, 1, True)
    assert all(a["loser"] != b["first_it"] and a["arena"] != b["arena"] for a, b in pairwise(end["rounds"]))


def test_with_two_left_in_quick_tag_it_alternates_whoever_lost():
    rounds = played("quicktag", 1, ["hard", "easy"])["rounds"]
    assert all(a["first_it"] != b["first_it"] for a, b in pairwise(rounds))
    assert any(a["loser"] == b["first_it"] for a, b in pairwise(rounds))


@st.composite
def mashing(draw):
    """A setup with short rounds, and the commands of each tick."""
    game, arena = draw(st.sampled_from(ARENAS))
    seats = ["human"] * GAMES[game].most_seats
    length = 240 if game == "tag" else (240, 240, 240)
    setup = setup_of(game, seats, draw(st.integers(0, 99)), arenas=[arena], round_ticks=length, **BRISK)
    random, actions = Random(draw(st.integers(0, 10**6))), sorted(GAMES[game].actions)
    commands = [Command(seat + 1, action) for seat in range(len(seats)) for action in actions]
    return setup, [random.sample(commands, random.choice((0, 0, 0, 1, 2))) for _ in range(700)]


@settings(max_examples=sample_size(20, thorough=60))
@given(mashing())
def test_one_is_it_shields_hold_and_nobody_leaves_the_arena_or_falls_through(mashed):
    setup, script = mashed
    physics = setup.rules.physics
    with setup.start() as match:
        for pressed in script:
            shields = {seat: shield.ticks_left for seat, shield in shields_of(match).items()}
            before = {seat: body.now for seat, body in runners_of(match).items()}
            events = match.step(pressed)
            terrain = match.the(Layout)
            assert len(match.every(It)) == 1
            tags = [event for event in events if isinstance(event, Tagged)]
            assert len(tags) <= 1
            assert all(shields.get(tag.tagged, 0) <= 1 for tag in tags)
            for seat, body, buttons in match.query(Seat, Mover, Buttons):
                was, now = before[seat.number], body.now
                assert physics.width / 2 <= now.x <= terrain.size[0] * TILE - physics.width / 2
                assert TILE <= now.y <= terrain.size[1] * TILE - physics.height
                dropped = "drop" in buttons.held or Command(seat.number, "+drop") in pressed
                moved_away = ArenaEntered() in events or Stunt(seat.number, "portal") in events
                if now.y < was.y // TILE * TILE and not (dropped or moved_away):
                    assert (now.x // TILE, was.y // TILE) not in terrain.tops


@settings(max_examples=sample_size(7, thorough=20))
@given(mashing())
def test_a_saved_replay_and_a_restored_snapshot_end_in_the_same_state(mashed):
    setup, script = mashed
    with Live(setup) as live:
        for tick, pressed in enumerate(script):
            if tick == 200:
                snapshot, then = live.match.snapshot(), live.match.checksum()
            live.step(pressed)
        end = report(live.match), runners(live.match)
        with Playback(replays.load(replays.save(live.replay(), GAMES), GAMES)) as playback:
            playback.run()
            assert (report(playback.match), runners(playback.match)) == end
            playback.match.restore(snapshot)
            assert playback.match.checksum() == then
            playback.run()
            assert (report(playback.match), runners(playback.match)) == end


def test_a_match_is_heard_from_its_count_in_to_its_trombone():
    with Live(setup_of("tag", ["hard", "hard"], points_to_win=1)) as live:
        sounds = [event.sound for _ in range(2400) for event in live.step() if isinstance(event, Cue)]
    assert sounds[:4] == ["count", "count", "count", "go"]
    assert (sounds.count("clock"), sounds[-3:]) == (5, ["point", "fanfare", "trombone"])
    assert {"jump", "slap"} <= set(sounds)
    stunts = {"land", "dash", "spring", "portal", "splash", "fail"}
    assert all(asset("sounds", f"{sound}.ogg").is_file() for sound in {*sounds, *stunts})
