"""Plays a trial's commands again with no bots, and if that goes another way, finds out why."""

import sys
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

from blockbuddies.check.mistake import Mistake, Place
from blockbuddies.check.source import Source, passes
from blockbuddies.check.state import Globals
from blockbuddies.check.trials import Trial, commands_of
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match

LOOK_EVERY = 20  # ticks


class Record(NamedTuple):
    before: Globals
    commands: list[list[Command]]  # of each tick
    checksums: dict[int, int]  # before some of the ticks


def in_replay(source: Source, trial: Trial, record: Record) -> Iterator[Mistake]:
    with trial.start() as match:
        without_bots = Globals(source)  # a bot may keep what it likes
        parted = _parting_tick(match, record)
        yield from without_bots.mistakes()
    if parted is None:
        return
    if (meddled := _first_meddling(trial, parted)) is not None:
        message = "the bot changes the match, which spoils its replay; a bot only reads, and presses buttons"
        yield Mistake("bot", _place_of_meddling(source, trial, meddled), message)
        return
    yield from record.before.mistakes(caches_too=True)
    message = "the same presses gave another match; keep all state in components, and take chance from Dice"
    yield Mistake("replay", source.find(passes("systems")), message)


def _parting_tick(match: Match, record: Record) -> int | None:
    """The first tick whose checksum differs from the record. It rolls back as it goes, like online play."""
    for tick in range(max(record.checksums, default=-1) + 1):
        if tick in record.checksums:
            snapshot = match.snapshot()
            match.step()
            match.restore(snapshot, use_up=True)
            if match.checksum() != record.checksums[tick]:
                return tick
        match.step(record.commands[tick] if tick < len(record.commands) else ())
    return None


def _first_meddling(trial: Trial, until: int) -> int | None:
    """The tick in which the bots' thinking first changes the match."""
    with trial.start() as match:
        players = trial.new_players()
        for tick in range(until):
            before, commands = match.checksum(), commands_of(players, match)
            if match.checksum() != before:
                return tick
            match.step(commands)
    return None


def _place_of_meddling(source: Source, trial: Trial, tick: int) -> Place:
    """It plays to that tick once more, and then compares the match after each of the author's lines."""
    ran: list[Place] = []

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if not source.has_file(frame.f_code.co_filename):
            return None
        if match.checksum() == before:
            at = frame.f_back if event == "return" and frame.f_back else frame
            if source.has_file(at.f_code.co_filename):
                ran.append(Place(Path(at.f_code.co_filename), at.f_lineno))
        return trace

    with trial.start() as match:
        players = trial.new_players()
        for _ in range(tick):
            match.step(commands_of(players, match))
        before, tracer = match.checksum(), sys.gettrace()
        sys.settrace(trace)
        try:
            commands_of(players, match)
        finally:
            sys.settrace(tracer)
    return ran[-1] if ran else source.find(passes("bot"))
