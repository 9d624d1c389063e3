from blockbuddies.components.black import Puzzle
from blockbuddies.components.black.events import StageSolved
from blockbuddies.core.events import MatchEnded
from blockbuddies.core.system import System, the
from blockbuddies.core.tick import Tick, ticks
from blockbuddies.systems.black.level import Rulebook

# After a stage is solved: its pieces go, and the next comes.
CLEARED_TICKS, DARK_TICKS = (ticks(0.4), ticks(0.9))


class AdvanceStage(System):
    """A solved stage leads through a moment of darkness to the next, and the last to the win."""

    def process(self, tick: Tick) -> None:
        puzzle, book = the(Puzzle), the(Rulebook)
        if not book.level(puzzle).solved(puzzle.state):
            return
        if puzzle.stage == len(book.stages) - 1:
            tick.emit(MatchEnded(winner=1))
            return
        puzzle.dark += 1
        if puzzle.dark == 1:
            tick.emit(StageSolved())
        elif puzzle.dark == DARK_TICKS:
            puzzle.stage, puzzle.earlier_moves, puzzle.history = puzzle.stage + 1, puzzle.moves, []
            puzzle.state, puzzle.held = book.level(puzzle).start, None
            puzzle.dark = puzzle.sweeping = 0
