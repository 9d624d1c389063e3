"""The game's tuned numbers, components and events."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from blockbuddies import kit
from blockbuddies.kit import CELL, Cell, Position, ticks

WAYS = ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1))  # three cards on each side of the paper
CARD_PAINTS = ("sky", "mint", "plum", "berry", "orange", "lime")
DRAW, GUESS, ERASE = "jump", "jump", "use"
ACROSS, DOWN = 5, 4  # cells of paper on each side of its middle
PITCH = 62
PAIRS_FROM = 5  # seats, from which two draw at once, so that everyone gets a turn
LEAST_TURNS = 3
# A right guess is worth less as bricks are laid, and not as time passes, so a slow artist costs nobody.
BEST_PRIZE, LEAST_PRIZE, BRICKS_A_POINT = 8, 3, 5
LATE_PRIZE, ARTIST_PRIZE = 2, 5


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"pad": range(1, 2)}  # the middle of the paper

    round_ticks: kit.Duration = ticks(180)
    drawing_ticks: kit.Duration = ticks(48)  # in the whole match
    boost_points: kit.Amount = 1  # more for a right guess, for each level of a boost
    phoneless: tuple[int, ...] = ()  # the seats that only guess
    tuning: kit.Tuning = kit.Tuning(run_speed=19, grip=12, boost_percents=(100, 100))

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        x, z, _ = terrain.marked("pad")[0].place
        corners = [(x + side * ACROSS * CELL, z + side * DOWN * CELL, 0) for side in (-1, 1)]
        kit.require_flat_ground(arena, terrain, [*corners, *(each.place for each in terrain.marked("start"))])


@dataclass
class Paper:
    x: int  # of its middle
    z: int
    turns: tuple[tuple[int, ...], ...]  # the seats that draw in each
    cards: tuple[int, ...] = ()  # which of the drawings each is
    answer: int = 0  # which of the cards
    shown: tuple[int, ...] = ()  # the drawings that have been on cards
    laid: int = 0  # bricks in this turn, even if erased since
    right: int = 0  # guesses in this turn, while the artists drew

    def cell_of(self, at: Position) -> Cell:
        """From the middle."""
        return (at.x - self.x + CELL // 2) // CELL, (at.z - self.z + CELL // 2) // CELL


@dataclass(frozen=True)
class Ink:
    cell: Cell


@dataclass(frozen=True)
class Prize:
    """The sign that says what a right guess is worth."""


class Laid(kit.Event):
    pass


class Erased(kit.Event):
    pass


class Revealed(kit.Sparkled):
    pass


class Right(kit.Sparkled):
    pass


class Wrong(kit.Crashed):
    pass
