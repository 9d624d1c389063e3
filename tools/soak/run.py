"""Lap after lap of the tour, with a look at the levels after each."""

import logging
import statistics
import sys
import threading
import time
from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import asdict

from blockbuddies.app.app import App
from blockbuddies.app.window import Window
from blockbuddies.catalog import GAMES
from blockbuddies.controls.phone import server
from blockbuddies.core.language import ENGLISH, show_in
from tools.soak import levels
from tools.soak.monkey import SIZES, Monkey
from tools.soak.places import unvisited
from tools.soak.tour import Tour

WARM_UP_LAPS = 4  # by when it has seen every level and arena, and the caches have filled
MATCHES_OF_A_LONG_RUN = 200  # after the warm-up
LAST_LAPS = 4
MOST_GROWTH = 0.05


class SoakError(Exception):
    pass


class Soak:
    def __init__(self, seed: int, only: Sequence[str] = ()) -> None:
        self._app = App(Window(SIZES[0], vsync=False), GAMES)
        self._settings = self._app.ui.settings.current
        self.monkey = Monkey(self._app, Random(seed))
        self._tour = Tour(self.monkey, only)
        self._goes_everywhere = not only
        self._unheard: list[object] = []  # errors that would otherwise only be printed, or not even that
        threading.excepthook = sys.unraisablehook = self._unheard.append
        server.log.addFilter(self._overhear)

    def run(self, enough: Callable[[], bool]) -> None:
        levels.load_every_sound(self._app)
        levels.load_every_language()
        level, began = self._counts_at_rest(), time.monotonic()
        laps, warm_matches, readings = 0, 0, list[float]()
        while not (laps and enough()):
            for _ in self._tour.lap():
                if self._unheard:
                    raise SoakError(f"an error outside the frame loop: {self._unheard}")
                if enough():
                    break
            counts, megabytes, laps = self._counts_at_rest(), levels.megabytes(), laps + 1
            print(
                f"lap {laps}: {time.monotonic() - began:.0f} s, {self.monkey.steps} steps, "
                f"{self.monkey.matches} matches, {megabytes:.1f} MB",
                flush=True,
            )
            if piled := {name: (level[name], count) for name, count in counts.items() if count > level[name]}:
                raise SoakError(f"these pile up, from and to: {piled}")
            if laps <= WARM_UP_LAPS:
                warm_matches = self.monkey.matches
            readings.append(megabytes)
        print("At rest, as at the start:", ", ".join(f"{count} {name}" for name, count in counts.items()))
        # Now and then a reading is tens of megabytes high, and then falls back. A leak raises them all.
        growth = min(readings[-LAST_LAPS:]) / statistics.median(readings[:WARM_UP_LAPS][-3:]) - 1
        self._judge(growth, self.monkey.matches - warm_matches)

    def _judge(self, growth: float, matches: int) -> None:
        missed = unvisited(self.monkey.visits)
        print("Visits:", ", ".join(f"{place} {n}" for place, n in sorted(self.monkey.visits.items())))
        print("Not visited:", ", ".join(missed) or "nothing")
        print(f"Memory grew {growth:.1%} over the {matches} matches after the warm-up.")
        if not self._goes_everywhere:  # so its warm-up has not loaded all that random play may stray into
            print("It takes the whole tour to judge the memory and the visits.")
        elif matches < MATCHES_OF_A_LONG_RUN:
            print(f"It takes {MATCHES_OF_A_LONG_RUN} to judge the memory and the visits.")
        elif growth >= MOST_GROWTH:
            raise SoakError(f"memory grew by {MOST_GROWTH:.0%} or more")
        elif missed:
            raise SoakError("it did not go everywhere")

    def _counts_at_rest(self) -> dict[str, int]:
        """In the hub, with everything as it was at the start."""
        self.monkey.put_everything_down()
        self._app.phones.stop()
        self._app.ui.settings.change(**asdict(self._settings))
        show_in(ENGLISH)
        self._tour.go_home()
        self.monkey.desk.resize(SIZES[0])
        self.monkey.frame(60)  # for any notice to go
        self.monkey.frame(60)
        return levels.counts(self._app)

    def _overhear(self, record: logging.LogRecord) -> bool:
        if record.levelno >= logging.ERROR:
            self._unheard.append((record.getMessage(), record.exc_info))
        return True
