"""Long work as a generator of short steps, which a window spreads over its frames."""

import time
from collections.abc import Generator, Iterator
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]

SECONDS_A_FRAME = 0.003


def finished(steps: Steps[T]) -> T:
    """Run all the steps at once, and return their result."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result


def work_a_little(steps: Iterator[None]) -> bool:
    """One frame's share of the steps. Returns whether there may be more."""
    until = time.perf_counter() + SECONDS_A_FRAME
    return any(time.perf_counter() >= until for _ in steps)
