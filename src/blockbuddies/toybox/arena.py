"""An arena that may have the toys' marks."""

from typing import ClassVar

from blockbuddies import kit
from blockbuddies.toybox.clockwork import marks as clockwork
from blockbuddies.toybox.frost import marks as frost
from blockbuddies.toybox.storm import marks as storm

MARKS = (
    *("brick", "hint", "switch", "gate", "bridge", "crab", "boss"),
    *frost.MARKS,
    *clockwork.MARKS,
    *storm.MARKS,
)


class ToyArena(kit.Arena, frozen=True, forbid_unknown_fields=True):
    known_marks: ClassVar[tuple[str, ...]] = (*kit.Arena.known_marks, *MARKS)

    def cell(self, column: int, row: int) -> kit.Cell:
        """From a place in the map, where both count from 1."""
        left, top = self.corner
        return left + column - 1, top + row - 1

    def room_of(self, cell: kit.Cell) -> int:
        """From 0. A toy works only on those of its own room, and an arena is all one room."""
        return 0

    def has_any(self, *marks: str) -> bool:
        """Whether a cell of the map has one of these marks."""
        used = (legend for letter, legend in self.key.items() if letter in self.map)
        return any(mark in marks for legend in used for mark in legend.mark.split())


class ToyRules(kit.ArenaRules, frozen=True, kw_only=True):
    arena_type: ClassVar[type[kit.Arena]] = ToyArena
    needs_arena: ClassVar[bool] = True

    arena: ToyArena
