"""Classic: whoever owns the most blocks when the time runs out wins."""

from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.components import Clock
from blockbuddies.components.blocks import LAYERS
from blockbuddies.core.system import System
from blockbuddies.core.tick import ticks
from blockbuddies.core.world import Bundle
from blockbuddies.games.blocks.entities import builders, park
from blockbuddies.games.blocks.sounds import cue_for
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.blocks.input import Input
from blockbuddies.systems.blocks.placement import Placement
from blockbuddies.systems.blocks.scoring import Scoring
from blockbuddies.systems.blocks.stamp import Stamp
from blockbuddies.systems.grant_boosts import GrantBoosts
from blockbuddies.systems.pulse import Pulse
from blockbuddies.systems.timer import Timer
from blockbuddies.systems.verdict import Verdict

Extra = Annotated[int, Meta(ge=0, le=2 * LAYERS)]


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """Every tuned number. A replay stores them, so they can change without breaking it."""

    round_ticks: Annotated[int, Meta(ge=1, le=ticks(3600))] = ticks(120)
    # The blocks that come with each new one, for each level of boost.
    stamp_leading: tuple[Extra, Extra] = (2, 3)
    stamp_trailing: tuple[Extra, Extra] = (4, 9)


def systems(rules: Rules) -> list[System]:
    return [
        GrantBoosts(),
        Input(),
        Stamp(rules.stamp_leading, rules.stamp_trailing),
        Placement(),
        Scoring(),
        Timer(),
        Verdict(),
        Pulse(),
        Audio(cue_for),
    ]


def spawn(rules: Rules, seed: int, seats: int) -> list[Bundle]:
    return [[Clock(rules.round_ticks)], *builders(seats), *park()]
