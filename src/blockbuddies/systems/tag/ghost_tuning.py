"""The tuned numbers of ghosts and puddles, which several systems share."""

from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.components.tag import TILE
from blockbuddies.core.tick import ticks
from blockbuddies.systems.tag.physics import Speed

Ticks = Annotated[int, Meta(ge=10, le=600)]  # long enough to bound the number of puddles


class GhostTuning(Struct, frozen=True, forbid_unknown_fields=True):
    """Speeds are sub-units a tick."""

    float_speed: Speed = 48
    rise_speed: Speed = 40
    sink_speed: Speed = 22
    lift: Speed = 4  # the change in vertical speed each tick, so that a ghost bobs rather than jerks

    recharge_ticks: Ticks = ticks(2.5)
    drip_speed: Speed = 72
    puddle_width: Annotated[int, Meta(ge=TILE, le=8 * TILE)] = 3 * TILE
    puddle_ticks: Ticks = ticks(5)
    soaked_percent: Annotated[int, Meta(ge=10, le=100)] = 55  # of the run speed
    soaked_ticks: Ticks = ticks(0.5)  # after the last step in a puddle
