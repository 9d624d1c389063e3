"""Trap Track: everyone adds a trap to a short course, and then all must run what they have built."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.components.island.toys import Blame
from blockbuddies.island.course_proof import can_be_run
from blockbuddies.kit import CELL, N_, NC_, Plate, Position, Seat, System, Tick, entities, every, query, the

TOYS = ("spinner", "fan", "cannon", "spring")
# Translators: pieces of an obstacle course. The first is a bar that turns.
NAMES = {
    "spinner": NC_("trap", "Spinner"),
    "fan": NC_("trap", "Fan"),
    "cannon": NC_("trap", "Cannon"),
    "spring": NC_("trap", "Spring"),
    "block": NC_("trap", "Block"),
    "hole": NC_("trap", "Hole"),
}
SHAPES = {
    "block": kit.Shape((kit.Box((0, 0.45, 0), (0.9, 0.9, 0.9)), kit.disc((0, 0.95, 0), 0.45, 0.2))),
    "hole": kit.Shape(
        (kit.disc((0, 0.04, 0), 1.05, 0.1), kit.disc((0, 0.1, 0), 0.8, 0.08, kit.rgb(0x14205E)))
    ),
}
FLAG = kit.Shape(
    (
        kit.Box((0, 1.6, 0), (0.14, 3.2, 0.14), kit.rgb(0xF4F6FF), 0.06),
        *(
            kit.Box(
                (0.3 + 0.45 * x, 2.95 - 0.45 * y, 0),
                (0.45, 0.45, 0.08),
                kit.rgb((0x2B2F55, 0xFFFFFF)[(x + y) % 2]),
                0.02,
                outline=0.01,
            )
            for x in range(3)
            for y in range(3)
        ),
    )
)
TURNS = {(0, 1): 0, (1, 0): 1, (0, -1): 2, (-1, 0): 3}  # of a piece, by the way that its builder faces
NEAREST_FIRST = sorted(product((0, -1, 1), repeat=2), key=lambda way: abs(way[0]) + abs(way[1]))
FEW = 3  # seats; so few set two pieces each, and mostly toys, or the course would stay bare
REFUSAL_TICKS = kit.ticks(1.2)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"goal": kit.at_least(1)}
    widest: ClassVar[int] = 26

    round_ticks: kit.Duration = kit.ticks(120)
    rounds: kit.Count = 3
    build_ticks: kit.Duration = kit.ticks(7)
    run_ticks: kit.Duration = kit.ticks(15)
    stragglers_ticks: kit.Duration = kit.ticks(3)  # that the rest have, once someone has finished
    first_points: kit.Amount = 3
    finish_points: kit.Amount = 2  # if someone else did not
    victim_points: kit.Amount = 1

    def check(self, arena: kit.Arena, terrain: Plate) -> None:
        if not can_be_run(terrain):
            raise ValueError("no way of steps and straight jumps leads from every start to a goal")


@dataclass
class Piece:
    """What a builder holds, which shows on the cell ahead of them, or on a free one beside that."""

    seat: int
    kind: str
    spare: int  # how many more they get in this round
    cell: kit.Cell = (0, 0)
    turn: int = 0


@dataclass
class Course:
    used: set[kit.Cell]  # where nothing more may be built: each piece, and all round a toy or a marker
    barred: set[kit.Cell]  # those that a runner need never tread on
    refused_until: int = 0  # a tick


class Placed(kit.Sparkled):
    pass


class Refused(kit.IslandEvent):
    pass


class Trapped(kit.Sparkled):
    """Someone has fallen to its seat's trap."""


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


@dataclass(frozen=True)
class Pit:
    """A hole that a player has dug."""

    seat: int
    cell: kit.Cell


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


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    goals, toys = plate.marked("goal"), kit.place_toys(plate)
    barred = {at.cell for toy in toys for at in toy if isinstance(at, Position)}
    phases = {
        "build": rules.build_ticks,
        "ready": kit.ticks(1.5),
        "run": rules.run_ticks,
        "result": kit.ticks(1.5),
    }
    course = Course(around(marker.cell for marker in plate.markers), barred)
    yield [plate, course, kit.Rounds(rules.rounds, phases)]
    yield from toys
    yield [kit.Appearance(FLAG), Position(*goals[0].place)]
    for marker in plate.marked("checkpoint"):
        yield [kit.Appearance(FLAG, size=40), Position(*marker.place)]
    for seat, place in enumerate(building_sites(plate, course, dice)[:seats], start=1):
        yield kit.buddy(seat, *place)


class Trapper(kit.CourseBot):
    """Sets its piece where the course is narrow, and then runs: for the flag, or to shove the others in."""

    plans = ("racing", "shoving")
    _site: kit.Cell | None = None

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        plate, phase = match.the(Plate), match.the(kit.Rounds).phase
        if phase == "build":
            piece = next((each for each in match.every(Piece) if each.seat == self.seat), None)
            return self._build(match, me, piece) if piece else None
        if phase != "run" or match.the(kit.Rounds).age < kit.ticks(2) * (1 - self.skill.wit):
            return None  # a duller bot is slower off the mark
        goal = Position(*min(plate.marked("goal"), key=lambda each: abs(each.place[1] - me.z)).place)
        rival = min(self.rivals(match), key=me.distance_to, default=None)
        shoves = self.plan == "shoving" or (not self.plan and self.random.random() < 0.15)
        if (
            shoves
            and rival
            and me.distance_to(rival) < 2 * CELL < goal.distance_to(rival)
            and match.the(kit.Rounds).age > kit.ticks(1)
        ):
            return kit.Intent(rival.x, rival.z, "use", 3 * CELL // 2)
        return kit.Intent(goal.x, goal.z, y=goal.y)

    def _build(self, match: kit.Match, me: Position, piece: Piece) -> kit.Intent | None:
        plate, course = match.the(Plate), match.the(Course)
        if not self._site or self._site in course.used or match.ticks < course.refused_until:
            dry = [
                cell
                for cell in plate.tiles
                if plate.solid(cell) and may_build(plate, course, piece.kind, cell)
            ]
            dry = [cell for cell in dry if me.distance_to(Position(*kit.middle_of(cell))) < 7 * CELL] or dry
            if not dry:
                return None

            def width(cell: kit.Cell) -> int:
                return sum(
                    plate.solid((cell[0] + dx, cell[1] + dz)) for dx in (-1, 0, 1) for dz in (-2, -1, 1, 2)
                )

            self._site = min(self.random.choices(dry, k=1 + round(5 * self.skill.wit)), key=width)
        return kit.Intent(*kit.middle_of(self._site), "use", CELL * 5 // 4)


GAME = kit.island_game(
    "traps",
    N_("Trap Track"),
    goal=N_("Place a trap, then race! Score for each victim, for being first, and for finishing in time."),
    use=N_("Place/Dash"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [PlacePieces()],
    systems=lambda rules: [
        kit.RunRounds(),
        LineUp(),
        HoldPieces(),
        kit.PassCheckpoints(),
        kit.Respawn(),
        kit.During("run", *kit.toy_systems(), kit.ReachGoal()),
        ScoreRun(rules),
        HoldStill(),
        Announce(),
    ],
    bot=Trapper,
    arenas=[NC_("arena", "Boardwalk"), NC_("arena", "Two Ways"), NC_("arena", "Hairpin")],
    twists=["ice", "moon", "turbo", "wind"],
    genre="race",
    final=True,
    tune="tinker",
    sounds={Placed: kit.Cue("clack"), Refused: kit.Cue("refuse"), Trapped: kit.Cue("point")},
    feats=[
        kit.Feat(
            "trapped",
            N_("Trapper"),
            kit.plural("{count} victim", "{count} victims"),
            lambda event: event.seat if isinstance(event, Trapped) else None,
        )
    ],
)
