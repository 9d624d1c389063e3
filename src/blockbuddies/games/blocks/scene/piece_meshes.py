"""The workshop's blocks as meshes. Each look is made once, and then only moved."""

from collections.abc import Mapping
from functools import lru_cache

from blockbuddies.components.blocks import Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import mixed
from blockbuddies.core.pieces import CUBE
from blockbuddies.games.blocks.scene import glass, plain_skin
from blockbuddies.games.blocks.scene.looks import look_of
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, STRAY
from blockbuddies.render.mesh import Mesh
from blockbuddies.render.pieces import DOWN, Look, faces_of

# Too many faces for each to have a frame.
SHAPED = ("round", "cone", "arch", "flower", "lamp", "flag", "fence")


def solid_mesh(block: Block, blocks: Mapping[Cell, Block], stray: bool) -> Mesh:
    return _solid(look_of(block, blocks), block.color, stray).moved(block.cell)


def ghost_mesh(block: Block, ghosts: Mapping[Cell, Block]) -> Mesh:
    """A door or a window is a plain cube until it is built."""
    piece, turn, covered, _ = look_of(block, ghosts)
    look = (CUBE if piece in ("door", "window") else piece, turn, covered, False)
    return _ghost(look, block.color).moved(block.cell)


@lru_cache(maxsize=2048)
def _solid(look: Look, color: str, stray: bool) -> Mesh:
    mesh = Mesh()
    for face in faces_of(*look):
        if face.side == DOWN:  # which no camera sees
            continue
        if face.whole and not face.color:
            mesh.quad(face.corners, uvs=plain_skin.face_uvs(color, stray))
        else:
            tint = mixed(face.color or BLOCK_COLORS[color], STRAY, 0.7 * stray)
            mesh.quad(face.corners, tint, uvs=(plain_skin.BLANK_UV,) * 4)
    return mesh


@lru_cache(maxsize=1024)
def _ghost(look: Look, color: str) -> Mesh:
    mesh = Mesh()
    for face in faces_of(*look):
        if face.side != DOWN:
            framed = look[0] not in SHAPED and len(set(face.corners)) == 4
            mesh.quad(face.corners, uvs=glass.face_uvs(color) if framed else (glass.pane_uv(color),) * 4)
    return mesh
