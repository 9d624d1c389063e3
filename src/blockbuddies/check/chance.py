"""Notices a game that asks for chance or the time, which would differ in its replay and in another home."""

import datetime
import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from blockbuddies.check.mistake import Mistake, Place
from blockbuddies.check.source import Source

_CLOCKS = [f"{name}{unit}" for name in ("time", "monotonic", "perf_counter") for unit in ("", "_ns")]
_CHANCE = "{} differs in a replay and in other homes; use the Dice, or in a bot self.random"
_TIME = "{} differs in a replay and in other homes; count ticks, or read the Clock"


@contextmanager
def watching_for_chance(source: Source, found: Callable[[Mistake], None]) -> Iterator[None]:
    """Meanwhile each such function has a spy in its place, however the author imported it."""

    def spy(function: Callable[..., Any], message: str, without_arguments: bool = False) -> Any:
        def call(*arguments: Any, **named: Any) -> Any:
            caller = sys._getframe(1)
            if source.has_file(caller.f_code.co_filename) and not (without_arguments and arguments[1:]):
                found(Mistake("chance", Place(Path(caller.f_code.co_filename), caller.f_lineno), message))
            return function(*arguments, **named)

        return call

    class Datetime(datetime.datetime):
        now = staticmethod(spy(datetime.datetime.now, _TIME.format("datetime.now()")))

    functions = [
        *((random, name, _CHANCE) for name in random.__all__ if name.islower()),
        *((time, name, _TIME) for name in (*_CLOCKS, "process_time", "localtime")),
        (os, "urandom", _CHANCE),
    ]
    spies: dict[int, object] = {id(datetime.datetime): Datetime}
    for module, name, message in functions:
        function = getattr(module, name)
        spies[id(function)] = spy(function, message.format(f"{module.__name__}.{name}()"))
    unseeded = spy(random.Random.__init__, _CHANCE.format("Random() with no seed"), without_arguments=True)
    with ExitStack() as patches:
        patches.enter_context(patch.object(random.Random, "__init__", unseeded))
        for module in (random, time, os, datetime, *source.modules):
            for name, value in list(vars(module).items()):
                if id(value) in spies:
                    patches.enter_context(patch.object(module, name, spies[id(value)]))
        yield
