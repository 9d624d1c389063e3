"""The picture of a game that is to be played on something that the family has made."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from blockbuddies.core.game import Game
from blockbuddies.core.library import Library
from blockbuddies.island.arena import Arena
from blockbuddies.storage.codes import read_code
from blockbuddies.ui import theme
from blockbuddies.ui.game_picture import picture_of
from blockbuddies.ui.widgets import Panel, Widget

INSET = 0.36  # the share of its width that the game's own picture takes, in a corner


def own_picture(games: Library, game: Game, mode: str, key: str, width: float, height: float) -> Widget:
    """`key` names the arena. For one that ships, or is another home's, it is the game's usual picture."""
    arena = games.own_arenas.get((game.id, mode), {}).get(key, {}).get("arena")
    if not (isinstance(arena, Arena) and arena.code):
        return picture_of(game, width, height, key)
    picture = Widget(width, height)
    for maker in games.values():
        if maker.workshop and (draw := maker.presentation(maker.workshop.mode).picture):
            _drawn(draw, maker, arena.code, width, height).gui.copy_to(picture.gui)
    inset = Panel(picture_of(game, INSET * width, INSET * height), (2, 2), fill=theme.TEXT, radius=11)
    picture.add(inset, 0, height - inset.height)
    return picture


@lru_cache(maxsize=3)  # a large build is slow to draw, and the gates' cards change with every vote
def _drawn(
    draw: Callable[[Any, float, float], Widget], maker: Game, code: str, width: float, height: float
) -> Widget:
    return draw(read_code(code, {kind.id: kind for kind in maker.creation_kinds()}).thing, width, height)
