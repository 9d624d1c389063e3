"""The picture by which menus show a game."""

from panda3d.core import Filename, SamplerState, TexturePool

from blockbuddies.assets import asset
from blockbuddies.core.game import DEFAULT_MODE, Game
from blockbuddies.core.language import translated
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import icons, theme
from blockbuddies.ui.widgets import Drawing, Label, Picture, Widget

SHAPE = 4 / 3


def picture_name(game: str, arena: str = "") -> str:
    return "-".join((game, *arena.lower().split())) + ".jpg"


def picture_of(game: Game, width: float, height: float, arena: str = "") -> Widget:
    """A game's picture, cropped about its middle to fit. A game that has none gets its initial."""
    known = arena in game.mode(DEFAULT_MODE).options.arena_names
    names = (picture_name(game.id, arena if known else ""), picture_name(game.id))
    files = [game.picture] if game.picture else [asset("pictures", name) for name in names]
    file = next((each for each in files if each.is_file()), None)
    if not (texture := file and TexturePool.load_texture(Filename.from_os_specific(str(file)))):
        color = game.sides[0].color
        tile = Drawing(width, height, lambda pen, at: pen.box(at, (width, height), color, radius=10))
        tile.add_centered(Label(translated(game.title)[:1], height * 0.6, theme.ON_COLOR))
        return tile
    texture.minfilter = SamplerState.FT_linear_mipmap_linear
    picture = Picture(texture, width, height, radius=10)
    share = width / height / SHAPE
    across, down = max(0, 1 - share) / 2, max(0, 1 - 1 / share) / 2
    picture.crop(Rect(across, down, 1 - across, 1 - down))
    return picture


def own_badge(size: float) -> Widget:
    """Marks an arena that a player built."""

    def draw(pen: Pen, at: Point) -> None:
        pen.disc(at, size / 2, theme.CARD, border=size / 14, edge=theme.ACCENT)
        icons.cube(pen, at, size * 0.3, theme.ACCENT)

    return Drawing(size, size, draw)
