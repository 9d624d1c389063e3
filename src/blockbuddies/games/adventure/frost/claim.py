"""A step for solutions that need every brick of a room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from blockbuddies import kit
from blockbuddies.games.adventure.parts import Builder

if TYPE_CHECKING:
    from blockbuddies.games.adventure.level import Level
    from blockbuddies.games.adventure.solver import Presses, Solver


def claim(solver: Solver, level: Level, column: str, row: str) -> Presses:
    """`claim 3 4` goes to a brick's spot, and calls its pile back if a friend got there first."""
    yield from solver.go(*kit.middle_of(level.cell(int(column), int(row))))
    yield set()
    builder = solver.mine(solver.match, Builder)
    if builder and builder.action == "call":
        yield from ({"use"}, set())
