"""A terrain in its setting, seen by a camera, with whatever a frame puts on it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product

from panda3d.core import NodePath, PTA_float, ShaderInput

from blockbuddies.components.island import CELL, Cell, Terrain, cell_at
from blockbuddies.core.buddies import Side
from blockbuddies.core.shapes import Point3
from blockbuddies.render.buffers import UNFILTERED
from blockbuddies.render.camera import TO_PANDA, PerspectiveCamera
from blockbuddies.render.instances import Instances
from blockbuddies.render.labels import Labels
from blockbuddies.render.resources import shader
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.solids import BOX_ATTRIBUTES
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect, Viewport
from blockbuddies.render.world import decals
from blockbuddies.render.world.director import CameraPose, Director
from blockbuddies.render.world.frame import FACING_PITCH, Frame
from blockbuddies.render.world.ground import SEA
from blockbuddies.render.world.land import Changes, Land, middle
from blockbuddies.render.world.picture import StillPicture
from blockbuddies.render.world.scenery import Exhibit, scenery_for
from blockbuddies.render.world.sea import PATCH, Sea
from blockbuddies.render.world.settings.base import Setting, darkened
from blockbuddies.render.world.sun import ShadowMap

CLEAR_AIR = 1.2  # times as far as what the camera looks at, before the fog begins
MOST_PARTS = 24  # past this many changed cells, one part round them all is drawn
FOAM = 0.9  # cells from a shore, within which its foam and its shadow lie


class World:
    def __init__(
        self,
        stage: Stage,
        viewport: Viewport,
        setting: Setting,
        terrain: Terrain,
        exhibits: Sequence[Exhibit] = (),
    ) -> None:
        self.director, self.setting, self._terrain = Director(), setting, terrain
        self._root = stage.root.attach_new_node("world", sort=-1)
        self._stage = Stage(stage.output, self._root.attach_new_node("still"))
        self._scenery = scenery = scenery_for(setting, terrain, exhibits)
        self._still = NodePath("world").attach_new_node("still")
        self._still.set_mat(TO_PANDA)
        self._land = Land(self._still, setting, scenery)
        self._sea = Sea(self._still, setting, scenery.area, [*scenery.ground, *terrain.tiles])
        self._shadows = ShadowMap(stage.output, self._land.root, scenery.area, setting.to_sun)
        self._moving = moving = self._root.attach_new_node("moving")
        self._waves, self._decals = (
            Instances(moving, shader("decal", "decal"), decals.ATTRIBUTES) for _ in range(2)
        )
        self._models = Instances(
            moving, shader("solid", "solid", "IN_WORLD"), (*BOX_ATTRIBUTES, "place", "pose")
        )
        self._flat, self._labels = Sketch(self._root), Labels(self._root)
        self._time = PTA_float([0])  # an array, so that changing it makes no new render state
        self._set_inputs(
            to_sun=setting.to_sun,
            sunlight=setting.sunlight,
            skylight=setting.skylight,
            to_shadow_map=self._shadows.matrix,
            shadow_map=self._shadows.texture,
            time=self._time,
        )
        self._still.set_shader_input(ShaderInput("shadow_depths", self._shadows.texture, UNFILTERED))
        if setting.gloom:
            dimmed = {
                name: darkened(getattr(setting, name), setting.gloom) for name in ("sunlight", "skylight")
            }
            self._still.set_shader_inputs(**dimmed)
        self._seen_by, self._sea_level = -1, SEA
        self.calm, self._age = False, 0.0  # while it is calm, the water and the scenery stand still
        self._wave_patches: dict[Point3, bytes] = {}
        self._waves_chosen_for: object = None
        self._picture = self._new_picture(viewport)

    @property
    def camera(self) -> PerspectiveCamera:
        return self.director.camera

    def resize(self, viewport: Viewport) -> None:
        if viewport != self._picture.viewport:
            self._picture.close()
            self._picture = self._new_picture(viewport)

    def show(self, terrain: Terrain, sides: Sequence[Side]) -> Changes:
        """Brings the land up to date with the terrain. Call it in every frame, before `frame`."""
        self._terrain = terrain
        changes = self._land.show(terrain, sides)
        if changes.reshaped:
            self._shadows.draw()
        if changes.shores:
            self._sea.foam_round(self._land.ground)
            self._wave_patches, self._waves_chosen_for = self._sea.waves(self._land.ground), None
        if changes.painted and self.director.pose:
            self._picture.touch(self._parts_of(changes))
        return changes

    def flood(self, level: float) -> None:
        """Raise the sea to a height. Call it after `show`."""
        if level == self._sea_level:
            return
        if math.floor(level) != math.floor(self._sea_level):
            self._sea.foam_round(self._land.cells_above(level))
        self._sea_level = level
        self._sea.node.set_shader_inputs(sea_level=level)
        self.camera.version += 1  # the whole picture changes, as when the camera moves

    @contextmanager
    def frame(self, seconds: float) -> Iterator[Frame]:
        """Yields a frame to which the caller adds all that moves, and then draws it. Aim the camera first."""
        camera, pose = self.camera, self.director.pose
        assert pose
        self._age += seconds
        self._time[0] += 0 if self.calm else seconds
        if self._seen_by != camera.version:
            self._seen_by = camera.version
            fog = (*self.setting.fog[:3], camera.distance * CLEAR_AIR + 2)
            self._set_inputs(to_view=camera.to_view, lens=camera.optics, fog=fog)
        self._picture.draw()
        self._moving.set_shader_input(self._picture.heights)
        with self._flat.redraw() as pen:
            frame = Frame(
                camera,
                self.setting,
                self._time[0],
                self.floor_below,
                pen,
                max(0, pose.pitch - FACING_PITCH),
                self._picture.viewport.area,
            )
            self._choose_waves(frame, pose)
            for creature in self._scenery.life:
                creature(frame)
            frame.time = self._age
            yield frame
            self._labels.show(pen, frame.labels)
        self._decals.show(b"".join(frame.decals))
        self._models.show(frame.models())

    def floor_below(self, at: Point3) -> float:
        """The height of the terrain, the scenery or else the water, at or under a point."""
        x, y, z = at
        floor = self._terrain.floor_below(int(x * CELL), int(z * CELL), int((y + 0.4) * CELL))
        if floor is not None:
            return floor / CELL
        ground = self._scenery.ground.get(cell_at(int(x * CELL), int(z * CELL)))
        return ground.height if ground and ground.height <= y + 0.4 else SEA

    def settle(self) -> None:
        """Finish at once what would be spread over frames."""
        self._picture.settle()
        self._moving.set_shader_input(self._picture.heights)

    def close(self) -> None:
        self._picture.close()
        self._shadows.close()
        self._root.remove_node()

    def _new_picture(self, viewport: Viewport) -> StillPicture:
        picture = StillPicture(
            self._stage, viewport, self.camera, self._land.root, self._sea.node, self.setting.fog
        )
        self._set_inputs(window=viewport.area[2:])
        self._moving.set_shader_input(picture.heights)
        self._moving.set_shader_inputs(fringe=1 / viewport.scale)
        return picture

    def _choose_waves(self, frame: Frame, pose: CameraPose) -> None:
        """Shows only the waves in sight. They are chosen again only once the camera has gone some way."""
        roughly = (frame.window, *(each // 2 for each in pose[:6]), *(each // 80 for each in pose[6:]))
        if roughly != self._waves_chosen_for:
            self._waves_chosen_for, patches = roughly, self._wave_patches.items()
            self._waves.show(b"".join(rows for at, rows in patches if frame.shows(at, PATCH)))

    def _set_inputs(self, **values: object) -> None:
        for node in (self._still, self._moving):
            node.set_shader_inputs(**values)

    def _parts_of(self, changes: Changes) -> list[Rect]:
        """Where in the window the changed cells are, with the foam and shadow of each that changed shape."""
        boxes = [
            self._box_of(cell, top, cell in changes.reshaped) for cell, top in sorted(changes.painted.items())
        ]
        if len(boxes) > MOST_PARTS:
            xs, ys, zs = zip(*(corner for box in boxes for corner in box), strict=True)
            boxes = [((min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs)))]
        corners = (product(*zip(*box, strict=True)) for box in boxes)
        return [Rect.around(self.camera.project((x, y, z)) for x, y, z in each) for each in corners]

    def _box_of(self, cell: Cell, top: int, reshaped: bool) -> tuple[Point3, Point3]:
        (x, _, z), sun = middle(cell), self.setting.to_sun
        if not reshaped:
            return (x - 0.5, -0.3, z - 0.5), (x + 0.5, top, z + 0.5)
        half, (dx, dz) = 0.5 + FOAM, (-top * sun[axis] / sun[1] for axis in (0, 2))
        low = (x - half + min(0, dx), SEA, z - half + min(0, dz))
        return low, (x + half + max(0, dx), top, z + half + max(0, dz))
