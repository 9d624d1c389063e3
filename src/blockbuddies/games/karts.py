"""Cart Chaos: three laps in toy carts that slide and bump."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.components.island.carts import Cart, Clashed, Lapped, Skidded, Zoomed
from blockbuddies.components.island.events import Collected
from blockbuddies.components.island.items import Holding
from blockbuddies.components.island.race import Crossed
from blockbuddies.kit import (
    CELL,
    N_,
    NC_,
    Box,
    Circuit,
    Position,
    Progress,
    System,
    Tick,
    entities,
    every,
    query,
    rgb,
    the,
    ticks,
)
from blockbuddies.systems.island.drive import ZoomOnPads, start_zoom
from blockbuddies.systems.island.laps import steps_to

PAD_TICKS, SIGN_TICKS, AWAY_TICKS = ticks(0.55), ticks(1.3), ticks(1)
FAR_BEHIND = 25  # cells, at which the help for those who trail is at its most
PLACE_POINTS = 10  # for finishing, and again for each rival who is later
ARROW_SPACING, ARROW_SETBACK = 4, 1  # cells

_TYRE, _CHROME, _GOLD, _WHITE = rgb(0x2B2E4A), rgb(0xDDE4F5), rgb(0xFFD42E), rgb(0xFFFFFF)
CART = kit.Shape(
    (
        Box((0, 0.4, 0.15), (1.2, 0.5, 2), None, 0.22),
        Box((0, 0.62, 0.78), (0.34, 0.12, 0.6), _WHITE, 0.05, outline=0),
        Box((0, 0.26, 1.18), (1.4, 0.24, 0.26), _CHROME, 0.12),
        Box((0, 0.92, -0.92), (1.5, 0.14, 0.46), None, 0.06, (15, 0, 0)),
        *(
            Box((x, size / 2, z), (size, size, size), _TYRE, size * 0.42, squash=(0.55, 1, 1))
            for x in (-0.72, 0.72)
            for z, size in ((0.7, 0.6), (-0.5, 0.78))
        ),
    )
)
CROWN = kit.Shape(
    (
        *(
            kit.ball((x, high, 0), 0.28, _GOLD, (1, 1.7, 1))
            for x, high in ((-0.3, 2.95), (0, 3.05), (0.3, 2.95))
        ),
        Box((0, 2.75, 0.05), (0.84, 0.26, 0.3), _GOLD),
    )
)
LEADING = kit.Appearance(CROWN, floats=True, shadow=False)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"checkpoint": kit.at_least(4)}
    widest: ClassVar[int] = 28

    round_ticks: kit.Duration = ticks(75)
    tuning: kit.Tuning = kit.Tuning(
        run_speed=25, jump_speed=20, gravity=2, shove_speed=16, shove_lift=14, boost_percents=(114, 128)
    )
    item_ticks: kit.Delay = ticks(3)
    laps: kit.Count = 3
    hurry_ticks: kit.Duration = ticks(6)  # from the first finish to the bell
    behind_percent: kit.Amount = 14  # more speed, far behind the leader
    item_zoom_ticks: kit.Delay = ticks(2)  # that an item gives, far behind the leader

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        circuit = kit.circuit_of(terrain)
        for start in terrain.marked("start"):
            if not -12 <= next(iter(steps_to(circuit, 0, start.cell)), 0) < 0:
                raise ValueError(f"the start at {arena.where(start.cell)} is not just before the finish line")


@dataclass(slots=True)
class ShowingLap:
    ticks_left: int = SIGN_TICKS


class HelpThoseBehind(System):
    """The further behind the leader, the faster a cart is, and the longer it zooms on taking an item."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        lead = max(progress.cells for progress in every(Progress))
        takers = {event.seat for event in tick.seen(Collected)}
        for entity, (seat, cart, progress) in entities(kit.Seat, Cart, Progress):
            behind = min(FAR_BEHIND, lead - progress.cells)
            cart.percent = 100 + self._rules.behind_percent * behind // FAR_BEHIND
            if seat.number in takers and behind > 2:
                start_zoom(tick, entity, self._rules.item_zoom_ticks * behind // FAR_BEHIND)


class ClearLapSigns(System):
    def process(self, tick: Tick) -> None:
        for entity, showing in entities(ShowingLap, without=kit.Finished):
            showing.ticks_left -= 1
            if not showing.ticks_left:
                esper.remove_component(entity, ShowingLap)
                esper.remove_component(entity, kit.Sign)


class CountLaps(System):
    """A sign over each cart tells which lap it has begun, and in the end its place."""

    def __init__(self, laps: int) -> None:
        self._laps = laps

    def process(self, tick: Tick) -> None:
        lapped = {event.seat for event in tick.seen(Lapped)}
        for entity, (seat, progress) in entities(kit.Seat, Progress, without=kit.Finished):
            if seat.number in lapped:
                done = progress.laps == self._laps
                text = str(kit.finish_race(tick, entity)) if done else f"{progress.laps + 1}/{self._laps}"
                esper.add_component(entity, kit.Sign(text, seat=seat.number, size=130, above=3 * CELL))
                esper.add_component(entity, ShowingLap())
        call, lap = the(kit.Announcement), 1 + max(progress.laps for progress in every(Progress))
        if lap < self._laps:
            call.text = N_("The leader is on lap {lap} of {laps}", lap=lap, laps=self._laps)
        elif lap == self._laps:
            call.text = N_("Last lap!")
        else:
            call.text = N_("Hurry!") if every(Progress, without=kit.Finished) else ""


class ScoreDistance(System):
    """A score is the cells driven. Finishing adds more, the sooner it was."""

    def __init__(self, laps: int) -> None:
        self._laps = laps

    def process(self, tick: Tick) -> None:
        whole, seats = self._laps * len(the(Circuit).cells), len(every(kit.Score))
        for score, progress, finished in query(kit.Score, Progress, kit.maybe(kit.Finished)):
            if finished:
                score.points = whole + PLACE_POINTS * (1 + seats - finished.place)
            else:
                score.points = max(0, progress.cells)


class CrownLeader(System):
    def process(self, tick: Tick) -> None:
        scores = entities(kit.Score)
        lead = max(score.points for _, score in scores)
        for entity, score in scores:
            crowned = esper.has_component(entity, kit.Appearance)
            if crowned and score.points < lead:
                esper.remove_component(entity, kit.Appearance)
            elif not crowned and score.points == lead > 0 and not every(kit.Appearance).count(LEADING):
                esper.add_component(entity, LEADING)


@cache
def arrow(degrees: int, color: int, size: float) -> kit.Shape:
    """It lies in front of its origin, so that a cart on it is drawn over it."""
    joint = ((0, degrees, 0), (0, 0, ARROW_SETBACK))
    stroke = Box((0, 0, 0), (size, 0.06, 0.3 * size), rgb(color), 0.03, outline=0, joints=(joint,))
    return kit.Shape(
        tuple(
            stroke._replace(at=(0.27 * size * side, 0.16, ARROW_SETBACK), turn=(0, 42 * side, 0))
            for side in (-1, 1)
        )
    )


def road_markings(plate: kit.Plate, circuit: Circuit) -> Iterator[kit.Bundle]:
    """White arrows along the road, and yellow ones on its pads and short cuts."""
    special = [*plate.marked("pad"), *plate.marked("flag")]
    arrows = [(Position(*each.place), arrow(90 * each.turn, 0xFFF27A, 0.7)) for each in special]
    for cells in range(3, len(circuit.cells) - 6):
        at, degrees = Position(*kit.place_on_circuit(circuit, cells)), kit.degrees_on_circuit(circuit, cells)
        straight = (
            kit.degrees_on_circuit(circuit, cells - 2)
            == degrees
            == kit.degrees_on_circuit(circuit, cells + 1)
        )
        room = (ARROW_SPACING if n >= len(special) else 2 for n in range(len(arrows)))
        if straight and all(
            at.distance_to(there) >= gap * CELL for (there, _), gap in zip(arrows, room, strict=True)
        ):
            arrows.append((at, arrow(degrees, 0xFFFFFF, 1.2)))
    for at, shape in arrows:
        yield [kit.Appearance(shape, shadow=False), Position(at.x, at.z - ARROW_SETBACK * CELL)]


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    circuit = kit.circuit_of(plate)
    xs, zs = zip(*(kit.middle_of(cell) for cell in plate.cells() if plate.solid(cell)), strict=True)
    yield [plate, circuit, kit.Camera((min(xs), max(xs)), (min(zs), max(zs) + CELL), (-CELL, CELL), 50)]
    grid = sorted((-steps_to(circuit, 0, each.cell)[0], each.place) for each in plate.marked("start"))
    for seat, (behind, place) in enumerate(kit.shuffled(grid[:seats], dice), start=1):
        yield [
            *kit.buddy_in_cart(seat, CART, kit.degrees_on_circuit(circuit, -behind), *place),
            Progress(-behind),
        ]
    yield from road_markings(plate, circuit)
    yield from kit.place_toys(plate)


class Racer(kit.IslandBot):
    """Steers with four keys for a place up the road, a moment late. A `flag` marks a short cut's plank."""

    plans = ("careful", "daring")

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._buttons_down, self._keys, self._next_keys = kit.BotButtons(seat), set[str](), set[str]()
        self._lap, self._daring = -1, False
        self._hop_from = 0  # how far before an edge it hops in this lap, which it often misjudges

    def think(self, match: kit.Match) -> list[kit.Command]:
        me, velocity = self.mine(match, Position), self.mine(match, kit.Velocity)
        progress, late = self.mine(match, Progress), self.skill.reaction_ticks // 2
        if not (me and velocity and progress and match.the(kit.Clock).running):
            return []
        if progress.laps != self._lap:
            self._lap, self._daring = progress.laps, self.plan == "daring" if self.plan else self.clever()
            self._hop_from = round(self.random.gauss(0, CELL * (1.35 - self.skill.wit)))
        if self.mine(match, kit.Swimming):
            self._daring = False
        if match.ticks % late == 0:
            soon = Position(me.x + velocity.x * (late + 6), me.z + velocity.z * (late + 6))
            self._keys, self._next_keys = self._next_keys, self._choose_keys(match, soon, progress)
        x, z = (each * self._hop_from // CELL for each in kit.scaled(velocity.x, velocity.z, CELL))
        hopping = self._daring and not match.the(kit.Plate).holds(me.x + x, me.z + z)
        return self._buttons_down.hold(self._keys | {"jump"} if hopping else self._keys)

    def _choose_keys(self, match: kit.Match, at: Position, progress: Progress) -> set[str]:
        if self.random.random() < self.skill.dawdling * 0.7:
            return set()
        circuit = match.the(Circuit)
        x, z = kit.place_on_circuit(circuit, progress.cells + 4)
        short_cuts = match.the(kit.Plate).marked("flag") if self._daring else ()
        for plank in short_cuts:
            (way_x, way_z), there = kit.way_of(90 * plank.turn, 1), Position(*plank.place)
            past = (at.x - there.x) * way_x + (at.z - there.z) * way_z
            aside = abs((at.x - there.x) * way_z - (at.z - there.z) * way_x)
            if -5 * CELL < past < 4 * CELL and aside < (2 * CELL if past < -CELL else CELL):
                ahead = past + 3 * CELL // 2
                x, z = there.x + way_x * ahead, there.z + way_z * ahead
        keys = kit.stick_towards(at, x, z)
        if self.mine(match, Holding) and "use" not in self._next_keys:
            near = any(at.distance_to(rival) < 5 * CELL for rival in self.rivals(match))
            if near and self.random.random() < self.skill.wit / 4:
                keys |= {"use"}
        return keys


GAME = kit.island_game(
    "karts",
    N_("Cart Chaos"),
    goal=N_("Follow the arrows for three laps. Distance and place both score. Hop the gap for a short cut."),
    controls=kit.island_controls(
        stick=NC_("steer with a stick", "Drive"), jump=N_("Hop"), use=N_("Use item"), analogue=True
    ),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("drive faster"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [kit.Steer(), kit.Drive()],
    systems=lambda rules: [
        kit.BumpCarts(),
        ZoomOnPads(PAD_TICKS),
        *kit.toy_systems(),
        kit.FollowCircuit(),
        kit.ReturnToCircuit(AWAY_TICKS),
        HelpThoseBehind(rules),
        ClearLapSigns(),
        CountLaps(rules.laps),
        ScoreDistance(rules.laps),
        CrownLeader(),
        kit.EndAfterFirstFinish(rules.hurry_ticks),
    ],
    bot=Racer,
    arenas=[NC_("arena", "Speedway"), NC_("arena", "Crossroads"), NC_("arena", "Lava Loop")],
    items=["banana", "ball", "ice"],
    twists=["ice", "wind", "turbo", "meteors"],
    genre="race",
    final=True,
    tune="speedway",
    sounds={
        Skidded: kit.Cue("skid"),
        Zoomed: kit.Cue("zoom"),
        Clashed: kit.Cue("bonk"),
        Lapped: kit.Cue("lap"),
        Crossed: kit.Cue("finish"),
    },
    feats=[
        kit.Feat(
            "bumps",
            N_("Road hog"),
            kit.plural("{count} bump", "{count} bumps"),
            lambda event: event.seat if isinstance(event, Clashed) else None,
        )
    ],
)
