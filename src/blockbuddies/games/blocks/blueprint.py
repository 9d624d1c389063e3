"""Blueprint: one or two players build a ghost model together, against the clock."""

from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.components import Clock
from blockbuddies.components.blocks import Blueprint, BlueprintProgress
from blockbuddies.core.events import Cue, Event, MatchEnded
from blockbuddies.core.events.blocks import (
    BlockClaimed,
    BlockPlaced,
    BlockRecolored,
    BlueprintEnded,
    Fitted,
    Misfit,
)
from blockbuddies.core.match import Match
from blockbuddies.core.system import System
from blockbuddies.core.tick import TICKS_PER_SECOND, ticks
from blockbuddies.core.world import Static
from blockbuddies.games.blocks import sounds, state
from blockbuddies.games.blocks.models import Model
from blockbuddies.games.blocks.recipe import builders, park
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.blocks.award_stars import AwardStars
from blockbuddies.systems.blocks.check_blueprint import CheckBlueprint
from blockbuddies.systems.blocks.input import Input
from blockbuddies.systems.blocks.placement import Placement
from blockbuddies.systems.blocks.scoring import Scoring
from blockbuddies.systems.pulse import Pulse
from blockbuddies.systems.timer import Timer

LONGEST_TICKS = ticks(3600)
OWN_BUILD = 0  # the level of a model that is not one of the game's

Percent = Annotated[int, Meta(ge=1, le=1000)]
Ticks = Annotated[int, Meta(ge=1, le=ticks(60))]


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    model: Model
    level: Annotated[int, Meta(ge=OWN_BUILD)] = 1
    press_ticks: Ticks = ticks(0.5)  # allowed for each press of the model's par
    grace_ticks: Ticks = ticks(10)  # to look at the model and get there
    team_percent: Percent = 75  # of that time, when two build
    star_percents: tuple[Percent, Percent, Percent] = (100, 170, 340)  # of it, for three stars, two and one


def systems() -> list[System]:
    return [Input(), Placement(), Scoring(), CheckBlueprint(), Timer(), AwardStars(), Pulse(), Audio(cue_for)]


def new_match(rules: Rules, seed: int, seats: int) -> Match:
    progress = BlueprintProgress(rules.model.name, len(rules.model.cells), deadlines(rules, seats))
    ghost = [Static(), Blueprint(rules.model.colors)]
    return Match([[progress, Clock(max(progress.deadlines))], *builders(seats), *park(), ghost], systems())


def deadlines(rules: Rules, seats: int) -> tuple[int, int, int]:
    """In whole seconds, so that the clock shows them exactly."""
    work = rules.model.par * rules.press_ticks * (rules.team_percent if seats > 1 else 100) // 100
    allowed = ((work + rules.grace_ticks) * percent // 100 for percent in sorted(rules.star_percents))
    three, two, one = (min(each + -each % TICKS_PER_SECOND, LONGEST_TICKS) or 1 for each in allowed)
    return three, two, one


def cue_for(event: Event) -> Cue | None:
    match event:
        case Fitted(percent=percent):  # the scale climbs with the model
            steps = sounds.LAYER_SEMITONES
            return Cue("place", rate=2 ** (steps[percent * (len(steps) - 1) // 100] / 12))
        case Misfit():
            return Cue("thud")
        case BlueprintEnded(stars):
            return Cue("win" if stars else "draw")
        case BlockPlaced() | BlockClaimed() | BlockRecolored() | MatchEnded():
            return None  # one of those above speaks for it
    return sounds.cue_for(event)


def report(match: Match) -> dict[str, object]:
    progress = match.the(BlueprintProgress)
    return state.report(match) | {
        "model": progress.name,
        "size": progress.size,
        "fitted": progress.fitted,
        "strays": progress.strays,
        "stars": progress.stars,
    }
