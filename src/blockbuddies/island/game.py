"""The declaration of an island game, from the few things that are its own."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Annotated, TypeVar

from msgspec import Meta, Struct

from blockbuddies.components import Clock, Dice
from blockbuddies.components.island import Announcement, Stars, Tuning
from blockbuddies.components.island.events import Jumped, Shoved, Splashed
from blockbuddies.components.scores import points_by_seat
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.events import Cue, Event
from blockbuddies.core.game import (
    DEFAULT_MODE,
    HUMAN,
    Bot,
    CupRules,
    Feat,
    Game,
    Mode,
    Report,
    winner_and_scores,
)
from blockbuddies.core.language import N_, plural
from blockbuddies.core.match import Match
from blockbuddies.core.ranking import places
from blockbuddies.core.system import System
from blockbuddies.core.tick import ticks
from blockbuddies.core.world import Bundle
from blockbuddies.island import sounds
from blockbuddies.island.controls import island_controls
from blockbuddies.island.schedule import schedule
from blockbuddies.systems.island.control import DuringPlay
from blockbuddies.systems.timer import EndWithinAnHour, Timer
from blockbuddies.systems.verdict import EndTogether, Verdict

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation

Duration = Annotated[int, Meta(ge=1, le=ticks(300))]
Count = Annotated[int, Meta(ge=1, le=99)]

FEATS = (
    Feat(
        "jumps",
        N_("Kangaroo"),
        plural("{count} jump", "{count} jumps"),
        lambda event: event.seat if isinstance(event, Jumped) else None,
    ),
    Feat(
        "shoves",
        N_("Bulldozer"),
        plural("{count} shove", "{count} shoves"),
        lambda event: event.by if isinstance(event, Shoved) else None,
    ),
    Feat(
        "tumbles",
        N_("Acrobat"),
        plural("{count} tumble", "{count} tumbles"),
        lambda event: event.seat if isinstance(event, Shoved) else None,
    ),
    Feat(
        "swims",
        N_("Little fish"),
        plural("{count} swim", "{count} swims"),
        lambda event: event.seat if isinstance(event, Splashed) else None,
    ),
)


class IslandRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The tuned numbers of any island game. A game adds its own, and a replay stores them all."""

    round_ticks: Duration = ticks(60)
    count_in_ticks: Duration = ticks(2.25)
    tuning: Tuning = Tuning()


R = TypeVar("R", bound=IslandRules)
T = TypeVar("T")


def shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    """The same things in a random order, so that no seat always has the best."""
    left = list(things)
    return [left.pop(dice.pick(range(len(left)))) for _ in things]


def ring(seats: int, radius: int, dice: Dice) -> list[tuple[int, int]]:
    """The x and z of a place for each seat, evenly round the middle of the plate."""
    angles = (math.tau * (seat / seats + 1 / 16) for seat in range(seats))
    # Coarse, since the last digits of a sine differ between systems.
    places = [
        (round(64 * math.cos(angle)) * radius // 64, round(64 * math.sin(angle)) * radius // 64)
        for angle in angles
    ]
    return shuffled(places, dice)


def island_game(
    id: str,
    title: str,
    *,
    goal: str,
    rules: type[R],
    spawn: Callable[[R, int, Dice], Iterable[Bundle]],
    systems: Callable[[R], Sequence[System]],
    bot: Callable[[int, str, Random], Bot],
    using: Callable[[R], Sequence[System]] = lambda rules: (),
    use: str = N_("Dash"),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost: str = N_("run faster"),
    setting: str = "day",
    tune: str = "island",
    sounds: Mapping[type[Event], Cue] = {},
    feats: Sequence[Feat] = (),
    cooperative: bool = False,
    teams: bool = False,
) -> Game:
    """A game for two to eight, in which the highest `Score` at the bell wins.

    `spawn` gives a `Plate` and a `buddy` for each of the seats. Those `using` the second button run before a
    dash, and `systems` after everything has moved. `use` is that button's label. A `cooperative` game
    spawns `Stars` too, and has no winner. Every cup has one of those, or one that is played in `teams`.
    """

    def entities(chosen: R, seed: int, seats: int) -> Iterator[Bundle]:
        dice = Dice(Random(seed))
        yield [chosen.tuning, dice, Clock(chosen.round_ticks, count_in=chosen.count_in_ticks), Announcement()]
        yield from spawn(chosen, seats, dice)

    def all_systems(chosen: R) -> list[System]:
        verdict = EndTogether() if cooperative else Verdict()
        ending = [DuringPlay(systems(chosen)), EndWithinAnHour(), Timer(), verdict]
        return schedule(using=using(chosen), rules=ending, cue_for=partial(_cue_for, sounds))

    mode = Mode(
        DEFAULT_MODE,
        rules,
        range(2, MOST_PLAYERS + 1),
        entities,
        all_systems,
        bot,
        _report,
        goal,
        ranking_scores=None if cooperative else points_by_seat,
        summary=_stars_summary if cooperative else winner_and_scores,
        cup=CupRules(stars=lambda match: match.the(Stars).count) if cooperative else CupRules(teams=teams),
        boost=boost,
        feats=(*feats, *FEATS),
    )
    return Game(
        id,
        title,
        pitch=goal,
        controls=island_controls(use),
        modes=[mode],
        presentation=partial(_presentation, setting, tune),
        default_seats=(HUMAN, "normal", "normal", "normal"),
    )


def _cue_for(own: Mapping[type[Event], Cue], event: Event) -> Cue | None:
    return own.get(type(event)) or sounds.cue_for(event)


def _report(match: Match) -> dict[str, object]:
    scores, stars = points_by_seat(match), match.every(Stars)
    report: dict[str, object] = {"winner": match.winner, "scores": scores}
    return report | (
        {"places": [1] * len(scores), "stars": stars[0].count} if stars else {"places": places(scores)}
    )


def _stars_summary(report: Report) -> str:
    return f"seed {report['seed']}: {report['stars']} of 3 stars, scores {report['scores']}"


def _presentation(setting: str, tune: str, mode: str) -> Presentation:
    from blockbuddies.app.island import presentation

    return presentation(setting, tune)
