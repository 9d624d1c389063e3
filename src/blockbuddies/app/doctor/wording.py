"""A report as it is printed."""

import json
from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec

from blockbuddies.app.doctor.report import Folder, Report, ScreenFacts
from blockbuddies.core.errors import one_line
from blockbuddies.storage.masking import masked

T = TypeVar("T")

UNKNOWN = "unknown"


def as_json(report: Report) -> str:
    return json.dumps(msgspec.to_builtins(report))


def as_text(report: Report) -> str:
    """Masked, because it is what people post when they ask for help."""
    opengl, sound = report.opengl, {True: "working", False: "none", None: UNKNOWN}[report.sound]
    rows = {
        "Game": [f"Block Buddies {report.version}{', as a bundle' if report.bundle else ''}"],
        "System": [report.system, f"Python {report.python}, Panda3D {report.panda3d}"],
        "OpenGL": [opengl.version, f"{opengl.renderer}, by {opengl.vendor}"] if opengl else [UNKNOWN],
        "Screens": _each(report.screens, _screen),
        "Screen saver": [
            f"kept off during play ({report.screen_saver})" if report.screen_saver else "not kept off"
        ],
        "Sound": [sound],
        "Gamepads": _each(
            report.pads, lambda pad: f"{pad.name} ({pad.guid}){'' if pad.mapped else ', no mapping'}"
        ),
        "Network": _each(report.adapters, lambda adapter: f"{adapter.address} on {adapter.name}"),
        "Folders": _each(report.folders, _folder),
    }
    lines = [
        f"{'' if number else heading:14}{value}"
        for heading, values in rows.items()
        for number, value in enumerate(values)
    ]
    lines += ["", "What to do:" if report.problems else "Nothing is missing."]
    for problem in report.problems:
        lines += [f"- {problem.message}", f"  {problem.advice}"]
    return "\n".join(one_line(masked(line)) for line in lines)


def _each(things: Sequence[T] | None, line: Callable[[T], str]) -> list[str]:
    return [UNKNOWN] if things is None else [*map(line, things)] or ["none"]


def _screen(screen: ScreenFacts) -> str:
    rate = f", {screen.refresh_hz:g} Hz" if screen.refresh_hz else ""
    return f"{screen.width} x {screen.height} at {screen.left}, {screen.top}{rate}"


def _folder(folder: Folder) -> str:
    free = "" if folder.free_mb is None else f", {folder.free_mb:,} MB free"
    return f"{folder.name}: {folder.path} ({'writable' if folder.writable else 'not writable'}{free})"
