"""The game's systems."""

from itertools import combinations, product

import esper

from blockbuddies import kit
from blockbuddies.games.factory.parts import (
    BAR_STEPS,
    INTO,
    MOST_BRICKS,
    PATIENCE_TICKS,
    PAUSE_TICKS,
    PLAIN,
    REACH,
    THROW_FROM,
    THROW_TICKS,
    THROW_TO,
    Dipped,
    Filled,
    Missed,
    Order,
    Pot,
    Quota,
    Stacked,
    Starred,
    Supply,
    room_of,
)
from blockbuddies.games.factory.shapes import badge, easel
from blockbuddies.kit import (
    CELL,
    Appearance,
    Brick,
    Carrying,
    Position,
    Score,
    System,
    Tick,
    Velocity,
    entities,
    query,
    the,
    ticks,
)


class LetGo(System):
    """`use` puts a brick on a belt that leaves, or throws it to the room just ahead, or else puts it down."""

    def process(self, tick: Tick) -> None:
        for entity, (seat, buttons, at, heading, carrying) in entities(
            kit.Seat, kit.Buttons, Position, kit.Heading, Carrying
        ):
            if not ("use" in buttons.pressed and carrying.bricks and kit.in_control(entity)):
                continue
            kit.take_press(buttons)
            buttons.held = [each for each in buttons.held if each != "use"]  # or they would grab it again
            if any(
                order.wanted[:1] == carrying.bricks and at.distance_to(there) < 2 * REACH
                for order, there in query(Order, Position)
            ):
                continue  # they mean to stack it, which walking on will do
            brick, hands = Brick(carrying.bricks.pop()), Position(at.x, at.z, at.y + CELL)
            belts = (there for toy, there in query(kit.Toy, Position) if toy.turn != INTO[room_of(at)])
            belt = min(belts, key=at.distance_to, default=None)
            if belt and at.distance_to(belt) < CELL:
                hands, flight = Position(belt.x, belt.z, belt.y + CELL // 8), Velocity()
            elif heading.x == -room_of(at) and abs(at.x) < THROW_FROM:
                brick.thrower, across = seat.number, abs(at.x) + THROW_TO
                flight = Velocity(
                    heading.x * (across // THROW_TICKS), 0, kit.upward_speed_for(THROW_TICKS, -CELL)
                )
            else:
                flight = Velocity(*kit.scaled(heading.x * CELL, heading.z * CELL, 10))
            esper.create_entity(brick, hands, flight)
            tick.emit(kit.Threw(seat.number, at.x, at.z, y=at.y))


class Catch(System):
    """The nearest player with empty hands catches a thrown brick."""

    def process(self, tick: Tick) -> None:
        for entity, (brick, there) in entities(Brick, Position):
            near = [
                (at.distance_to(there), at.x, at.z, seat.number, carrying)
                for mate, (seat, at, carrying) in entities(kit.Seat, Position, Carrying)
                if brick.thrower not in (0, seat.number) and not carrying.bricks and kit.in_control(mate)
                if at.distance_to(there) < REACH and there.y < at.y + 2 * CELL
            ]
            if near:
                *_, number, carrying = min(near)
                carrying.bricks.append(brick.paint)
                esper.delete_entity(entity, immediate=True)
                tick.emit(kit.PickedUp(number, there.x, there.z, y=there.y))


class Restock(System):
    """Drops plain bricks, makes those that lie on each other hop apart, and clears the oldest of too many."""

    def process(self, tick: Tick) -> None:
        if tick.number % ticks(0.5):
            return
        bricks = query(Brick, Position, Velocity)
        for _, at in query(Supply, Position):
            if not any(brick.paint == PLAIN and at.distance_to(there) < CELL for brick, there, _ in bricks):
                esper.create_entity(Brick(PLAIN), Position(at.x, at.z, at.y + 3 * CELL), Velocity())
        belts = {at.cell for _, at in query(kit.Toy, Position)}
        for (_, one, velocity), (_, other, _) in combinations(bricks, 2):
            if one.distance_to(other) < CELL // 2 and not velocity.airborne and one.cell not in belts:
                velocity.x, velocity.z, velocity.y = 6 * room_of(one), the(kit.Dice).pick((-6, 6)), 24
        for entity, _ in entities(Brick)[:-MOST_BRICKS]:
            esper.delete_entity(entity, immediate=True)


class Dip(System):
    def process(self, tick: Tick) -> None:
        for (score, at, carrying), (pot, there) in product(
            query(Score, Position, Carrying), query(Pot, Position)
        ):
            if (
                carrying.bricks
                and carrying.bricks != [pot.paint]
                and at.distance_to(there) < REACH - CELL // 4
            ):
                carrying.bricks = [pot.paint]
                tick.emit(Dipped(score.seat, there.x, there.z, y=there.y))


class StackBricks(System):
    """A brick that is carried up to an order goes on it, if it has the colour that is next."""

    def process(self, tick: Tick) -> None:
        for order, there in query(Order, Position):
            near = [
                (at.distance_to(there), at.x, at.z, score.seat, score, carrying)
                for score, at, carrying in query(Score, Position, Carrying)
                if carrying.bricks and carrying.bricks == order.wanted[:1] and at.distance_to(there) < REACH
            ]
            if near:
                *_, score, carrying = min(near)
                carrying.bricks, order.done, score.points = [], order.done + 1, score.points + 1
                tick.emit((Stacked if order.wanted else Filled)(score.seat, there.x, there.z, y=there.y))
                order.ticks_left = max(order.ticks_left, PATIENCE_TICKS) if order.wanted else PAUSE_TICKS


class TakeOrders(System):
    """Replaces an order that is filled or too late. Each needs a colour that only the other room has."""

    def __init__(self, order_ticks: int) -> None:
        self._order_ticks = order_ticks

    def process(self, tick: Tick) -> None:
        dice, pots = the(kit.Dice), query(Pot, Position)
        for order, at in query(Order, Position):
            order.ticks_left -= 1
            if order.ticks_left <= 0 and order.wanted:
                order.paints, order.done, order.ticks_left = [], 0, PAUSE_TICKS
                tick.emit(Missed(0, at.x, at.z, y=at.y + CELL))
            elif order.ticks_left <= 0:
                far = dice.pick([pot.paint for pot, there in pots if room_of(there) != room_of(at)])
                rest = kit.shuffled([pot.paint for pot, _ in pots if pot.paint != far], dice)
                order.paints = kit.shuffled([far, *rest[: dice.pick((1, 2))]], dice)
                order.done, order.ticks_left = 0, self._order_ticks


class ShowOrders(System):
    def __init__(self, order_ticks: int) -> None:
        self._order_ticks = order_ticks

    def process(self, tick: Tick) -> None:
        for entity, (order, look) in entities(Order, Appearance):
            time_left = order.ticks_left if order.wanted else 0
            steps = min(BAR_STEPS, -(-time_left * BAR_STEPS // self._order_ticks))
            if (shape := easel(tuple(order.paints), order.done, steps)) is not look.shape:
                esper.add_component(entity, Appearance(shape, shadow=False))


class TagBricks(System):
    """Whatever painted brick is loose or carried has its symbol over it."""

    def process(self, tick: Tick) -> None:
        loose = [(entity, brick.paint, 1.1) for entity, brick in entities(Brick)]
        carried = [(entity, next(iter(load.bricks), PLAIN), 3.5) for entity, load in entities(Carrying)]
        for entity, paint, height in loose + carried:
            look = esper.try_component(entity, Appearance)
            if paint == PLAIN and look:
                esper.remove_component(entity, Appearance)
            elif paint != PLAIN and not (look and look.shape is badge(paint, height)):
                esper.add_component(entity, Appearance(badge(paint, height), shadow=False))


class AwardStars(System):
    def process(self, tick: Tick) -> None:
        quota, stars, call = the(Quota), the(kit.Stars), the(kit.Announcement)
        for _ in tick.seen(Filled):
            quota.left -= 1
            if not quota.left and stars.count < 3:
                stars.count, quota.left = stars.count + 1, quota.step
                tick.emit(Starred())
        if stars.count == 3:
            call.text = ""
            kit.end_match(tick)
        elif tick.seen(Filled) or not call.text:
            call.text = kit.counted("{count} more toy for a star", "{count} more toys for a star", quota.left)
