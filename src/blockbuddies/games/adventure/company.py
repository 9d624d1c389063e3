"""Friends: they drop in and out, keep to the room that is shown, and carry and throw each other."""

from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.games.adventure.level import ROOM, Level
from blockbuddies.games.adventure.parts import Joined
from blockbuddies.kit import CELL, Plate, Position, Seat, System, Tick, Velocity, entities, every, the
from blockbuddies.toybox.bricks import HELPLESS, empty_hands, hand_over, held_by
from blockbuddies.toybox.parts import Builder, Lifted, Room

LEAVE = "leave"  # a command
IDLE_TICKS = kit.ticks(40)  # after which someone who does nothing leaves, if a friend is playing
PITCH, TURN = 38, 15  # from a little to the left, or a wall ahead would be seen edge on
FLAG_HEIGHT = 3 * CELL  # more than a buddy's
MARGIN = 2  # cells of the next rooms that show too
LIFT_REACH, LIFT_HEIGHT = 5 * CELL // 4, CELL * 3 // 2
THROW_SPEED, THROW_LIFT = 30, 40
ON_LAND = (Position, Velocity, kit.Heading, kit.Body, kit.Home, kit.Carrying)  # what a seat has while present


def checkpoint(level: Level, plate: Plate, room: int) -> tuple[int, int, int]:
    """In a player's course a room may have none, and then the nearest serves."""
    markers = plate.marked("checkpoint") or plate.markers
    return min(markers, key=lambda each: abs(level.room_of(each.cell) - room)).place


def body_for(seat: int, x: int, z: int, y: int) -> list[object]:
    """Each stands a little aside, so that four do not land on one head."""
    x, z = x + (0, -60, 60, 0)[seat - 1], z + (0, 60, 60, -60)[seat - 1]
    return [Position(x, z, y), Velocity(), kit.Heading(1, 0), kit.Body(), kit.Home(x, z, y), empty_hands()]


def view_of(level: Level, plate: Plate, room: int) -> kit.Camera:
    land = [
        Position(*plate.top_of(cell))
        for cell in plate.tiles
        if level.room_of(cell) == room and plate.solids(cell)
    ] or [Position(0, 0)]
    left = kit.middle_of(level.cell(1 + room * ROOM, 1))[0]
    across = (left - MARGIN * CELL, left + (ROOM - 1 + MARGIN) * CELL)
    depths, heights = [at.z for at in land], [at.y for at in land]
    heights += (each.y + FLAG_HEIGHT for each in plate.marked("goal") if level.room_of(each.cell) == room)
    return kit.Camera(
        across, (min(depths), max(depths) + CELL), (min(heights), max(heights) + CELL), PITCH, TURN
    )


@dataclass(eq=False)
class DropIn(System):
    """Any press brings a seat's buddy, at the room's checkpoint."""

    level: Level

    def process(self, tick: Tick) -> None:
        for entity, (seat, buttons) in entities(Seat, kit.Buttons, without=Position):
            if buttons.pressed:
                x, z, y = checkpoint(self.level, the(Plate), the(Room).number)
                for component in body_for(seat.number, x, z, y):
                    esper.add_component(entity, component)
                kit.respawn(entity)
                tick.emit(Joined(seat.number, x, z, y=y))


class DropOut(System):
    """Whoever leaves takes no brick with them."""

    def process(self, tick: Tick) -> None:
        leaving = {command.seat for command in tick.commands if command.action == LEAVE}
        present = entities(Seat, Builder, kit.Buttons, Position)
        for _, (_, builder, buttons, _) in present:
            builder.idle = 0 if buttons.held or buttons.pressed else builder.idle + 1
        playing = any(not builder.idle for _, (_, builder, _, _) in present)
        for entity, (seat, builder, buttons, at) in present:
            if seat.number in leaving or (playing and builder.idle > IDLE_TICKS):
                for brick in held_by(entity):
                    hand_over(brick, None)
                tick.emit(Joined(seat.number, at.x, at.z, y=at.y))
                buttons.held, buttons.pressed, builder.idle = [], [], 0
                for kind in (*ON_LAND, *HELPLESS, Lifted, kit.Floating, kit.Riding, kit.Immune):
                    esper.try_remove_component(entity, kind)


@dataclass(eq=False)
class FollowRooms(System):
    """The camera goes on with whoever is first, and back only with everyone. The rest float after it."""

    level: Level

    def process(self, tick: Tick) -> None:
        room, plate, camera = the(Room), the(Plate), the(kit.Camera)
        walking = kit.query(Seat, Position, Velocity, without=HELPLESS)
        rooms = [self.level.room_of(at.cell) for _, at, _ in walking]
        for (_, at, velocity), number in zip(walking, rooms, strict=True):
            if not (in_view(camera, at) or velocity.airborne) and room.number != number == max(rooms):
                room.number, camera = number, view_of(self.level, plate, number)
                for entity, _ in entities(kit.Camera):
                    esper.add_component(entity, camera)
                for entity, _ in entities(kit.Home):
                    esper.add_component(entity, kit.Home(*checkpoint(self.level, plate, number)))
        for entity, (_, at, velocity) in entities(Seat, Position, Velocity, without=HELPLESS):
            if not (in_view(camera, at) or velocity.airborne):
                kit.put_in_bubble(entity)


def in_view(camera: kit.Camera, at: Position) -> bool:
    return camera.across[0] + CELL <= at.x <= camera.across[1] - CELL


class LiftFriends(System):
    """With empty hands `use` lifts a friend, and then throws them. Their own jump sets them free."""

    def process(self, tick: Tick) -> None:
        for entity, (builder, seat, buttons, at) in entities(
            Builder, Seat, kit.Buttons, Position, without=HELPLESS
        ):
            if (
                "use" not in buttons.pressed
                or builder.action != "lift"
                or esper.has_component(entity, Lifted)
            ):
                continue
            lifting = {lifted.by for lifted in every(Lifted)}
            for friend, there in kit.bodies_near(at, LIFT_REACH):
                if there is not at and friend not in lifting and esper.has_component(friend, Seat):
                    esper.remove_component(friend, kit.Body)
                    esper.add_component(friend, Lifted(entity))
                    esper.add_component(friend, kit.Rooted())
                    tick.emit(kit.PickedUp(seat.number, at.x, at.z, y=at.y))
                    break


class CarryFriends(System):
    def process(self, tick: Tick) -> None:
        for entity, (lifted, buttons, at, velocity) in entities(Lifted, kit.Buttons, Position, Velocity):
            under = esper.try_component(lifted.by, Position)
            builder = esper.component_for_entity(lifted.by, Builder)
            able = under and kit.in_control(lifted.by)
            thrown = (
                builder.action == "throw"
                and "use" in esper.component_for_entity(lifted.by, kit.Buttons).pressed
            )
            velocity.x = velocity.z = velocity.y = 0
            if under and able:
                at.x, at.z, at.y = under.x, under.z, under.y + LIFT_HEIGHT
            if able and not thrown and "jump" not in buttons.pressed:
                continue
            esper.remove_component(entity, Lifted)
            esper.remove_component(entity, kit.Rooted)
            esper.add_component(entity, kit.Body())
            velocity.y, velocity.airborne = THROW_LIFT, CELL
            if thrown:
                velocity.x, velocity.z = (part * THROW_SPEED for part in builder.way)
                tick.emit(kit.Threw(0, at.x, at.z, y=at.y))
