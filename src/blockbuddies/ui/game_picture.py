"""The picture by which menus show a game."""

from panda3d.core import SamplerState, TexturePool

from blockbuddies.render.resources import panda_path
from blockbuddies.render.viewport import Rect
from blockbuddies.ui.widgets import Picture

SHAPE = 4 / 3


def picture_of(game: str, width: float, height: float) -> Picture:
    """A narrower one shows only the middle."""
    texture = TexturePool.load_texture(panda_path("pictures", f"{game}.jpg"))
    texture.minfilter = SamplerState.FT_linear_mipmap_linear
    picture = Picture(texture, width, height, radius=10)
    share = width / height / SHAPE
    picture.crop(Rect((1 - share) / 2, 0, (1 + share) / 2, 1))
    return picture
