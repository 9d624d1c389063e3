"""The game's systems."""

from collections.abc import Iterable
from dataclasses import replace

import esper

from blockbuddies import kit
from blockbuddies.components.island.toys import Blame
from blockbuddies.games.traps.parts import (
    FEW,
    NAMES,
    NEAREST_FIRST,
    REFUSAL_TICKS,
    TOYS,
    TURNS,
    Course,
    Piece,
    Pit,
    Placed,
    Refused,
    Rules,
    Trapped,
)
from blockbuddies.games.traps.shapes import SHAPES
from blockbuddies.island.course_proof import can_be_run
from blockbuddies.kit import CELL, N_, Plate, Position, Seat, System, Tick, entities, every, query, the


def deal(seat: int, spare: int) -> None:
    kind = the(kit.Dice).pick(TOYS * (3 if len(every(Seat)) <= FEW else 1) + tuple(SHAPES))
    look = kit.Appearance(SHAPES[kind], seat=seat) if kind in SHAPES else kit.Toy(kind, seat)
    esper.create_entity(
        Piece(seat, kind, spare), look, kit.Sign(NAMES[kind], seat=seat, size=85), Position(0, 0)
    )


def around(cells: Iterable[kit.Cell]) -> set[kit.Cell]:
    return {(x + dx, z + dz) for x, z in cells for dx in (-1, 0, 1) for dz in (-1, 0, 1)}


def may_build(plate: Plate, course: Course, kind: str, cell: kit.Cell) -> bool:
    """A block may go on water too, as a stepping stone."""
    height = plate.height(cell)
    if cell in course.used or cell not in plate.tiles:
        return False
    return kind == "block" if height is None else height % CELL == 0 and plate.floor(cell).piece == "cube"


def build(plate: Plate, piece: Piece) -> kit.Bundle:
    """Change the terrain, and return the toy's components if the piece is one."""
    cell, own = piece.cell, kit.Tile(seat=piece.seat)
    if piece.kind == "hole":
        plate.tiles[cell], plate.columns[cell] = kit.HOLE, ()
    elif piece.kind != "block":
        return kit.place_toy(
            plate, kit.Marker(piece.kind, cell, plate.height(cell) or 0, piece.turn), piece.seat
        )
    elif plate.height(cell) is None:
        plate.tiles[cell] = own
    else:
        plate.columns[cell] = (*plate.columns.get(cell, ()), own)
    return ()


def building_sites(plate: Plate, course: Course, dice: kit.Dice) -> list[tuple[int, int, int]]:
    """Builders are scattered along the course, or every trap would be next to the start."""
    free = [cell for cell in plate.cells() if may_build(plate, course, "hole", cell)]
    return [*map(plate.top_of, kit.shuffled(free, dice)), *(start.place for start in plate.marked("start"))]


class LineUp(System):
    def process(self, tick: Tick) -> None:
        players, plate, dice = entities(Seat), the(Plate), the(kit.Dice)
        if kit.began(tick, "ready"):
            places = kit.spread(plate.marked("start"), len(players), dice)
        elif kit.began(tick, "build") and the(kit.Rounds).number > 1:
            places = building_sites(plate, the(Course), dice)
        else:
            return
        for (entity, _), place in zip(players, places, strict=False):
            esper.add_component(entity, kit.Home(*place))
            esper.try_remove_component(entity, kit.Finished)
            esper.try_remove_component(entity, Blame)
            kit.respawn(entity)


class HoldStill(System):
    """Nobody sets off before the others, or runs back from the flag."""

    def process(self, tick: Tick) -> None:
        ready = the(kit.Rounds).phase == "ready"
        for entity, (_, velocity, finished, rooted) in entities(
            Seat, kit.Velocity, kit.maybe(kit.Finished), kit.maybe(kit.Rooted)
        ):
            if ready or finished:
                velocity.x = velocity.z = 0
                if not rooted:
                    esper.add_component(entity, kit.Rooted())
            elif rooted:
                esper.remove_component(entity, kit.Rooted)


class HoldPieces(System):
    def process(self, tick: Tick) -> None:
        if kit.began(tick, "build"):
            for seat in (seats := every(Seat)):
                deal(seat.number, spare=1 if len(seats) <= FEW else 0)
        builders = {seat.number: (at, heading) for seat, at, heading in query(Seat, Position, kit.Heading)}
        for entity, (piece, there, zone) in entities(Piece, Position, kit.maybe(kit.Zone)):
            (at, heading), plate = builders[piece.seat], the(Plate)
            ahead = at.cell[0] + heading.x, at.cell[1] + heading.z
            near = [(ahead[0] + dx, ahead[1] + dz) for dx, dz in NEAREST_FIRST]
            free = [
                cell for cell in near if cell != at.cell and may_build(plate, the(Course), piece.kind, cell)
            ]
            piece.cell = free[0] if free else ahead
            piece.turn = TURNS.get((heading.x, heading.z), piece.turn)
            there.x, there.z, there.y = plate.top_of(piece.cell)
            there.y += CELL // 3
            paint = "white" if free else "red"
            if not zone or zone.paint != paint:
                esper.add_component(entity, kit.Zone(CELL * 2 // 3, paint))
            if (toy := esper.try_component(entity, kit.Toy)) and toy.turn != piece.turn:
                esper.add_component(entity, replace(toy, turn=piece.turn))


class PlacePieces(System):
    """`use` sets a piece down, and so does the end of the time to build, unless it would shut the way."""

    def process(self, tick: Tick) -> None:
        rounds = the(kit.Rounds)
        if rounds.phase != "build":
            return
        last_call, pressing = rounds.ticks_left == 1, set()
        for entity, (seat, buttons) in entities(Seat, kit.Buttons):
            if "use" in buttons.pressed and kit.in_control(entity):
                pressing.add(seat.number)
            kit.take_press(buttons)  # nobody shoves a builder
        wanted = [each for each in entities(Piece, Position) if last_call or each[1][0].seat in pressing]
        for entity, (piece, at) in kit.shuffled(wanted, the(kit.Dice)):  # two may want one cell
            placed = self._place(tick, piece)
            tick.emit((Placed if placed else Refused)(piece.seat, at.x, at.z, y=at.y))
            if placed or last_call:
                esper.delete_entity(entity, immediate=True)
            if placed and piece.spare and not last_call:
                deal(piece.seat, piece.spare - 1)
        if not every(Piece):
            rounds.ticks_left = min(rounds.ticks_left, kit.ticks(0.5))

    def _place(self, tick: Tick, piece: Piece) -> bool:
        plate, course = the(Plate), the(Course)
        if not may_build(plate, course, piece.kind, piece.cell):
            return False
        trial = Plate(plate.walls, dict(plate.tiles), dict(plate.columns), plate.markers)
        toy = build(trial, piece)
        barred = course.barred | ({piece.cell} if toy else set())
        if not can_be_run(trial, barred):
            course.refused_until = tick.number + REFUSAL_TICKS
            return False
        plate.tiles, plate.columns, course.barred = trial.tiles, trial.columns, barred
        course.used |= around([piece.cell]) if toy else {piece.cell}
        if toy or piece.kind == "hole":
            esper.create_entity(*(toy or [Pit(piece.seat, piece.cell)]))
        return True


def pay(seat: int, points: int) -> None:
    """The last round counts double."""
    rounds = the(kit.Rounds)
    for score in every(kit.Score):
        if score.seat == seat:
            score.points += 2 * points if rounds.number == rounds.count else points


class ScoreRun(System):
    """Pays for each victim of a trap, for being first, and for finishing when somebody else did not."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        rounds, finishers = the(kit.Rounds), query(Seat, kit.Finished)
        if kit.ended(tick, "run") and every(Seat, without=kit.Finished):
            for seat, _ in finishers:
                pay(seat.number, self._rules.finish_points)
        if rounds.phase != "run":
            return
        blames = {seat.number: blame.seat for seat, blame in query(Seat, Blame)}
        pits = {pit.cell: pit.seat for pit in every(Pit)}
        for splash in tick.seen(kit.Splashed):
            trapper = blames.get(splash.seat) or pits.get(kit.cell_at(splash.x, splash.z))
            if splash.seat and trapper and trapper != splash.seat:
                pay(trapper, self._rules.victim_points)
                tick.emit(Trapped(trapper, splash.x, splash.z))
        for seat, finished in finishers:
            if (finished.place, finished.tick) == (1, tick.number):
                pay(seat.number, self._rules.first_points)
                rounds.ticks_left = min(rounds.ticks_left, self._rules.stragglers_ticks)
        if not every(Seat, without=kit.Finished):
            rounds.ticks_left = min(rounds.ticks_left, kit.ticks(0.5))


class Announce(System):
    def process(self, tick: Tick) -> None:
        rounds, call = the(kit.Rounds), the(kit.Announcement)
        if tick.number < the(Course).refused_until:
            call.text = N_("That would block the way!")
        elif rounds.phase == "build":
            call.text = N_("Place your trap!")
        elif rounds.phase == "ready":
            call.text = N_("Double points!") if rounds.number == rounds.count else N_("Get ready!")
        elif rounds.phase == "run":
            call.text = N_("Hurry!") if every(kit.Finished) else N_("Race to the flag!")
        elif not every(kit.Finished):
            call.text = N_("Too hard! Nobody finished")
        elif every(Seat, without=kit.Finished):
            call.text = N_("Finishers score!")
        else:
            call.text = N_("Too easy! Everyone finished")
