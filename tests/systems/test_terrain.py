"""Bodies on terrain that has height."""

from itertools import product
from random import Random

import pytest

from blockbuddies.components import Buttons, Score, Seat
from blockbuddies.components.island import (
    CELL,
    GRASS,
    HOLE,
    SKY,
    Body,
    Brick,
    Carrying,
    Heading,
    Immune,
    Position,
    Stack,
    Swimming,
    Terrain,
    Tile,
    Tumbling,
    Velocity,
    middle_of,
)
from blockbuddies.components.island.events import Jumped, Landed, Shoved, Splashed
from blockbuddies.core.commands import Command
from blockbuddies.island.schedule import buddy
from blockbuddies.systems.island.collision import BUDDY, LOOSE, travel
from blockbuddies.systems.island.stacks import CollideWithStacks
from blockbuddies.systems.island.water import Respawn
from tests.helpers import sample_size
from tests.systems.test_island import ACTIONS, at, run
from tests.terrains import BLOCK, drawn, jumble, match_on

SEEDS = range(sample_size(4, thorough=60))


def on(cell, y=0, seat=1):
    return [*buddy(seat, *middle_of(cell), y), Carrying()]


def buried(terrain, place, size):
    """Whether some point of a box is in a piece. It knows the shapes by itself, to check the rules' own."""
    sides, heights = (1 - size.half, 0, size.half - 1), range(1, size.height, 42)
    for dx, dz, dy in product(sides, sides, heights):
        point, y = Position(place.x + dx, place.z + dz), place.y + dy
        column, (level, up) = terrain.columns.get(point.cell, ()), divmod(y, CELL)
        if y < 0 and terrain.solid(point.cell):
            return True
        if 0 <= level < len(column) and not (tile := column[level]).hole:
            x, z = point.x - middle_of(point.cell)[0], point.z - middle_of(point.cell)[1]
            forwards = (z, x, -z, -x)[tile.turn]
            if {
                "slab": up < 128,
                "slope": up < 128 - forwards,
                "arch": up > 192,
                "cone": max(abs(x), abs(z)) < 64,
                "fence": abs(forwards) < 21 and up < 192,
            }.get(tile.piece, tile.piece not in ("flower", "lamp", "flag")):
                return True
    return False


@pytest.mark.parametrize(
    ("row", "column", "y"),
    [
        ("._1+2222#", 7, 2 * CELL),  # stairs
        ("./%22222#", 7, 2 * CELL),
        ("..A=*...#", 7, 0),
        ("..1......", 1, 0),
        ("..a......", 1, 0),  # too low
        ("..|......", 2, 0),
    ],
)
def test_how_far_a_walk_gets(row, column, y):
    with match_on(drawn(row), on((0, 0))) as match:
        run(match, 120, (1, "+right"))
        assert (at(match).cell, at(match).y, match.the(Velocity).airborne) == ((column, 0), y, 0)


def test_feet_stay_on_slopes_and_stairs_on_the_way_down():
    with match_on(drawn("#./%2+1_.#"), on((4, 0), 2 * CELL)) as match:
        for way, cell in (("left", 1), ("right", 8)):
            match.step([Command(1, f"+{way}")])
            for _ in range(90):
                match.step()
                assert not match.the(Velocity).airborne
            match.step([Command(1, f"-{way}")])
            assert at(match).cell == (cell, 0)


def test_a_ceiling_stops_a_jump_and_gives_no_second_one():
    with match_on(drawn("="), on((0, 0))) as match:
        events, highest = [], 0
        for _ in range(8):
            events += run(match, 1, (1, "+jump"))
            highest = max(highest, at(match).y)
        assert (highest, sum(isinstance(each, Jumped) for each in events)) == (2 * CELL - BUDDY.height, 1)


def test_a_late_jump_off_a_ledge_is_a_full_one_and_its_events_have_their_height():
    with match_on(drawn("22...."), on((1, 0), 2 * CELL)) as match:
        run(match, 1, (1, "+right"))
        while match.the(Velocity).airborne < 5:
            match.step()
        events = run(match, 45, (1, "+jump"), (1, "-right"))
    assert [(type(each), each.y) for each in events if hasattr(each, "y")] == [
        (Jumped, 2 * CELL),
        (Landed, 0),
    ]
    assert Landed(1, 2, 3, y=4).identity() == Landed(1, 5, 6).identity()


def sloppy_landings(row, y, jump_between, tries=60):
    """The share that end on top, of runs that jump anywhere in a range of cells and wobble on the way."""
    random, landed = Random(0), 0
    for _ in range(tries):
        take_off = middle_of((0, 0))[0] - CELL // 2 + random.uniform(*jump_between) * CELL
        with match_on(drawn(row, row, row), on((0, 1))) as match:
            run(match, 1, (1, "+right"))
            while at(match).x < take_off and match.ticks < 60:
                match.step()
            wobble = random.choice(("forward", "back"))
            run(match, random.randint(1, 10), (1, "+jump"), (1, f"+{wobble}"))
            run(match, random.randint(20, 34), (1, f"-{wobble}"))
            run(match, 30, (1, "-right"))
            landed += at(match).y == y and at(match).cell[0] > 2 and not match.every(Swimming)
    return landed / tries


@pytest.mark.parametrize(
    ("row", "y", "jump_between"),
    [
        ("....1111", CELL, (1.6, 4)),
        ("....++++", CELL * 3 // 2, (2, 4)),
        ("...  ....", 0, (2.2, 3.8)),
        ("...  1111", CELL, (2.6, 3.8)),
    ],
)
def test_a_sloppy_jumper_lands_on_what_is_in_reach(row, y, jump_between):
    assert sloppy_landings(row, y, jump_between, sample_size(20, thorough=200)) >= 0.9


def test_nobody_gets_up_a_wall_of_two():
    assert sloppy_landings("....2222", 2 * CELL, (1, 4), 20) == 0


@pytest.mark.parametrize("aside", [-130, -60, 60, 130])
def test_a_near_miss_of_a_doorway_slips_through(aside):
    x, z = middle_of((0, 1))
    with match_on(drawn("..#..#", "..A..#", "..#..#"), buddy(1, x, z + aside)) as match:
        run(match, 70, (1, "+right"))
        assert at(match).cell == (4, 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_ends_a_tick_inside_terrain(seed):
    """A crowd that bumps, shoves and throws among stacks, at up to the highest speeds that rules allow."""
    random = Random(seed)
    terrain = jumble(random, walls=seed % 2 == 0)
    cells = random.sample(list(product(range(6, 10), repeat=2)), 16)
    crowd = [on(cell, seat=seat) for seat, cell in enumerate(cells[:8], start=1)]
    crowd += [[Brick("sky"), Position(*middle_of(cell), 5 * CELL), Velocity()] for cell in cells[8:12]]
    crowd += [[Stack(3, radius=200), Position(*middle_of(cell))] for cell in cells[12:]]
    fast = (
        dict.fromkeys(("dash_speed", "shove_speed", "throw_speed", "shove_lift"), 255) if seed % 4 > 1 else {}
    )
    with match_on(terrain, *crowd, rules=[CollideWithStacks(), Respawn()], **fast) as match:
        for _ in range(300):
            match.step([Command(random.randint(1, 8), random.choice(ACTIONS)) for _ in range(2)])
            for place, _ in match.query(Position, Body, without=Swimming):
                assert not buried(terrain, place, BUDDY)
            for place, _ in match.query(Position, Brick):
                assert not buried(terrain, place, LOOSE)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_leaves_a_closed_room_at_any_speed(seed):
    random = Random(seed)
    terrain = jumble(random)
    for cell in product(range(5, 11), repeat=2):
        inside = (*terrain.columns.get(cell, ())[:1], HOLE, HOLE, HOLE, HOLE)[:4]
        terrain.tiles[cell] = GRASS
        terrain.columns[cell] = (BLOCK,) * 4 if {5, 10} & {*cell} else (*inside, Tile(piece="slab"))
    for size in (BUDDY, LOOSE):
        place = (0, 0, CELL)
        for _ in range(150):
            speed = random.choice((30, 255, 3000))
            way = tuple(random.randint(-speed, speed) for _ in range(3))
            place = travel(terrain, size, place, way, random.choice((0, CELL // 2)), False)[:3]
            assert max(map(abs, place[:2])) <= 2 * CELL - size.half
            assert 0 <= place[2] <= 4 * CELL - size.height
            assert not buried(terrain, Position(*place), size)


def turned(terrain):
    def tile(each):
        return each._replace(turn=(each.turn + 1) % 4)

    tiles = {(z, 15 - x): each for (x, z), each in terrain.tiles.items()}
    columns = {(z, 15 - x): tuple(map(tile, each)) for (x, z), each in terrain.columns.items()}
    return Terrain(terrain.walls, tiles, columns)


def mirrored(terrain):
    def tile(each):
        return each._replace(turn=-each.turn % 4)

    tiles = {(15 - x, z): each for (x, z), each in terrain.tiles.items()}
    columns = {(15 - x, z): tuple(map(tile, each)) for (x, z), each in terrain.columns.items()}
    return Terrain(terrain.walls, tiles, columns)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("change", "move", "ways"),
    [
        (
            turned,
            lambda x, z: (z, -x),
            {"back": "right", "right": "forward", "forward": "left", "left": "back"},
        ),
        (mirrored, lambda x, z: (-x, z), {"left": "right", "right": "left"}),
    ],
)
def test_no_side_is_favoured(seed, change, move, ways):
    random = Random(seed)
    terrain = jumble(random)
    terrain.tiles = dict.fromkeys(terrain.tiles, GRASS)
    with match_on(terrain, buddy(1, 0, 0)) as one, match_on(change(terrain), buddy(1, 0, 0)) as other:
        other.the(Heading).x, other.the(Heading).z = move(0, 1)
        for _ in range(250):
            action, wait = random.choice(ACTIONS), random.randint(1, 8)
            run(one, wait, (1, action))
            run(other, wait, (1, action[0] + ways.get(action[1:], action[1:])))
            assert (*move(at(one).x, at(one).z), at(one).y) == (at(other).x, at(other).z, at(other).y)


def test_whoever_is_built_over_comes_out_on_top():
    with match_on(drawn("."), on((0, 0))) as match:
        match.the(Terrain).columns[0, 0] = (BLOCK, HOLE, BLOCK)
        run(match, 1)
        assert at(match).y == 3 * CELL


def test_a_brick_bounces_off_a_wall_and_comes_to_rest_on_a_ledge():
    thrown = [Brick("sky", 1), Position(*middle_of((3, 0)), 3 * CELL), Velocity(60)]
    with match_on(drawn("22222#"), thrown) as match:
        run(match, 120)
        [(brick, place, velocity)] = match.query(Brick, Position, Velocity)
        assert (brick.thrower, place.y, velocity.x, velocity.y) == (0, 2 * CELL, 0, 0)
        assert place.cell[0] < 4


@pytest.mark.parametrize(("y", "reached"), [(0, False), (3 * CELL, True)])
def test_what_is_on_a_bridge_is_out_of_reach_from_under_it(y, reached):
    brick = [Brick("sky"), Position(*middle_of((0, 0)), 3 * CELL), Velocity()]
    with match_on(drawn("=", "=", "="), on((0, 0), y), brick) as match:
        run(match, 1, (1, "+use"))
        assert bool(match.the(Carrying).bricks) == reached
    with match_on(drawn("=", "=", "="), on((0, 0), y), on((0, 2), 3 * CELL, seat=2)) as match:
        assert any(isinstance(each, Shoved) for each in run(match, 12, (1, "+use"))) == reached


@pytest.mark.parametrize(("letter", "home", "floor"), [("=", 0, 0), ("=", 3, 3), ("#", 0, 6), (" ", 0, 2)])
def test_a_swimmer_comes_back_to_the_floor_of_their_home(letter, home, floor):
    with match_on(drawn(letter + "2"), on((0, 0), home * CELL), rules=[Respawn()]) as match:
        at(match).z = 0
        assert any(isinstance(each, Splashed) for each in run(match, 170))
        assert (at(match).y, match.every(Swimming)) == (floor * CELL, [])


def test_any_body_can_be_shoved_and_slides_to_a_stop_and_a_seat_needs_none():
    crate = [Body(), Position(*middle_of((0, 2))), Velocity()]
    with match_on(drawn(*"." * 12), on((0, 0)), crate, [Seat(2), Score(2), Buttons()]) as match:
        events = run(match, 50, (1, "+use"), (2, "+use"), (2, "+jump"), (2, "+left"))
        assert [(each.seat, each.by) for each in events if isinstance(each, Shoved)] == [(0, 1)]
        [(_, place, velocity)] = match.query(Body, Position, Velocity, without=Seat)
        assert (place.cell[1] > 3, velocity.z) == (True, 0)
        assert (len(match.every(Tumbling)), len(match.every(Immune))) == (0, 1)


def test_the_floor_below_a_point():
    terrain = drawn("=/ _")

    def floor(column, y, dx=0):
        x, z = middle_of((column, 0))
        return terrain.floor_below(x + dx, z, y)

    assert [floor(0, y) for y in (-1, 0, 3 * CELL - 1, 3 * CELL, SKY)] == [None, 0, 0, 3 * CELL, 3 * CELL]
    assert [floor(1, SKY, dx) for dx in (-100, 0, 100)] == [28, 128, 228]
    assert (floor(2, SKY), floor(3, SKY)) == (None, CELL // 2)


def test_walls_go_round_a_larger_terrain():
    terrain = Terrain(
        tiles=dict.fromkeys(product(range(-4, 20), repeat=2), GRASS), columns={(0, 0): (BLOCK,)}
    )
    with match_on(terrain, buddy(1, 0, 0)) as match:
        run(match, 250, (1, "+left"), (1, "+back"))
        assert (at(match).x, at(match).z) == middle_of((-4, 19))


def test_a_snapshot_shares_columns_and_the_checksum_follows_each_change():
    with match_on(jumble(Random(0))) as match:
        before, snapshot, kept = match.checksum(), match.snapshot(), match.the(Terrain).columns.copy()
        first, second, *_ = kept
        sums = {before}
        for change in ({first: kept[second], second: kept[first]}, {first: (BLOCK._replace(turn=1),)}):
            match.the(Terrain).columns |= change
            sums.add(match.checksum())
        match.the(Terrain).tiles[first] = BLOCK
        assert len(sums | {match.checksum()}) == 4
        match.restore(snapshot)
        assert match.checksum() == before
        assert all(column is kept[cell] for cell, column in match.the(Terrain).columns.items())
