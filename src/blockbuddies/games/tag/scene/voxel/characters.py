"""The players of Quick Tag, and their ghosts: buddies seen from the side."""

from __future__ import annotations

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.tag import TILE, Motion
from blockbuddies.core.buddies import Side
from blockbuddies.games.tag.scene.style import FRINGE, Mood, Style
from blockbuddies.games.tag.scene.voxel.scenery import Outdoors
from blockbuddies.render import poses
from blockbuddies.render.buddy import buddy_model
from blockbuddies.render.poses import Pose
from blockbuddies.render.solids import Solids

TURN = 30  # degrees from the camera, towards where they run
STRIDE_TILES = 2.8
FLUTTERS_A_SECOND = 5

_STILL = {
    Mood.CHEERING: poses.JUMPING,
    Mood.DROOPING: poses.sulking(0).pose,
    Mood.STUNNED: Pose("dizzy", spread=(60, 60), tilt=14),
}


class Character:
    def __init__(self, parent: NodePath[PandaNode], seat: int, side: Side) -> None:
        self._side, self._solids = side, Solids(parent, FRINGE)
        self.node = self._solids.node
        self._shown: tuple[Pose, int] | None = None

    def pose(self, motion: Motion, mood: Mood) -> None:
        self._show(_STILL.get(mood) or _pose_of(motion, mood), 0 if mood in _STILL else motion.facing)

    def haunt(self, facing: int, time: float, booing: bool) -> None:
        flutter = 20 if int(time * FLUTTERS_A_SECOND) % 2 else -20
        spread = (125, 125) if booing else (50 + flutter, 50 - flutter)
        self._show(Pose("laugh" if booing else "gasp", flutter, spread=spread, ghost=True), facing)

    def _show(self, pose: Pose, facing: int) -> None:
        if (pose, facing) != self._shown:
            self._shown = (pose, facing)
            with self._solids.redraw() as batch:
                batch.add(buddy_model(self._side, pose, TURN * facing), (0, 0), 1)


def _pose_of(motion: Motion, mood: Mood) -> Pose:
    if motion.dashing:
        return poses.DASHING
    if not motion.ground:
        pose = poses.JUMPING
    else:
        pose = poses.running(motion.x / TILE / STRIDE_TILES).pose if motion.vx else Pose()
    return pose._replace(face="fierce", arms=poses.REACHING_ARMS, spread=(8, 8)) if mood is Mood.IT else pose


VOXEL = Style(scenery=Outdoors, figure=Character, hat_height=0.6, shake=0.16, roundness=0, tune="quicktag")
