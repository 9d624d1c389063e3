"""The choices from which a match starts."""

from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from blockbuddies.core.buddies import BOOSTS, Buddy, Side
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import SEAT_KINDS, Game, Mode
from blockbuddies.core.match import Match


@dataclass(frozen=True)
class Setup:
    """All that decides a match, apart from its commands, and who is shown playing it."""

    game: Game
    mode: str
    seats: tuple[str, ...]
    seed: int
    rules: Struct
    boosts: tuple[int, ...] = ()  # by seat, or none
    buddies: tuple[Buddy, ...] = ()  # likewise; with none, it has the game's own names and colours

    def __post_init__(self) -> None:
        for kind in self.seats:
            if kind not in SEAT_KINDS:
                raise UserError(f"{kind[:40]!r} is not a seat; choose from {', '.join(SEAT_KINDS)}")
        if len(self.seats) not in self.declaration.seats:
            raise UserError(
                f"{self.game.id} needs {_in_words(self.declaration.seats)}, not {len(self.seats)}"
            )
        if len(self.boosts) not in (0, len(self.seats)) or not set(self.boosts) <= set(BOOSTS):
            raise UserError(f"give a boost of 0, 1 or 2 for each of the {len(self.seats)} seats")
        if len(self.buddies) not in (0, len(self.seats)):
            raise UserError(f"there must be a buddy for each of the {len(self.seats)} seats")

    @property
    def sides(self) -> list[Side]:
        """How each seat is shown."""
        plain = [buddy.side() for buddy in self.buddies] or self.game.sides[: len(self.seats)]
        boosts = self.boosts or [0] * len(plain)
        return [side._replace(boost=boost) for side, boost in zip(plain, boosts, strict=True)]

    @property
    def declaration(self) -> Mode[Any]:
        """The `Mode` that is played. The field `mode` is only its id."""
        return self.game.mode(self.mode)

    def start(self) -> Match:
        return self.declaration.start(self.rules, self.seed, len(self.seats), self.boosts)


def _in_words(seats: range) -> str:
    if len(seats) == 1:
        return "1 seat" if seats[0] == 1 else f"{seats[0]} seats"
    return f"{seats[0]} {'or' if len(seats) == 2 else 'to'} {seats[-1]} seats"
