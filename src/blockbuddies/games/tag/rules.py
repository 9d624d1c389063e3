"""Every tuned number of the tag games. A replay stores them and its arenas, so both can change."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from blockbuddies.core.tick import ticks
from blockbuddies.games.tag.arena import Arena
from blockbuddies.systems.tag.physics import Physics

MOST_ARENAS = 64

Duration = Annotated[int, Meta(ge=1, le=ticks(120))]
Few = Annotated[int, Meta(ge=1, le=9)]


class TagRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    most_seats: ClassVar[int]

    arenas: Annotated[tuple[Arena, ...], Meta(min_length=1, max_length=MOST_ARENAS)]
    physics: Physics = Physics()
    shield_ticks: Duration = ticks(0.5)
    hit_stop_ticks: Annotated[int, Meta(ge=0, le=30)] = 4
    count_in_ticks: Duration = ticks(2.25)
    break_ticks: Duration = ticks(2.2)
    finale_ticks: tuple[Duration, Duration, Duration] = (
        ticks(1.1),
        ticks(2.7),
        ticks(4.6),
    )  # cheer, droop, end

    def __post_init__(self) -> None:
        for arena in self.arenas:
            arena.starts(self.most_seats)


class DuelRules(TagRules, frozen=True, kw_only=True):
    """2 Player Tag. The first arena opens every match."""

    most_seats = 2

    round_ticks: Duration = ticks(30)
    points_to_win: Few = 3


class CrowdRules(TagRules, frozen=True, kw_only=True):
    """What every mode of Quick Tag shares."""

    most_seats = 4

    physics: Physics = Physics(width=256, height=384, it_percent=112, can_drop=False, dash_ticks=ticks(0.2))
    shield_ticks: Duration = ticks(1)


class QuickRules(CrowdRules, frozen=True, kw_only=True):
    round_ticks: tuple[Duration, Duration, Duration] = (ticks(15), ticks(22), ticks(30))  # with 2, 3 and 4 in
    lives: Few = 3
