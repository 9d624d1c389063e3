"""Course Race: three races to a flag. The camera goes with the leader, and bubbles bring up the rest.

A player's course becomes its arena by `finding_race_rules`, in games/blocks/race_courses.py.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.components.island.courses import CourseMap, Foothold
from blockbuddies.island.course_map import map_course
from blockbuddies.island.course_runner import CourseRunner
from blockbuddies.kit import CELL, N_, NC_, Plate, Position, System, Tick, entities, every, query, the

# Lengths along the course, in tenths of a cell.
STRETCH, AHEAD, BEHIND = 50, 55, 90  # the camera moves a stretch at a time, and shows so much more each way
CATCH_UP = 50  # behind the stretch, where a bubble sets down whoever was left behind
FINISH = 14  # from the flag
LOST_TICKS = kit.ticks(1.5)  # for which someone may stand where no way leads on
SWIM_TICKS = kit.ticks(0.4)
PLACE_POINTS = (10, 7, 5, 4, 3, 2, 1, 0)
PITCH = 42

_WHITE, _INK = kit.rgb(0xF4F6FF), kit.rgb(0x2B2F55)
_POLE = (kit.Box((0, 1.3, 0), (0.12, 2.6, 0.12), _WHITE, 0.05), kit.ball((0, 2.7, 0), 0.3, kit.rgb(0xFFDC28)))
PENNANT = kit.Shape((*_POLE, kit.Box((0.56, 2.15, 0), (1, 0.7, 0.1), None, 0.05)))
CHECKERED = kit.Shape(
    (
        *_POLE,
        *(
            kit.Box((0.26 + x * 0.4, 1.55 + y * 0.4, 0), (0.4, 0.4, 0.1), (_WHITE, _INK)[(x + y) % 2], 0.02)
            for x in range(4)
            for y in range(3)
        ),
    )
)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"goal": range(1, 2)}
    widest: ClassVar[int] = 64

    round_ticks: kit.Duration = kit.ticks(110)
    item_ticks: kit.Delay = kit.ticks(2.5)
    rounds: kit.Count = 3
    run_ticks: kit.Duration = kit.ticks(25)
    stragglers_ticks: kit.Duration = kit.ticks(3)  # that the rest have, once someone has finished


@dataclass
class Racer:
    left: int  # of the way, from where they last stood
    lost_ticks: int = 0


@dataclass
class Pack:
    """The part of the course that is shown."""

    stretch: int  # the leader's, counted back from the flag


@dataclass
class Pennant:
    left: int
    taken: bool = False


class Led(kit.Sparkled):
    """Its seat was the first past a pennant."""


class Started(kit.Event):
    pass


def line_of(course: CourseMap, plate: Plate) -> list[Foothold]:
    """The shortest way from the furthest start."""
    starts = (course.under(Position(*marker.place)) for marker in plate.marked("start"))
    start = max(filter(None, starts), default=None)
    return course.way_from(start) if start else []


def camera_for(course: CourseMap, plate: Plate, stretch: int) -> kit.Camera:
    shown = range(stretch * STRETCH - AHEAD, (stretch + 1) * STRETCH + BEHIND + 1)
    places = [each.place for cell in course.footholds.values() for each in cell if each.left in shown]
    across, down, up = zip(*places or [marker.place for marker in plate.markers], strict=True)
    wider = max(CELL * (1 + (stretch < 2)), (16 * CELL - max(across) + min(across)) // 2)
    box = (min(across) - wider, max(across) + wider), (min(down) - CELL, max(down) + CELL)
    return kit.Camera(*box, (min(up), max(up) + 2 * CELL), PITCH)


def move_camera(stretch: int) -> None:
    the(Pack).stretch = stretch
    for entity, _ in entities(kit.Camera):
        esper.add_component(entity, camera_for(the(CourseMap), the(Plate), stretch))


def grid_of(course: CourseMap, plate: Plate, seats: int) -> list[tuple[tuple[int, int, int], int]]:
    """The starts that are nearest to the flag, the best first, each with what is left from there."""
    places = [(marker.place, course.under(Position(*marker.place))) for marker in plate.marked("start")]
    return sorted(((place, at.left if at else 0) for place, at in places), key=lambda each: each[1])[:seats]


def pay(score: kit.Score, points: int) -> None:
    rounds = the(kit.Rounds)
    score.points += 2 * points if rounds.number == rounds.count else points


class LineUp(System):
    """Whoever has the fewest points gets the best start."""

    def process(self, tick: Tick) -> None:
        rounds = the(kit.Rounds)
        if kit.began(tick, "run"):
            for entity, _ in entities(Racer):
                esper.try_remove_component(entity, kit.Rooted)
            if rounds.number > 1:
                tick.emit(Started())
        elif kit.began(tick, "ready") and rounds.number == 1:
            rounds.ticks_left = 0  # they have just been counted in
        elif kit.began(tick, "ready"):
            self._line_up()

    def _line_up(self) -> None:
        racers = sorted(kit.shuffled(entities(Racer, kit.Score), the(kit.Dice)), key=lambda e: e[1][1].points)
        grid = grid_of(the(CourseMap), the(Plate), len(racers))
        for (entity, _), (place, left) in zip(racers, grid, strict=True):
            for kind in (kit.Finished, kit.Floating, kit.Riding):
                esper.try_remove_component(entity, kind)
            for component in (Racer(left), kit.Home(*place), kit.Body(), kit.Rooted()):
                esper.add_component(entity, component)
            kit.respawn(entity)
        for entity, (pennant, _) in entities(Pennant, Position):
            for part in untaken_pennant(pennant.left):
                esper.add_component(entity, part)
        move_camera(grid[0][1] // STRETCH)


class FollowRacers(System):
    """Notes how far each has got and where they last stood safely, and moves the camera on."""

    def process(self, tick: Tick) -> None:
        course = the(CourseMap)
        for entity, (racer, at, velocity, home) in entities(
            Racer, Position, kit.Velocity, kit.Home, without=(kit.Finished, kit.Floating, kit.Swimming)
        ):
            if velocity.airborne:
                continue
            if not (foothold := course.under(at)):
                racer.lost_ticks += 1
                continue
            racer.left, racer.lost_ticks = foothold.left, 0
            if foothold.cell not in course.toys and kit.Home(*foothold.place) != home:
                esper.add_component(entity, kit.Home(*foothold.place))
            if racer.left <= FINISH:
                kit.finish_race(tick, entity)
                velocity.x = velocity.z = 0
                esper.add_component(entity, kit.Rooted())
                esper.remove_component(entity, kit.Body)  # so that they block nobody
        if (stretch := min(racer.left for racer in every(Racer)) // STRETCH) < the(Pack).stretch:
            move_camera(stretch)


class SendBubbles(System):
    """One sets a swimmer back on land, and one brings up whoever has dropped out of the picture."""

    def process(self, tick: Tick) -> None:
        rear = (the(Pack).stretch + 1) * STRETCH
        for entity, (racer, swimming, floating) in entities(
            Racer, kit.maybe(kit.Swimming), kit.maybe(kit.Floating), without=kit.Finished
        ):
            if swimming:
                swimming.age += 1
            behind = racer.left > rear + BEHIND and self._bring_up(entity, racer, rear + CATCH_UP)
            if not floating and (
                behind or racer.lost_ticks > LOST_TICKS or (swimming and swimming.age > SWIM_TICKS)
            ):
                racer.lost_ticks = 0
                kit.put_in_bubble(entity)

    def _bring_up(self, entity: int, racer: Racer, left: int) -> bool:
        course = the(CourseMap)
        clear = [each for each in line_of(course, the(Plate)) if each.cell not in course.toys]
        foothold = min(clear, key=lambda each: abs(each.left - left), default=None)
        if not foothold or foothold.left >= racer.left:
            return False
        x, z = foothold.cell
        near = (each for dz in range(-2, 3) for each in course.footholds.get((x, z + dz), ()))
        level = [e for e in near if e.y == foothold.y and e.left < racer.left and e.cell not in course.toys]
        foothold = the(kit.Dice).pick(level)  # or a crowd would land in one heap
        racer.left = foothold.left
        esper.add_component(entity, kit.Home(*foothold.place))
        return True


class TakePennants(System):
    def process(self, tick: Tick) -> None:
        for entity, (pennant, at) in entities(Pennant, Position):
            if pennant.taken:
                continue
            for racer, score in query(Racer, kit.Score, without=kit.Floating):
                if racer.left <= pennant.left:
                    pennant.taken = True
                    pay(score, 1)
                    esper.add_component(entity, kit.Appearance(PENNANT, seat=score.seat))
                    esper.try_remove_component(entity, kit.Sign)
                    tick.emit(Led(score.seat, at.x, at.z, y=at.y))


class PayPlaces(System):
    """Pays each as they finish, and at the end the rest by how far they got. Equals share a place."""

    def __init__(self, stragglers_ticks: int) -> None:
        self._stragglers_ticks = stragglers_ticks

    def process(self, tick: Tick) -> None:
        rounds, running = the(kit.Rounds), query(Racer, kit.Score, without=kit.Finished)
        for finished, score in query(kit.Finished, kit.Score):
            if finished.tick == tick.number:
                pay(score, PLACE_POINTS[finished.place - 1])
                rounds.ticks_left = min(rounds.ticks_left, self._stragglers_ticks if running else 1)
        if kit.ended(tick, "run"):
            for racer, score in running:
                ahead = len(every(kit.Finished)) + sum(other.left < racer.left for other, _ in running)
                pay(score, PLACE_POINTS[ahead])


class Announce(System):
    def process(self, tick: Tick) -> None:
        rounds, call = the(kit.Rounds), the(kit.Announcement)
        if rounds.phase == "ready" and rounds.number > 1:
            call.text = N_("Double points!") if rounds.number == rounds.count else N_("Get ready!")
        elif rounds.phase == "run" and every(kit.Finished):
            call.text = N_("Hurry!")
        else:
            call.text = N_("Race to the flag!") if rounds.phase == "run" and rounds.age < kit.ticks(2) else ""


def untaken_pennant(left: int) -> kit.Bundle:
    sign = kit.Sign("+1", "white", size=130, above=3 * CELL)
    return [Pennant(left), kit.Appearance(PENNANT, "white"), sign]


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    yield from kit.place_toys(plate)
    yield (mapped := map_course(plate))
    course = next(part for part in mapped if isinstance(part, CourseMap))
    grid, phases = (
        grid_of(course, plate, seats),
        {"ready": kit.ticks(1.8), "run": rules.run_ticks, "result": kit.ticks(1)},
    )
    stretch = grid[0][1] // STRETCH
    yield [plate, kit.Rounds(rules.rounds, phases), Pack(stretch), camera_for(course, plate, stretch)]
    yield [kit.Appearance(CHECKERED, size=130), Position(*plate.marked("goal")[0].place)]
    for marker in plate.marked("checkpoint"):
        foothold = course.under(at := Position(*marker.place))
        if foothold and foothold.left < grid[0][1]:
            yield [*untaken_pennant(foothold.left), at]
    for seat, (place, left) in enumerate(kit.shuffled(grid, dice), start=1):
        yield [*kit.buddy(seat, *place), Racer(left)]


class Sprinter(CourseRunner):
    """Runs for the flag. One that shoves also dashes into whoever is just ahead."""

    plans = ("racing", "shoving")

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        rounds, intent = match.the(kit.Rounds), super().decide(match, me)
        if rounds.phase != "run" or rounds.age < kit.ticks(0.6) * (1 - self.skill.wit) or not intent:
            return None  # a duller bot is slower off the mark
        if self.plan == "shoving" or (not self.plan and self.random.random() < 0.2):
            goal, plate = Position(intent.x, intent.z), match.the(Plate)
            for rival in self.rivals(match):
                dx, dz = kit.scaled(rival.x - me.x, rival.z - me.z, 3 * CELL)
                close = me.distance_to(rival) < 2 * CELL and goal.distance_to(rival) < goal.distance_to(me)
                if close and plate.floor_below(me.x + dx, me.z + dz, me.y) == me.y:
                    return intent._replace(press="use", within=kit.SKY)
        return intent


GAME = kit.island_game(
    "race",
    N_("Course Race"),
    goal=N_("Race to the finish three times. The first past each small flag gets a point more."),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [
        kit.RunRounds(),
        LineUp(),
        *kit.toy_systems(),
        kit.During("run", FollowRacers(), TakePennants(), SendBubbles()),
        kit.CarryBubbles(),
        PayPlaces(rules.stragglers_ticks),
        Announce(),
    ],
    bot=Sprinter,
    arenas=[NC_("arena", "Candy Pier"), NC_("arena", "Sky Steps")],
    items=["banana", "ice", "ball", "bomb"],
    twists=["ice", "turbo", "wind"],
    genre="race",
    final=True,
    tune="galop",
    sounds={Led: kit.Cue("point"), Started: kit.Cue("go")},
    feats=[
        kit.Feat(
            "flags",
            N_("Trailblazer"),
            kit.plural("{count} flag", "{count} flags"),
            lambda event: event.seat if isinstance(event, Led) else None,
        )
    ],
)
