"""The list of games: those that are built in, and those that packages add. No other shared file names one."""

import re
from importlib.metadata import entry_points

from blockbuddies.core.errors import one_line
from blockbuddies.core.game import DEFAULT_MODE, Game
from blockbuddies.core.language import N_
from blockbuddies.core.library import Library
from blockbuddies.games import (
    ball,
    castles,
    chests,
    colordash,
    copycat,
    crumble,
    giant,
    karts,
    paint,
    parade,
    race,
    scramble,
    sumo,
    towers,
    train,
)
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.black.game import BLACK
from blockbuddies.games.blocks.game import BLOCKS
from blockbuddies.games.catapult.game import CATAPULT
from blockbuddies.games.crowd.game import CROWD
from blockbuddies.games.factory.game import FACTORY
from blockbuddies.games.rope.game import ROPE
from blockbuddies.games.sketch.game import SKETCH
from blockbuddies.games.tag.game import QUICK_TAG, TAG
from blockbuddies.games.traps.game import TRAPS

ENTRY_POINTS = "blockbuddies.games"
RESERVED = ("cup", "party", "replays", "phones", "settings", "quit")  # commands, and buttons beside the games
ISLAND_GAMES = [
    *(each.GAME for each in (towers, paint, crumble, colordash, sumo, copycat, castles, train)),
    *(TRAPS, ball.GAME, karts.GAME, scramble.GAME, giant.GAME, CATAPULT, ROPE, CROWD),
    *(chests.GAME, parade.GAME, FACTORY, SKETCH, race.GAME),
]

GAMES = Library((BLOCKS, TAG, QUICK_TAG, BLACK, ADVENTURE, *ISLAND_GAMES), menu_tune="blocks")
MAIN_GAME = BLOCKS  # the program opens on its start card


def _add_packages_games() -> None:
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: (entry.name, entry.value)):
        try:
            game = entry.load()
            if not isinstance(game, Game) or DEFAULT_MODE not in game.modes:
                raise TypeError("it is not a game")
            if not re.fullmatch("[a-z][a-z0-9]{0,19}", game.id):
                raise ValueError("an id must be up to 20 small letters and digits, and begin with a letter")
            if game.id in (*GAMES, *RESERVED, *GAMES.more_keys):
                raise ValueError(f"the id {game.id} is in use")
        except (Exception, SystemExit) as error:  # it is somebody else's code
            line = N_(
                "the game {game} ({source}) is left out: {detail}",
                game=entry.name,
                source=entry.value,
                detail=str(error) or repr(error),
            )
            GAMES.left_out.append(one_line(line))
        else:
            GAMES[game.id] = game
            GAMES.from_packages.add(game.id)


_add_packages_games()
