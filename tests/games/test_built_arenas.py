"""Builds as arenas."""

import json
import math
from itertools import product
from pathlib import Path

import esper
import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES
from blockbuddies.cli import main
from blockbuddies.components.island import CELL, Brick, Camera, Position, Terrain, Tuning, Velocity
from blockbuddies.core.pieces import PIECES
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.builds import Build
from blockbuddies.games.blocks.models import BlockRow
from blockbuddies.games.blocks.shared_builds import Builds, columns_of, judge, takes_builds
from blockbuddies.games.blocks.ui.play_here_bench import jumble
from blockbuddies.home.simulated import Homes
from blockbuddies.island.arena import LONGEST_CODE, Arena, Legend
from blockbuddies.island.build_needs import MisfitError
from blockbuddies.island.drawn_arenas import map_and_key
from blockbuddies.island.routes import Routes
from blockbuddies.island.survey import EYE_DISTANCE
from blockbuddies.net.lossy import Network
from blockbuddies.storage import replays
from blockbuddies.testing import playing
from tests.helpers import sample_size, setup_of

CASTLE = Path(__file__).parents[2] / "examples" / "builds" / "castle.json"
RULES = {id: rules for id, game in GAMES.items() if takes_builds(rules := game.mode("classic").rules)}


def boxes(*each):
    """Each is a corner and a size, and perhaps a piece. Later ones replace earlier ones, and None is air."""
    cells = {}
    for corner, size, *piece in each:
        spans = (
            range(at, min(at + far, limit)) for at, far, limit in zip(corner, size, (16, 8, 16), strict=True)
        )
        cells |= dict.fromkeys(product(*spans), piece[0] if piece else "cube")
    rows = [BlockRow(*cell, 1, "red", piece) for cell, piece in cells.items() if piece]
    return Build(name="Mine", maker="Ana", blocks=tuple(rows or [BlockRow(0, 0, 0, 1, "red")]))


def verdicts_on(build):
    list(judge(build, RULES, verdicts := {}))
    return verdicts


BOX = st.tuples(
    st.tuples(st.integers(0, 15), st.sampled_from([0, 0, 0, 1, 2, 4]), st.integers(0, 15)),
    st.tuples(st.integers(1, 12), st.integers(1, 8), st.integers(1, 12)),
    st.sampled_from(["cube"] * 8 + [None, None, *PIECES]),
)


@settings(max_examples=sample_size(8, thorough=150))
@given(st.lists(BOX, min_size=1, max_size=7).map(lambda each: boxes(*each)))
@example(builds.SHELF.load(CASTLE))
def test_on_any_build_each_game_plays_to_its_end_from_fair_starts_or_says_why_not(build):
    verdicts = verdicts_on(build)
    assert verdicts.keys() == RULES.keys()
    assert not isinstance(verdicts["rope"], MisfitError)
    for game, verdict in verdicts.items():
        if isinstance(verdict, MisfitError):
            assert verdict.cells
            continue
        terrain = verdict["arena"].terrain()
        starts, routes = terrain.marked("start"), Routes(terrain, Tuning(), Tuning().run_speed)
        assert (len(starts), len({each.y for each in starts})) == (8, 1)
        assert Builds().played_on(RULES[game](**verdict)) == build
        if game != "rope":
            radii = [math.hypot(*each.place[:2]) for each in starts]
            assert max(radii) - min(radii) < 1.3 * CELL
            assert all(
                terrain.height((x + dx, z + dz)) == starts[0].y
                for (x, z), dx, dz in product([each.cell for each in starts], (-1, 0, 1), (-1, 0, 1))
            )
            wanted = {each.cell for each in terrain.markers if each.kind != "scenery"}
            assert all(wanted <= routes.reachable_from(each.cell) for each in starts[::3])
        with playing(GAMES[game], ["hard"] * 8, round_ticks=90, **verdict) as play:
            play.step_until(lambda play=play: play.match.over)


def test_no_start_is_behind_a_tower_and_the_camera_rises_to_see_over_it():
    arena = verdicts_on(boxes(((4, 0, 6), (8, 7, 2))))["paint"]["arena"]
    behind = [each for each in arena.terrain().marked("start") if each.cell[1] < 7 and 4 <= each.cell[0] < 12]
    assert behind
    assert all((7 - each.cell[1]) * math.tan(math.radians(arena.pitch)) > 6 for each in behind)
    with playing(GAMES["paint"], arena=arena) as play:
        assert play.match.the(Camera).pitch == arena.pitch > 42


@pytest.mark.parametrize("size", [(6, 5, 6), (4, 8, 4), (10, 4, 10)])
def test_a_base_behind_a_tall_build_is_seen_over_it(size):
    width, height, depth = size
    arena = verdicts_on(boxes(((0, 0, 0), size)))["towers"]["arena"]
    pitch = math.radians(arena.pitch or 42)
    eye_z, eye_y = EYE_DISTANCE * math.cos(pitch), EYE_DISTANCE * math.sin(pitch)
    for start in arena.terrain().marked("start"):
        x, z = start.place[0] / CELL, start.place[1] / CELL + 1  # the front row of its base
        if z < 0 and abs(x) - 1 < width / 2:
            assert (-depth / 2 - z) * eye_y / (eye_z - z) > height - 1 / 3


def walks_through(build, x, z):
    """Whether a buddy can walk to this place on the plot from the front, and on to the back."""
    columns = columns_of(build)
    routes = Routes(Terrain(columns=columns), Tuning(), Tuning().run_speed)
    spots = routes.spots((x, z + 1))[-1:]
    for row in (z, z - 1):
        legs = [leg for spot in spots for leg, _ in routes.legs_from(spot)]
        spots = [leg.end for leg in legs if leg.end.cell == (x, row) and not leg.jump]
    return bool(spots)


WALL = ((2, 0, 5), (5, 6, 1))


@pytest.mark.parametrize("piece", ["arch", "door"])
@pytest.mark.parametrize(
    ("level", "round_it"),
    [
        (0, []),
        (0, [((4, 0, 6), (1, 1, 1), "slab")]),
        (1, [((4, 0, 5), (1, 1, 1), None), ((4, 0, 4), (1, 1, 1), "slab")]),
        (2, [((2, 0, 3), (5, 2, 5))]),  # on a terrace
    ],
)
def test_a_buddy_walks_through_any_gateway_that_it_can_get_to(piece, level, round_it):
    assert walks_through(boxes(WALL, *round_it, ((4, level, 5), (1, 1, 1), piece)), 4, 5)
    assert not walks_through(boxes(WALL, *round_it), 4, 5)


def test_the_castles_gate_is_open_and_an_arch_high_in_a_wall_stays_as_it_was_built():
    assert walks_through(builds.SHELF.load(CASTLE), 7, 12)
    column = columns_of(boxes(WALL, ((4, 3, 5), (1, 1, 1), "arch")))[4, 5]
    assert [tile.piece for tile in column if not tile.hole] == [*["cube"] * 3, "arch", "cube", "cube"]


def test_a_build_that_is_only_a_door_is_still_somewhere_to_play():
    assert verdicts_on(boxes(((4, 0, 5), (1, 1, 1), "door"))).keys() == RULES.keys()


def test_a_walled_field_is_played_inside_and_a_plateau_on_top_with_water_below():
    walled = boxes(((0, 0, 0), (16, 2, 16)), ((1, 0, 1), (14, 2, 14), None))
    starts = verdicts_on(walled)["paint"]["arena"].terrain().marked("start")
    assert all(min(each.cell) > 0 and max(each.cell) < 15 for each in starts)
    terrain = verdicts_on(boxes(((0, 0, 0), (16, 5, 16))))["paint"]["arena"].terrain()
    assert ({each.y for each in terrain.marked("start")}, terrain.height((-1, 8))) == ({5 * CELL}, None)


STAIRS = [((5, 0, 2 + step), (1, 1 + step, 1)) for step in range(3)]


def test_a_yard_with_no_way_out_becomes_a_pond():
    yard = boxes(*STAIRS, ((4, 0, 5), (5, 3, 5)), ((5, 0, 6), (3, 3, 3), None))
    terrain = verdicts_on(yard)["paint"]["arena"].terrain()
    assert sum(terrain.height(cell) is None for cell in product(range(4, 12), repeat=2)) == 9


@pytest.mark.parametrize(
    ("build", "game", "reason", "cells"),
    [
        (boxes(((0, 0, 8), (14, 1, 1))), "sumo", "wide", {(0, 8), (13, 8)}),
        (boxes(((0, 0, 0), (7, 3, 7))), "colordash", "steep", set(product(range(7), repeat=2))),
        (boxes(*STAIRS, ((4, 0, 5), (3, 3, 3)), ((5, 1, 6), (1, 2, 1), None)), "paint", "trap", {(5, 6)}),
        (boxes(*(((0, 0, z), (16, 8, 1)) for z in (0, 5, 10))), "paint", "hidden", None),
        (builds.SHELF.load(CASTLE), "copycat", "crowded", None),
    ],
)
def test_a_misfit_names_what_is_in_the_way(build, game, reason, cells):
    misfit = verdicts_on(build)[game]
    assert (misfit.reason, misfit.cells) == (reason, cells or misfit.cells)
    assert misfit.cells <= set(product(range(16), repeat=2))


def test_a_brick_does_not_stay_where_nobody_can_get_it():
    with playing(GAMES["towers"], **verdicts_on(builds.SHELF.load(CASTLE))["towers"]) as play:
        terrain = play.match.the(Terrain)
        scenery = {each.cell for each in terrain.marked("scenery")}
        play.step(1)
        esper.create_entity(Brick("plum"), at := Position(*terrain.top_of((7, 6))), velocity := Velocity())
        assert at.cell in scenery
        play.step_until(lambda: at.cell not in scenery and not velocity.airborne)


def test_the_command_line_takes_a_builds_file_and_says_why_a_game_does_not(capsys):
    assert main(["simulate", "paint", "--arena", str(CASTLE), "--seats", "easy,easy", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["arena"] == "Castle"
    assert main(["simulate", "sumo", "--arena", str(CASTLE)]) == 2
    assert "too hard to climb" in capsys.readouterr().err


def largest_course():
    """Every cell differs, is as high as can be, and has the longest words."""
    legends = {
        (x, z): Legend(
            "blossom",
            tuple(f"{'blossom' if (x * 12 + z) >> y & 1 else 'orange'} window right" for y in range(16)),
            "start" if x == 0 else "goal" if (x, z) == (63, 0) else "checkpoint" * (z == 1),
            "right",
        )
        for x, z in product(range(64), range(12))
    }
    return "race", Arena(
        "Wall", *map_and_key(legends, range(64), range(12)), maker="Ana", code="A" * LONGEST_CODE
    )


@pytest.mark.parametrize(
    "largest", [lambda: ("rope", verdicts_on(jumble(1, PIECES))["rope"]["arena"]), largest_course]
)
def test_the_largest_passes_between_homes_and_through_a_replay(largest):
    game, arena = largest()
    homes = Homes(setup_of(game, ["easy"] * 2, arena=msgspec.to_builtins(arena)), 1, Network(1, 0.05))
    [guest] = homes.guests
    for _ in range(3000):
        if not guest.session:
            homes.frame()
    assert guest.session.setup.rules.arena == arena
    assert replays.load(replays.save(guest.session.replay(), GAMES), GAMES).setup.rules.arena == arena
