"""What a mode draws flat over the board, beneath the cursors."""

from __future__ import annotations

from collections.abc import Sequence

from panda3d.core import NodePath, PandaNode

from blockbuddies.core.buddies import Side
from blockbuddies.core.events import Event
from blockbuddies.core.match import Match
from blockbuddies.render.camera import FixedCamera


class Overlay:
    """It is made anew for each match, after seeking, and whenever the camera is framed again."""

    def __init__(
        self, root: NodePath[PandaNode], camera: FixedCamera, match: Match, sides: Sequence[Side]
    ) -> None:
        self.root, self.camera, self.match, self.sides = root, camera, match, sides

    def react(self, event: Event) -> None:
        pass

    def draw(self, seconds: float) -> None:
        raise NotImplementedError
