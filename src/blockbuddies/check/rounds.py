"""Finds `Rounds` that never run or are cut short, and phases that they do not have."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from blockbuddies import kit
from blockbuddies.check.mistake import Mistake, Place
from blockbuddies.check.source import Source, calls, calls_with, passes, writes
from blockbuddies.check.values import DEEPEST, attributes
from blockbuddies.core.tick import TICKS_PER_SECOND

Question = Callable[[kit.Tick, str], bool]


def too_long(source: Source, match: kit.Match, rules: object) -> Iterator[Mistake]:
    """For a match that has just been spawned. The clock needs a tick to spare, to end the last phase."""
    for rounds in match.every(kit.Rounds):
        needed, length = rounds.count * sum(rounds.phases.values()), match.the(kit.Clock).length
        if needed >= length:
            message = (
                f"with {match.seats} seats the rounds can take {needed / TICKS_PER_SECOND:g} seconds,"
                f" but round_ticks is {length / TICKS_PER_SECOND:g} seconds; make it longer than they are"
            )
            place = source.find(writes("round_ticks"), within=type(rules).__name__)
            yield Mistake("rounds", place, message)


def never_run(source: Source, match: kit.Match) -> Iterator[Mistake]:
    """For a match that is over."""
    if any(not rounds.phase for rounds in match.every(kit.Rounds)):
        message = "no phase of the Rounds ever begins; put RunRounds() first in the systems"
        yield Mistake("rounds", source.find(passes("systems"), calls("Rounds")), message)


class Phases:
    """Compares the phases that a game names with those that it has. Its modes may share their systems."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._known: dict[str, None] = {}
        self._held: set[tuple[str, str]] = set()  # a phase, and the class that holds it
        self._asked: set[tuple[str, str, int]] = set()  # a phase, and the file and line that ask about it

    def note_components(self, match: kit.Match) -> None:
        for rounds in match.every(kit.Rounds):
            self._known |= dict.fromkeys(rounds.phases)
        self._held.update((until.phase, "Until") for until in match.every(kit.Until))

    def note_systems(self, things: Iterable[object], depth: int = DEEPEST) -> None:
        if not depth:
            return
        for thing in things:
            if isinstance(thing, kit.During):
                self._held.add((thing._phase, "During"))
            if isinstance(thing, kit.System):
                self.note_systems(attributes(thing).values(), depth - 1)
            elif isinstance(thing, list | tuple):
                self.note_systems(thing, depth - 1)

    @contextmanager
    def noting_questions(self) -> Iterator[None]:
        """Stands in for `began` and `ended`, under whatever names the author has for them."""
        originals = [
            (module, name, value)
            for module in (kit, *self._source.modules)
            for name, value in vars(module).items()
            if value is kit.began or value is kit.ended
        ]
        for module, name, question in originals:
            setattr(module, name, self._noting(question))
        try:
            yield
        finally:
            for module, name, question in originals:
                setattr(module, name, question)

    def _noting(self, question: Question) -> Question:
        def ask(tick: kit.Tick, phase: str) -> bool:
            caller = sys._getframe(1)
            self._asked.add((phase, caller.f_code.co_filename, caller.f_lineno))
            return question(tick, phase)

        return ask

    def mistakes(self) -> Iterator[Mistake]:
        named = [(phase, Place(Path(file), line)) for phase, file, line in self._asked]
        named += [
            (phase, self._source.find(calls_with(holder, phase), calls(holder)))
            for phase, holder in self._held
        ]
        advice = f"choose from {', '.join(self._known)}" if self._known else "the game spawns no Rounds"
        for phase, place in named:
            if phase not in self._known:
                yield Mistake("name", place, f"there is no phase {phase!r}; {advice}")
