import json
from dataclasses import replace

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.components import Score
from blockbuddies.components.blocks import Cursor
from blockbuddies.components.tag import Round
from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.core.commands import Command
from blockbuddies.core.tick import ticks
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.blueprint import built_by
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.bots import inspection
from blockbuddies.games.tag.state import runners_of
from blockbuddies.session import Live, Playback
from blockbuddies.storage import replays
from tests.helpers import SAMPLES, setup_of


@pytest.mark.parametrize("mode", ["classic", "stopwatch", "ghosts"])
def test_eight_play_quick_tag_in_the_large_arenas_in_under_four_minutes(mode):
    with Live(setup_of("quicktag", ["easy"] * 8, mode=mode)) as live:
        live.run()
        assert live.match.ticks < ticks(240)
        assert {each.size for each in live.match.every(Round) if each.players > 4} == {(36, 18)}


@pytest.mark.parametrize("arena", arenas.shipped_for_a_crowd(), ids=lambda arena: arena.name)
def test_every_platform_of_a_large_arena_can_be_reached(arena):
    list(inspection.steps(arena, setup_of("quicktag").rules.physics))
    assert arena.made_for_a_crowd


@pytest.mark.parametrize("arena", arenas.shipped("quicktag"), ids=lambda arena: arena.name)
def test_an_arena_with_four_starts_stands_eight_well_apart(arena):
    with setup_of("quicktag", ["easy"] * 8, arenas=[arena], crowd_arenas=[]).start() as match:
        assert len({body.now[:2] for body in runners_of(match).values()}) == 8
    starts = arena.starts(8)
    assert starts[:4] == arena.starts(4)
    assert min(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a in starts for b in starts if a != b) >= 5


def test_four_builders_start_in_the_four_corners():
    with setup_of(seats=["human"] * 4).start() as match:
        assert [cursor.cell for cursor in match.every(Cursor)] == [
            (3, 0, 3),
            (12, 0, 12),
            (12, 0, 3),
            (3, 0, 12),
        ]


@pytest.mark.parametrize("mode", ["classic", "goldrush"])
def test_a_boost_stamps_more_blocks_but_only_with_a_new_one(mode):
    setup = replace(setup_of(seats=["human"] * 3, mode=mode), boosts=(0, 1, 2))
    with setup.start() as match:
        for _ in range(2):
            match.step([Command(seat, "place") for seat in (1, 2, 3)])
        assert [each.points for each in match.every(Score)] == [
            1,
            *(1 + extra for extra in setup.rules.stamp_leading),
        ]
        before = match.every(Score)[1].points
        match.step([Command(2, "left"), Command(2, "place")])
        assert match.every(Score)[1].points == before + 1 + setup.rules.stamp_trailing[0]


def test_a_boost_runs_faster():
    with replace(setup_of("quicktag", ["human"] * 4, count_in_ticks=1), boosts=(0, 1, 2, 0)).start() as match:
        for _ in range(3):
            match.step([Command(seat, "+right") for seat in (1, 2, 3)])
        speeds = [body.now.vx for body in runners_of(match).values()]
        assert speeds[0] < speeds[1] < speeds[2]


def test_a_replay_keeps_boosts_and_buddies():
    setup = replace(setup_of("tag", ["easy", "hard"]), boosts=(2, 0), buddies=USUAL_BUDDIES[3:5])
    with Live(setup) as live:
        live.run(until_tick=900)
        with Playback(replays.load(replays.save(live.replay(), GAMES), GAMES)) as playback:
            playback.run()
            assert (playback.setup, playback.match.checksum()) == (setup, live.match.checksum())


@pytest.mark.parametrize(
    "change",
    [{"boosts": [3, 0]}, {"boosts": [1]}, {"buddies": [{"name": "A", "color": "red", "hat": "cap"}]}],
)
def test_a_replay_whose_boosts_or_buddies_do_not_fit_is_refused(tmp_path, change):
    path = tmp_path / "replay.json"
    path.write_text(json.dumps({"format": 2, "game": "tag", "seed": 0, "commands": [], **change}))
    with pytest.raises(replays.UserError, match="each of the 2 seats"):
        replays.load(path, GAMES)


def test_a_stand_in_plays_until_its_person_presses_and_then_lets_go():
    with Live(setup_of("tag", count_in_ticks=1)) as live:
        live.stand_in(1, "hard")
        live.run(until_tick=200)
        assert live.replay().commands
        live.step([Command(1, "+drop")])
        count = len(live.replay().commands)
        live.run(until_tick=400)
        assert (len(live.replay().commands), runners_of(live.match)[1].now.vx) == (count, 0)


def test_a_bot_that_builds_a_blueprint_alone_leaves_the_person_no_share():
    with Live(setup_of(seats=["human", "hard"], mode="blueprint")) as live:
        live.run()
        assert (built_by(live.match, [1]), built_by(live.match, [2])) == (0, 1)


def test_a_build_needs_format_2_only_for_a_third_owner():
    assert [builds.SHELF.load(SAMPLES / f"build-{number}.json").format for number in (1, 2)] == [1, 2]
    assert builds.Build(name="Two", blocks=((0, 0, 0, 2, "sun"),)).format == 1
