"""The stars that each remembered player has earned in the levels of a campaign. They are in progress.json."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from blockbuddies.core.library import Library
from blockbuddies.storage.progress import Positive, ProgressSection
from blockbuddies.storage.save_queue import SaveQueue

Earned = dict[Positive, tuple[Annotated[str, Meta(max_length=20)], ...]]  # the names of each level's stars
STARS_BY_PLAYER = dict[Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")], Earned]  # by their local id


class LevelStars(ProgressSection[str, Earned]):
    """Those of the game that declares a section of the type `STARS_BY_PLAYER`."""

    def __init__(self, games: Library, saves: SaveQueue | None = None) -> None:
        [name] = (
            name for game in games.values() for name, kind in game.progress.items() if kind is STARS_BY_PLAYER
        )
        super().__init__(games, name, together, saves)

    def of(self, players: Iterable[str]) -> Earned:
        """All that any of them has, so that a friend who is new can come along."""
        earned: Earned = {}
        for player in players:
            earned = together(earned, self.entries.get(player, {}))
        return earned


def together(one: Earned, other: Earned) -> Earned:
    return {
        level: tuple(sorted({*one.get(level, ()), *other.get(level, ())})) for level in sorted(one | other)
    }
