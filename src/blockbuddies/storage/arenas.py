"""The arenas that a game ships, and those that a player adds to the data folder.

A file in `arenas/` is for each game that it has the starts for. One in `arenas/GAME/` is for that game alone.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from blockbuddies.assets import asset
from blockbuddies.bots.tag import inspection
from blockbuddies.catalog import DEFAULT_MODE, Game
from blockbuddies.core.errors import UserError
from blockbuddies.games.tag.arena import LONGEST_NAME, STARTS, Arena
from blockbuddies.games.tag.rules import MOST_ARENAS
from blockbuddies.storage import arena_file
from blockbuddies.storage.files import data_folder

ENDINGS = (".toml", ".toml.txt")  # Notepad adds the second unasked
MOST_TOLD = 5  # more would not fit in a notice


def load(path: Path, seats: int) -> Arena:
    return arena_file.read(path, lambda arena: arena.starts(seats))


@cache
def shipped(game: str, seats: int) -> tuple[Arena, ...]:
    """A game's arenas, in the order of their file names."""
    return tuple(load(path, seats) for path in sorted(asset("arenas", game).glob("*.toml")))


def playable(game: Game, tell: Callable[[str], None]) -> tuple[Arena, ...]:
    """The shipped arenas and then the player's, of which the newest is featured."""
    arenas, mistakes = list(shipped(game.name, game.most_seats)), []
    for path in _newest_first(game, tell):
        if len(arenas) == MOST_ARENAS:
            tell(f"A game holds {MOST_ARENAS} arenas, so {path.name} and any older files are left out.")
            break
        try:
            arena = _own(path, game)
        except UserError as error:
            mistakes.append(f"An arena is left out: {error}.")
            continue
        if arena:
            newest = not any(other.featured for other in arenas)
            arenas.append(replace(arena, name=_unused(arena.name, arenas), featured=newest))
    for mistake in mistakes[:MOST_TOLD]:
        tell(mistake)
    if untold := mistakes[MOST_TOLD:]:
        tell(f"Mend those to hear of {len(untold)} more.")
    return tuple(arenas)


def _newest_first(game: Game, tell: Callable[[str], None]) -> list[Path]:
    found: list[tuple[int, Path]] = []
    for folder in (data_folder() / "arenas", data_folder() / "arenas" / game.name):
        try:
            for path in folder.iterdir() if folder.is_dir() else ():
                if path.name.lower().endswith(ENDINGS) and not path.name.startswith(".") and path.is_file():
                    found.append((-path.stat().st_mtime_ns, path))
        except OSError as error:
            tell(f"Cannot read the arenas in {folder}: {error.strerror}.")
    return [path for _, path in sorted(found)]


def _own(path: Path, game: Game) -> Arena | None:
    """None if it is for the other game."""
    usual = shipped(game.name, game.most_seats)
    physics = game.mode(DEFAULT_MODE).rules(arenas=usual).physics

    def meant(arena: Arena) -> bool:
        """With this game's folder or one of its looks, a missing start is a mistake."""
        seated = set(STARTS[: game.most_seats]) <= set("".join(arena.map))
        return seated or path.parent.name == game.name or any(arena.look == each.look for each in usual)

    def check(arena: Arena) -> None:
        if meant(arena):
            arena.starts(game.most_seats)
            inspection.check(arena, physics)

    arena = arena_file.read(path, check)
    return arena if meant(arena) else None


def _unused(name: str, arenas: Sequence[Arena]) -> str:
    """Rounds know an arena by its name, so an edited copy of Meadow becomes Meadow 2."""
    taken = {arena.name for arena in arenas}
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
