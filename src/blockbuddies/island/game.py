"""The declaration of an island game, from the few things that are its own."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, TypeVar

from blockbuddies.assets import asset
from blockbuddies.components import Clock, Dice
from blockbuddies.components.island import Announcement, Stars, Venue
from blockbuddies.components.island.events import Jumped, Shoved, Splashed
from blockbuddies.components.scores import points_by_seat
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.controls import Controls
from blockbuddies.core.events import Cue, Event
from blockbuddies.core.game import (
    DEFAULT_MODE,
    HUMAN,
    Bot,
    CupRules,
    Feat,
    Game,
    Genre,
    Mode,
    Report,
    RuleOptions,
    winner_and_scores,
)
from blockbuddies.core.language import N_, plural
from blockbuddies.core.match import Match
from blockbuddies.core.ranking import places
from blockbuddies.core.system import System
from blockbuddies.core.world import Bundle
from blockbuddies.island import sounds
from blockbuddies.island.arena_files import arenas_in
from blockbuddies.island.controls import island_controls
from blockbuddies.island.rules import ArenaRules, IslandRules
from blockbuddies.island.schedule import schedule
from blockbuddies.island.twists import BY_ID, TWISTS
from blockbuddies.systems.island.control import DuringPlay
from blockbuddies.systems.island.gadgets import BurnFuses, gadgets
from blockbuddies.systems.island.items import CollectItems, DropItems, Expire, UseItems
from blockbuddies.systems.timer import EndWithinAnHour, Timer
from blockbuddies.systems.verdict import EndTogether, Verdict

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation

FEATS = (
    Feat(
        "jumps",
        N_("Kangaroo"),
        plural("{count} jump", "{count} jumps"),
        lambda event: event.seat if isinstance(event, Jumped) else None,
        N_("Most jumps"),
        drama=0,
    ),
    Feat(
        "shoves",
        N_("Bulldozer"),
        plural("{count} shove", "{count} shoves"),
        lambda event: event.by if isinstance(event, Shoved) else None,
        N_("Most shoves"),
        drama=1,
    ),
    Feat(
        "tumbles",
        N_("Acrobat"),
        plural("{count} tumble", "{count} tumbles"),
        lambda event: event.seat if isinstance(event, Shoved) else None,
        drama=0,
    ),
    Feat(
        "swims",
        N_("Little fish"),
        plural("{count} swim", "{count} swims"),
        lambda event: event.seat if isinstance(event, Splashed) else None,
        N_("Most swims"),
        drama=1,
    ),
)


R = TypeVar("R", bound=IslandRules)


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
    controls: Controls | None = None,
    seats: range = range(2, MOST_PLAYERS + 1),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost: str = N_("run faster"),
    setting: str = "day",
    tune: str = "island",
    sounds: Mapping[type[Event], Cue] = {},
    feats: Sequence[Feat] = (),
    cooperative: bool = False,
    teams: bool = False,
    one_against_all: bool = False,
    arenas: Sequence[str] = (),
    arena_folder: Path | None = None,
    items: Sequence[str] = (),
    twists: Sequence[str] = (),
    earlier: Mapping[str, object] = {},
    genre: Genre = "scramble",
    final: bool = False,
    usual: bool = True,
) -> Game:
    """A game for two to eight, in which the highest `Score` at the bell wins.

    `spawn` gives a `Plate` and a `buddy` for each of the seats. Those `using` the second button run before a
    dash, and `systems` after everything has moved. `use` is that button's label. A `cooperative` game
    spawns `Stars` too, and has no winner. Every cup has one of those, or one that is played in `teams`.

    `arenas`, `items` and `twists` are names, and need `ArenaRules`. A replay that lacks a rule gets its
    value from `earlier`.
    """

    def entities(chosen: R, seed: int, seats: int) -> Iterator[Bundle]:
        dice = Dice(Random(seed))
        yield [chosen.tuning, dice, Clock(chosen.round_ticks, count_in=chosen.count_in_ticks), Announcement()]
        yield from spawn(chosen, seats, dice)
        if isinstance(chosen, ArenaRules):
            arena = chosen.arena
            yield [Venue(arena.name, arena.setting, chosen.twist) if arena else Venue(twist=chosen.twist)]

    def all_systems(chosen: R) -> list[System]:
        verdict = EndTogether() if cooperative else Verdict()
        first, shared = _variety(chosen, items)
        ending = [DuringPlay([*shared, *systems(chosen)]), EndWithinAnHour(), Timer(), verdict]
        return schedule(using=[*first, *using(chosen)], rules=ending, cue_for=partial(_cue_for, sounds))

    options = RuleOptions(earlier=earlier)
    if arenas or items or twists:
        if not issubclass(rules, ArenaRules):
            raise TypeError("a game with arenas, items or twists needs rules that are ArenaRules")
        shipped = arenas_in(arena_folder or asset("arenas", id), arenas, rules) if arenas else None
        options = RuleOptions(
            lambda chosen: shipped.rules_named(arenas[0]) if shipped else {},
            {"arena": None, "item_ticks": 0, **earlier},
            arenas=shipped,
            twists=[BY_ID[name] for name in twists],
        )
    stars = (lambda match: match.the(Stars).count) if cooperative else None
    mode = Mode(
        DEFAULT_MODE,
        rules,
        seats,
        entities,
        all_systems,
        bot,
        _report,
        goal,
        ranking_scores=None if cooperative else points_by_seat,
        summary=_stars_summary if cooperative else winner_and_scores,
        options=options,
        cup=CupRules(
            stars=stars,
            teams=teams,
            one_against_all=one_against_all,
            genre="team" if cooperative or teams else genre,
            final=final,
            usual=usual,
        ),
        boost=boost,
        feats=(*feats, *FEATS),
    )
    return Game(
        id,
        title,
        pitch=goal,
        controls=controls or island_controls(use=use),
        modes=[mode],
        presentation=partial(_presentation, setting, tune),
        default_seats=(HUMAN, *["normal"] * (min(max(4, seats[0]), seats[-1]) - 1)),
    )


def _variety(chosen: IslandRules, items: Sequence[str]) -> tuple[list[System], list[System]]:
    """The systems of items and a twist: those that take a press of `use`, and those that follow the moves."""
    if not isinstance(chosen, ArenaRules):
        return [], []
    twist = [TWISTS[BY_ID[chosen.twist]]] if chosen.twist else []
    if items and chosen.item_ticks:
        return [UseItems()], [
            *twist,
            DropItems(items, chosen.item_ticks),
            CollectItems(),
            *gadgets(),
            Expire(),
        ]
    return [], [*twist, BurnFuses()]


def _cue_for(own: Mapping[type[Event], Cue], event: Event) -> Cue | None:
    return own.get(type(event)) or sounds.cue_for(event)


def _report(match: Match) -> dict[str, object]:
    scores, stars = points_by_seat(match), match.every(Stars)
    report: dict[str, object] = {"winner": match.winner, "scores": scores}
    venue = next(iter(match.every(Venue)), Venue())
    report |= {"arena": venue.arena or None, "twist": venue.twist or None}
    return report | (
        {"places": [1] * len(scores), "stars": stars[0].count} if stars else {"places": places(scores)}
    )


def _stars_summary(report: Report) -> str:
    return f"seed {report['seed']}: {report['stars']} of 3 stars, scores {report['scores']}"


def _presentation(setting: str, tune: str, mode: str) -> Presentation:
    from blockbuddies.app.island import presentation

    return presentation(setting, tune)
