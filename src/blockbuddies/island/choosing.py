"""What a game of secret choices needs besides its systems: signs, a row of players, and bots."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from blockbuddies.components import Dice
from blockbuddies.components.island import CELL, Appearance, Marker, Position, Terrain, cell_at
from blockbuddies.components.island.choices import Choosing
from blockbuddies.components.island.grid import Way
from blockbuddies.core.color import INK, WHITE
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.core.shapes import FLAT, Box, Shape
from blockbuddies.island.arena import Arena
from blockbuddies.island.bot import Intent, IslandBot
from blockbuddies.island.bot_buttons import stick_towards
from blockbuddies.island.chance import shuffled

PUSH_TICKS = 10  # for which a bot holds the stick
_WAYS_ROUND = ((0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1))  # 45 degrees apart


def arrow_sign(way: Way, paint: str = "white", size: int = 100, pitch: int = 42) -> Appearance:
    """A key with an arrow on it, which leans back to face a camera of that pitch."""
    return Appearance(_arrow(way), paint, roll=-pitch, size=size, shadow=False)


@cache
def _arrow(way: Way) -> Shape:
    middle = (0, 0.75, 0)
    turned = (((0, 0, 45 * _WAYS_ROUND.index(way)), middle),)
    strokes = (
        Box((x, 0.75 + y, 0.2), (0.26, length, 0.26), INK, 0.13, (0, 0, turn), outline=FLAT, joints=turned)
        for x, y, length, turn in ((0, 0, 1, 0), (-0.17, 0.21, 0.74, -45), (0.17, 0.21, 0.74, 45))
    )
    face = Box((0, 0.75, 0.05), (1.3, 1.3, 0.6), WHITE, 0.3, squash=(1, 1, 0.2), outline=FLAT)
    rim = Box(middle, (1.6, 1.6, 0.8), None, 0.4, squash=(1, 1, 0.3), sort_at=(0, 0.75, -1))
    return Shape((rim, face, *(each._replace(sort_at=(0, 0.75, 1)) for each in strokes)))


def in_a_row(markers: Sequence[Marker], seats: int, dice: Dice) -> list[tuple[int, int, int]]:
    """The x, z and y of a place for each seat, evenly along a row of markers."""
    (left, z, y), (right, _, _) = (end(each.place for each in markers) for end in (min, max))
    gap = min(2 * CELL, (right - left) // (seats - 1))
    return shuffled([((left + right + gap * (2 * n + 1 - seats)) // 2, z, y) for n in range(seats)], dice)


def require_flat_ground(arena: Arena, terrain: Terrain, places: Sequence[tuple[int, int, int]]) -> None:
    """Raises ValueError unless the box round the places is bare ground, where a `Walking` buddy can go."""
    columns, rows = zip(*(cell_at(x, z) for x, z, _ in places), strict=True)
    for row in range(min(rows), max(rows) + 1):
        for column in range(min(columns), max(columns) + 1):
            if terrain.height((column, row)) != 0:
                raise ValueError(f"the ground at {arena.where((column, row))} must be bare and level")


class Answer(NamedTuple):
    option: int
    button: str = ""


class ChoosingBot(IslandBot):
    """Pushes the stick, and then any button, once for each question. Otherwise it is an `IslandBot`."""

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._answer: Answer | None = None
        self._pondering: int | None = None  # ticks until it next tries to answer; below 0, since it did

    def answer(self, match: Match) -> Answer | None:
        """Called a few times a second while it is `Choosing`, until it gives one."""
        raise NotImplementedError

    def decide(self, match: Match, me: Position) -> Intent | None:
        return None

    def hold(self, buttons: set[str]) -> list[Command]:
        """The commands that leave just these down, for a `think` of its own."""
        return self._held.hold(buttons)

    def think(self, match: Match) -> list[Command]:
        choosing, reaction = self.mine(match, Choosing), self.skill.reaction_ticks
        if not choosing:
            self._answer = self._pondering = None
            return super().think(match)
        if self._pondering is None:
            self._pondering = self.random.randint(5 * reaction, 10 * reaction)
        self._pondering -= 1
        if self._pondering < -reaction and not self._answer:
            self._answer = self.answer(match)
            self._pondering = reaction if self._answer else 0
        if not self._answer or not -PUSH_TICKS < self._pondering <= 0:
            return self.hold(set())
        x, z = choosing.ways[self._answer.option]
        buttons = stick_towards(Position(0, 0), x * CELL, z * CELL)
        if self._answer.button and self._pondering < -PUSH_TICKS // 2:
            buttons.add(self._answer.button)
        return self.hold(buttons)
