"""Finds what an island game's `spawn` has left out, or numbered wrongly."""

from collections.abc import Iterator
from typing import Any

from blockbuddies.check.mistake import Mistake
from blockbuddies.check.source import Source, calls, passes
from blockbuddies.components import Buttons, Score, Seat
from blockbuddies.components.island import Stars, Terrain
from blockbuddies.core.match import Match
from blockbuddies.island.mode import IslandMode


def in_spawn(source: Source, mode: IslandMode[Any], match: Match) -> Iterator[Mistake]:
    name = getattr(mode.spawn, "__name__", "")
    spawn = name if name.isidentifier() else ""
    if len(plates := match.every(Terrain)) != 1:
        message = f"spawn gives {len(plates) or 'no'} plates; give one, as with `yield [Plate()]`"
        yield Mistake("spawn", source.find(passes("spawn"), within=spawn), message)
    if mode.cooperative and not match.every(Stars):
        message = "a cooperative game must spawn its Stars, as with `yield [Stars()]`"
        yield Mistake("spawn", source.find(passes("spawn"), within=spawn), message)
    scored = [score.seat for score in match.every(Score)]
    steered = list({seat.number for seat, _ in match.query(Seat, Buttons)})
    if fault := _misnumbered(scored, match.seats, "Score") or _misnumbered(steered, match.seats, "Buttons"):
        yield Mistake("spawn", source.find(calls("buddy", "Seat", "Score"), within=spawn), fault)


def _misnumbered(numbers: list[int], seats: int, part: str) -> str:
    if 0 in numbers:
        return "spawn gives a seat 0, but seats count from 1"
    for seat in range(1, seats + 1):
        if numbers.count(seat) > 1:
            return f"spawn gives seat {seat} more than once; each seat needs one {part}"
        if seat not in numbers:
            return f"with {seats} seats, spawn gives seat {seat} no {part}; each seat needs a buddy"
    return f"with {seats} seats, spawn gives a seat {max(numbers)}" if len(numbers) > seats else ""
