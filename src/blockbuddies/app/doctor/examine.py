"""Makes a report from every probe."""

from __future__ import annotations

import platform
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from panda3d.core import PandaSystem

from blockbuddies import __version__
from blockbuddies.app.doctor import drivers, machine
from blockbuddies.app.doctor.probing import Probe, Result, started_apart, tried
from blockbuddies.app.doctor.report import OpenGl, Problem, Report
from blockbuddies.core.library import Library
from blockbuddies.desktop import software_renderer

# By their keys in the report.
DRIVERS: dict[str, Probe] = {
    "opengl": drivers.opengl,
    "screens": drivers.screens,
    "screen_saver": drivers.saver,
    "sound": drivers.sound,
    "pads": drivers.pads,
}


def examine(games: Library, open_a_window: bool = True) -> Report:
    """Unless it may `open_a_window`, it tells of the OpenGL of one that is open already."""
    system, frozen = platform.platform(), bool(getattr(sys, "frozen", False))
    report = Report(__version__, frozen, system, platform.python_version(), PandaSystem.get_version_string())
    with ExitStack() as children:
        results: dict[str, Callable[[], Result]] = {}
        for key, probe in DRIVERS.items():
            if key == "opengl" and not open_a_window:
                results[key] = partial(tried, key, drivers.opengl_in_use)
            else:
                results[key] = started_apart(key, probe, children)
        others: dict[str, Probe] = {
            "adapters": machine.adapters,
            "folders": machine.folders,
            "settings": partial(machine.check_settings, games),
            "arenas": partial(machine.check_own_files, games),
        }
        results |= {key: partial(tried, key, probe) for key, probe in others.items()}
        for key, result in results.items():
            found, problems = result()
            if open_a_window and _driver_refused(found, problems) and software_renderer.is_untried():
                in_software = started_apart(key, drivers.software_opengl, children)()
                if in_software[0]:
                    found, problems = in_software
            report.problems += problems
            if found is not None:
                setattr(report, key, found)
    return report


def _driver_refused(found: object, problems: list[Problem]) -> bool:
    return drivers.NO_WINDOW in problems or (isinstance(found, OpenGl) and not found.usable)
