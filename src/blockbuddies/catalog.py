"""The list of games. It is the only shared file that names one."""

from blockbuddies.core.errors import UserError
from blockbuddies.core.game import DEFAULT_MODE, HUMAN, Game
from blockbuddies.core.setup import Setup
from blockbuddies.games.black.game import BLACK
from blockbuddies.games.blocks.game import BLOCKS
from blockbuddies.games.tag.game import QUICK_TAG, TAG

__all__ = ["BLACK", "BLOCKS", "DEFAULT_MODE", "GAMES", "HUMAN", "QUICK_TAG", "TAG", "Setup", "game_named"]

GAMES = {game.id: game for game in (BLOCKS, TAG, QUICK_TAG, BLACK)}
MAIN_GAME = BLOCKS  # the program opens on its start card
MENU_TUNE = "blocks"


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise UserError(f"there is no game {name!r}; choose from {', '.join(GAMES)}")
    return GAMES[name]
