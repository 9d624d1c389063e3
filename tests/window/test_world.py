"""The brick world's picture: what is kept equals what is drawn anew, and height, shadows and water show."""

from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from blockbuddies.components.island import CELLS, GRASS, HOLE, Plate, Tile
from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.core.color import rgb
from blockbuddies.core.shapes import Shape, ball
from blockbuddies.render import scratch
from blockbuddies.render.solids import shape_model
from blockbuddies.render.tiers import Tier
from blockbuddies.render.viewport import Viewport
from blockbuddies.render.world import picture
from blockbuddies.render.world.director import PITCH, pose_for
from blockbuddies.render.world.frame import SOLID, WHERE_LAND_HIDES_IT
from blockbuddies.render.world.settings import SETTINGS
from blockbuddies.render.world.world import World
from blockbuddies.ui.screen import Screen
from tests.window.pictures import assert_alike, differing

SIDES = [buddy.side(0) for buddy in USUAL_BUDDIES]
CORNERS = tuple(product((-9, 9), (0, 2), (-9, 9)))
BALL, MAGENTA = Shape((ball((0, 0.6, 0), 1.2),)), rgb(0xFF00FF)


class Diorama(Screen):
    def __init__(self, player, terrain, tier=Tier.SMOOTH, setting="day"):
        super().__init__(player.ui)
        self.player, self.terrain, self.add = player, terrain, lambda frame: None
        self.world = World(self.stage, Viewport(self.ui.viewport.pixels, tier), SETTINGS[setting], terrain)
        self.world.director.cut(pose_for(CORNERS, self.ui.viewport.area.inset(60)))
        self.ui.screens.pop_to(None)
        self.ui.screens.push(self)

    def update(self, seconds):
        self.world.show(self.terrain, SIDES)
        with self.world.frame(seconds) as frame:
            self.add(frame)

    def close(self):
        self.world.close()
        super().close()

    def picture(self):
        self.update(0)
        self.world.settle()
        self.player.wait(0)
        return self.player.pixels()

    def color_at(self, picture, point):
        x, y = (round(each * self.ui.viewport.scale) for each in self.world.camera.project(point))
        return picture[y - 1 : y + 2, x - 1 : x + 2].mean(axis=(0, 1))


def magenta(picture):
    return ((picture[..., 0] > 150) & (picture[..., 1] < 40) & (picture[..., 2] > 150)).sum()


def with_a_wall():
    plate = Plate()
    plate.columns = {(x, 8): (Tile("stone"),) * 3 for x in range(6, 10)}  # from z = 0 to 1
    return plate


@pytest.mark.parametrize("tier", Tier)
@pytest.mark.parametrize("seed", range(3))
def test_a_picture_that_was_mended_patch_by_patch_is_the_one_drawn_anew(player, tier, seed):
    random, plate = Random(seed), Plate(walls=seed == 0)
    shown = Diorama(player, plate, tier, ("day", "sunset", "winter")[seed])
    before = shown.picture()
    for step in range(14):
        for cell in random.sample(CELLS, 60 if step == 1 else 1):
            plate.tiles[cell] = random.choice((HOLE, HOLE, GRASS, Tile(seat=3), Tile("berry", cracks=2)))
        if step in (2, 3):
            plate.columns = {(random.randrange(16), 9): (Tile("red"), HOLE, Tile("sun", piece="slope"))}
        shown.update(0)
        shown.world.settle()
    mended = shown.picture()
    assert differing(mended, before) > 5000
    assert_alike(mended, Diorama(player, plate, tier, ("day", "sunset", "winter")[seed]).picture())


def test_the_live_sea_moves_round_land_that_is_not_drawn_again(player):
    shown = Diorama(player, with_a_wall(), Tier.LIVE)
    before = shown.picture()
    player.wait(1, fps=3)
    after = player.pixels()
    assert shown.world._land.root.is_hidden(picture._EYE)
    assert np.abs(shown.color_at(after, (0, 0, 4)) - shown.color_at(before, (0, 0, 4))).max() == 0
    assert (after != before).any(axis=2).mean() > 0.1


def roughness(picture):
    """How many neighbouring pixels differ sharply, which smoothing lessens."""
    return (np.abs(np.diff(picture, axis=1)).max(axis=2) > 90).sum()


def test_every_tier_shows_the_same_world_and_the_higher_ones_smooth_its_edges(player):
    quick, smooth, live = (Diorama(player, with_a_wall(), tier).picture() for tier in Tier)
    assert all(np.abs(one - other).mean() < 5 for one, other in combinations((quick, smooth, live), 2))
    assert max(roughness(smooth), roughness(live)) < 0.75 * roughness(quick)


def test_a_driver_with_no_multisampling_falls_to_a_tier_that_needs_none(player, monkeypatch):
    wanted, real = Diorama(player, with_a_wall(), Tier.QUICK).picture(), scratch.make_buffer

    def plain_buffer(host, size, properties, sort):
        properties.multisamples = 0
        return real(host, size, properties, sort)

    monkeypatch.setattr(scratch, "make_buffer", plain_buffer)
    assert_alike(Diorama(player, with_a_wall(), Tier.LIVE).picture(), wanted)


def test_the_draft_of_a_moving_camera_is_the_same_view(player):
    shown = Diorama(player, with_a_wall())
    finished = shown.picture()
    shown.world.camera.version += 1
    player.wait(0)
    assert differing(player.pixels(), finished) > 1000
    assert np.abs(player.pixels() - finished).mean() < 5


def test_a_wall_hides_what_is_behind_it_while_the_camera_moves_and_as_it_comes_to_rest(player):
    shown = Diorama(player, with_a_wall())
    shown.add = lambda frame: frame.model(shape_model(BALL, MAGENTA, 0, PITCH), (0, 0, -0.7))
    shown.picture()
    shown.world.director.cut(pose_for(CORNERS, player.ui.viewport.area._replace(left=500).inset(60)))
    player.app.frame(0)
    moving = player.pixels()
    player.app.frame(0)
    assert magenta(moving) == 0
    assert np.abs(player.pixels() - moving).mean() < 0.5


@pytest.mark.parametrize("tier", Tier)
def test_a_wall_casts_a_shadow_and_hides_what_is_behind_it_but_for_an_outline(player, tier):
    bare = Diorama(player, Plate(), tier).picture()
    shown = Diorama(player, with_a_wall(), tier)
    walled = shown.picture()
    shaded, sunny = (3, 0, 0), (-3.4, 0, 0)
    assert shown.color_at(walled, shaded).sum() < 0.85 * shown.color_at(bare, shaded).sum()
    assert shown.color_at(walled, sunny) == pytest.approx(shown.color_at(bare, sunny), abs=3)

    def with_a_ball(at, how=SOLID):
        shown.add = lambda frame: frame.model(shape_model(BALL, MAGENTA, 0, PITCH), at, shown=how)
        return shown.picture()

    whole = magenta(with_a_ball((-5, 0, 1.6)))
    assert magenta(with_a_ball((0, 0, 1.6))) > 0.95 * whole > 400  # before it
    assert magenta(with_a_ball((0, 3, 0.5))) > 0.95 * whole  # on top
    assert magenta(with_a_ball((0, 0, -0.7))) == 0  # behind
    assert differing(with_a_ball((0, 0, -0.7), WHERE_LAND_HIDES_IT), walled) > 0.8 * whole
    assert differing(with_a_ball((0, 0, 1.6), WHERE_LAND_HIDES_IT), walled) == 0


def test_a_moving_shadow_falls_on_the_floor_and_not_over_a_hole(player):
    plate = Plate(walls=False)
    plate.paint_all(lambda cell: HOLE if cell[0] >= 9 else GRASS)
    shown = Diorama(player, plate)
    clear = shown.picture()
    shown.add = lambda frame: frame.shadow((0, 0, 0), 0.5, 4)
    shaded = shown.picture()
    on_land, over_water = (0.5, 0, -0.3), (2.3, 0, -0.9)
    assert shown.color_at(shaded, on_land).sum() < 0.9 * shown.color_at(clear, on_land).sum()
    assert (shown.color_at(shaded, over_water) == shown.color_at(clear, over_water)).all()


def test_while_the_camera_rests_the_water_moves_and_the_land_is_not_drawn_again(player, monkeypatch):
    shown = Diorama(player, Plate())
    before = shown.picture()
    monkeypatch.setattr(scratch.Scratch, "draw", lambda *_: pytest.fail("it was drawn again"))
    player.wait(1, fps=3)
    front = slice(-40, None)  # where there is only sea
    assert differing(player.pixels()[front], before[front]) > 100


def test_the_settings_differ_in_shape_and_each_is_colourful_and_alive(player):
    outlines = []
    for name in SETTINGS:
        shown = Diorama(player, Plate(), Tier.QUICK, name)
        picture, moving = shown.picture(), []
        shown.add = lambda frame, moving=moving: moving.append(frame.models())
        player.wait(1, fps=2, seen=False)
        assert moving[0] != moving[1], name
        assert (picture.max(axis=2) - picture.min(axis=2)).mean() > 55, name
        grey = picture[:130].mean(axis=2)
        outlines.append(np.abs(np.diff(grey, axis=1)).ravel())
    assert len(outlines) >= 6
    assert all(np.corrcoef(one, other)[0, 1] < 0.5 for one, other in combinations(outlines, 2))
