"""Every tuned number of the tag games. A replay stores them and its arenas, so both can change."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from blockbuddies.core.tick import ticks
from blockbuddies.games.tag.arena import SMALL_GROUP, Arena
from blockbuddies.systems.tag.physics import Physics

MOST_ARENAS = 64

Duration = Annotated[int, Meta(ge=1, le=ticks(120))]
Few = Annotated[int, Meta(ge=1, le=9)]


class TagRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    starts_needed: ClassVar[int]

    arenas: Annotated[tuple[Arena, ...], Meta(min_length=1, max_length=MOST_ARENAS)]
    physics: Physics = Physics(portals_stop_at_floor=True)
    shield_ticks: Duration = ticks(0.5)
    boost_shield_ticks: tuple[Duration, Duration] = (ticks(1.5), ticks(2.5))  # more, for each level
    hit_stop_ticks: Annotated[int, Meta(ge=0, le=30)] = 4
    count_in_ticks: Duration = ticks(2.25)
    break_ticks: Duration = ticks(2.2)
    # Cheer, droop, end.
    finale_ticks: tuple[Duration, Duration, Duration] = (ticks(1.1), ticks(2.7), ticks(4.6))

    def __post_init__(self) -> None:
        for arena in self.arenas:
            arena.starts(self.starts_needed)


class DuelRules(TagRules, frozen=True, kw_only=True):
    """2 Player Tag. The first arena opens every match."""

    starts_needed = 2

    round_ticks: Duration = ticks(30)
    points_to_win: Few = 3


class CrowdRules(TagRules, frozen=True, kw_only=True):
    """What every mode of Quick Tag shares."""

    starts_needed = SMALL_GROUP

    crowd_arenas: Annotated[tuple[Arena, ...], Meta(max_length=MOST_ARENAS)] = ()  # while more are in

    physics: Physics = Physics(
        width=256,
        height=384,
        it_percent=112,
        can_drop=False,
        dash_ticks=ticks(0.2),
        portals_stop_at_floor=True,
    )
    shield_ticks: Duration = ticks(1)

    def __post_init__(self) -> None:
        for arena in (*self.arenas, *self.crowd_arenas):
            arena.starts(self.starts_needed)


class QuickRules(CrowdRules, frozen=True, kw_only=True):
    round_ticks: tuple[Duration, Duration, Duration] = (ticks(15), ticks(22), ticks(30))  # with 2, 3 and 4 in
    lives: Few = 3
    # With more than four seats, these keep a match under four minutes.
    crowd_round_ticks: Duration = ticks(11)
    crowd_lives: Few = 2

    def lives_for(self, seats: int) -> int:
        return self.lives if seats <= SMALL_GROUP else self.crowd_lives
