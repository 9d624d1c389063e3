"""The buddies who have dropped in to walk round a build."""

from __future__ import annotations

import math

from blockbuddies.components.blocks import Walking
from blockbuddies.core.pieces import FRONTS
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.scene.overlay import Canvas, Overlay
from blockbuddies.games.blocks.state import blocks_of, walkers_of
from blockbuddies.render import poses
from blockbuddies.render.buddy import buddy_model
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.solids import Solids

SIZE = 0.7  # of a buddy on the island
CELLS_A_SECOND, FALL_A_SECOND = 7.5, 15
SUNK = {"slab": 0.5, "slope": 0.5, "fence": 0.25}  # how far below a cell's top it stands on each


class Walkers(Overlay):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._shadows, self._solids = Sketch(self.root), Solids(self.root)
        self._places: dict[int, Point3] = {}
        self._time = 0.0

    def draw(self, seconds: float) -> None:
        walkers, camera = walkers_of(self.match), self.camera
        if not (walkers or self._places):
            return
        self._time += seconds
        before = self._places
        self._places = {seat: self._glide(before.get(seat), each, seconds) for seat, each in walkers.items()}
        eye_x, eye_y, eye_z = camera.to_the_eye
        with self._shadows.redraw() as pen, self._solids.redraw() as batch:
            for seat, at in sorted(self._places.items(), key=lambda each: camera.project(each[1])[1]):
                (x, y), was, unit = camera.project(at), before.get(seat, at), camera.unit * SIZE
                stance = poses.running(self._time * 3) if was != at else poses.standing(self._time + seat)
                if walkers[seat].airborne:
                    stance = poses.Stance(poses.JUMPING)
                else:
                    pen.box((x, y), (1.3 * unit, 1.3 * unit * eye_y), (0, 0, 0.1, 0.3), radius=unit)
                dx, _, dz = FRONTS[walkers[seat].turn]
                heading = math.degrees(math.atan2(dx, dz) - math.atan2(eye_x, eye_z))
                model = buddy_model(self.sides[seat - 1], stance.pose, heading, pitch=24)
                batch.add(model, (x, y - stance.lift * unit), unit, stance.stretch)

    def _glide(self, at: Point3 | None, walking: Walking, seconds: float) -> Point3:
        x, y, z = walking.cell
        below = blocks_of(self.match).get((x, y - 1, z))
        goal = (x + 0.5, y - (SUNK.get(below.piece, 0) if below else 0), z + 0.5)
        at = at or (goal[0], goal[1] + 4, goal[2])  # it drops in
        reach = [
            speed * seconds * max(1, abs(to - now) / 2)
            for speed, now, to in zip((CELLS_A_SECOND, FALL_A_SECOND, CELLS_A_SECOND), at, goal, strict=True)
        ]
        a, b, c = (min(max(to, now - far), now + far) for now, to, far in zip(at, goal, reach, strict=True))
        return a, b, c
