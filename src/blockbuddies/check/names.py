"""Finds names that the program does not know. The rules never look them up, so only a window would fail."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, get_args

from blockbuddies.assets import asset
from blockbuddies.check.mistake import Mistake
from blockbuddies.check.source import Source, passes, says
from blockbuddies.components import island
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.core.game import Game, Genre
from blockbuddies.core.match import Match
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.pieces import PIECES
from blockbuddies.core.symbols import SYMBOLS
from blockbuddies.island.arena import Arena
from blockbuddies.island.game import IslandGame
from blockbuddies.systems.island.items import USES

SETTINGS = [name for name in get_args(Arena.__annotations__["setting"]) if name]
FOLDERS = {"sound": "sounds", "tune": "music"}
ALWAYS_PAINTED = (island.Brick, island.Team, island.Zone)
MAYBE_PAINTED = (island.Announcement, island.Appearance, island.Scoreboard, island.Sign, island.Stack)
LONGEST_LIST = 20  # of choices in a message


def in_declaration(source: Source, game: IslandGame) -> Iterator[Mistake]:
    if game.picture:
        yield from _missing_file(source, "picture", game.picture, (".jpg", ".jpeg", ".png"))
    for mode in game.island_modes.values():
        yield from _unknown(source, "setting", mode.setting, SETTINGS)
        yield from _unknown(source, "genre", mode.genre, get_args(Genre))
        yield from _unheard(source, "tune", mode.tune)
        for cue in mode.sounds.values():
            yield from in_cue(source, cue)
        for item in mode.items:
            yield from _unknown(source, "item", item, USES)


def in_cue(source: Source, cue: Cue) -> Iterator[Mistake]:
    return _unheard(source, "sound", cue.sound)


def in_command(source: Source, game: Game, command: Command) -> Iterator[Mistake]:
    """A replay that has a bot's press of a button that the game lacks cannot be opened."""
    if command.action not in game.actions:
        buttons = sorted({action.lstrip("+-") for action in game.actions})
        yield from _unknown(source, "button", command.action.lstrip("+-"), buttons)


def in_components(source: Source, match: Match) -> Iterator[Mistake]:
    painted: list[Any] = [each for kind in (*ALWAYS_PAINTED, *MAYBE_PAINTED) for each in match.every(kind)]
    paints = {each.paint for each in painted if each.paint or isinstance(each, ALWAYS_PAINTED)}
    paints.update(paint for carrying in match.every(island.Carrying) for paint in carrying.bricks)
    for terrain in match.every(island.Terrain):
        for tile in set(terrain.tiles.values()).union(*terrain.columns.values()):
            if tile.paint:
                paints.add(tile.paint)
            yield from _unknown(source, "piece", tile.piece, PIECES)
    for paint in paints:
        yield from _unknown(source, "paint color", paint, PAINTS)
    for team in match.every(island.Team):
        yield from _unknown(source, "symbol", team.symbol, SYMBOLS)


def _unheard(source: Source, what: str, name: str | Path) -> Iterator[Mistake]:
    if isinstance(name, Path):
        return _missing_file(source, what, name, (".ogg",))
    return _unknown(source, what, name, _shipped(FOLDERS[what]))


@cache
def _shipped(folder: str) -> list[str]:
    return sorted(file.stem for file in asset(folder).glob("*.ogg"))


def _missing_file(source: Source, what: str, file: Path, endings: tuple[str, ...]) -> Iterator[Mistake]:
    if not (file.is_absolute() and file.suffix in endings and file.is_file()):
        wanted = f"the whole path of a file that ends in {' or '.join(endings)}"
        place = source.find(says(file.name), says(str(file)), passes(what))
        yield Mistake("name", place, f"there is no {what} at {file}; it needs {wanted}")


def _unknown(source: Source, what: str, name: object, known: Collection[str]) -> Iterator[Mistake]:
    if name in known:
        return
    choices = [each for each in known if each and not each.isdigit()]
    if len(choices) > LONGEST_LIST:
        advice = f"the nearest are {', '.join(get_close_matches(str(name), choices, cutoff=0))}"
    else:
        advice = f"choose from {', '.join(choices)}"
    argument = what.split()[0]
    place = source.find(passes(argument, says(name)), says(name), passes(argument))
    yield Mistake("name", place, f"there is no {what} {name!r}; {advice}")
