"""The arenas of both tag games, and their drafts, as something to share."""

import contextlib
import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, structs

from blockbuddies.core.creations import CreationKind
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import DEFAULT_MODE, Game
from blockbuddies.core.language import N_
from blockbuddies.core.names import clean
from blockbuddies.core.steps import Steps
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena import HEIGHTS, LONGEST_NAME, STARTS, WIDTHS, ArenaDrawing, MapError
from blockbuddies.games.tag.arena_file import ArenaFile, text_of
from blockbuddies.games.tag.editor import files
from blockbuddies.games.tag.editor.check import Check
from blockbuddies.games.tag.rules import TagRules
from blockbuddies.storage.files import write_atomically

UNNAMED = "Arena"  # for a name of which nothing can be seen


class PackedArena(Struct, array_like=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    look: Annotated[str, Meta(max_length=20)]
    map: Annotated[tuple[Annotated[str, Meta(max_length=WIDTHS[-1])], ...], Meta(max_length=HEIGHTS[-1])]


class TagArenas(CreationKind[ArenaDrawing]):
    id, title, packed = "arena", N_("Arena"), PackedArena

    def __init__(self, games: Sequence[Game]) -> None:
        """The game that needs the fewest starts comes first."""
        self._games = games

    def resembles(self, text: str) -> bool:
        """Other files with a map have no look."""
        return all(re.search(rf"(?im)^[^\w\n#]*{key}[^\w\n=]*=", text) for key in ("map", "look"))

    def load(self, path: Path) -> ArenaDrawing:
        return _plain(ArenaFile(path, ArenaDrawing).arena)

    def listed(self) -> list[Path]:
        times = {}
        for path in (path for game in self._games for path in arenas.own_files(game)):
            with contextlib.suppress(OSError):
                times[path] = path.stat().st_mtime_ns
        return sorted(times, key=times.__getitem__, reverse=True)

    def keep(self, thing: ArenaDrawing) -> Path:
        """It goes to each game that can be played in it, or else among the drafts."""
        meant = self._meant_for(thing)
        if _mistakes(thing, meant):
            path = files.new_draft(meant.id)
        elif any(_mistakes(thing, game) for game in self._games):
            path = files.new_path(arenas.folder() / meant.id, thing)
        else:
            path = files.new_path(arenas.folder(), thing)
        write_atomically(path, text_of(thing).encode())
        return path

    def finding_copy(self, thing: ArenaDrawing) -> Steps[Path | None]:
        for path in files.drafts(self._meant_for(thing).id):
            yield
            with contextlib.suppress(UserError):
                if self.load(path) == thing:
                    return path
        return (yield from super().finding_copy(thing))

    def pack(self, thing: ArenaDrawing) -> PackedArena:
        return PackedArena(thing.name, thing.look, thing.map)

    def unpack(self, packed: PackedArena) -> ArenaDrawing:
        return _plain(msgspec.convert(structs.asdict(packed), ArenaDrawing))

    def faults(self, thing: ArenaDrawing) -> list[str]:
        return [str(mistake) for mistake in _mistakes(thing, self._meant_for(thing))]

    def finding_rules(
        self, thing: ArenaDrawing, game: str, rules: type[Struct]
    ) -> Steps[Mapping[str, object]]:
        yield
        for each in self._games:
            if each.id == game and (offered := each.mode(DEFAULT_MODE).options.arenas):
                return offered.rules_in(structs.asdict(thing))
        raise ValueError(f"it is an arena of tag, and not of {game}")

    def played_on(self, rules: Struct) -> ArenaDrawing | None:
        """Of several arenas only the featured one is sure to come up."""
        if not isinstance(rules, TagRules):
            return None
        shipped = [
            *arenas.shipped_for_a_crowd(),
            *(each for game in self._games for each in arenas.shipped(game.id)),
        ]
        for arena in rules.arenas:
            if (arena.featured or len(rules.arenas) == 1) and _plain(arena) not in map(_plain, shipped):
                return _plain(arena)
        return None

    def _meant_for(self, drawing: ArenaDrawing) -> Game:
        """The game whose look it has, unless it has starts for two at most."""
        fewest = self._games[0]
        if not drawing.places_of(STARTS[arenas.STARTS_NEEDED[fewest.id] :]):
            return fewest
        return next(
            game for game in self._games if drawing.look in {each.look for each in arenas.shipped(game.id)}
        )


def _plain(drawing: ArenaDrawing) -> ArenaDrawing:
    return ArenaDrawing(clean(drawing.name, LONGEST_NAME) or UNNAMED, drawing.look, drawing.map)


def _mistakes(drawing: ArenaDrawing, game: Game) -> list[MapError]:
    check = Check(drawing, arenas.STARTS_NEEDED[game.id], arenas.physics_of(game))
    check.work(math.inf)
    return check.mistakes
