"""Finds what is wrong with the files of a game's arenas."""

import re
from collections.abc import Iterator

from blockbuddies.check.crashes import crash
from blockbuddies.check.mistake import Mistake, Place
from blockbuddies.check.source import Source, says
from blockbuddies.core.errors import UserError, one_line
from blockbuddies.island.game import IslandGame
from blockbuddies.storage.rules import rules_for


def in_arenas(source: Source, game: IslandGame) -> Iterator[Mistake]:
    for id, mode in game.island_modes.items():
        for name in mode.arenas:
            file = mode.arena_file(name)
            try:
                rules_for(game, id, game.mode(id).options.rules_with(name, ""))
            except OSError:
                yield Mistake("arena", source.find(says(name)), f"the arena {name!r} needs the file {file}")
            except (ValueError, UserError) as error:
                line = re.search(r"\(at line (\d+)", str(error))
                yield Mistake(
                    "arena", Place(file, int(line[1]) if line else 1), one_line(error.__cause__ or error)
                )
            except Exception as error:  # from the rules' own `check`
                yield crash(error, source)
