"""Jump Rope: one button, one tune, and a rope that doubles, waits and feints."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, N_, NC_, Box, Position, System, Tick, ball, entities, query, rgb, the

BEAT = 30  # ticks, in the tune
# A swing takes the rope once round, and ends under everyone's feet on a beat. A phrase is a letter for each.
SLOW, STARRY, QUICK, WAIT, FEINT = "S*QWF"
BEATS = {SLOW: 2, STARRY: 2, QUICK: 1, WAIT: 4, FEINT: 4}
GENTLE, GENTLE_STARS = ("SWS", "SSQQS"), ("S*SS", "*SW")
TRICKY, TRICKY_STARS = ("SQQQQS", "FSQQ", "SQQF", "FW"), ("*SF", "*SQQQQ", "*SQQS", "*FQQ")
OPENING, FINALES = "WSSSS", ("S*SQQQQFQQQQQQ", "SQQQQ*FQQSQQQQ")
PHRASES = (*[GENTLE_STARS, GENTLE] * 2, *[TRICKY_STARS, TRICKY_STARS, TRICKY] * 2, TRICKY_STARS, FINALES)
DOUBLE_TICKS = 20 * BEAT  # before the bell
FEINT_DEGREES = 80

EARLY, LATE = 14, 9  # ticks by which a jump may miss its beat. LATE allows for a TV's and a phone's delay
HOP_SPEED, LEAP_SPEED = 52, 88
LEAP_TICKS = 14  # from the floor to a star
PATIENCE = 5  # ticks for which a press waits for its buddy to land
WINDED_TICKS = 20  # after a jump over nothing
BEST_RUN = 2  # so that jumps in a row score 1, 2 and then 3

SPACING, RADIUS, STAR_HEIGHT, BEAD_GAP = 350, 590, 900, 112
SINES = [round(1000 * math.sin(math.radians(degrees))) for degrees in range(360)]

FUR, MUZZLE, DARK, GOLD = rgb(0xC4854A), rgb(0xFFE9C4), rgb(0x101A3A), rgb(0xFFD42E)
RUN_SIGNS = (kit.Sign("x1", "stone"), kit.Sign("x2", "white"), kit.Sign("x3", "orange"))
BEAD = kit.Shape((ball((0, 0.16, 0), 0.46),))
_ARM = Box((0, 0.3, 0), (0.36, 0.7, 0.3), GOLD, 0.18)
_ARMS = [_ARM._replace(joints=(((0, 0, 72 * arm), (0, 0, 0)),)) for arm in range(5)]
STAR = kit.Shape((*_ARMS, ball((0, 0, 0.2), 0.62, GOLD, (1, 1, 0.4))._replace(outline=0)))
BEAR = kit.Shape(
    (
        kit.disc((0, 0.35, 0), 2, 0.8)._replace(sort_at=(0, -9, 0)),
        *(ball((x, 0.95, 0.35), 0.7, FUR) for x in (-0.45, 0.45)),
        ball((0, 1.65, 0), 1.5, FUR),
        ball((0, 1.6, 0.45), 0.9, MUZZLE, (1, 1, 0.7)),
        *(Box((x, 2.2, 0.2), (1.1, 0.46, 0.46), FUR, 0.23) for x in (-0.9, 0.9)),
        *(ball((x, 3.55, 0), 0.56, FUR)._replace(sort_at=(x, 2, 0)) for x in (-0.55, 0.55)),
        ball((0, 2.95, 0.1), 1.45, FUR),
        *(ball((x, 2.25, 0.7), 0.4) for x in (-0.2, 0.2)),
        ball((0, 2.8, 0.75), 0.62, MUZZLE, (1, 0.8, 0.7)),
        *(ball(at, 0.19, DARK) for at in ((-0.3, 3.2, 0.72), (0.3, 3.2, 0.72), (0, 2.92, 0.98))),
    )
)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    on_builds = kit.BuildNeeds(backdrop=True)

    tuning: kit.Tuning = kit.Tuning(gravity=6)
    star_points: kit.Count = 5


@dataclass
class Rope:
    swings: str = OPENING  # the one in progress, and those to come
    phrases: int = 0  # so far
    began: int = 0  # when the swing in progress did, by the clock
    passed: int = -BEAT  # when the rope was last under their feet
    showers: int = 0  # of stars, so far

    @property
    def due(self) -> int:
        return self.began + BEAT * BEATS[self.swings[0]]


@dataclass(frozen=True)
class Bead:
    radius: int  # of its circle
    axle: tuple[int, int]  # the z and y of that circle's middle
    striped: bool


@dataclass
class Jumper:
    run: int = 0  # of good jumps, up to `BEST_RUN`
    pressed: int = -BEAT  # when, by the clock
    jumped: int | None = None  # likewise, for a jump that has not cleared the rope yet
    judged: int = -BEAT  # the last pass that they cleared or missed
    winded_until: int = 0
    cleared: int = 0  # jumps so far. Each level of a boost adds a point to one in three


@dataclass(frozen=True)
class RunBoard:
    """On the sign that shows what a seat's next jump will score."""

    seat: int


@dataclass(frozen=True)
class Star:
    leap_at: int  # the beat on which all who want it leap together


@dataclass(frozen=True)
class Leaping:
    x: int  # of the star


class Swished(kit.Event):
    pass


class Warned(kit.Event):
    """The rope is about to double its speed."""


class Cleared(kit.IslandEvent):
    pass


class Tripped(kit.Crashed):
    pass


class Bonked(kit.Crashed):
    """Heads have met at a star."""


class TookStar(kit.Sparkled):
    pass


def now() -> int:
    return the(kit.Clock).elapsed


def multiplier() -> int:
    return 2 if the(kit.Clock).ticks_left < DOUBLE_TICKS - LATE else 1


def break_run(entity: int, jumper: Jumper) -> None:
    jumper.run, jumper.jumped = min(jumper.run, kit.boost_of(entity)), None


class TurnRope(System):
    """Goes from swing to swing, and draws each phrase just before it is needed."""

    def process(self, tick: Tick) -> None:
        rope = the(Rope)
        if now() < rope.due:
            return
        rope.began = rope.passed = now()
        rope.swings = rope.swings[1:]
        tick.emit(Swished())
        if len(rope.swings) < 2:
            rope.swings += the(kit.Dice).pick(PHRASES[rope.phrases % len(PHRASES)])
            rope.phrases += 1
        if rope.swings[1] == QUICK != rope.swings[0]:
            tick.emit(Warned())


def degrees_of(swing: str, age: int) -> int:
    """From the floor, up behind the row and down in front. A pause always ends one beat before the floor."""
    length = BEAT * BEATS[swing]
    if swing not in (WAIT, FEINT):
        return 360 * age // length
    if BEAT <= age < 2 * BEAT and swing == FEINT:
        return 180 + FEINT_DEGREES * SINES[180 * (age - BEAT) // BEAT] // 1000
    return 180 * (min(age, BEAT) + max(0, age + BEAT - length)) // BEAT


class PlaceBeads(System):
    def process(self, tick: Tick) -> None:
        rope = the(Rope)
        degrees = degrees_of(rope.swings[0], now() + 1 - rope.began)
        sine, cosine = SINES[degrees % 360], SINES[(degrees + 90) % 360]
        for bead, at in query(Bead, Position):
            at.was, (z, y) = (at.x, at.z, at.y), bead.axle
            at.z, at.y = z - bead.radius * sine // 1000, y - bead.radius * cosine // 1000


class WarnOfSpeed(System):
    """The rope turns red a whole swing before it doubles."""

    def process(self, tick: Tick) -> None:
        if not tick.seen(Swished):
            return
        quick, call = QUICK in the(Rope).swings[:2], the(kit.Announcement)
        last = N_("Double points!") if the(kit.Clock).ticks_left <= DOUBLE_TICKS else ""
        call.text, call.paint = (N_("Faster!"), "red") if quick and not last else (last, "")
        plain, stripe = ("sun", "red") if quick else ("white", "ocean")
        for entity, (bead, looks) in entities(Bead, kit.Appearance):
            paint = stripe if bead.striped else plain
            if paint != looks.paint:
                esper.add_component(entity, replace(looks, paint=paint))


class Hop(System):
    """A jump over nothing breaks a run and leaves its buddy winded, so that mashing loses."""

    def process(self, tick: Tick) -> None:
        time = now()
        jumpers = entities(Jumper, kit.Seat, kit.Buttons, Position, kit.Velocity, without=kit.Tumbling)
        for entity, (jumper, seat, buttons, at, velocity) in jumpers:
            if "jump" in buttons.pressed:
                jumper.pressed = time
            if velocity.airborne:
                continue
            if jumper.jumped is not None:
                break_run(entity, jumper)
                jumper.winded_until = time + WINDED_TICKS
            if time - jumper.pressed <= PATIENCE and time >= jumper.winded_until:
                velocity.y, jumper.jumped, jumper.pressed = HOP_SPEED, time, -BEAT
                tick.emit(kit.Jumped(seat.number, at.x, at.z, y=at.y))


class JudgeJumps(System):
    """Nobody trips until the last moment at which their press could still arrive."""

    def process(self, tick: Tick) -> None:
        passed = the(Rope).passed
        for entity, (jumper, score, at, velocity) in entities(Jumper, kit.Score, Position, kit.Velocity):
            if jumper.judged == passed:
                continue
            if jumper.jumped is not None and jumper.jumped >= passed - EARLY:
                score.points += (1 + jumper.run) * multiplier() + (jumper.cleared % 3 < kit.boost_of(entity))
                jumper.cleared += 1
                jumper.run, jumper.jumped, jumper.judged = min(BEST_RUN, jumper.run + 1), None, passed
                tick.emit(Cleared(score.seat, at.x, at.z, y=at.y))
            elif esper.has_component(entity, kit.Tumbling):
                jumper.judged = passed
            elif now() >= passed + LATE:
                break_run(entity, jumper)
                jumper.judged, velocity.y = passed, HOP_SPEED * 2 // 3
                esper.add_component(entity, kit.Tumbling(0))
                tick.emit(Tripped(score.seat, at.x, at.z, y=at.y))


class HangStars(System):
    """Neighbors share a star, on each side in turn. Half the time, one who is left over has their own."""

    def process(self, tick: Tick) -> None:
        rope = the(Rope)
        if not (tick.seen(Swished) and rope.swings[1] == STARRY):
            return
        row = sorted(kit.every(kit.Home), key=lambda home: home.x)
        for first in range(-(rope.showers % 2), len(row), 2):
            under = row[max(0, first) : first + 2]
            if len(under) == 2 or rope.showers // 2 % 2 == 0:
                place = Position((under[0].x + under[-1].x) // 2, row[0].z, row[0].y + 3 * STAR_HEIGHT)
                looks = kit.Appearance(STAR, floats=True, shadow=False)
                esper.create_entity(Star(rope.due + 3 * BEAT), place, looks)
        rope.showers += 1


def is_under(home: kit.Home, star: Position) -> bool:
    return abs(home.x - star.x) < SPACING


def holds(match: kit.Match, seat: int) -> list[str]:
    """Jump is worth holding from the pass before a star over that seat."""
    time = match.the(kit.Clock).elapsed
    due = [at for star, at in match.query(Star, Position) if 0 <= star.leap_at - time < BEAT + PATIENCE]
    homes = [home for own, home in match.query(kit.Seat, kit.Home) if own.number == seat]
    return ["jump"] if any(is_under(home, at) for home in homes for at in due) else []


class Leap(System):
    """Whoever holds on after their jump crouches, for all to see, and leaps on the next beat."""

    def process(self, tick: Tick) -> None:
        stars = [(star, at) for star, at in query(Star, Position) if 0 <= star.leap_at - now() < BEAT]
        for entity, (buttons, home, velocity, dash) in entities(
            kit.Buttons, kit.Home, kit.Velocity, kit.Dash
        ):
            dash.charge = 0
            if "jump" not in buttons.held or velocity.airborne or esper.has_component(entity, kit.Tumbling):
                continue
            for star, at in stars:
                if is_under(home, at) and star.leap_at == now():
                    velocity.y = LEAP_SPEED
                    esper.add_component(entity, Leaping(at.x))
                elif is_under(home, at):
                    dash.charge = 100 - 3 * (star.leap_at - now())


class Drift(System):
    """Stars come down, a leap leans towards its star, and everyone else goes back to their place."""

    def process(self, tick: Tick) -> None:
        for _, at in query(Star, Position):
            at.was = at.x, at.z, at.y
            at.y += (kit.every(kit.Home)[0].y + STAR_HEIGHT - at.y) // 16
        for home, at, leaping in query(kit.Home, Position, kit.maybe(Leaping)):
            goal = (home.x + leaping.x) // 2 if leaping else home.x
            at.x += max(-8, min(8, goal - at.x))


class TakeStars(System):
    def __init__(self, points: int) -> None:
        self._points = points

    def process(self, tick: Tick) -> None:
        for taken, (star, there) in entities(Star, Position):
            if now() < star.leap_at + LEAP_TICKS:
                continue
            leapers = [each for each in entities(Leaping, Jumper, kit.Score) if each[1][0].x == there.x]
            for entity, (_, jumper, score) in leapers:
                esper.remove_component(entity, Leaping)
                if len(leapers) == 1:
                    score.points += self._points * multiplier()
                    tick.emit(TookStar(score.seat, there.x, there.z, y=there.y - CELL))
                else:
                    break_run(entity, jumper)
                    esper.add_component(entity, kit.Tumbling(0))
                    tick.emit(Bonked(score.seat, there.x, there.z, y=there.y))
            esper.delete_entity(taken, immediate=True)


class ShowRuns(System):
    def process(self, tick: Tick) -> None:
        runs = {seat.number: jumper.run for seat, jumper in query(kit.Seat, Jumper)}
        for entity, (board, sign) in entities(RunBoard, kit.Sign):
            if sign != RUN_SIGNS[runs[board.seat]]:
                esper.add_component(entity, RUN_SIGNS[runs[board.seat]])


def bead_places(half: int) -> Iterator[tuple[int, int]]:
    """The x and the radius of each, evenly from the middle to one end of a rope that lies along the floor."""
    last = (-BEAD_GAP // 2, RADIUS)
    for x in range(0, half, 4):
        radius = RADIUS - max(0, x - half + RADIUS) ** 2 // RADIUS
        if (x - last[0]) ** 2 + (radius - last[1]) ** 2 >= BEAD_GAP**2:
            yield (last := (x, radius))
    yield half + CELL // 8, 0


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    plate = rules.arena.terrain() if rules.arena else kit.Plate()
    _, z, y = plate.marked("start")[0].place if rules.arena else (0, 0, 0)
    half = (max(3, seats) - 1) * SPACING // 2 + RADIUS
    reach = half + 2 * CELL
    camera = kit.Camera((-reach, reach), (z, z + 3 * CELL), (y, y + 2 * RADIUS + CELL // 2), 16)
    yield [plate, Rope(), kit.Metronome(), camera]
    for seat, place in enumerate(kit.shuffled(range(seats), dice), start=1):
        x = (2 * place + 1 - seats) * SPACING // 2
        yield [*kit.rooted_buddy(seat, x, z, y), Jumper()]
        yield [RunBoard(seat), RUN_SIGNS[0], Position(x * 9 // 10, z + 2 * CELL, y)]
    for side, paint in ((-1, "berry"), (1, "mint")):
        yield [Position(side * (half + CELL * 3 // 2), z, y), kit.Appearance(BEAR, paint, heading=-15 * side)]
        for number, (x, radius) in enumerate(bead_places(half)):
            bead = Bead(radius, (z, y + RADIUS), (number + (side > 0)) % 2 == 0)
            looks = kit.Appearance(BEAD, "ocean" if bead.striped else "white")
            yield [bead, Position(side * x, z - CELL // 2, y + RADIUS - radius), looks]


class Skipper(kit.IslandBot):
    """Aims at each pass and misses by a little. A change of pace may fool it."""

    plans = ("daring", "steady")

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._buttons_down = kit.BotButtons(seat)
        self._swing, self._last_swing = -1, SLOW
        self._presses: list[range] = []  # each is the ticks for which it is held

    def think(self, match: kit.Match) -> list[kit.Command]:
        rope, time = match.the(Rope), match.the(kit.Clock).elapsed
        if rope.began != self._swing:
            self._presses = [each for each in self._presses if each.stop > time] + self._aim(match, rope)
            self._swing, self._last_swing = rope.began, rope.swings[0]
        return self._buttons_down.hold({"jump"} if any(time in each for each in self._presses) else set())

    def _aim(self, match: kit.Match, rope: Rope) -> list[range]:
        swing, fooled = rope.swings[0], not (self.clever() or self.clever())
        if fooled and swing == QUICK != self._last_swing:
            return []
        at = rope.due - 3 + round(self.random.gauss(0, self.skill.reaction_ticks * 0.55))
        if swing == STARRY and self._dares(match):
            return [range(at, rope.due + BEAT + 4)]
        if swing in (WAIT, FEINT) and (fooled or (swing == FEINT and not self.clever())):
            return [range(at - 2 * BEAT, at - 2 * BEAT + 5), range(at, at + 5)]
        return [range(at, at + 5)]

    def _dares(self, match: kit.Match) -> bool:
        """It always wants a star of its own, and a shared one more when it has no run to lose."""
        home, jumper = self.mine(match, kit.Home), self.mine(match, Jumper)
        if home and any(at.x == home.x for _, at in match.query(Star, Position)):
            return self.clever()
        usual = 0.35 if jumper and jumper.run else 0.6
        return self.random.random() < {"daring": 0.8, "steady": 0.15}.get(self.plan, usual)


GAME = kit.island_game(
    "rope",
    N_("Jump Rope"),
    goal=N_("Jumps in a row score 1, 2, then 3. Keep holding to leap for a star: 5 if you leap alone."),
    controls=kit.island_controls(stick="", use="", holds=holds),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("score extra for your jumps"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [
        TurnRope(),
        PlaceBeads(),
        WarnOfSpeed(),
        HangStars(),
        Hop(),
        JudgeJumps(),
        Leap(),
        Drift(),
        TakeStars(rules.star_points),
        ShowRuns(),
    ],
    bot=Skipper,
    arenas=[NC_("arena", "Playground"), NC_("arena", "Circus")],
    genre="survival",
    tune="skip",
    sounds={
        Swished: kit.Cue("swish"),
        Warned: kit.Cue("whistle"),
        Cleared: kit.Cue("point"),
        Tripped: kit.Cue("trip"),
        Bonked: kit.Cue("bonk"),
        TookStar: kit.Cue("gold_taken"),
    },
    feats=[
        kit.Feat(
            "star_leaps",
            N_("High flyer"),
            kit.plural("{count} star", "{count} stars"),
            lambda event: event.seat if isinstance(event, TookStar) else None,
        )
    ],
)
