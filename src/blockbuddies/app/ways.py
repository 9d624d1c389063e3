"""Where a game's screen can lead."""

from typing import Protocol

from blockbuddies.catalog import Setup


class Ways(Protocol):
    def to_hub(self, left: Setup) -> None: ...

    def play(self, setup: Setup, at_once: bool = False) -> object: ...
