"""Blueprint: up to four players build a ghost model together, against the clock."""

from collections.abc import Container, Mapping
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.components import Clock
from blockbuddies.components.blocks import Blueprint, BlueprintProgress
from blockbuddies.components.blocks.events import (
    BlockClaimed,
    BlockPlaced,
    BlockRecolored,
    BlueprintEnded,
    Fitted,
    Misfit,
)
from blockbuddies.core.errors import UserError
from blockbuddies.core.events import Cue, Event, MatchEnded
from blockbuddies.core.game import Report
from blockbuddies.core.match import Match
from blockbuddies.core.system import System
from blockbuddies.core.tick import TICKS_PER_SECOND, ticks
from blockbuddies.core.world import Bundle, Static
from blockbuddies.games.blocks import sounds, state
from blockbuddies.games.blocks.entities import makers, park
from blockbuddies.games.blocks.models import Model, blueprints
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.blocks.apply_strokes import ApplyStrokes
from blockbuddies.systems.blocks.award_stars import AwardStars
from blockbuddies.systems.blocks.check_blueprint import CheckBlueprint
from blockbuddies.systems.blocks.count_builders import CountBuilders
from blockbuddies.systems.blocks.read_tools import ReadTools
from blockbuddies.systems.blocks.scoring import Scoring
from blockbuddies.systems.blocks.walk import Walk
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
    crowd_percent: Percent = 55  # and when more do
    count_builders: bool = True  # and not seats, since a seat may be left untouched
    star_percents: tuple[Percent, Percent, Percent] = (100, 170, 340)  # of it, for three stars, two and one


def systems(rules: Rules) -> list[System]:
    return [
        ReadTools(rules.model.paints),
        ApplyStrokes(),
        Walk(),
        Scoring(),
        CheckBlueprint(),
        *([CountBuilders(partial(deadlines, rules))] if rules.count_builders else []),
        Timer(),
        AwardStars(),
        Pulse(),
        Audio(cue_for),
    ]


def spawn(rules: Rules, seed: int, seats: int) -> list[Bundle]:
    allowed = deadlines(rules, 1 if rules.count_builders else seats)
    progress = BlueprintProgress(rules.model.name, len(rules.model.cells), allowed)
    ghost = [Static(), Blueprint(rules.model.blocks)]
    return [[progress, Clock(max(progress.deadlines))], *makers(seats), *park(), ghost]


def default_rules(chosen: Mapping[str, object]) -> dict[str, object]:
    """The model of the chosen level."""
    if "model" in chosen:
        return {}
    level = chosen.get("level", 1)
    if not (isinstance(level, int) and 1 <= level <= len(blueprints())):
        raise UserError(f"its rules have no model, and no level from 1 to {len(blueprints())}")
    return {"model": blueprints()[level - 1]}


def deadlines(rules: Rules, builders: int) -> tuple[int, int, int]:
    """In whole seconds, so that the clock shows them exactly."""
    work = (
        rules.model.par
        * rules.press_ticks
        * {1: 100, 2: rules.team_percent}.get(builders, rules.crowd_percent)
        // 100
    )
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


def stars(match: Match) -> int:
    return match.the(BlueprintProgress).stars


def built_by(match: Match, seats: Container[int]) -> float:
    """The share of the model that these seats have put in its place."""
    progress, blocks = match.the(BlueprintProgress), state.blocks_of(match)
    return sum(blocks[cell].owner in seats for cell in progress.met) / progress.size


def summary(report: Report) -> str:
    seconds = report["ticks"] / TICKS_PER_SECOND
    return f"seed {report['seed']}: {report['model']}, {report['stars']} of 3 stars in {seconds:.1f} s"
