"""The game's systems."""

from dataclasses import replace

import esper

from blockbuddies import kit
from blockbuddies.games.rope.parts import (
    BEAT,
    BEATS,
    BEST_RUN,
    DOUBLE_TICKS,
    EARLY,
    FEINT,
    FEINT_DEGREES,
    HOP_SPEED,
    LATE,
    LEAP_SPEED,
    LEAP_TICKS,
    PATIENCE,
    PHRASES,
    QUICK,
    RUN_SIGNS,
    SINES,
    SPACING,
    STAR_HEIGHT,
    STARRY,
    WAIT,
    WINDED_TICKS,
    Bead,
    Bonked,
    Cleared,
    Jumper,
    Leaping,
    Rope,
    RunBoard,
    Star,
    Swished,
    TookStar,
    Tripped,
    Warned,
)
from blockbuddies.games.rope.shapes import STAR
from blockbuddies.kit import CELL, N_, Position, System, Tick, entities, query, the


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
