"""One texture of every face that a brick can have: bevels, studs, symbols and cracks.

Grey leaves a brick's colour as it is, and lighter and darker tint it. The camera looks from one side,
so a painted stud looks as solid as a modelled one, and costs no triangles.
"""

from __future__ import annotations

from functools import cache
from itertools import product

from panda3d.core import GraphicsOutput, NodePath, PNMImage, SamplerState, Texture

from blockbuddies.core.color import BLACK, WHITE, Color, faded
from blockbuddies.core.symbols import SYMBOLS
from blockbuddies.render.buffers import WindowBuffer, draw_now
from blockbuddies.render.marks import draw_symbol
from blockbuddies.render.regions import aim, region_for
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.viewport import Point, Rect, Viewport

STUD, SIDE, SMOOTH, BLANK = "stud", "side", "smooth", "blank"
# Each crack's corners, in shares of a face from its middle.
CRACKS = (
    ((-0.4, -0.3), (-0.1, -0.05), (-0.18, 0.34)),
    ((-0.1, -0.05), (0.16, 0.1), (0.4, -0.28)),
    ((0.16, 0.1), (0.26, 0.38)),
)
MARKS = (STUD, SIDE, SMOOTH, BLANK, *(name for name in SYMBOLS if name))
FACES = {face: divmod(n, 12)[::-1] for n, face in enumerate(product(MARKS, range(len(CRACKS) + 1)))}
COLUMNS, ROWS, TEXELS = 12, 9, 96


def face_at(mark: str, cracks: int, across: float, down: float) -> Point:
    """Where in the texture a point of a face is."""
    column, row = FACES[mark, cracks]
    return (column + 0.005 + 0.99 * across) / COLUMNS, 1 - (row + 0.005 + 0.99 * down) / ROWS


@cache
def atlas(window: GraphicsOutput) -> Texture:
    viewport, root = Viewport((COLUMNS * TEXELS, ROWS * TEXELS)), NodePath("atlas")
    side = TEXELS / viewport.scale
    with Sketch(root).redraw() as pen:
        pen.gradient(viewport.area, _grey(0), _grey(0))
        for (mark, cracks), (column, row) in FACES.items():
            if mark != BLANK:
                _draw_face(pen, Rect(column, row, column + 1, row + 1).scaled(side), mark, cracks)
    drawn = WindowBuffer(window, viewport)
    aim(region_for(root, drawn, root), viewport, viewport.area)
    draw_now(window, drawn.buffer)
    window.engine.extract_texture_data(drawn.texture, window.gsg)
    image, texture = PNMImage(), Texture("faces")
    drawn.texture.store(image)
    drawn.close()
    image.flip(flip_x=False, flip_y=True, transpose=False)
    texture.load(image)
    texture.minfilter = SamplerState.FT_linear_mipmap_nearest
    sampler = SamplerState(texture.default_sampler)
    sampler.lod_bias = -0.6  # the floor is seen at a slant, which would blur it
    texture.default_sampler = sampler
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


def _grey(lighter: float) -> Color:
    return (0.5 + lighter / 2,) * 3 + (1,)


def _draw_face(pen: Pen, place: Rect, mark: str, cracks: int) -> None:
    (x, y), side = place.center, place.width

    def box(
        at: Point, size: Point, color: Color, radius: float, blur: float = 0, to: Color | None = None
    ) -> None:
        middle, sides = (x + at[0] * side, y + at[1] * side), (size[0] * side, size[1] * side)
        pen.box(middle, sides, color, radius=radius * side, blur=blur * side, fade_to=to)

    if mark == SMOOTH:  # for scenery, which should be calmer than the play
        pen.gradient(place, _grey(-0.1), _grey(-0.1))
        box((0, 0), (0.96, 0.96), _grey(0.1), 0.08, 0.03, to=_grey(-0.02))
        return
    pen.gradient(place, _grey(-0.24), _grey(-0.24))  # the seam
    box((0, 0), (0.96, 0.96), _grey(-0.12), 0.09, 0.02)
    # The bevel that the sun catches.
    box((-0.015, -0.02), (0.92, 0.91), _grey(0.42), 0.08, 0.025, to=_grey(0.2))
    box((0.005, 0.005), (0.88, 0.86), _grey(0.08), 0.07, 0.04, to=_grey(-0.03))
    if mark == STUD:
        box((0.07, 0.06), (0.58, 0.5), faded(BLACK, 0.16), 0.25, 0.1)
        box((0, 0), (0.46, 0.63), _grey(-0.1), 0.23, 0.02, to=_grey(-0.2))
        box((0, -0.085), (0.46, 0.46), _grey(0.5), 0.23, 0.02, to=_grey(0.22))
        box((0.012, -0.075), (0.41, 0.4), _grey(0.22), 0.2, 0.05, to=_grey(0.12))
    elif mark != SIDE:
        draw_symbol(pen, mark, (x, y + 0.03 * side), side * 0.58, _grey(0.4))
        draw_symbol(pen, mark, (x, y), side * 0.58, _grey(-0.36))
    for crack in CRACKS[:cracks]:
        points = [(x + across * side, y + down * side) for across, down in crack]
        pen.path([(a, b + 0.03 * side) for a, b in points], side * 0.06, faded(WHITE, 0.4))
        pen.path(points, side * 0.06, _grey(-0.75))
