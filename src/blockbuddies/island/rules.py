"""The rules that every island game has, and those of one that has arenas, items and twists."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from blockbuddies.components.island import Terrain, Tuning
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.tick import ticks
from blockbuddies.island.arena import Arena, at_least, require_marks
from blockbuddies.island.build_needs import BuildNeeds
from blockbuddies.island.twists import TwistName

Duration = Annotated[int, Meta(ge=1, le=ticks(300))]
Delay = Annotated[int, Meta(ge=0, le=ticks(300))]  # at 0, what it times never happens
Count = Annotated[int, Meta(ge=1, le=99)]
Amount = Annotated[int, Meta(ge=0, le=100)]


class IslandRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The tuned numbers of any island game. A game adds its own, and a replay stores them all."""

    round_ticks: Duration = ticks(60)
    count_in_ticks: Duration = ticks(2.25)
    tuning: Tuning = Tuning()
    shove_any_body: bool = True  # or else only buddies


class ArenaRules(IslandRules, frozen=True, kw_only=True):
    """A replay stores the whole arena, so one can be redrawn without changing how a replay ends."""

    marks: ClassVar[Mapping[str, range]] = {}  # how many of each the game needs, besides starts
    widest: ClassVar[int] = 22  # cells, of which the camera can show all at once
    arena_type: ClassVar[type[Arena]] = Arena  # that of the rule, which knows the marks that it may have
    needs_arena: ClassVar[bool] = False  # since it has no flat plate to fall back on
    on_builds: ClassVar[BuildNeeds | None] = None  # with none, it is not played on what players build

    arena: Arena | None = None  # with none, the game lays out a flat plate
    twist: TwistName = ""
    item_ticks: Delay = ticks(7)  # between items, for two players

    def __post_init__(self) -> None:
        if self.arena:
            rows = self.arena.map.split()
            if max(len(rows), len(rows[0])) > self.widest:
                raise ValueError(f"the map must have 1 to {self.widest} rows and columns")
            terrain = self.arena.terrain()
            require_marks(terrain, {"start": at_least(MOST_PLAYERS), **self.marks})
            self.check(self.arena, terrain)
        elif self.needs_arena:
            raise ValueError("this game needs an arena")

    def check(self, arena: Arena, terrain: Terrain) -> None:
        """A game that needs more of an arena than marks raises ValueError here, with the cause and place."""
