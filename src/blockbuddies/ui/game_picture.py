"""The picture by which menus show a game."""

from panda3d.core import SamplerState, TexturePool

from blockbuddies.assets import asset
from blockbuddies.core.game import Game
from blockbuddies.core.language import translated
from blockbuddies.render.resources import panda_path
from blockbuddies.render.viewport import Rect
from blockbuddies.ui import theme
from blockbuddies.ui.widgets import Drawing, Label, Picture, Widget

SHAPE = 4 / 3


def picture_of(game: Game, width: float, height: float) -> Widget:
    """A narrower one shows only the middle. A game that has none gets its initial."""
    if not asset("pictures", f"{game.id}.jpg").exists():
        color = game.sides[0].color
        tile = Drawing(width, height, lambda pen, at: pen.box(at, (width, height), color, radius=10))
        tile.add_centered(Label(translated(game.title)[:1], height * 0.6, theme.ON_COLOR))
        return tile
    texture = TexturePool.load_texture(panda_path("pictures", f"{game.id}.jpg"))
    texture.minfilter = SamplerState.FT_linear_mipmap_linear
    picture = Picture(texture, width, height, radius=10)
    share = width / height / SHAPE
    picture.crop(Rect((1 - share) / 2, 0, (1 + share) / 2, 1))
    return picture
