"""The arenas that a game ships, and those that a player adds to the data folder.

A file in `arenas/` is for each game that it has the starts for. One in a folder that is named after a game is
for that game alone. Every file and folder there is used, or named with the reason.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import cache
from itertools import count
from pathlib import Path
from stat import S_ISDIR, S_ISREG
from typing import cast

from msgspec.structs import replace

from blockbuddies.assets import asset
from blockbuddies.core.errors import FileFault, one_line
from blockbuddies.core.game import DEFAULT_MODE, Game
from blockbuddies.core.language import N_, counted
from blockbuddies.games.tag.arena import LONGEST_NAME, STARTS, Arena, MapError
from blockbuddies.games.tag.arena_file import ArenaError, ArenaFile
from blockbuddies.games.tag.bots import inspection
from blockbuddies.games.tag.rules import MOST_ARENAS
from blockbuddies.storage.files import data_folder
from blockbuddies.systems.tag.physics import Physics

ENDINGS = (".toml", ".txt")  # Notepad adds the second unasked
SYSTEM_FILES = ("desktop.ini", "thumbs.db", "__macosx")  # hidden, like a name that begins with a dot
DEEPEST = 4  # folders; a link may lead round in a circle
STARTS_NEEDED = {"tag": 2, "quicktag": 4}  # by game


def _fault(path: Path, reason: str, changed: int = 0) -> FileFault:
    return FileFault(path, one_line(path.relative_to(data_folder()).as_posix()), reason, changed)


def folder() -> Path:
    return data_folder() / "arenas"


def load(path: Path, seats: int) -> Arena:
    file = ArenaFile(path, Arena)
    try:
        file.arena.starts(seats)
    except MapError as error:
        raise file.mistake(error) from error
    return file.arena


@cache
def shipped(game: str) -> tuple[Arena, ...]:
    """A game's arenas, in the order of their file names."""
    return tuple(load(path, STARTS_NEEDED[game]) for path in sorted(asset("arenas", game).glob("*.toml")))


@cache
def shipped_for_a_crowd() -> tuple[Arena, ...]:
    return tuple(
        load(path, len(STARTS)) for path in sorted(asset("arenas", "quicktag", "crowd").glob("*.toml"))
    )


def physics_of(game: Game) -> Physics:
    return cast(Physics, game.mode(DEFAULT_MODE).rules(arenas=shipped(game.id)).physics)


def playable(game: Game, tell: Callable[[FileFault], None]) -> tuple[Arena, ...]:
    """The shipped arenas and then the player's."""
    check = ArenaCheck(game)
    while not check.done:
        check.step()
    for fault in check.faults:
        tell(fault)
    return (*shipped(game.id), *check.arenas)


def own_files(game: Game) -> list[Path]:
    """The player's files that may be arenas of a game, the newest first. They are listed but not read."""
    check = ArenaCheck(game)
    for _ in check.search():
        pass
    return check.files


class ArenaCheck:
    """The reading and trying of a player's arenas for one game, in steps that are much shorter than a frame.

    What it has found once it is `done` does not depend on when the steps were taken.
    """

    def __init__(self, game: Game) -> None:
        self.arenas: list[Arena] = []  # the newest first, which is featured
        self.faults: list[FileFault] = []
        self.files: list[Path] = []  # all that may be this game's, the newest first
        self.progress = 0.0  # up to 1
        self.done = False
        self._game, self._shipped = game, shipped(game.id)
        self._physics = physics_of(game)
        self._steps = self._run()

    def step(self) -> None:
        try:
            next(self._steps)
        except StopIteration:
            self.done, self.progress = True, 1

    def search(self) -> Generator[None, None, list[tuple[int, Path]]]:
        """Fills `files`, and returns them with their times."""
        files: list[tuple[int, Path]] = []
        if folder().exists() or folder().is_symlink():
            yield from self._find(folder(), files)
        files.sort(key=lambda file: (-file[0], file[1]))
        self.files = [path for _, path in files]
        return files

    def _run(self) -> Iterator[None]:
        files = yield from self.search()
        for number, (changed, path) in enumerate(files):
            self.progress = number / len(files)
            if len(self._shipped) + len(self.arenas) == MOST_ARENAS:
                reason = counted(
                    "a game holds {count} arena, so there is no room for it or any older file",
                    "a game holds {count} arenas, so there is no room for it or any older file",
                    MOST_ARENAS,
                )
                self.faults.append(_fault(path, reason, changed))
                return
            try:
                yield from self._try(path)
            except ArenaError as error:
                self.faults.append(_fault(path, one_line(error.reason), changed))
            yield

    def _find(self, path: Path, files: list[tuple[int, Path]]) -> Iterator[None]:
        """Add each file that may be an arena of this game, with its time."""
        yield
        try:
            status = path.stat()
            inside = sorted(filter(_visible, path.iterdir())) if S_ISDIR(status.st_mode) else None
        except OSError as error:
            self.faults.append(_fault(path, N_("it cannot be read: {detail}", detail=error.strerror)))
            return
        if _game_of(path) not in (None, self._game.id):
            return
        if reason := _objection(path, inside, S_ISREG(status.st_mode)):
            self.faults.append(_fault(path, reason, status.st_mtime_ns))
        elif inside is None:
            files.append((status.st_mtime_ns, path))
        else:
            for each in inside:
                yield from self._find(each, files)

    def _try(self, path: Path) -> Iterator[None]:
        file = ArenaFile(path, Arena)
        arena, seats = file.arena, STARTS_NEEDED[self._game.id]
        seated = set(STARTS[:seats]) <= set("".join(arena.map))
        # With this game's folder or one of its looks, a missing start is a mistake.
        if not (seated or _game_of(path) or arena.look in {each.look for each in self._shipped}):
            return
        try:
            arena.starts(seats)
            yield from inspection.steps(arena, self._physics)
        except MapError as error:
            raise file.mistake(error) from error
        name = _unused_name(arena.name, [*self._shipped, *shipped_for_a_crowd(), *self.arenas])
        self.arenas.append(replace(arena, name=name, featured=not self.arenas))


def _game_of(path: Path) -> str | None:
    """The game that a path belongs to, which is named by the first of its folders that names any."""
    names = (name.lower().replace(" ", "") for name in path.relative_to(folder()).parts)
    return next((name for name in names if name in STARTS_NEEDED), None)


def _visible(path: Path) -> bool:
    return not path.name.startswith(".") and path.name.lower() not in SYSTEM_FILES


def _objection(path: Path, inside: Sequence[Path] | None, regular: bool) -> str | None:
    """Why a file, or a folder with these things `inside`, is not worth reading."""
    if inside is not None:
        if len(path.relative_to(folder()).parts) > DEEPEST:
            return counted(
                "it lies more than {count} folder deep", "it lies more than {count} folders deep", DEEPEST
            )
        expected = path == folder() or (path.parent == folder() and _game_of(path))
        return None if inside or expected else N_("the folder is empty")
    if path == folder():
        return N_("it must be a folder, with a file in it for each arena")
    if path.suffix.lower() == ".zip":
        # Translators: why a zip file is left out. Each such reason follows the name of a file or folder.
        return N_("it must be unpacked first")
    if not (regular and path.suffix.lower() in ENDINGS):
        return N_(
            "an arena is a plain text file whose name ends in {one} or {other}",
            one=ENDINGS[0],
            other=ENDINGS[1],
        )
    return None


def _unused_name(name: str, arenas: Sequence[Arena]) -> str:
    """Rounds know an arena by its name, so an edited copy of Meadow becomes Meadow 2."""
    taken = {arena.name for arena in arenas}
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
