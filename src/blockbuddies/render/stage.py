"""What a scene is given to draw on."""

from __future__ import annotations

from dataclasses import dataclass

from panda3d.core import GraphicsOutput, NodePath, PandaNode


@dataclass(frozen=True)
class Stage:
    output: GraphicsOutput  # the window, for making buffers
    root: NodePath[PandaNode]  # flat, in viewport units; later children cover earlier ones
