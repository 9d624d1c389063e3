"""Brick Ball: two teams, a big bouncy ball, and walls to bank it off."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.components.island.compass import degrees_of, turn_between
from blockbuddies.components.island.football import Dribbled, Headed, Keeper, Kicked, Rebounded
from blockbuddies.components.island.pace import Pace
from blockbuddies.kit import (
    CELL,
    N_,
    NC_,
    SIDE_OF_TEAM,
    TEAMS,
    Ball,
    Clock,
    Intent,
    Position,
    System,
    Team,
    Tick,
    Velocity,
    entities,
    every,
    query,
    rgb,
    the,
    ticks,
)
from blockbuddies.systems.island.football import KeepGoal, toy_keeper

RADIUS, DROP_HEIGHT = 200, 4 * CELL
CHEER_TICKS = ticks(1.4)  # between a goal and the next kick-off
HEAD_START = 2 * CELL  # by which the ball drops nearer to a team that has just let one in
DOUBLE_TICKS = ticks(20)  # before the bell


def spotted(color: int, spots: tuple[int, ...]) -> kit.Shape:
    """A football's twelve patches: one at each pole, and two rings of five."""
    radius = RADIUS / CELL
    turns = [(0, 0), (180, 0), *((63 + n % 2 * 54, n * 36) for n in range(10))]
    patch = kit.ball((0, 1.9 * radius, 0), 0.7 * radius, squash=(1, 0.3, 1))._replace(outline=0)
    patches = (
        patch._replace(color=rgb(spots[n % len(spots)]), joints=(((down, around, 0), (0, radius, 0)),))
        for n, (down, around) in enumerate(turns)
    )
    return kit.Shape((kit.ball((0, radius, 0), 2 * radius, rgb(color)), *patches))


BALL = spotted(0xFFFFFF, (0xF0403C, 0x2A6CF0, 0xFF9124))
GOLDEN_BALL = spotted(0xFFD42E, (0xF07818,))


@cache
def goal_frame(width: float) -> kit.Shape:
    """Two posts and a bar, with a net behind them."""
    half, high, deep = width / 2, 2.5, 1.8

    def bar(at: tuple[float, float, float], size: tuple[float, float, float], thick: float) -> kit.Box:
        x, y, z = (each + thick for each in size)
        return kit.Box(at, (x, y, z), None if thick > 0.1 else rgb(0xFFFFFF), thick, outline=thick / 8)

    across = [half * n / 5 for n in range(-5, 6)]
    return kit.Shape(
        (
            *(bar((x, high / 2, 0), (0, high, 0), 0.36) for x in (-half, half)),
            *(bar((x, high / 2, -deep), (0, high, 0), 0.2 if abs(x) == half else 0.06) for x in across),
            *(bar((x, high, -deep / 2), (0, 0, deep), 0.2 if abs(x) == half else 0.06) for x in across),
            *(bar((0, high, -deep * n / 3), (width, 0, 0), (0.36, 0.06, 0.06, 0.2)[n]) for n in range(4)),
            *(bar((0, high * n / 4, -deep), (width, 0, 0), 0.06) for n in range(4)),
        )
    )


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"goal": kit.at_least(2)}
    widest: ClassVar[int] = 24

    round_ticks: kit.Duration = ticks(70)
    golden_ticks: kit.Delay = ticks(25)  # the most that a tie adds
    item_ticks: kit.Delay = ticks(14)
    boost_percent: kit.Amount = 12  # more power in a kick, for each level of a boost
    trailing_percent: kit.Amount = 13  # more speed, for each goal behind, up to three
    keeper_speed: kit.Count = 9  # of the toy that helps whoever is alone against two, or has a boost
    # More speed, and half as much more size and power, for a smaller team of one, two and three.
    outnumbered_percents: tuple[kit.Amount, kit.Amount, kit.Amount] = (22, 16, 17)

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        for side, half in ((-1, "left"), (1, "right")):
            for mark, least in (("goal", 1), ("start", 4)):
                if sum(side * each.place[0] > 0 for each in terrain.marked(mark)) < least:
                    raise ValueError(f"the map's {half} half needs {least} of the mark {mark!r}")
        for x in range(-HEAD_START, HEAD_START + 1, HEAD_START):
            for z in range(-2 * CELL, 2 * CELL + 1, 2 * CELL):
                if not (x and z) and terrain.height(cell := kit.cell_at(x, z)) != 0:
                    raise ValueError(f"the ball drops at {arena.where(cell)}, which must be bare ground")


@dataclass(slots=True)
class InTheNet:
    """A ball that has scored, and lies there while everyone cheers."""

    side: int  # of that goal
    ticks_left: int = CHEER_TICKS


@dataclass(frozen=True, slots=True)
class GoldenGoal:
    """Marks extra time. An entity with this is created when the clock runs out on a tie."""


class Scored(kit.Sparkled):
    """A goal. Its seat is the scorer's, or 0 for an own goal."""


class Whistled(kit.Event):
    pass


def is_golden() -> bool:
    return the(Clock).ticks_left < DOUBLE_TICKS or bool(every(GoldenGoal))


def drop_ball(x: int, z: int) -> None:
    esper.create_entity(*kit.loose_ball(GOLDEN_BALL if is_golden() else BALL, RADIUS, x, z, DROP_HEIGHT))


class BoostKicks(System):
    def __init__(self, percent: int) -> None:
        self._percent = percent

    def process(self, tick: Tick) -> None:
        if the(Clock).elapsed == 0:
            for entity, (kicker, boost) in entities(kit.Kicker, kit.Boost):
                power = kicker.power + self._percent * boost.level
                esper.add_component(entity, kit.Kicker(kicker.target, power))


class LendKeepers(System):
    """A team with a boost gets a toy keeper if it has none. It is slower than a lone player's."""

    def __init__(self, speed: int) -> None:
        self._speed = speed

    def process(self, tick: Tick) -> None:
        if the(Clock).elapsed:
            return
        for team, side in SIDE_OF_TEAM.items():
            level = max((boost.level for own, boost in query(Team, kit.Boost) if own == team), default=0)
            if level and not any(side * keeper.x > 0 for keeper in every(Keeper)):
                esper.create_entity(*keeper_for(the(kit.Plate), team, self._speed * level // 3))


class ScoreGoals(System):
    """A ball in a goal scores for the other team, whoever put it there."""

    def process(self, tick: Tick) -> None:
        goals = {marker.cell for marker in the(kit.Plate).marked("goal")}
        for entity, (ball, at) in entities(Ball, Position, without=InTheNet):
            if at.cell in goals:
                side = SIDE_OF_TEAM[kit.team_at(at.x)]
                kit.score_for(TEAMS[-side], 2 if is_golden() and not every(GoldenGoal) else 1)
                scorers = [seat.number for seat, team in query(kit.Seat, Team) if SIDE_OF_TEAM[team] != side]
                tick.emit(Scored(ball.toucher if ball.toucher in scorers else 0, at.x, at.z, y=at.y))
                esper.add_component(entity, InTheNet(side))


class HelpTheTrailing(System):
    """After a goal, the team that is behind gets faster. A small team's head start is in its weight."""

    def __init__(self, percent: int) -> None:
        self._percent = percent

    def process(self, tick: Tick) -> None:
        if tick.seen(Scored):
            lead = max(score.points for score in every(kit.Score))
            for entity, (score, body) in entities(kit.Score, kit.Body):
                esper.add_component(entity, Pace(body.weight + self._percent * min(3, lead - score.points)))


class KickOff(System):
    """After the cheering everyone goes home, and a ball drops near those who let the last one in."""

    def process(self, tick: Tick) -> None:
        for entity, (net, velocity) in entities(InTheNet, Velocity):
            net.ticks_left -= 1
            velocity.x, velocity.z = net.side * 8, int(velocity.z / 2)
            if not net.ticks_left:
                esper.delete_entity(entity, immediate=True)
                drop_ball(net.side * HEAD_START, 0)
                send_home(tick)


def send_home(tick: Tick) -> None:
    for entity, _ in entities(kit.Home):
        kit.respawn(entity)
    tick.emit(Whistled())


class GildBalls(System):
    def process(self, tick: Tick) -> None:
        if the(Clock).ticks_left == DOUBLE_TICKS - 1:
            for entity, ball in entities(Ball):
                ball.shape = GOLDEN_BALL
                esper.add_component(entity, kit.Appearance(GOLDEN_BALL))


class BreakTies(System):
    """A tie at the bell brings on two balls for a while, and the first team to lead wins."""

    def __init__(self, golden_ticks: int) -> None:
        self._golden_ticks = golden_ticks

    def process(self, tick: Tick) -> None:
        clock, tied = the(Clock), len({score.points for score in every(kit.Score)}) == 1
        if every(GoldenGoal):
            if not tied:
                kit.end_match(tick)
        elif clock.ticks_left == 1 and tied and self._golden_ticks:
            clock.length += self._golden_ticks
            esper.create_entity(GoldenGoal())
            for entity, _ in entities(Ball):
                esper.delete_entity(entity, immediate=True)
            for z in (-2 * CELL, 2 * CELL):
                drop_ball(0, z)
            send_home(tick)


class Announce(System):
    def process(self, tick: Tick) -> None:
        call, nets = the(kit.Announcement), every(InTheNet)
        call.paint = TEAMS[-nets[0].side].paint if nets else ""
        if nets:
            call.text = N_("Goal!")
        elif every(GoldenGoal):
            call.text = N_("Next goal wins!")
        else:
            call.text = N_("Double points!") if is_golden() else ""


def goal_of(plate: kit.Plate, side: int) -> tuple[int, int]:
    """The x and z of the middle of the goal on one side."""
    places = [marker.place for marker in plate.marked("goal") if side * marker.place[0] > 0]
    return sum(at[0] for at in places) // len(places), sum(at[1] for at in places) // len(places)


def keeper_for(plate: kit.Plate, team: Team, speed: int) -> kit.Bundle:
    x, z = goal_of(plate, side := SIDE_OF_TEAM[team])
    return toy_keeper(team.paint, x - side * 2 * CELL, z, speed)


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    starts = sorted((each.place for each in plate.marked("start")), key=lambda at: (abs(at[1]), abs(at[0])))
    dealt = kit.deal_teams(starts, seats, dice)
    teams = [team for _, team in dealt]
    yield [plate]
    for seat, (start, team) in enumerate(dealt, start=1):
        side, allies = SIDE_OF_TEAM[team], teams.count(team)
        more = rules.outnumbered_percents[allies - 1] if 2 * allies < seats else 0
        body = kit.Body(kit.Body().radius * (100 + more // 2) // 100, 100 + more)
        kicker = kit.Kicker(goal_of(plate, -side), 100 + more // 2)
        yield [*kit.buddy(seat, *start), team, body, kicker, Pace(100 + more), kit.Heading(-side, 0)]
    for team, side in SIDE_OF_TEAM.items():
        x, z = goal_of(plate, side)
        rows = {marker.cell[1] for marker in plate.marked("goal") if side * marker.place[0] > 0}
        frame = kit.Appearance(goal_frame(len(rows)), team.paint, heading=-90 * side, shadow=False)
        yield [frame, Position(x - side * CELL, z)]
        yield [
            kit.Scoreboard(teams.index(team) + 1, team.paint),
            Position(side * 3 * CELL // 2, -15 * CELL // 2, 4 * CELL),
        ]
        if seats == 3 and teams.count(team) == 1:
            yield keeper_for(plate, team, rules.keeper_speed)
    yield kit.loose_ball(BALL, RADIUS, 0, 0, 0)


class Footballer(kit.IslandBot):
    """Gets behind the ball and runs it at the goal. One who is not the nearest of their team covers."""

    plans = ("attacking", "defending")
    finds_routes = False

    def is_busy(self, match: kit.Match) -> bool:
        me = self.mine(match, Position)
        return any(me and me.distance_to(at) < 5 * CELL for _, at in match.query(Ball, Position))

    def decide(self, match: kit.Match, me: Position) -> Intent | None:
        team, kicker = self.mine(match, Team), self.mine(match, kit.Kicker)
        balls = [self._expected(me, *each[1:]) for each in match.query(Ball, Position, Velocity)]
        if not (team and kicker and balls) or match.every(InTheNet):
            return None
        ball, goal = min(balls, key=me.distance_to), Position(*kicker.target)
        allies = [at for theirs, at in match.query(Team, Position) if theirs == team and at is not me]
        nearer = sum(at.distance_to(ball) < me.distance_to(ball) for at in allies)
        waiting = (
            self.plan == "defending" and ball.x * SIDE_OF_TEAM[team] < 0 and me.distance_to(ball) > 3 * CELL
        )
        contested = any(at.distance_to(ball) < me.distance_to(ball) for at in self.rivals(match))
        if nearer == 2:
            return Intent((ball.x + goal.x) // 2, -ball.z // 2)
        if nearer or (waiting and contested):
            share = 2 if nearer == 1 and len(allies) > 1 else 3
            return Intent(-goal.x + (ball.x + goal.x) // share, ball.z // share)
        return self._attack(match, me, ball, goal)

    def _expected(self, me: Position, at: Position, velocity: Velocity) -> Position:
        """Where a ball will be when the bot reaches it. A duller bot looks less far ahead."""
        lead = int(self.skill.wit * (12 + min(16, me.distance_to(at) // 50)))
        return Position(at.x + velocity.x * lead, at.z + velocity.z * lead, at.y)

    def _attack(self, match: kit.Match, me: Position, ball: Position, goal: Position) -> Intent:
        askew = round(self.random.gauss(0, 70 * (1 - self.skill.wit)))
        way = degrees_of(goal.x - ball.x, goal.z - ball.z) + askew
        off = turn_between(way, degrees_of(ball.x - me.x, ball.z - me.z))
        if abs(off) > 60:  # it goes round, on the side where it is
            x, z = kit.way_of(way + 180 + (0 if abs(off) < 100 else off // 3), 2 * CELL)
            return Intent(ball.x + x, ball.z + z)
        press = "" if not self.clever() else "jump" if ball.y > CELL else "use"
        x, z = kit.way_of(way, CELL // 2 if abs(off) < 30 else 0)
        return Intent(ball.x + x, ball.z + z, press, 5 * CELL // 2)


GAME = kit.island_game(
    "ball",
    N_("Brick Ball"),
    goal=N_("Run and kick the ball into the other team's goal. In the last 20 seconds a goal counts twice."),
    controls=kit.island_controls(use=N_("Kick"), analogue=True),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("kick harder, and get a robot keeper"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [
        BoostKicks(rules.boost_percent),
        LendKeepers(rules.keeper_speed),
        KeepGoal(),
        kit.PlayBalls(),
        kit.KeepOnPitch(),
        kit.RollBalls(),
        ScoreGoals(),
        HelpTheTrailing(rules.trailing_percent),
        KickOff(),
        GildBalls(),
        BreakTies(rules.golden_ticks),
        Announce(),
        kit.Respawn(),
    ],
    bot=Footballer,
    arenas=[NC_("arena", "Stadium"), NC_("arena", "Pinball"), NC_("arena", "Snow Bowl")],
    items=["bomb", "banana", "ice", "spring"],
    twists=["ice", "moon", "turbo", "meteors", "swap"],
    teams=True,
    tune="kickoff",
    sounds={
        Kicked: kit.Cue("kick"),
        Dribbled: kit.Cue("step", rate=0.7),
        Headed: kit.Cue("bonk", rate=1.3),
        Rebounded: kit.Cue("bonk"),
        Scored: kit.Cue("cheer"),
        Whistled: kit.Cue("whistle"),
    },
    feats=[
        kit.Feat(
            "goals",
            N_("Striker"),
            kit.plural("{count} goal", "{count} goals"),
            lambda event: event.seat if isinstance(event, Scored) else None,
        )
    ],
)
