"""The game's systems."""

from dataclasses import replace
from itertools import product

import esper

from blockbuddies import kit
from blockbuddies.games.catapult.parts import (
    AIM_STEP,
    CROSSING_POINTS,
    CUP_Y,
    DECK_Y,
    DECK_Z,
    SHELTER,
    SPLAT_RADIUS,
    SWING_TICKS,
    WALL_HEIGHT,
    Catapult,
    Crossed,
    Dripping,
    Field,
    Fired,
    Hit,
    Incoming,
    Rules,
    Sights,
    Splatted,
)
from blockbuddies.games.catapult.shapes import ARROW, BLOB, FIRED, LOADED, SIGHTS, WINDING
from blockbuddies.kit import (
    CELL,
    Appearance,
    Home,
    Position,
    Role,
    Score,
    System,
    Tick,
    Velocity,
    entities,
    query,
    the,
    ticks,
)


def way_from(home: Home) -> int:
    return 1 if home.x < 0 else -1


def arrow(seat: int, home: Home) -> Appearance:
    return Appearance(ARROW, seat=seat, heading=90 * way_from(home), shadow=False)


def sheltered(walls: list[tuple[kit.Stack, Position]]) -> set[kit.Cell]:
    return {(at.cell[0], at.cell[1] + row + 1) for wall, at in walls if wall.height for row in range(SHELTER)}


class Mount(System):
    """Whoever has the role stands on the catapult. As they get on, the walls are mended."""

    def process(self, tick: Tick) -> None:
        [(_, foot)] = query(Catapult, Position)
        for entity, (_, score, home) in entities(kit.Rooted, Score, Home, without=Role):
            esper.remove_component(entity, kit.Rooted)
            esper.add_component(entity, arrow(score.seat, home))
            kit.respawn(entity)
        for entity, (_, score) in entities(Role, Score, without=kit.Rooted):
            for kind in (Appearance, Dripping, kit.Tumbling, kit.Swimming):
                esper.try_remove_component(entity, kind)
            for component in (kit.Rooted(), kit.Heading(), kit.Dash()):
                esper.add_component(entity, component)
            for sights, (_, at) in entities(Sights, Position):
                at.x, at.z, at.was = 0, (the(Field).far + the(Field).near) // 2, None
                esper.add_component(sights, Appearance(SIGHTS, seat=score.seat, shadow=False))
            for wall in kit.every(kit.Stack):
                wall.height, wall.seat = WALL_HEIGHT, 0
        for _, at, velocity in query(Role, Position, Velocity):
            at.x, at.z, at.y, at.was = foot.x, foot.z + DECK_Z, foot.y + DECK_Y, None
            velocity.x = velocity.z = velocity.y = velocity.airborne = 0


class Aim(System):
    def __init__(self, speed: int) -> None:
        self._speed = speed

    def process(self, tick: Tick) -> None:
        field = the(Field)
        for (_, buttons), (_, at) in product(query(Role, kit.Buttons), query(Sights, Position)):
            x, z = kit.lean_of(buttons)
            at.was = (at.x, at.z, at.y)
            at.x = max(-field.line, min(field.line, at.x + int(x * self._speed / 100)))
            at.z = max(field.far, min(field.near, at.z + int(z * self._speed / 100)))


class Fire(System):
    """Either button lobs paint at the sights, and goes on doing so while it is held."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        rules, rounds, flight = self._rules, the(kit.Rounds), self._rules.flight_ticks
        [(catapult, foot)], [(_, to)] = query(Catapult, Position), query(Sights, Position)
        catapult.reloading, catapult.swinging = max(0, catapult.reloading - 1), max(0, catapult.swinging - 1)
        for entity, (_, score, buttons) in entities(Role, Score, kit.Buttons):
            wanted = {"jump", "use"} & {*buttons.pressed, *buttons.held}
            if not wanted or catapult.reloading or rounds.phase != kit.TURN_PHASE:
                continue
            reload = rules.reload_ticks + rules.mercy_ticks // (len(kit.every(Score)) - 1)
            catapult.reloading = reload * (100 - rules.boost_percent * kit.boost_of(entity)) // 100
            catapult.swinging, cup = SWING_TICKS, Position(foot.x, foot.z, foot.y + CUP_Y)
            way = (
                int((to.x - cup.x) / flight),
                int((to.z - cup.z) / flight),
                kit.upward_speed_for(flight, -cup.y),
            )
            blob = esper.create_entity(cup, Velocity(*way), Appearance(BLOB, seat=score.seat))
            esper.create_entity(
                Incoming(score.seat, blob, flight), Position(to.x, to.z), kit.Zone(SPLAT_RADIUS)
            )
            tick.emit(Fired(score.seat, cup.x, cup.z, y=cup.y))


class PoseCatapult(System):
    def process(self, tick: Tick) -> None:
        [(entity, (catapult, look))], [(_, to)] = entities(Catapult, Appearance), query(Sights, Position)
        shape = FIRED if catapult.swinging else WINDING if catapult.reloading else LOADED
        for _, score in query(Role, Score):
            wanted = replace(look, shape=shape, seat=score.seat, heading=10 * int(to.x / AIM_STEP))
            if wanted != look:
                esper.add_component(entity, wanted)


class Splat(System):
    """Paint covers the floor and whoever is on it, except in the lee of a wall, which it wears away."""

    def process(self, tick: Tick) -> None:
        for entity, (paint, middle) in entities(Incoming, Position):
            paint.ticks_left -= 1
            if not paint.ticks_left:
                esper.delete_entity(entity, immediate=True)
                if esper.entity_exists(paint.blob):
                    esper.delete_entity(paint.blob, immediate=True)
                self._burst(tick, paint.seat, middle)

    def _burst(self, tick: Tick, seat: int, middle: Position) -> None:
        plate, walls, line = the(kit.Plate), query(kit.Stack, Position), the(Field).line
        dry, (column, row) = sheltered(walls), middle.cell

        def wet(at: Position) -> bool:
            return at.distance_to(middle) < SPLAT_RADIUS and abs(at.x) < line and at.cell not in dry

        tick.emit(Splatted(seat, middle.x, middle.z))
        for cell in product(range(column - 2, column + 3), range(row - 2, row + 3)):
            if plate.height(cell) == 0 and wet(Position(*kit.middle_of(cell))):
                plate.tiles[cell] = kit.Tile(seat=seat)
        for wall, at in walls:
            if wall.height and at.distance_to(middle) < SPLAT_RADIUS + CELL // 2:
                wall.height, wall.seat, wall.shaken = wall.height - 1, seat, ticks(0.5)
        [gunner] = (score for score in kit.every(Score) if score.seat == seat)
        for runner, (_, at) in entities(Score, Position, without=(Role, Dripping, kit.Swimming)):
            if wet(at):
                kit.knock_over(tick, runner, (at.x - middle.x, at.z - middle.z), 60, seat)
                esper.add_component(runner, Dripping())
                gunner.points += the(kit.Turns).worth
                tick.emit(Hit(seat, at.x, at.z, y=at.y))


class SendBack(System):
    def process(self, tick: Tick) -> None:
        for entity, _ in entities(Dripping, without=kit.Tumbling):
            esper.remove_component(entity, Dripping)
            kit.respawn(entity)


class SlowInPaint(System):
    """The paint of whoever is on the catapult is wet, and slows those who wade through it."""

    def __init__(self, speed: int) -> None:
        self._speed = speed

    def process(self, tick: Tick) -> None:
        wet, plate = {score.seat for _, score in query(Role, Score)}, the(kit.Plate)
        for at, velocity in query(Position, Velocity, without=(Role, kit.Tumbling)):
            fast = not velocity.airborne and velocity.x**2 + velocity.z**2 > self._speed**2
            if fast and plate.floor(at.cell).seat in wet:
                velocity.x, velocity.z = kit.scaled(velocity.x, velocity.z, self._speed)


class Cross(System):
    """Reaching the other side scores, and makes that side home."""

    def process(self, tick: Tick) -> None:
        line = the(Field).line
        for entity, (score, at, home) in entities(Score, Position, Home, without=(Dripping, kit.Swimming)):
            if at.x * way_from(home) >= line and at.y >= 0:
                score.points += CROSSING_POINTS + kit.boost_of(entity)
                for component in (turned := replace(home, x=-home.x), arrow(score.seat, turned)):
                    esper.add_component(entity, component)
                tick.emit(Crossed(score.seat, at.x, at.z, y=at.y))
