"""One way to play an island game: what its author declared, and the `Mode` that the shell is given."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Generic, TypeVar

import msgspec

from blockbuddies.components import Clock, Dice
from blockbuddies.components.island import CELL, Announcement, Camera, Stars, Venue, direction
from blockbuddies.components.island.twists import OnlyBuddiesFall
from blockbuddies.components.scores import points_by_seat
from blockbuddies.core.events import Cue, Event
from blockbuddies.core.game import Bot, CupRules, Feat, Genre, Mode, Report, RuleOptions, winner_and_scores
from blockbuddies.core.match import Match
from blockbuddies.core.ranking import places
from blockbuddies.core.system import RunIf, System
from blockbuddies.core.world import Bundle
from blockbuddies.island.arena import Arena
from blockbuddies.island.arena_files import arenas_in, file_of
from blockbuddies.island.feats import FEATS
from blockbuddies.island.rules import ArenaRules, IslandRules
from blockbuddies.island.schedule import schedule
from blockbuddies.island.sounds import cue_for
from blockbuddies.island.twists import BY_ID, TWISTS
from blockbuddies.systems.island.control import in_play
from blockbuddies.systems.island.gadgets import BurnFuses, gadgets
from blockbuddies.systems.island.items import CollectItems, DropItems, Expire, UseItems
from blockbuddies.systems.island.scenery import BounceOffScenery
from blockbuddies.systems.timer import EndWithinAnHour, Timer
from blockbuddies.systems.verdict import EndTogether, Verdict

R = TypeVar("R", bound=IslandRules)


class WrongDefaultError(ValueError):
    """A replay stores each rule, and could not be opened with this one."""

    def __init__(self, rules: type[IslandRules], rule: str, reason: Exception) -> None:
        super().__init__(f"the default of the rule {rule!r} does not fit its own type: {reason}")
        self.rules, self.rule = rules, rule


@dataclass(frozen=True, kw_only=True)
class IslandMode(Generic[R]):
    """Its fields are arguments of `island_game`, which explains them."""

    id: str
    title: str
    goal: str
    rules: type[R]
    spawn: Callable[[R, int, Dice], Iterable[Bundle]]
    systems: Callable[[R], Sequence[System]]
    using: Callable[[R], Sequence[System]]
    bot: Callable[[int, str, Random], Bot]
    seats: range
    boost: str
    setting: str
    tune: str | Path
    sounds: Mapping[type[Event], Cue]
    feats: Sequence[Feat]
    cooperative: bool
    teams: bool
    one_against_all: bool
    needs_phones: bool
    arenas: Sequence[str]
    arena_folder: Path
    items: Sequence[str]
    twists: Sequence[str]
    earlier: Mapping[str, object]
    genre: Genre
    final: bool
    usual: bool

    def as_mode(self) -> Mode[R]:
        _require_fitting_defaults(self.rules)
        return Mode(
            self.id,
            self.rules,
            self.seats,
            self._entities,
            self._schedule,
            self.bot,
            _report,
            self.goal,
            self.title,
            ranking_scores=None if self.cooperative else points_by_seat,
            summary=_stars_summary if self.cooperative else winner_and_scores,
            options=self._options(),
            needs_phones=self.needs_phones,
            cup=self._cup_rules(),
            boost=self.boost,
            feats=(*self.feats, *FEATS),
        )

    def arena_file(self, name: str) -> Path:
        return file_of(self.arena_folder, name)

    def _entities(self, rules: R, seed: int, seats: int) -> Iterator[Bundle]:
        dice = Dice(Random(seed))
        yield [rules.tuning, dice, Clock(rules.round_ticks, count_in=rules.count_in_ticks), Announcement()]
        yield from self.spawn(rules, seats, dice)
        if not rules.shove_any_body:
            yield [OnlyBuddiesFall()]
        if isinstance(rules, ArenaRules):
            arena = rules.arena
            yield [Venue(arena.name, arena.setting, rules.twist) if arena else Venue(twist=rules.twist)]
            if arena and arena.pitch and rules.on_builds and not rules.on_builds.backdrop:
                yield [_camera_over(arena)]

    def _schedule(self, rules: R) -> list[System]:
        first, shared = _variety(rules, self.items)
        verdict = EndTogether() if self.cooperative else Verdict()
        return schedule(
            rules=[
                RunIf(in_play, *shared, *_scenery(rules), *self.systems(rules)),
                EndWithinAnHour(),
                Timer(),
                verdict,
            ],
            using=[*first, *self.using(rules)],
            cue_for=partial(_cue_for, self.sounds),
        )

    def _options(self) -> RuleOptions:
        if self.needs_phones and "phoneless" not in self.rules.__struct_fields__:
            raise TypeError("a game that needs phones needs the rule `phoneless: tuple[int, ...] = ()`")
        if not (self.arenas or self.items or self.twists):
            return RuleOptions(earlier={"shove_any_body": False, **self.earlier})
        if not issubclass(self.rules, ArenaRules):
            raise TypeError("a game with arenas, items or twists needs rules that are ArenaRules")
        for name in self.twists:
            if name not in BY_ID:
                raise ValueError(f"there is no twist {name!r}; choose from {', '.join(BY_ID)}")
        shipped = arenas_in(self.arena_folder, self.arenas, self.rules) if self.arenas else None
        return RuleOptions(
            lambda chosen: shipped.rules_named(self.arenas[0]) if shipped else {},
            {"arena": None, "item_ticks": 0, **self.earlier},
            arenas=shipped,
            twists=[BY_ID[name] for name in self.twists],
        )

    def _cup_rules(self) -> CupRules:
        return CupRules(
            stars=(lambda match: match.the(Stars).count) if self.cooperative else None,
            teams=self.teams,
            one_against_all=self.one_against_all,
            genre="team" if self.cooperative or self.teams else self.genre,
            final=self.final,
            usual=self.usual,
        )


def _camera_over(arena: Arena) -> Camera:
    """Its box is only so high that the far edge's top is in line with the top of whatever is tallest."""
    rows, terrain, (up, back) = arena.map.split(), arena.terrain(), direction(arena.pitch)
    across, down = len(rows[0]) * CELL // 2, len(rows) * CELL // 2
    tops = (y - (z + down) * up // back for _, z, y in map(terrain.top_of, terrain.columns))
    return Camera((-across, across), (-down, down), (-CELL, max(0, *tops) + 2 * CELL), arena.pitch)


def _require_fitting_defaults(rules: type[IslandRules]) -> None:
    for rule in msgspec.structs.fields(rules):
        if not rule.required:
            default = rule.default_factory() if callable(rule.default_factory) else rule.default
            try:
                msgspec.convert(msgspec.to_builtins(default), rule.type)
            except msgspec.ValidationError as error:
                raise WrongDefaultError(rules, rule.name, error) from error


def _variety(rules: IslandRules, items: Sequence[str]) -> tuple[list[System], list[System]]:
    """The systems of items and a twist: those that take a press of `use`, and those that follow the moves."""
    if not isinstance(rules, ArenaRules):
        return [], []
    twist = [TWISTS[BY_ID[rules.twist]]] if rules.twist else []
    if items and rules.item_ticks:
        dropping = [DropItems(items, rules.item_ticks), CollectItems()]
        return [UseItems()], [*twist, *dropping, *gadgets(), Expire()]
    return [], [*twist, BurnFuses()]


def _scenery(rules: IslandRules) -> list[System]:
    arena = rules.arena if isinstance(rules, ArenaRules) else None
    if not (arena and any("scenery" in legend.mark for legend in arena.key.values())):
        return []
    terrain = arena.terrain()
    cells = frozenset(marker.cell for marker in terrain.marked("scenery"))
    return [BounceOffScenery(cells, terrain.marked("item") or terrain.marked("start"))]


def _cue_for(own: Mapping[type[Event], Cue], event: Event) -> Cue | None:
    return own.get(type(event)) or cue_for(event)


def _report(match: Match) -> dict[str, object]:
    scores, stars = points_by_seat(match), match.every(Stars)
    report: dict[str, object] = {"winner": match.winner, "scores": scores}
    venue = next(iter(match.every(Venue)), Venue())
    report |= {"arena": venue.arena or None, "twist": venue.twist or None}
    if stars:
        return report | {"places": [1] * len(scores), "stars": stars[0].count}
    return report | {"places": places(scores)}


def _stars_summary(report: Report) -> str:
    return f"seed {report['seed']}: {report['stars']} of 3 stars, scores {report['scores']}"
