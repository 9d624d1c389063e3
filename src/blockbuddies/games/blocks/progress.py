"""The stars that have been won for each blueprint."""

from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.core.library import Library
from blockbuddies.storage.progress import Positive, ProgressSection
from blockbuddies.storage.save_queue import SaveQueue


class Built(Struct, frozen=True):
    """The best that a blueprint has been built."""

    stars: Annotated[int, Meta(ge=1, le=3)]
    ticks: Positive


SECTIONS = {"blueprints": dict[str, Built]}


class BuiltModels(ProgressSection[str, Built]):
    """The best of each model, by its name."""

    def __init__(self, games: Library, saves: SaveQueue | None = None) -> None:
        super().__init__(games, "blueprints", _better, saves)


def _better(one: Built, other: Built) -> Built:
    return Built(max(one.stars, other.stars), min(one.ticks, other.ticks))
