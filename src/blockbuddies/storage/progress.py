"""progress.json, in which a game may keep sections of its own. Each is a table of bests."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from blockbuddies.core.library import Library
from blockbuddies.storage.document import Document
from blockbuddies.storage.save_queue import SaveQueue

K = TypeVar("K", bound=int | str)
V = TypeVar("V")

FORMAT = 1

Positive = Annotated[int, msgspec.Meta(ge=1, lt=10**9)]


class ProgressSection(Generic[K, V]):
    """One section. Each method that touches the disk returns a notice, or nothing if all went well."""

    def __init__(
        self, games: Library, name: str, better: Callable[[V, V], V], saves: SaveQueue | None
    ) -> None:
        """`better` gives the best of two entries."""
        sections = {name: kind for game in games.values() for name, kind in game.progress.items()}
        self._name, self._better = name, better
        self._document = Document("progress.json", _file_with(*sections.items())(FORMAT), FORMAT, saves)

    @property
    def entries(self) -> Mapping[K, V]:
        return self._section(self._document.content)

    def load(self) -> str | None:
        return self._document.load()

    def add(self, key: K, entry: V) -> str | None:
        known: msgspec.Struct = self._document.content  # in case an older file has taken this one's place

        def edit(file: Any) -> None:
            for name in known.__struct_fields__[1:]:
                setattr(file, name, getattr(known, name) | getattr(file, name))
            section = self._section(file)
            for each, new in (*self._section(known).items(), (key, entry)):
                section[each] = self._better(section.get(each, new), new)
            setattr(file, self._name, dict(sorted(section.items())))

        return self._document.change(edit)

    def _section(self, file: object) -> dict[K, V]:
        section: dict[K, V] = getattr(file, self._name)
        return section


@cache
def _file_with(*sections: tuple[str, Any]) -> Any:
    return msgspec.defstruct(
        "ProgressFile", [("format", int), *((name, kind, {}) for name, kind in sections)]
    )
