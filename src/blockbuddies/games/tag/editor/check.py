"""The arena reader's own check, spread over frames so that painting never waits for it."""

import time

from blockbuddies.games.tag.arena import ArenaDrawing, MapError
from blockbuddies.games.tag.bots import inspection
from blockbuddies.systems.tag.physics import Physics


class Check:
    def __init__(self, drawing: ArenaDrawing, seats: int, physics: Physics) -> None:
        self.drawing = drawing
        self.mistakes = [*drawing.mistakes(), *drawing.missing_starts(seats)]
        # No jump can be tried over a hole, or between three portals of a kind.
        floor = len(drawing.map) - 1
        hole = any(each.row == floor for each in self.mistakes)
        self.done = hole or any(len(drawing.places_of(mark)) > 2 for mark in "AB")
        self._steps = inspection.steps(drawing, physics)

    def work(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        while not self.done and time.perf_counter() < until:
            try:
                next(self._steps)
            except StopIteration:
                self.done = True
            except MapError as mistake:
                self.mistakes, self.done = [*self.mistakes, mistake], True
