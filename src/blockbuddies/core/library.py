"""The games that the shell is handed. It finds every game here, and imports none."""

from collections.abc import Iterable, Mapping
from typing import Any

from blockbuddies.core.creations import CreationKind
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import Game, KeyTable, Mode
from blockbuddies.core.language import N_, english


class Library(dict[str, Game]):
    """Games by their ids, in the order of the hub."""

    def __init__(self, games: Iterable[Game], menu_tune: str = "island") -> None:
        super().__init__((game.id, game) for game in games)
        self.menu_tune = menu_tune
        self.from_packages: set[str] = set()  # the ids of games that are somebody else's code
        self.left_out: list[str] = []  # a line for each package's game that could not be added
        # During a party, by game and mode: the rules that choose each of the family's arenas, by its key.
        self.own_arenas: dict[tuple[str, str], dict[str, Mapping[str, object]]] = {}

    @property
    def more_keys(self) -> dict[str, KeyTable]:
        return {game.workshop.keys.id: game.workshop.keys for game in self.values() if game.workshop}

    @property
    def creation_kinds(self) -> dict[str, CreationKind[Any]]:
        return {kind.id: kind for game in self.values() for kind in game.creation_kinds()}

    def named(self, id: str) -> Game:
        if id not in self:
            missing = N_("there is no game {game} installed", game=repr(id[:40]))
            raise UserError(f"{missing}; choose from {', '.join(self)}", missing)
        return self[id]

    def find_mode(self, game: str, mode: str) -> Mode[Any] | None:
        return self[game].modes.get(mode) if game in self else None

    def arenas_of(self, game: str, mode: str) -> list[str]:
        """A mode's arenas: the English names of those that ship, and the keys of the family's own."""
        shipped = map(english, self[game].mode(mode).options.arena_names)
        return [*shipped, *self.own_arenas.get((game, mode), ())]

    def title_of(self, id: str) -> str:
        """Its short title, or its id if it is no longer installed."""
        return self[id].short_title if id in self else id

    def without(self, ids: Iterable[str]) -> "Library":
        fewer = Library((game for id, game in self.items() if id not in set(ids)), self.menu_tune)
        fewer.own_arenas = self.own_arenas
        return fewer
