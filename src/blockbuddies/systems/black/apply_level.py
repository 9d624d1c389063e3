from typing import Any

from blockbuddies.components.black import Puzzle
from blockbuddies.components.black.events import (
    FingersChanged,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    Spot,
    TakeBackRequested,
    Tapped,
    Thudded,
)
from blockbuddies.core.system import System, the
from blockbuddies.core.tick import Tick, ticks
from blockbuddies.systems.black.level import Level, Rulebook

SWEEP_PAUSE_TICKS = ticks(0.5)  # a rest this long ends a sweep


class ApplyLevel(System):
    """Puts the pointer's doings to the level, and keeps the history of moves."""

    @property
    def level(self) -> Level[Any]:
        return the(Rulebook).level(the(Puzzle))

    def process(self, tick: Tick) -> None:
        puzzle = the(Puzzle)
        if puzzle.dark:
            return
        for event in list(tick.events):
            match event:
                case PointerPressed():
                    self._press(tick, puzzle, event)
                case PointerMoved(at):
                    self._move(puzzle, at)
                case FingersChanged(fingers):
                    self._sweep(puzzle, self.level.touch(puzzle.state, fingers))
                case PointerReleased() if puzzle.held is not None:
                    puzzle.state, puzzle.held = self.level.release(puzzle.state, puzzle.held), None
                case TakeBackRequested(everything):
                    self._take_back(tick, puzzle, everything)
            if self.level.solved(puzzle.state):
                break
        else:
            puzzle.state = self.level.tick(puzzle.state)
        puzzle.sweeping = max(0, puzzle.sweeping - 1)

    def _press(self, tick: Tick, puzzle: Puzzle, press: PointerPressed) -> None:
        after = puzzle.state if press.key is None else self.level.press(puzzle.state, press.key, press.at)
        if after != puzzle.state:
            puzzle.history.append(puzzle.state)
            puzzle.state, puzzle.held = after, press.key
            tick.emit(Tapped(press.key, puzzle.moves))
        elif not puzzle.sweeping:  # a finger has to press in order to sweep
            tick.emit(Thudded())

    def _move(self, puzzle: Puzzle, at: Spot) -> None:
        if puzzle.held is not None:
            puzzle.state = self.level.drag(puzzle.state, puzzle.held, at)
        else:
            self._sweep(puzzle, self.level.hover(puzzle.state, at))

    def _sweep(self, puzzle: Puzzle, after: object) -> None:
        if after != puzzle.state:
            if not puzzle.sweeping:
                puzzle.history.append(puzzle.state)
            puzzle.state, puzzle.sweeping = after, SWEEP_PAUSE_TICKS

    def _take_back(self, tick: Tick, puzzle: Puzzle, everything: bool) -> None:
        if everything:
            puzzle.state, puzzle.history = self.level.start, []
        elif puzzle.history and self.level.undoable:
            puzzle.state = puzzle.history.pop()
        else:
            tick.emit(Thudded())
            return
        puzzle.held, puzzle.sweeping = None, 0
