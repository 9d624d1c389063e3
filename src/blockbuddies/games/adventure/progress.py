"""The stars that each remembered player has."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from blockbuddies.core.library import Library
from blockbuddies.games.adventure.level import NAMES, StarName
from blockbuddies.storage.progress import Positive, ProgressSection
from blockbuddies.storage.save_queue import SaveQueue

Earned = dict[Positive, tuple[StarName, ...]]  # by level
SECTIONS = {"adventure": dict[Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")], Earned]}  # by a player's id


class Progress(ProgressSection[str, Earned]):
    def __init__(self, games: Library, saves: SaveQueue | None = None) -> None:
        super().__init__(games, "adventure", _together, saves)

    def of(self, players: Iterable[str]) -> Earned:
        """All that any of them has, so that a friend who is new can come along."""
        earned: Earned = {}
        for player in players:
            earned = _together(earned, self.entries.get(player, {}))
        return {level: stars for level, stars in earned.items() if level <= len(NAMES)}


def _together(one: Earned, other: Earned) -> Earned:
    return {
        level: tuple(sorted({*one.get(level, ()), *other.get(level, ())})) for level in sorted(one | other)
    }
