"""Cliff Scramble: a race up the terraces of a cliff, from flag to flag, while the tide rises."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, N_, NC_, Plate, Position, Seat, System, Tick, entities, every, query, the

SEA = -CELL * 9 // 7  # the tide's height before it first rises
FREEBOARD = CELL * 3 // 4  # of the lowest dry terrace, over the tide
SURGE_SPEED = 8
FLAG_REACH = 3 * CELL // 2
IN_VIEW = 3  # terraces
WARNING_TICKS = kit.ticks(2)
PLACE_POINTS = (3, 2, 1)  # the last is for all the rest
FLAG = kit.Shape(
    (
        kit.Box((-0.4, 1.2, -0.3), (0.12, 2.4, 0.12), kit.rgb(0xF4F6FF), 0.05),
        kit.Box((0.18, 1.95, -0.3), (1.1, 0.8, 0.1), None, 0.05),
        kit.ball((-0.4, 2.5, -0.3), 0.28, kit.rgb(0xFFDC28)),
    )
)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"checkpoint": kit.at_least(IN_VIEW), "goal": range(1, 2)}
    widest: ClassVar[int] = 32

    round_ticks: kit.Duration = kit.ticks(75)
    tide_ticks: kit.Duration = kit.ticks(8)  # between surges, unless a leader hurries them
    stragglers_ticks: kit.Duration = kit.ticks(7)
    summit_times: kit.Count = 3

    def check(self, arena: kit.Arena, terrain: Plate) -> None:
        for lower, higher in pairwise(flags_of(terrain)):
            if higher.y <= lower.y:
                raise ValueError(
                    f"the {higher.kind} at {arena.where(higher.cell)} is no higher than the one before"
                )


@dataclass
class Flag:
    number: int  # from 1, going up
    reached_by: list[int] = field(default_factory=list)  # seats


@dataclass
class Climber:
    passed: int = 0  # the number of their latest flag


@dataclass
class Flood:
    ticks_left: int  # until the next surge
    lowest: int = 1  # the number of the lowest flag that is still dry


class Claimed(kit.Sparkled):
    pass


class ClaimedFirst(Claimed):
    pass


class Bubbled(kit.Splashed):
    pass


class Surged(kit.Event):
    pass


def flags_of(plate: Plate) -> list[kit.Marker]:
    return [*sorted(plate.marked("checkpoint"), key=lambda marker: marker.y), *plate.marked("goal")]


class ClaimFlags(System):
    """A flag pays each who reaches it from below. One that was skipped is lost."""

    def __init__(self, summit_times: int) -> None:
        self._summit_times = summit_times

    def process(self, tick: Tick) -> None:
        flags = entities(Flag, Position)
        for flag_entity, (flag, there) in flags:
            summit, before = flag.number == len(flags), len(flag.reached_by)
            times = self._summit_times if summit else 1
            for entity, (climber, score, at) in entities(Climber, kit.Score, Position, without=kit.Floating):
                if (
                    climber.passed < flag.number
                    and 0 <= at.y - there.y < CELL
                    and at.distance_to(there) < FLAG_REACH
                ):
                    climber.passed = flag.number
                    flag.reached_by.append(score.seat)
                    score.points += worth(before) * times
                    tick.emit((Claimed if before else ClaimedFirst)(score.seat, at.x, at.z, y=at.y))
                    if summit:
                        kit.finish_race(tick, entity)
            if len(flag.reached_by) > before:
                esper.add_component(flag_entity, kit.Appearance(FLAG, seat=flag.reached_by[0]))
                esper.add_component(flag_entity, price_tag(len(flag.reached_by), times))


def worth(earlier: int) -> int:
    return PLACE_POINTS[min(earlier, len(PLACE_POINTS) - 1)]


def price_tag(earlier: int, times: int) -> kit.Sign:
    return kit.Sign(f"+{worth(earlier) * times}", "white", size=130, above=CELL * 11 // 4)


class RaiseTide(System):
    """Floods a terrace every so often, and sooner if a leader would climb out of view."""

    def __init__(self, period: int) -> None:
        self._period = period

    def process(self, tick: Tick) -> None:
        flood, tide, flags = the(Flood), the(kit.Tide), query(Flag, Position)
        if flood.lowest + 1 < len(flags):
            flood.ticks_left -= 1
            if max(climber.passed for climber in every(Climber)) >= flood.lowest + IN_VIEW - 1:
                flood.ticks_left = min(flood.ticks_left, kit.ticks(0.5))
            if not flood.ticks_left:
                flood.ticks_left, flood.lowest = self._period, flood.lowest + 1
                tick.emit(Surged())
                for entity, _ in entities(kit.Camera):
                    esper.add_component(entity, camera_for(the(Plate), flood.lowest))
        if flood.lowest > 1:
            tide.y = min(tide.y + SURGE_SPEED, flags[flood.lowest - 1][1].y - FREEBOARD)
        the(kit.Announcement).text = N_("Here comes the tide!") if flood.ticks_left < WARNING_TICKS else ""


class Sink(System):
    """The tide takes everything but the buddies, and the flags, by which the terraces are counted."""

    def process(self, tick: Tick) -> None:
        tide = the(kit.Tide)
        for entity, at in entities(Position, without=(Seat, Flag)):
            if at.y < tide.y:
                esper.delete_entity(entity, immediate=True)
        for entity, (_, _, at) in entities(Flag, kit.Sign, Position):
            if at.y < tide.y:
                esper.remove_component(entity, kit.Sign)
                esper.remove_component(entity, kit.Appearance)


def camera_for(plate: Plate, lowest: int) -> kit.Camera:
    flags = flags_of(plate)
    (_, near, low), (_, far, high) = (
        flags[min(len(flags), number) - 1].place for number in (lowest, lowest + IN_VIEW - 1)
    )
    across = [kit.middle_of(cell)[0] for cell in plate.tiles if plate.solid(cell)]
    return kit.Camera((min(across), max(across)), (far - 3 * CELL, near + CELL), (low, high + 2 * CELL), 32)


class CatchInBubbles(System):
    def process(self, tick: Tick) -> None:
        tide = the(kit.Tide)
        for entity, (seat, at, swimming) in entities(
            Seat, Position, kit.maybe(kit.Swimming), without=kit.Floating
        ):
            if not swimming and at.y > tide.y - CELL // 2:
                continue
            kit.put_in_bubble(entity)
            tick.emit(Bubbled(seat.number, at.x, at.z, y=at.y))


class AimBubbles(System):
    """A bubble goes to its buddy's latest flag, or if that is under water, to the start of the dry land."""

    def process(self, tick: Tick) -> None:
        if not any(isinstance(event, Bubbled | Surged) for event in tick.events):
            return
        plate, lowest = the(Plate), the(Flood).lowest
        flags = flags_of(plate)
        for entity, (_, climber) in entities(kit.Floating, Climber):
            climber.passed = max(climber.passed, lowest - 1)
            if climber.passed >= lowest:
                esper.add_component(entity, kit.Home(*flags[climber.passed - 1].place))
            elif lowest > 1:
                sunk, y = Position(*flags[lowest - 2].place), flags[lowest - 1].y
                dry = (Position(*plate.top_of(cell)) for cell in plate.columns if plate.height(cell) == y)
                nearest = min(dry, key=sunk.distance_to, default=Position(*flags[lowest - 1].place))
                esper.add_component(entity, kit.Home(nearest.x, nearest.z, y))


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    flags = flags_of(plate)
    yield [plate, kit.Tide(SEA), Flood(rules.tide_ticks * 3 // 2), camera_for(plate, 1)]
    yield from kit.place_toys(plate)
    for number, marker in enumerate(flags, start=1):
        summit = number == len(flags)
        look = kit.Appearance(FLAG, "sun" if summit else "white", size=140 if summit else 100)
        yield [Flag(number), Position(*marker.place), look, price_tag(0, rules.summit_times if summit else 1)]
    for seat, place in enumerate(kit.spread(plate.marked("start"), seats, dice), start=1):
        yield [*kit.buddy(seat, *place), Climber()]


class Mountaineer(kit.CourseBot):
    """Runs from flag to flag. A spring skips one, which pays when the next is still to be won."""

    plans = ("steady", "springing")

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        climber, flags = self.mine(match, Climber), match.query(Flag, Position)
        ahead = [
            (flag, at)
            for flag, at in flags
            if climber and flag.number > climber.passed and at.y >= me.y - CELL
        ]
        if not ahead:
            return None
        flag, there = ahead[0]
        late = len(flag.reached_by) >= len(PLACE_POINTS) - 1 or match.the(Flood).lowest == flag.number > 1
        if self.plan == "springing" or (not self.plan and late and self.clever()):
            for toy, at in match.query(kit.Toy, Position):
                if (
                    toy.kind == "spring"
                    and at.y == me.y == there.y
                    and at.distance_to(there) < me.distance_to(there) + CELL
                ):
                    return kit.Intent(at.x, at.z, y=at.y)
        return kit.Intent(there.x, there.z, y=there.y)


GAME = kit.island_game(
    "scramble",
    N_("Cliff Scramble"),
    goal=N_(
        "Climb from flag to flag, ahead of the tide. Flags pay most to the first, and the top pays triple."
    ),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [
        *kit.toy_systems(),
        ClaimFlags(rules.summit_times),
        RaiseTide(rules.tide_ticks),
        Sink(),
        CatchInBubbles(),
        AimBubbles(),
        kit.CarryBubbles(),
        kit.EndAfterFirstFinish(rules.stragglers_ticks),
    ],
    bot=Mountaineer,
    arenas=[NC_("arena", "Sea Cliff"), NC_("arena", "Glacier")],
    items=["banana", "ice", "ball", "bomb"],
    twists=["ice", "turbo", "wind", "meteors"],
    genre="race",
    final=True,
    tune="summit",
    sounds={
        Claimed: kit.Cue("point"),
        ClaimedFirst: kit.Cue("lap"),
        Surged: kit.Cue("gust", 0.7),
    },
    feats=[
        kit.Feat(
            "flags",
            N_("Trailblazer"),
            kit.plural("{count} flag", "{count} flags"),
            lambda event: event.seat if isinstance(event, ClaimedFirst) else None,
        )
    ],
)
