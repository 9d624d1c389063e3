"""What the one tag scene needs from each game's look."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.tag import Motion
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import Color
from blockbuddies.games.tag.scene.obstacles import Props
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect, Viewport

FRINGE = 0.09  # tiles; a pixel or more in the smallest window


class Mood(Enum):
    RUNNING = auto()
    IT = auto()
    STUNNED = auto()
    CHEERING = auto()
    DROOPING = auto()


@dataclass(frozen=True)
class ArenaFrame:
    """An arena as it stands in the window."""

    stage: Stage  # in viewport units
    viewport: Viewport
    root: NodePath[PandaNode]  # in tiles, from the arena's bottom left corner
    view: Rect  # the whole window, in those tiles
    terrain: Layout
    look: str
    names: Sequence[str]  # by seat


class Scenery(Protocol):
    props: Props

    def animate(self, time: float) -> None: ...

    def close(self) -> None: ...


class Figure(Protocol):
    """A player's body, standing on its parent's origin."""

    def pose(self, motion: Motion, mood: Mood) -> None: ...


@dataclass(frozen=True)
class Style:
    scenery: Callable[[ArenaFrame], Scenery]
    figure: Callable[[NodePath[PandaNode], int, Side], Figure]  # of a seat
    hat_height: float  # tiles above the body
    shake: float  # tiles, at a tag
    roundness: float  # of dust
    tune: str | None = None  # with none, each look has its own
    sides: Sequence[Side] = ()  # those of the match that is shown
    party: bool = False  # whether they are the players' own

    @property
    def names(self) -> dict[int, str]:
        return {seat: side.name for seat, side in enumerate(self.sides, start=1)}

    @property
    def colors(self) -> dict[int, Color]:
        """For text and bars on dark panels."""
        return {seat: side.color for seat, side in enumerate(self.sides, start=1)}
