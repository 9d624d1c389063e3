"""Runs a probe, so that its failure, crash or hang becomes a problem in the report."""

from __future__ import annotations

import multiprocessing
import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from multiprocessing.connection import Connection

from blockbuddies.app.doctor.report import Problem
from blockbuddies.core.errors import one_line
from blockbuddies.desktop.signals import discard_output

PATIENCE_SECONDS = 30
FAILED = "If the game works, ignore this. If not, update your drivers, or give this report to whoever helps."

Probe = Callable[[list[Problem]], object]  # it returns what it found, and adds any problems to the list
Result = tuple[object, list[Problem]]


def tried(key: str, probe: Probe) -> Result:
    problems: list[Problem] = []
    try:
        return probe(problems), problems
    except Exception as error:
        return _failure(key, f"failed: {error!r}")


def _failure(key: str, how: str) -> Result:
    return None, [Problem(key, one_line(f"The check of {key.replace('_', ' ')} {how}."), FAILED)]


def started_apart(key: str, probe: Probe, children: ExitStack) -> Callable[[], Result]:
    """Start a probe in a process of its own. Returns the function that waits for its result."""
    context = multiprocessing.get_context("spawn")
    try:
        inbox, outbox = context.Pipe(duplex=False)
        children.enter_context(inbox)
        with outbox:
            child = context.Process(target=_in_the_child, args=(key, probe, outbox), daemon=True)
            child.start()
    except OSError as error:
        return partial(_failure, key, f"could not start: {error.strerror}")
    children.callback(child.join, 1)
    children.callback(child.kill)
    deadline = time.monotonic() + PATIENCE_SECONDS

    def wait() -> Result:
        try:
            if not inbox.poll(max(0, deadline - time.monotonic())):
                return _failure(key, f"had no answer after {PATIENCE_SECONDS} seconds")
            result: Result = inbox.recv()
        except (EOFError, OSError):
            child.join(1)
            return _failure(key, f"crashed with status {child.exitcode}")
        return result

    return wait


def _in_the_child(key: str, probe: Probe, outbox: Connection) -> None:
    discard_output()  # drivers print dozens of lines
    outbox.send(tried(key, probe))
    os._exit(0)  # a driver may hang as it is unloaded
