"""What a mode draws flat over the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import NodePath, PandaNode

from blockbuddies.core.buddies import Side
from blockbuddies.core.events import Event
from blockbuddies.core.match import Match
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.composite import Composite


class Canvas(NamedTuple):
    composite: Composite  # for marks that seldom change
    root: NodePath[PandaNode]  # for those that move, beneath the cursors
    labels: NodePath[PandaNode]  # over them
    camera: PerspectiveCamera
    match: Match
    sides: Sequence[Side]
    fringe: float  # for its sketches


class Overlay:
    """It is made anew for each match, after seeking, and whenever the camera is framed again."""

    def __init__(self, canvas: Canvas) -> None:
        self.composite, self.root, self.labels, self.camera, self.match, self.sides, self.fringe = canvas

    def react(self, event: Event) -> None:
        pass

    def draw(self, seconds: float) -> None:
        raise NotImplementedError
