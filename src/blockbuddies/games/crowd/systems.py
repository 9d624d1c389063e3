"""The game's systems."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import esper

from blockbuddies import kit
from blockbuddies.components.island import Hidden
from blockbuddies.components.island.disguises import Disguise
from blockbuddies.games.crowd.parts import (
    BOOSTED_TOUCH,
    BORED,
    DECOYS,
    DOUBLE_TICKS,
    ELBOW,
    GLINT_TICKS,
    GOLDEN_TICKS,
    HINT_TICKS,
    PAUSES,
    PAY_TICKS,
    PEEK_TICKS,
    RECEIPT_TICKS,
    SHOVE,
    SHOVE_TICKS,
    SPEED,
    STRIDES,
    TOUCH,
    UNMASKED_TICKS,
    WAYS,
    Blundered,
    Caught,
    Earning,
    Extra,
    Floor,
    Glinted,
    Paid,
    Receipt,
    Spy,
    Statue,
    Swung,
    Unmasked,
    Walk,
)
from blockbuddies.kit import CELL, N_, Position, System, Tick, entities, query, the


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
