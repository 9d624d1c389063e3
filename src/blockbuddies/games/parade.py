"""Count the Parade: toys march past, hiding and doubling back. Count one kind, and answer in secret."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, NamedTuple

import esper

from blockbuddies import kit
from blockbuddies.island.figurines import toy_shape
from blockbuddies.kit import (
    CELL,
    N_,
    NC_,
    Appearance,
    Choice,
    Position,
    Rounds,
    Sign,
    System,
    Tick,
    Until,
    entities,
    query,
    the,
    ticks,
)

TOYS = (("duck", "sun"), ("teddy", "wood"), ("engine", "red"), ("robot", "sky"))  # with their usual paints


class Level(NamedTuple):
    lanes: int
    toys: int  # of all kinds
    wanted: range  # how many of them may be the kind to count
    tricks: int  # in ten toys, that hide, double back or turn tail
    speed: int
    mixed_paints: bool
    points: int


LEVELS = (
    Level(2, 11, range(4, 8), 2, 15, False, 3),
    Level(3, 16, range(5, 10), 4, 17, False, 4),
    Level(3, 21, range(7, 12), 5, 19, True, 6),
)
# Toys set off this far apart. A trick takes an odd number of half gaps, so that it ends between two others.
GAP_TICKS, GAPS = 30, 13
COUNT_TICKS, CHEER_TICKS = ticks(0.25), ticks(1.8)
TOY_SIZE = 108


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    # A goal is the left end of a lane, a flag a place in one to hide, and the pad is the plinth.
    marks: ClassVar[Mapping[str, range]] = {"goal": range(3, 4), "pad": range(1, 2)}

    round_ticks: kit.Duration = ticks(180)
    rounds: kit.Count = 3
    answer_ticks: kit.Duration = ticks(4.5)
    quickest_points: kit.Amount = 1
    boost_points: kit.Amount = 1  # for each level of a boost, with any answer that is at most one out


@dataclass
class Question:
    kind: int = -1
    count: int = 0
    least: int = 0  # of the four numbers on offer


@dataclass(frozen=True)
class Toy:
    number: int
    kind: int
    paint: str


@dataclass
class Marching:
    legs: list[tuple[int, int]]  # the ticks and the speed to the right of each that is left
    way: int = 0  # that it faces: 1 is to the right, and 0 is before it sets off


class Presented(kit.Event):
    pass


class Counted(kit.Event):
    pass


class Right(kit.Sparkled):
    pass


class Stumped(kit.Event):
    """Nobody was exactly right."""


def level_now() -> Level:
    return LEVELS[min(the(Rounds).number, len(LEVELS)) - 1]


class SetQuestion(System):
    def process(self, tick: Tick) -> None:
        if kit.began(tick, "show"):
            question, dice = the(Question), the(kit.Dice)
            question.kind = dice.pick([kind for kind in range(len(TOYS)) if kind != question.kind])
            question.count = dice.pick(level_now().wanted)
            question.least = question.count - dice.pick(range(len(kit.FOUR_WAYS)))
            (name, paint), (plinth,) = TOYS[question.kind], the(kit.Plate).marked("pad")
            if level_now().mixed_paints:
                paint, the(kit.Announcement).text = "white", N_("Count these, in any color!")
            else:
                the(kit.Announcement).text = N_("Count these!")
            look = Appearance(toy_shape(name), paint, size=200)
            esper.create_entity(Until("count"), Position(*plinth.place), look)
            tick.emit(Presented())


class SendToys(System):
    def process(self, tick: Tick) -> None:
        if not kit.began(tick, "march"):
            return
        question, dice, level, terrain = the(Question), the(kit.Dice), level_now(), the(kit.Plate)
        others = [kind for kind in range(len(TOYS)) if kind != question.kind]
        starts = [(lane, gap) for lane in range(level.lanes) for gap in range(GAPS)]
        for number, (lane, gap) in enumerate(kit.shuffled(starts, dice)[: level.toys]):
            kind = question.kind if number < question.count else dice.pick(others)
            x, z, _ = terrain.marked("goal")[-1 - lane].place
            way = -1 if lane == 1 and level.lanes > 2 else 1
            covers = [way * each.place[0] - x for each in terrain.marked("flag") if each.place[1] == z]
            legs = route(-2 * x, covers, level, dice)
            legs = [(1 + gap * GAP_TICKS + 10 * lane, 0), *((time, way * speed) for time, speed in legs)]
            paint = (dice.pick(TOYS) if level.mixed_paints else TOYS[kind])[1]
            esper.create_entity(Toy(number, kind, paint), Position(way * x, z), Marching(legs))


def route(length: int, covers: Sequence[int], level: Level, dice: kit.Dice) -> list[tuple[int, int]]:
    """The legs of one toy's march. `covers` are how far along it can be hidden."""
    speed, whole = level.speed, length // level.speed
    if dice.pick(range(10)) >= level.tricks:
        return [(whole, speed)]
    there, half = dice.pick(covers or [length // 2]) // speed, GAP_TICKS // 2
    hide = [(there, speed), (5 * half, 0), (whole - there, speed)]
    double_back = [(there, speed), (half, 0), (3 * half, -speed), (whole - there + 3 * half, speed)]
    turn_tail = [(min(there, whole * 2 // 3), speed), (half, 0), (min(there, whole * 2 // 3), -speed)]
    return dice.pick([hide, double_back, turn_tail][: level.lanes])


class March(System):
    """Walks each toy along its legs, and ends the phase as the last toy leaves."""

    def process(self, tick: Tick) -> None:
        for entity, (marching, toy, at) in entities(Marching, Toy, Position):
            time, speed = marching.legs[0]
            marching.legs[:1] = [(time - 1, speed)] if time > 1 else []
            at.was = at.x, at.z, at.y
            at.x, at.y = at.x + speed, abs(time % 20 - 10) * 4 if speed else 0
            if speed and speed * marching.way <= 0:
                marching.way = 1 if speed > 0 else -1
                shape = toy_shape(TOYS[toy.kind][0], marching.way)
                esper.add_component(entity, Appearance(shape, toy.paint, size=TOY_SIZE))
            if not marching.legs:
                esper.delete_entity(entity, immediate=True)
        if the(Rounds).phase == "march":
            the(Rounds).ticks_left = max(
                (sum(time for time, _ in each.legs) for each in kit.every(Marching)), default=0
            )


class OfferNumbers(System):
    def process(self, tick: Tick) -> None:
        if kit.began(tick, "answer"):
            the(kit.Announcement).text = N_("How many?")
            middle = the(kit.Plate).marked("goal")[-1].place[1]
            for option, (x, z) in enumerate(kit.FOUR_WAYS):
                at = Position(x * 11 * CELL // 2 - CELL, middle + z * 7 * CELL // 4, 2 * CELL)
                number = Sign(str(the(Question).least + option), "sun", size=230, above=CELL // 8)
                esper.create_entity(Until("answer"), at, kit.arrow_sign((x, z)))
                esper.create_entity(Until("answer"), replace(at, x=at.x + 7 * CELL // 4), number)
            for entity, _ in entities(kit.Score):
                kit.ask_to_choose(entity)
        if kit.ended(tick, "answer"):
            the(kit.Announcement).text = ""
            for entity, (choice, seat, at) in entities(Choice, kit.Seat, Position):
                kit.stop_asking(entity)
                text = "?" if choice.option is None else str(the(Question).least + choice.option)
                esper.create_entity(
                    Until("count"), Position(at.x, at.z + CELL // 2), Sign(text, seat=seat.number, size=150)
                )


class CountAloud(System):
    """Shows the answer: that many toys drop into a line, one by one."""

    def process(self, tick: Tick) -> None:
        rounds, question = the(Rounds), the(Question)
        if kit.began(tick, "count"):
            rounds.ticks_left = question.count * COUNT_TICKS + CHEER_TICKS
        number, between = divmod(rounds.age, COUNT_TICKS)
        if rounds.phase == "count" and number < question.count and not between:
            (name, paint), lane = TOYS[question.kind], the(kit.Plate).marked("goal")[-1]
            at = Position(
                (2 * number + 1 - question.count) * 3 * CELL // 4, lane.place[1] + 9 * CELL // 4, CELL
            )
            last = number + 1 == question.count
            sign = Sign(
                str(number + 1), "sun" if last else "white", size=200 if last else 110, above=2 * CELL
            )
            esper.create_entity(Until("count"), at, kit.Velocity(), Appearance(toy_shape(name), paint), sign)
            tick.emit(Counted())


class PayTheNearest(System):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        rounds, question = the(Rounds), the(Question)
        if rounds.phase != "count" or rounds.age != question.count * COUNT_TICKS:
            return
        answers = [
            (abs(question.least + choice.option - question.count), choice.tick, entity, score, at)
            for entity, (choice, score, at) in entities(Choice, kit.Score, Position)
            if choice.option is not None
        ]
        nearest, soonest = min((each[:2] for each in answers), default=(1, 0))
        for out_by, when, entity, score, at in answers:
            if out_by <= 1:
                score.points += self._rules.boost_points * kit.boost_of(entity)
            if out_by == nearest:
                score.points += level_now().points + (self._rules.quickest_points if when == soonest else 0)
                tick.emit(Right(score.seat, at.x, at.z))
        if nearest:
            tick.emit(Stumped())


class Hop(System):
    """Players can hop on the spot, to keep count or to put the others off."""

    def process(self, tick: Tick) -> None:
        for seat, buttons, velocity, at in query(kit.Seat, kit.Buttons, kit.Velocity, Position):
            if "jump" in buttons.pressed and not velocity.airborne:
                velocity.y = the(kit.Tuning).jump_speed * 2 // 3
                tick.emit(kit.Jumped(seat.number, at.x, at.z))


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    terrain = rules.arena.terrain()
    places = kit.in_a_row(terrain.marked("start"), seats, dice)
    end, far = terrain.marked("goal")[0].place[0], terrain.marked("pad")[0].place[1]
    camera = kit.Camera(
        (end + CELL, -end - CELL), (far - 4 * CELL, places[0][1] + 3 * CELL // 2), (0, 2 * CELL)
    )
    phases = {"show": ticks(2), "march": ticks(14), "answer": rules.answer_ticks, "count": ticks(5)}
    yield [terrain, camera, Rounds(rules.rounds, phases), Question()]
    for seat, place in enumerate(places, start=1):
        yield [*kit.buddy(seat, *place), kit.Rooted()]


class Counter(kit.ChoosingBot):
    """Counts each toy as it comes into the open. It may miss one, or count one again that turns."""

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._headings: dict[int, int] = {}  # of the toys that it has seen
        self._count = 0

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        if match.the(Rounds).phase == "show":
            self._headings, self._count = {}, 0
        seen = [(toy, marching.way) for toy, marching in match.query(Toy, Marching) if marching.way]
        slip = (1.1 - self.skill.wit) ** 1.5 * (0.4 + len(seen) / 30)
        for toy, heading in seen:
            if toy.kind == match.the(Question).kind and self._headings.get(toy.number) != heading:
                seen_before, slipped = toy.number in self._headings, self.random.random() < slip
                if seen_before == slipped:  # rightly counted for the first time, or wrongly once more
                    self._count += 1
                self._headings[toy.number] = heading
        return kit.Intent(me.x, me.z, "jump") if seen and self.random.random() < 0.06 else None  # for joy

    def answer(self, match: kit.Match) -> kit.Answer:
        return kit.Answer(max(0, min(len(kit.FOUR_WAYS) - 1, self._count - match.the(Question).least)))


GAME = kit.island_game(
    "parade",
    N_("Count the Parade"),
    goal=N_(
        "Count the toys like the big one, then secretly point to a number. "
        "Whoever is nearest scores, and the quickest of them gets 1 more."
    ),
    controls=kit.island_controls(stick=NC_("choose", "Pick"), use=""),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("score extra for being close"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [
        kit.RunRounds(),
        kit.ClearAfterPhase(),
        SetQuestion(),
        SendToys(),
        March(),
        OfferNumbers(),
        kit.Choose(),
        kit.ShowWhoHasChosen(),
        CountAloud(),
        PayTheNearest(rules),
        Hop(),
    ],
    bot=Counter,
    arenas=[NC_("arena", "High Street"), NC_("arena", "Snowy Lane")],
    genre="calm",
    tune="marching",
    sounds={
        Presented: kit.Cue("drumroll"),
        kit.Chose: kit.Cue("choose"),
        Counted: kit.Cue("tick"),
        Right: kit.Cue("correct"),
        Stumped: kit.Cue("wrong"),
    },
    feats=[
        kit.Feat(
            "counts",
            N_("Eagle eye"),
            kit.plural("{count} good count", "{count} good counts"),
            lambda event: event.seat if isinstance(event, Right) else None,
        )
    ],
)
