"""The choices from which a match starts."""

from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from blockbuddies.core.errors import UserError
from blockbuddies.core.game import SEAT_KINDS, Game, Mode
from blockbuddies.core.match import Match


@dataclass(frozen=True)
class Setup:
    """All that decides a match, apart from its commands."""

    game: Game
    mode: str
    seats: tuple[str, ...]
    seed: int
    rules: Struct

    def __post_init__(self) -> None:
        for kind in self.seats:
            if kind not in SEAT_KINDS:
                raise UserError(f"{kind[:40]!r} is not a seat; choose from {', '.join(SEAT_KINDS)}")
        if len(self.seats) not in self.recipe.seats:
            allowed = " or ".join(map(str, self.recipe.seats))
            raise UserError(
                f"{self.game.id} needs {allowed} seat{'s' * (allowed != '1')}, not {len(self.seats)}"
            )

    @property
    def recipe(self) -> Mode[Any]:
        return self.game.mode(self.mode)

    def start(self) -> Match:
        return self.recipe.start(self.rules, self.seed, len(self.seats))
