"""Building: gather bricks, set them down as steps and bridges, and take them back."""

from collections.abc import Iterable, Iterator
from itertools import product

import esper

from blockbuddies import kit
from blockbuddies.core.pieces import FRONTS
from blockbuddies.kit import CELL, Plate, Position, System, Tick, entities, every, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.parts import (
    Builder,
    Built,
    Gate,
    Gathered,
    Hint,
    Holder,
    Lifted,
    Refused,
    SetDown,
    Spot,
    Voxel,
)

WAYS = {"left": (-1, 0), "right": (1, 0), "forward": (0, -1), "back": (0, 1)}
PAINT = "orange"
HANDS = 4  # bricks
GATHER_REACH, CALL_REACH, PILE = CELL * 7 // 8, CELL * 3 // 4, 5 * CELL // 2
TAKE_REACH, TOP_LAYER, TALLEST_PILE = 3, 14, 2  # cells
CLEARANCE = 44  # from the middle of a cell, within which a buddy's box stays inside it
ASKING = ("switch", "geyser", "belt", "drain", "rod", "gap")  # marks
HELPLESS = (kit.Tumbling, kit.Swimming, kit.Rooted)


def builder(seat: int, x: int, z: int, y: int = 0) -> list[object]:
    """The components of a player whose second button builds, and does not dash."""
    parts = (part for part in kit.buddy(seat, x, z, y) if not isinstance(part, kit.Dash))
    return [*parts, Builder(), empty_hands()]


def empty_hands() -> kit.Carrying:
    return kit.Carrying(capacity=HANDS, spills=False)


def bricks_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("brick"):
        yield [Spot(PAINT), Position(*marker.place)]
    for marker in plate.marked("hint"):
        dx, _, dz = FRONTS[marker.turn]
        voxel = place_ahead(plate, Position(*marker.place), (dx, dz))
        yield [Hint(voxel), Position(*place_of(voxel))]


def tile_at(plate: Plate, voxel: Voxel) -> kit.Tile:
    cell, layer = voxel
    if layer < 0:
        return plate.tiles.get(cell, kit.HOLE) if layer == -1 else kit.HOLE
    column = plate.columns.get(cell, ())
    return column[layer] if layer < len(column) else kit.HOLE


def set_tile(plate: Plate, voxel: Voxel, tile: kit.Tile) -> None:
    cell, layer = voxel
    if layer < 0:
        plate.tiles[cell] = tile
        return
    column = [*plate.columns.get(cell, ()), *[kit.HOLE] * (layer + 1)]
    column[layer] = tile
    while column and column[-1].hole:
        column.pop()
    plate.columns[cell] = tuple(column)


def place_of(voxel: Voxel) -> tuple[int, int, int]:
    return *kit.middle_of(voxel[0]), voxel[1] * CELL


def held_by(holder: int) -> list[int]:
    return [entity for entity, each in entities(Holder) if each.entity == holder]


def hand_over(brick: int, holder: int | None) -> None:
    """From wherever a brick is. With no holder, or one whose hands are full, it goes back to its spot."""
    if built := esper.try_remove_component(brick, Built):
        set_tile(the(Plate), built.voxel, kit.HOLE)
    esper.try_remove_component(brick, Holder)
    carrying = esper.try_component(holder, kit.Carrying) if holder else None
    if holder and (not carrying or len(held_by(holder)) < carrying.capacity):
        esper.add_component(brick, Holder(holder))


def joined_to(voxel: Voxel) -> list[int]:
    """The built bricks that are joined to the one there. They come back as one, so none hangs in the air."""
    left, found, frontier = {built.voxel: entity for entity, built in entities(Built)}, [], [voxel]
    while frontier:
        (x, z), layer = each = frontier.pop()
        if each in left:
            found.append(left.pop(each))
            frontier += [((x + dx, z + dz), layer) for dx, dz in WAYS.values()]
            frontier += [((x, z), layer + 1), ((x, z), layer - 1)]
    return found


def send_back(voxel: Voxel) -> None:
    """The brick that is built there goes back to its spot, as do all that are joined to it."""
    for brick in joined_to(voxel):
        hand_over(brick, None)


def place_ahead(plate: Plate, at: Position, way: tuple[int, int]) -> Voxel:
    """On the floor ahead, on a step there, or where there is no floor, level with one's feet."""
    layer, ahead = at.y // CELL, (at.cell[0] + way[0], at.cell[1] + way[1])
    if tile_at(plate, (at.cell, layer - 1)).hole and at.y % CELL == 0:  # only a toe is on the edge
        return at.cell, layer - 1
    if not tile_at(plate, (ahead, layer)).hole:
        return ahead, layer + 1
    return ahead, layer - tile_at(plate, (ahead, layer - 1)).hole


def is_full_pile(cell: kit.Cell, built: Iterable[Built]) -> bool:
    """Whether no more bricks can go under the feet of whoever stands there."""
    return sum(each.voxel[0] == cell for each in built) >= TALLEST_PILE


def faces_a_wall(plate: Plate, at: Position, ahead: Voxel) -> bool:
    """Then the brick goes underfoot. A short pile only, or no wall would need stairs."""
    layer = at.y // CELL
    full = is_full_pile(at.cell, every(Built))
    headroom = all(tile_at(plate, (at.cell, layer + up)).hole for up in (1, 2))
    gate = any(each.cell == ahead[0] for each in every(Gate))
    return not (tile_at(plate, ahead).hole or gate) and headroom and not full


def room_for_a_brick(plate: Plate, at: Position, way: tuple[int, int]) -> Voxel | None:
    voxel = place_ahead(plate, at, way)
    if faces_a_wall(plate, at, voxel):
        voxel = at.cell, at.y // CELL
    else:
        voxel = next((each for each in aimed_at(plate, voxel, way) if has_room(plate, each)), voxel)
    return voxel if has_room(plate, voxel) else None


def aimed_at(plate: Plate, voxel: Voxel, way: tuple[int, int]) -> list[Voxel]:
    """The places that ask for a brick, of one and the two beside it, so that aiming need not be exact."""
    (x, z), layer = voxel
    asking = {(each.cell, each.y // CELL) for each in plate.markers if each.kind in ASKING}
    near = (((x + way[1] * aside, z + way[0] * aside), layer) for aside in (0, -1, 1))
    return [each for each in near if each in asking]


def has_room(plate: Plate, voxel: Voxel) -> bool:
    under = tile_at(plate, (voxel[0], voxel[1] - 1))
    taken = {
        (each.cell, each.y // CELL) for each in plate.markers if each.kind in ("brick", "checkpoint", "goal")
    }
    free = tile_at(plate, voxel).hole and under.piece == "cube" and voxel not in taken
    fixed = all(gate.cell != voxel[0] for gate in every(Gate))
    return free and fixed and voxel[0] in plate.tiles and voxel[1] <= TOP_LAYER


def brick_ahead(at: Position, way: tuple[int, int]) -> Voxel | None:
    """One that they could take back, without taking the floor from under themselves."""
    (x, z), layer = at.cell, at.y // CELL
    built = {each.voxel: entity for entity, each in entities(Built)}
    for cells, up in product(range(1, TAKE_REACH + 1), (0, 1, -1, -2)):
        voxel = (x + way[0] * cells, z + way[1] * cells), layer + up
        if voxel in built and built.get((at.cell, layer - 1)) not in joined_to(voxel):
            return voxel
    return None


def brick_below(plate: Plate, at: Position) -> Voxel | None:
    """The nearest step that they have climbed past, whichever way they face. Not one that holds a switch."""
    layer, at_work = at.y // CELL, {each.cell for each in plate.markers if each.kind in ASKING}
    underfoot = {entity for entity, each in entities(Built) if each.voxel == (at.cell, layer - 1)}
    steps = [
        (far, each.voxel)
        for each in every(Built)
        if 2 <= layer - each.voxel[1] <= TAKE_REACH and each.voxel[0] not in at_work
        if (far := at.distance_to(Position(*place_of(each.voxel)))) <= TAKE_REACH * CELL
    ]
    return next((voxel for _, voxel in sorted(steps) if underfoot.isdisjoint(joined_to(voxel))), None)


def away_from_spots(at: Position, entity: int) -> list[int]:
    """If a buddy stands on a spot whose brick is elsewhere, the missing bricks of that pile."""
    missing = [
        (at.distance_to(there), brick)
        for brick, (_, there, holder, built) in entities(Spot, Position, kit.maybe(Holder), kit.maybe(Built))
        if there.y == at.y and (built or (holder and holder.entity != entity))
    ]
    return (
        [brick for far, brick in missing if far < PILE]
        if min(missing, default=(PILE,))[0] < CALL_REACH
        else []
    )


class Aim(System):
    """Works out what each buddy's `use` would do."""

    def process(self, tick: Tick) -> None:
        for builder in every(Builder):
            builder.action, builder.target = "", None
        for entity, (builder, buttons, at, velocity) in entities(
            Builder, kit.Buttons, Position, kit.Velocity, without=HELPLESS
        ):
            builder.way = next(
                (WAYS[each] for each in reversed(buttons.pressed + buttons.held) if each in WAYS), builder.way
            )
            if any(lifted.by == entity for lifted in every(Lifted)):
                builder.action = "throw"
            elif velocity.airborne:
                continue
            elif away_from_spots(at, entity):
                builder.action = "call"
            elif held_by(entity):
                builder.target = room_for_a_brick(the(Plate), at, builder.way)
                builder.action = "set" if builder.target else ""
            else:
                builder.target = brick_ahead(at, builder.way) or brick_below(the(Plate), at)
                builder.action = "take" if builder.target else "lift"


class Build(System):
    def process(self, tick: Tick) -> None:
        for entity, (builder, seat, buttons, at) in entities(
            Builder, kit.Seat, kit.Buttons, Position, without=HELPLESS
        ):
            if "use" not in buttons.pressed or builder.action in ("lift", "throw"):
                continue
            voxel, held = builder.target, held_by(entity)
            # A friend may have acted in this very tick, so each looks again.
            if builder.action == "set" and voxel and held and tile_at(the(Plate), voxel).hole:
                self._set(held[-1], voxel, at)
                x, z, y = place_of(voxel)
                tick.emit(SetDown(seat.number, x, z, y=y + CELL // 2))
            elif (
                bricks := joined_to(voxel)
                if builder.action == "take" and voxel
                else away_from_spots(at, entity)
            ):
                for brick in bricks:
                    built = esper.try_component(brick, Built)
                    for each in joined_to(built.voxel) if built else [brick]:
                        hand_over(each, entity)
                tick.emit(Gathered(seat.number, at.x, at.z, y=at.y))
            elif held:
                tick.emit(Refused(seat.number, at.x, at.z, y=at.y))

    def _set(self, brick: int, voxel: Voxel, at: Position) -> None:
        esper.remove_component(brick, Holder)
        esper.add_component(brick, Built(voxel))
        set_tile(the(Plate), voxel, kit.Tile(esper.component_for_entity(brick, Spot).paint))
        if voxel == (at.cell, at.y // CELL):
            at.y = (voxel[1] + 1) * CELL
        elif voxel[1] * CELL >= at.y:  # they step back from it, or it would lift them
            (x, z), (dx, dz) = kit.middle_of(at.cell), (voxel[0][0] - at.cell[0], voxel[0][1] - at.cell[1])
            at.x -= dx * max(0, dx * (at.x - x) - CLEARANCE)
            at.z -= dz * max(0, dz * (at.z - z) - CLEARANCE)


class Gather(System):
    """The nearest buddy who touches a brick on its spot, and has room, gets it."""

    def process(self, tick: Tick) -> None:
        for brick, (_, there) in entities(Spot, Position, without=(Holder, Built)):
            near = [
                (far, entity, seat.number)
                for entity, (seat, at, carrying) in entities(
                    kit.Seat, Position, kit.Carrying, without=HELPLESS
                )
                if abs(at.y - there.y) < CELL
                and (far := at.distance_to(there)) < GATHER_REACH
                and len(held_by(entity)) < carrying.capacity
            ]
            if near:
                _, entity, seat = min(near)
                hand_over(brick, entity)
                tick.emit(Gathered(seat, there.x, there.z, y=there.y))


def show(entity: int, look: object | None, kind: type) -> None:
    """Give an entity a look or take it away, without a change in the ticks in which it stays the same."""
    if esper.try_component(entity, kind) != look:
        esper.try_remove_component(entity, kind)
        if look:
            esper.add_component(entity, look)


class ShowBricks(System):
    """A brick is drawn on its spot or on its holder's head, and an empty spot keeps a ring."""

    def process(self, tick: Tick) -> None:
        loads: dict[int, list[str]] = {}
        for brick, (spot, holder, built) in entities(Spot, kit.maybe(Holder), kit.maybe(Built)):
            away = holder or built
            show(
                brick, None if away else kit.Appearance(shapes.BRICK, spot.paint, floats=True), kit.Appearance
            )
            show(brick, kit.Zone(CELL * 3 // 7, spot.paint) if away else None, kit.Zone)
            if holder:
                loads.setdefault(holder.entity, []).append(spot.paint)
        for entity, carrying in entities(kit.Carrying):
            carrying.bricks = loads.get(entity, [])
        for entity, hint in entities(Hint):
            wanted = loads and tile_at(the(Plate), hint.voxel).hole
            show(
                entity,
                kit.Appearance(shapes.ARROW, "sun", floats=True, shadow=False) if wanted else None,
                kit.Appearance,
            )
