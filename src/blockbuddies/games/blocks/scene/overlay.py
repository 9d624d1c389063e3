"""What a mode draws flat over the board, beneath the cursors."""

from __future__ import annotations

from panda3d.core import NodePath, PandaNode

from blockbuddies.core.events import Event
from blockbuddies.core.match import Match
from blockbuddies.render.camera import FixedCamera


class Overlay:
    """It is made anew for each match, after seeking, and whenever the camera is framed again."""

    def __init__(self, root: NodePath[PandaNode], camera: FixedCamera, match: Match) -> None:
        self.root, self.camera, self.match = root, camera, match

    def react(self, event: Event) -> None:
        pass

    def draw(self, seconds: float) -> None:
        raise NotImplementedError
