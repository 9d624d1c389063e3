"""Odd One Out: everyone looks alike. Find yourself, visit the statues, and shove whoever seems human."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar

import esper

from blockbuddies import kit
from blockbuddies.components.island import Hidden
from blockbuddies.components.island.disguises import Disguise
from blockbuddies.kit import CELL, N_, NC_, Box, Position, System, Tick, ball, entities, query, the

GUESTS, DECOYS = 30, 2
SPEED, ELBOW = 12, CELL // 3
TOUCH, BOOSTED_TOUCH, SHOVE = 3 * CELL // 2, CELL, CELL  # reaches; the second is for each level
SHOVE_TICKS, UNMASKED_TICKS = 24, kit.ticks(3)
HINT_TICKS, PEEK_TICKS = kit.ticks(3), kit.ticks(0.5)  # that pointers show unasked, and after a press
GLINT_TICKS, GOLDEN_TICKS, PAY_TICKS = kit.ticks(0.5), kit.ticks(1.2), kit.ticks(4)  # after a touch
RECEIPT_TICKS = kit.ticks(1.2)
DOUBLE_TICKS = kit.ticks(12)  # before the bell
BORED = range(20)  # one time in so many, an extra gives up its errand
WAYS = [(x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z]
STRIDES, PAUSES = (6, 12, 20, 30, 40, 55, 70), (8, 15, 25, 40, 70, 130)  # ticks

DARK, BEAK = kit.rgb(0x101A3A), kit.rgb(0xFF9124)
_FIGURE = (
    ball((0, 0.5, 0), 1.15),
    ball((0, 1.35, 0.15), 1.05),
    *(ball((x, 1.42, 0.64), 0.15, DARK) for x in (-0.22, 0.22)),
)
STATUES = [
    kit.Shape((*_FIGURE, ball((0, 1.2, 0.72), width, BEAK, (1, 0.45, 0.8)), *more))
    for width, more in (
        (0.2, [Box((x, 2.15, 0), (0.3, 0.95, 0.24), None, 0.15, (0, 0, -50 * x)) for x in (-0.27, 0.27)]),
        (0.6, [ball((x, 0.65, 0.1), 0.75, None, (0.5, 1, 1)) for x in (-0.62, 0.62)]),
        (0.2, [ball((x, 1.85, 0), 0.62, None, (1, 1, 0.4)) for x in (-0.48, 0.48)]),
    )
]


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"goal": range(3, 4), "start": kit.at_least(2 * GUESTS)}

    round_ticks: kit.Duration = kit.ticks(70)
    statue_points: kit.Count = 1
    unmasking_points: kit.Count = 3


@dataclass(frozen=True)
class Floor:
    cells: frozenset[kit.Cell]  # on which anyone may walk


@dataclass
class Walk:
    way: tuple[int, int] = (0, 0)


@dataclass
class Extra:
    """One of the crowd, whom nobody plays."""

    until: int = 0  # when, by the clock, it next changes its mind
    errand: tuple[int, int] | None = None  # the x and z that it is strolling to


@dataclass
class Spy:
    last_statue: int = -1
    decoys: tuple[int, ...] = ()  # the disguises that its pointers show too
    hinted_until: int = 0
    alone_until: int = 0  # when its pointer stops showing only itself


@dataclass(frozen=True)
class Unmasked:
    until: int


@dataclass
class Statue:
    number: int
    golden_until: int = 0


@dataclass(frozen=True)
class Earning:
    """Points on their way. They wait, so that the scores do not tell who has just done what."""

    seat: int
    points: int
    since: int
    statue: int | None = None


@dataclass(frozen=True)
class Receipt:
    """On a sign that shows points where they were earned, until it is cleared away."""

    until: int


class Glinted(kit.Sparkled):
    """Somebody has touched a statue."""


class Paid(kit.Sparkled):
    pass


class Swung(kit.Event):
    pass


class Blundered(kit.Crashed):
    pass


@dataclass(frozen=True)
class Caught(kit.Sparkled):
    by: int


def now() -> int:
    return the(kit.Clock).elapsed


def earn(seat: int, points: int, at: Position, statue: int | None = None) -> None:
    times = 2 if the(kit.Clock).ticks_left < DOUBLE_TICKS else 1
    esper.create_entity(Earning(seat, points * times, now(), statue), Position(at.x, at.z, at.y))


def way_to(at: Position, goal: Position) -> tuple[int, int]:
    """The nearest of the eight directions."""
    dx, dz = goal.x - at.x, goal.z - at.z
    least = max(abs(dx), abs(dz)) * 2 // 5
    return (dx > least) - (dx < -least), (dz > least) - (dz < -least)


def next_leg(
    pick: Callable[[Sequence[Any]], Any], at: Position, goal: Position | None
) -> tuple[tuple[int, int], int]:
    """A direction to walk in, and for how many ticks. Bots use it too, so that they look like extras."""
    roll = pick(range(10))
    if roll < 3:
        return (0, 0), pick(PAUSES)
    if goal and roll < 9:
        return way_to(at, goal), min(pick(STRIDES[2:]), at.distance_to(goal) // SPEED)
    return pick(WAYS), pick(STRIDES)


class Mask(System):
    """A player goes back into the crowd by swapping with an extra. It runs in the count-in too."""

    def process(self, tick: Tick) -> None:
        for entity, (unmasked, spy) in entities(Unmasked, Spy):
            if now() < unmasked.until:
                continue
            taken = {number for each in kit.every(Spy) if each is not spy for number in each.decoys}
            extras = entities(Disguise, Extra, without=kit.Tumbling)
            free = [(other, worn.number) for other, (worn, _) in extras if worn.number not in taken]
            if not free:
                continue
            (other, _), *decoys = kit.shuffled(free, the(kit.Dice))[: 1 + DECOYS]
            for kind in (Disguise, Position, kit.Heading, Walk):
                mine, theirs = (esper.component_for_entity(each, kind) for each in (entity, other))
                esper.add_component(entity, theirs)
                esper.add_component(other, mine)
            spy.decoys, spy.hinted_until = tuple(number for _, number in decoys), now() + HINT_TICKS
            esper.remove_component(entity, Unmasked)
            esper.add_component(entity, Hidden())


class ShowPointers(System):
    """At first a player's pointers show three who might be them. The button shows only them, to everyone."""

    def process(self, tick: Tick) -> None:
        pointers = defaultdict(list)
        for spy, seat, buttons, worn in query(Spy, kit.Seat, kit.Buttons, Disguise, without=Unmasked):
            if "jump" in buttons.held + buttons.pressed:
                spy.alone_until = now() + PEEK_TICKS
                spy.hinted_until = max(spy.hinted_until, spy.alone_until)
            if now() < spy.hinted_until:
                decoys = () if now() < spy.alone_until else spy.decoys
                for number in (worn.number, *decoys):
                    pointers[number].append(seat.number)
        for worn in kit.every(Disguise):
            worn.pointers = tuple(pointers.get(worn.number, ()))


class Steer(System):
    def process(self, tick: Tick) -> None:
        for walk, buttons in query(Walk, kit.Buttons):
            walk.way = kit.stick_of(buttons)


class Wander(System):
    """Extras visit the statues too, which is what hides a player who does."""

    def process(self, tick: Tick) -> None:
        time, dice, statues = now(), the(kit.Dice), [at for _, at in query(Statue, Position)]
        for extra, walk, at in query(Extra, Walk, Position):
            if time >= extra.until:
                if (
                    not extra.errand
                    or at.distance_to(Position(*extra.errand)) < TOUCH
                    or not dice.pick(BORED)
                ):
                    anywhere = kit.middle_of(dice.pick(sorted(the(Floor).cells)))
                    extra.errand = dice.pick([*((each.x, each.z) for each in statues), *[anywhere] * 9])
                walk.way, length = next_leg(dice.pick, at, Position(*extra.errand))
                extra.until = time + length


class Stroll(System):
    """The one way in which anyone moves, so that players and extras cannot be told apart."""

    def process(self, tick: Tick) -> None:
        floor = the(Floor).cells
        for walk, at, heading in query(Walk, Position, kit.Heading, without=(Unmasked, kit.Tumbling)):
            at.was, (x, z) = (at.x, at.z, at.y), walk.way
            if x or z:
                heading.x, heading.z, step = x, z, SPEED * 3 // 4 if x and z else SPEED
                if kit.cell_at(at.x + x * ELBOW, at.z) in floor:
                    at.x += x * step
                if kit.cell_at(at.x, at.z + z * ELBOW) in floor:
                    at.z += z * step


class TouchStatues(System):
    def __init__(self, points: int) -> None:
        self._points = points

    def process(self, tick: Tick) -> None:
        for entity, (spy, seat, at) in entities(Spy, kit.Seat, Position, without=Unmasked):
            reach = TOUCH + BOOSTED_TOUCH * kit.boost_of(entity)
            for statue, there in query(Statue, Position):
                if statue.number != spy.last_statue and at.distance_to(there) < reach:
                    spy.last_statue = statue.number
                    earn(seat.number, self._points, there, statue.number)


class Glint(System):
    """A statue tells that it was touched, a moment later, but not by whom."""

    def process(self, tick: Tick) -> None:
        time = now()
        touched = {each.statue for each in kit.every(Earning) if time == each.since + GLINT_TICKS}
        for entity, (statue, at, looks) in entities(Statue, Position, kit.Appearance):
            if statue.number in touched:
                statue.golden_until = time + GOLDEN_TICKS
                tick.emit(Glinted(0, at.x, at.z, y=at.y + CELL))
            if (paint := "sun" if time < statue.golden_until else "mint") != looks.paint:
                esper.add_component(entity, replace(looks, paint=paint))


def in_reach(at: Position, heading: kit.Heading, others: Sequence[Position]) -> Position | None:
    """Whom a shove would meet: the nearest to a point just ahead."""
    hands = Position(at.x + heading.x * ELBOW, at.z + heading.z * ELBOW)
    near = [there for there in others if there is not at and hands.distance_to(there) < SHOVE]
    return min(near, key=lambda there: (hands.distance_to(there), there.x, there.z), default=None)


class Accuse(System):
    """All shoves of a tick are aimed before any lands, so two who shove each other both score."""

    def __init__(self, points: int) -> None:
        self._points = points

    def process(self, tick: Tick) -> None:
        shoves, spies = [], entities(Spy, kit.Seat, kit.Buttons, Disguise, Position, kit.Heading)
        for entity, (_, seat, buttons, worn, at, heading) in spies:
            worn.shoving = max(0, worn.shoving - 1)
            if "use" in buttons.pressed and not worn.shoving and esper.has_component(entity, Hidden):
                worn.shoving = SHOVE_TICKS
                tick.emit(Swung())
                masked = entities(Position, Disguise, without=(Unmasked, kit.Tumbling))
                hit = in_reach(at, heading, [there for _, (there, _) in masked])
                shoves += [
                    (entity, seat.number, at, each, hit) for each, (there, _) in masked if there is hit
                ]
        right = []
        for entity, by, at, victim, there in shoves:
            there.was = there.x, there.z, there.y
            esper.add_component(victim, kit.Tumbling(by))
            if caught := esper.try_component(victim, kit.Seat):
                self._unmask(victim)
                right.append((by, there))
                tick.emit(Caught(caught.number, there.x, there.z, by))
            else:
                self._unmask(entity)
                tick.emit(Blundered(by, at.x, at.z))
        for by, there in right:
            earn(by, self._points, there)

    def _unmask(self, entity: int) -> None:
        esper.try_remove_component(entity, Hidden)
        esper.add_component(entity, Unmasked(now() + UNMASKED_TICKS))
        esper.add_component(entity, kit.Heading())
        for lost, earning in entities(Earning):
            if earning.seat == esper.component_for_entity(entity, kit.Seat).number:
                esper.delete_entity(lost, immediate=True)


class Pay(System):
    def process(self, tick: Tick) -> None:
        clock, scores = the(kit.Clock), {score.seat: score for score in kit.every(kit.Score)}
        for entity, (earning, at) in entities(Earning, Position):
            if clock.elapsed >= earning.since + PAY_TICKS or clock.ticks_left == 1:
                scores[earning.seat].points += earning.points
                tick.emit(Paid(earning.seat, at.x, at.z, y=at.y + CELL))
                esper.remove_component(entity, Earning)
                esper.add_component(entity, Receipt(clock.elapsed + RECEIPT_TICKS))
                esper.add_component(entity, kit.Sign(f"+{earning.points}", "", earning.seat, 150, 2 * CELL))


class ClearReceipts(System):
    def process(self, tick: Tick) -> None:
        for entity, receipt in entities(Receipt):
            if now() >= receipt.until:
                esper.delete_entity(entity, immediate=True)


class Announce(System):
    def process(self, tick: Tick) -> None:
        calls = (
            N_("Move! Which of the three is you?"),
            N_("Lost? Press Find me"),
            N_("Shove a real player for 3!"),
        )
        call, number = the(kit.Announcement), now() // HINT_TICKS
        if the(kit.Clock).ticks_left < DOUBLE_TICKS:
            call.text = N_("Double points!")
        else:
            call.text = calls[number] if number < len(calls) else ""


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    """Who is who is left to `Mask`, since a practice starts from these same places."""
    assert rules.arena
    plate = rules.arena.terrain()
    floor, goals = (
        [each.cell for each in plate.marked("start")],
        [each.place for each in plate.marked("goal")],
    )
    xs, zs = zip(*map(kit.middle_of, floor), strict=True)
    camera = kit.Camera((min(xs) - CELL // 2, max(xs) + CELL // 2), (min(zs), max(zs) + CELL), pitch=48)
    yield [plate, Floor(frozenset(floor)), camera]
    for number, place in enumerate(goals):
        yield [Statue(number), Position(*place), kit.Appearance(STATUES[number], "mint", size=130)]
        yield [Position(*place[:2], place[2] + 2 * CELL), kit.Zone(TOUCH, "sun")]
    places = [Position(*kit.middle_of(cell)) for cell in kit.shuffled(floor, dice)]
    clear = [at for at in places if all(at.distance_to(Position(*goal)) > 2 * TOUCH for goal in goals)]
    for number, at in enumerate([*clear, *places][:GUESTS], start=1):
        if number <= seats:
            body = kit.rooted_buddy(number, at.x, at.z)
            yield [*body, Hidden(), Spy(), Unmasked(0), Disguise(number), Walk()]
        else:
            yield [at, kit.Heading(), Extra(), Disguise(number), Walk()]


class Sleuth(kit.IslandBot):
    """Strolls like an extra. It knows the others only by their disguises and by what it saw them do."""

    plans = ("sneaking", "hunting")

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._buttons_down, self._until, self._calm_until = kit.BotButtons(seat), 0, 0
        self._way, self._suspicion = (0, 0), defaultdict[int, float](float)
        self._noticed: dict[object, int] = {}  # each clue, with when it may count again

    def think(self, match: kit.Match) -> list[kit.Command]:
        time, press = match.the(kit.Clock).elapsed, set[str]()
        if time and (time + self.seat) % self.skill.reaction_ticks == 0:
            press = self._look(match, time)
        (x, z), stick = self._way, ({-1: "left", 1: "right"}, {-1: "forward", 1: "back"})
        return self._buttons_down.hold(press | {stick[0].get(x, ""), stick[1].get(z, "")} - {""})

    def _look(self, match: kit.Match, time: int) -> set[str]:
        me, spy, heading = (self.mine(match, Position), self.mine(match, Spy), self.mine(match, kit.Heading))
        if not (me and spy and heading):
            return set()
        others = {
            worn.number: at for worn, at in match.query(Disguise, Position, without=Unmasked) if at is not me
        }
        self._watch(match, time, others)
        if self.mine(match, Unmasked) or time < spy.hinted_until - HINT_TICKS * self.skill.wit:
            self._way = (0, 0)  # it is still looking for itself
            self._suspicion.clear()
            return set()
        reach = {"sneaking": 2, "hunting": 9}.get(self.plan, 4) * CELL
        enough = 0.3 + 0.6 * self.skill.wit
        suspects = [
            at for n, at in others.items() if self._suspicion[n] > enough and me.distance_to(at) < reach
        ]
        if suspects and time >= self._calm_until:
            suspect = min(suspects, key=me.distance_to)
            self._way, hit = way_to(me, suspect), in_reach(me, heading, [*others.values()])
            if hit is not suspect and not (hit and me.distance_to(suspect) < SHOVE and not self.clever()):
                return set()
            self._calm_until = time + kit.ticks(5 if self.plan == "hunting" else 10)
            return {"use"}
        statues = (at for statue, at in match.query(Statue, Position) if statue.number != spy.last_statue)
        if time >= self._until:
            goal = min(statues, key=me.distance_to)
            self._way, length = next_leg(self.random.choice, me, goal if self.clever() else None)
            if self._way != way_to(me, goal):  # a bolder bot wastes less time on looking idle
                length = round(length * (3 - 2.95 * self.skill.wit))
            self._until = time + length - self.skill.reaction_ticks // 2
        return set()

    def _watch(self, match: kit.Match, time: int, others: Mapping[int, Position]) -> None:
        """A clue is shared among all whom it fits. It may be missed, and it fades."""
        clues: dict[object, list[int]] = defaultdict(list)
        for statue, there in match.query(Statue, Position):
            if time < statue.golden_until:
                near = (n for n, at in others.items() if at.distance_to(there) < TOUCH + CELL)
                clues[statue.number, statue.golden_until] += near
        for worn in match.every(Disguise):
            if worn.shoving and worn.number in others:
                clues[worn.number].append(worn.number)
            for seat in worn.pointers:
                if seat != self.seat and worn.number in others and time > HINT_TICKS:
                    clues[f"pointers {seat}"].append(worn.number)
        for number, level in self._suspicion.items():
            self._suspicion[number] = level * (1 - self.skill.reaction_ticks**2 / 9000) * (number in others)
        for clue, fits in clues.items():
            if time >= self._noticed.get(clue, 0):
                self._noticed[clue] = time + HINT_TICKS
                if self.clever() and self.random.random() < 3 / (1 + len(match.every(Spy))):  # much goes on
                    for number in fits:
                        self._suspicion[number] += 1 / len(fits)


GAME = kit.island_game(
    "crowd",
    N_("Odd One Out"),
    goal=N_(
        "Touch each statue unnoticed for 1, or shove a real player for 3. "
        "Get caught or guess wrong, and lose your latest points."
    ),
    # Translators: "Find me" is a button that points out a player's own buddy in a crowd.
    controls=kit.island_controls(jump=N_("Find me"), use=N_("Shove")),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("touch statues from further away"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [Mask(), ShowPointers()],
    systems=lambda rules: [
        Steer(),
        Wander(),
        Stroll(),
        TouchStatues(rules.statue_points),
        Accuse(rules.unmasking_points),
        Glint(),
        Pay(),
        ClearReceipts(),
        Announce(),
    ],
    bot=Sleuth,
    arenas=[NC_("arena", "Ballroom"), NC_("arena", "Garden Party")],
    genre="chase",
    tune="masquerade",
    sounds={
        Glinted: kit.Cue("chime"),
        Paid: kit.Cue("point"),
        Swung: kit.Cue("slap"),
        Caught: kit.Cue("unmask"),
        Blundered: kit.Cue("wrong"),
    },
    feats=[
        kit.Feat(
            "unmaskings",
            N_("Detective"),
            kit.plural("{count} unmasking", "{count} unmaskings"),
            lambda event: event.by if isinstance(event, Caught) else None,
        )
    ],
)
