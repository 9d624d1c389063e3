"""Gold Rush: Classic with few bricks, and with gold for whoever is in the right place first."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from msgspec import Meta

from blockbuddies.components import Clock, Dice
from blockbuddies.components.blocks import LAYERS, WIDTH, Block, Gold, Pouch
from blockbuddies.components.blocks.events import EditRefused, GoldAnnounced, GoldLanded, GoldTaken
from blockbuddies.core.events import Cue, Event
from blockbuddies.core.match import Match
from blockbuddies.core.system import System
from blockbuddies.core.tick import ticks
from blockbuddies.core.world import Bundle
from blockbuddies.games.blocks import classic, sounds, state
from blockbuddies.games.blocks.entities import builders, park
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.blocks.award_gold import AwardGold
from blockbuddies.systems.blocks.charge_bricks import ChargeBricks
from blockbuddies.systems.blocks.guard_gold import GuardGold
from blockbuddies.systems.blocks.input import Input
from blockbuddies.systems.blocks.placement import Placement
from blockbuddies.systems.blocks.refill_bricks import RefillBricks
from blockbuddies.systems.blocks.refuse_clashes import RefuseClashes
from blockbuddies.systems.blocks.scoring import Scoring
from blockbuddies.systems.blocks.spawn_gold import SpawnGold
from blockbuddies.systems.blocks.stamp import Stamp
from blockbuddies.systems.grant_boosts import GrantBoosts
from blockbuddies.systems.pulse import Pulse
from blockbuddies.systems.timer import Timer
from blockbuddies.systems.verdict import Verdict

Few = Annotated[int, Meta(ge=1, le=9)]
Wait = Annotated[int, Meta(ge=ticks(1), le=ticks(30))]


class Rules(classic.Rules, frozen=True, forbid_unknown_fields=True):
    stamp_leading: tuple[classic.Extra, classic.Extra] = (2, 4)
    stamp_trailing: tuple[classic.Extra, classic.Extra] = (6, 10)
    ticks_per_brick: Annotated[int, Meta(ge=1, le=ticks(30))] = ticks(1 / 1.5)
    most_bricks: Few = 5
    claim_cost: Few = 2
    gold_worth: Few = 5
    gold_first_tick: Wait = ticks(1)
    gold_period_ticks: Wait = ticks(7)
    gold_warning_ticks: Wait = ticks(6)
    gold_stay_ticks: Wait = ticks(5)
    gold_layers: Annotated[int, Meta(ge=1, le=LAYERS)] = 6
    gold_least_gap: Annotated[int, Meta(ge=0, le=WIDTH)] = 10


def systems(rules: Rules) -> list[System]:
    return [
        GrantBoosts(),
        Input(),
        RefuseClashes(),
        GuardGold(),
        ChargeBricks(rules.claim_cost),
        Stamp(rules.stamp_leading, rules.stamp_trailing),
        Placement(),
        Scoring(),
        AwardGold(),
        SpawnGold(
            worth=rules.gold_worth,
            first_tick=rules.gold_first_tick,
            period=rules.gold_period_ticks,
            warning=rules.gold_warning_ticks,
            stay=rules.gold_stay_ticks,
            layers=rules.gold_layers,
            least_gap=rules.gold_least_gap,
        ),
        RefillBricks(rules.ticks_per_brick),
        Timer(),
        Verdict(),
        Pulse(),
        Audio(cue_for),
    ]


def spawn(rules: Rules, seed: int, seats: int, blocks: Sequence[Block] = ()) -> list[Bundle]:
    players = [[*builder, Pouch(rules.most_bricks, rules.most_bricks)] for builder in builders(seats, blocks)]
    referee = [Clock(rules.round_ticks), Dice(Random(seed))]
    return [referee, *players, *park(blocks)]


def cue_for(event: Event) -> Cue | None:
    match event:
        case EditRefused():
            return Cue("refuse")
        case GoldAnnounced():
            return Cue("gold_coming")
        case GoldLanded():
            return Cue("gold_landed")
        case GoldTaken():
            return Cue("gold_taken")
    return sounds.cue_for(event)


def report(match: Match) -> dict[str, object]:
    """Gold that has been taken is among the blocks, as those of the colour gold."""
    return state.report(match) | {
        "bricks": [pouch.bricks for pouch in match.every(Pouch)],
        "gold": [
            {"cell": list(gold.cell), "lands_at": gold.lands_at, "fades_at": gold.fades_at}
            for gold in match.every(Gold)
        ],
    }
