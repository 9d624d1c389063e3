"""The game's tuned numbers, components and events."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

from blockbuddies import kit
from blockbuddies.island.course_proof import can_be_run
from blockbuddies.kit import NC_, Plate

TOYS = ("spinner", "fan", "cannon", "spring")
# Translators: pieces of an obstacle course. The first is a bar that turns.
NAMES = {
    "spinner": NC_("trap", "Spinner"),
    "fan": NC_("trap", "Fan"),
    "cannon": NC_("trap", "Cannon"),
    "spring": NC_("trap", "Spring"),
    "block": NC_("trap", "Block"),
    "hole": NC_("trap", "Hole"),
}
TURNS = {(0, 1): 0, (1, 0): 1, (0, -1): 2, (-1, 0): 3}  # of a piece, by the way that its builder faces
NEAREST_FIRST = sorted(product((0, -1, 1), repeat=2), key=lambda way: abs(way[0]) + abs(way[1]))
FEW = 3  # seats; so few set two pieces each, and mostly toys, or the course would stay bare
REFUSAL_TICKS = kit.ticks(1.2)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"goal": kit.at_least(1)}
    widest: ClassVar[int] = 26

    round_ticks: kit.Duration = kit.ticks(120)
    rounds: kit.Count = 3
    build_ticks: kit.Duration = kit.ticks(7)
    run_ticks: kit.Duration = kit.ticks(15)
    stragglers_ticks: kit.Duration = kit.ticks(3)  # that the rest have, once someone has finished
    first_points: kit.Amount = 3
    finish_points: kit.Amount = 2  # if someone else did not
    victim_points: kit.Amount = 1

    def check(self, arena: kit.Arena, terrain: Plate) -> None:
        if not can_be_run(terrain):
            raise ValueError("no way of steps and straight jumps leads from every start to a goal")


@dataclass
class Piece:
    """What a builder holds, which shows on the cell ahead of them, or on a free one beside that."""

    seat: int
    kind: str
    spare: int  # how many more they get in this round
    cell: kit.Cell = (0, 0)
    turn: int = 0


@dataclass
class Course:
    used: set[kit.Cell]  # where nothing more may be built: each piece, and all round a toy or a marker
    barred: set[kit.Cell]  # those that a runner need never tread on
    refused_until: int = 0  # a tick


class Placed(kit.Sparkled):
    pass


class Refused(kit.IslandEvent):
    pass


class Trapped(kit.Sparkled):
    """Someone has fallen to its seat's trap."""


@dataclass(frozen=True)
class Pit:
    """A hole that a player has dug."""

    seat: int
    cell: kit.Cell
