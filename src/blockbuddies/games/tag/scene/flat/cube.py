"""The players of 2 Player Tag."""

from __future__ import annotations

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.tag import Motion
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import BLACK, WHITE, rgb
from blockbuddies.games.tag.scene.flat.scenery import flat_scenery
from blockbuddies.games.tag.scene.style import FRINGE, Mood, Style
from blockbuddies.render.buddy import HEIGHT, hat_model
from blockbuddies.render.marks import draw_token
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.solids import Solids

SIZE = 1.25
OUTLINE, HALO = 0.14, 0.06
BODIES = {1: rgb(0xFF0000), 2: rgb(0x0000FF)}
EYE_LINE, MOUTH_LINE = -0.76, -0.37
TEAR = rgb(0x9FE8FF)


class Cube:
    def __init__(self, parent: NodePath[PandaNode], seat: int, side: Side) -> None:
        """At a party it has its player's colour, symbol and hat."""
        self._side, self._goggled = side, seat == 2 and not side.symbol
        self._color = side.color if side.symbol else BODIES[seat]
        self._sketch = Sketch(parent, FRINGE)
        if side.symbol:
            with Solids(parent, FRINGE).redraw() as batch:
                batch.add(hat_model(side), (0, HEIGHT - SIZE), 1)
        self._shown: tuple[int, Mood] | None = None

    def pose(self, motion: Motion, mood: Mood) -> None:
        if (motion.facing, mood) == self._shown:
            return
        self._shown = (motion.facing, mood)
        middle, glance = (0, -SIZE / 2), 0.07 * motion.facing
        with self._sketch.redraw() as pen:
            # Red on orange is hard to see without the halo.
            pen.box(middle, (SIZE + 2 * HALO, SIZE + 2 * HALO), WHITE, radius=0.2)
            pen.box(middle, (SIZE, SIZE), self._color, radius=0.15, border=OUTLINE, edge=BLACK)
            (_goggles if self._goggled else _round_eyes)(pen, glance, mood)
            _mouth(pen, glance, mood)
            if self._side.symbol:
                draw_token(pen, self._side._replace(color=WHITE), (-0.52 * motion.facing, -0.2), 0.5)


def _round_eyes(pen: Pen, x: float, mood: Mood) -> None:
    for side in (-1, 1):
        eye = x + side * 0.2
        pen.box((eye, EYE_LINE), (0.31, 0.38), WHITE, radius=0.2)
        pen.disc((eye + x * 0.7, EYE_LINE + (0.08 if mood is Mood.DROOPING else 0.02)), 0.09, BLACK)
        if tilt := {Mood.IT: 0.07, Mood.DROOPING: -0.07}.get(mood):
            brow = EYE_LINE - 0.17
            pen.line((eye - side * 0.14, brow + tilt), (eye + side * 0.14, brow - tilt), 0.1, BLACK)


def _goggles(pen: Pen, x: float, mood: Mood) -> None:
    pen.box((0, EYE_LINE), (SIZE - 2 * OUTLINE, 0.13), WHITE)
    pen.box((x, EYE_LINE), (0.78, 0.38), WHITE, radius=0.13)
    tilt = {Mood.IT: -0.5, Mood.DROOPING: 0.5}.get(mood, 0)
    for side in (-1, 1):
        size = (0.22, 0.11) if tilt else (0.12, 0.22)
        pen.box((x * 1.6 + side * 0.17, EYE_LINE), size, BLACK, radius=0.05, angle=side * tilt)


def _mouth(pen: Pen, x: float, mood: Mood) -> None:
    match mood:
        case Mood.RUNNING:
            pen.arc((x, MOUTH_LINE - 0.2), 0.24, (0.39, 0.61), 0.08, WHITE)
        case Mood.IT:
            pen.box((x, MOUTH_LINE), (0.5, 0.17), WHITE, radius=0.07)
            for tooth in (-0.09, 0.09):
                pen.box((x + tooth, MOUTH_LINE), (0.035, 0.17), BLACK)
        case Mood.CHEERING:
            pen.box((x, MOUTH_LINE), (0.46, 0.3), BLACK, radius=0.15, border=0.06, edge=WHITE)
        case Mood.DROOPING | Mood.STUNNED:
            pen.arc((x, MOUTH_LINE + 0.22), 0.24, (-0.11, 0.11), 0.08, WHITE)
            pen.box((x + 0.33, EYE_LINE + 0.3), (0.12, 0.22), TEAR, radius=0.06)


FLAT = Style(
    scenery=flat_scenery,
    figure=Cube,
    hat_height=0,
    shake=0,
    roundness=0.5,
)
