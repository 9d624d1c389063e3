"""The probes that call a driver, and so may crash or hang. Each returns its part of a report."""

from __future__ import annotations

import builtins
import os
import re

from panda3d.core import AudioManager, GraphicsStateGuardian, load_prc_file_data

from blockbuddies.app.doctor.report import OpenGl, PadFacts, Problem, ScreenFacts
from blockbuddies.controls import pad_mappings
from blockbuddies.controls.gamepads import Gamepads
from blockbuddies.core.errors import UserError, as_sentence
from blockbuddies.desktop import monitors, screen_saver, software_renderer
from blockbuddies.storage.files import data_folder

NEW_DRIVER = "Install the newest driver for the graphics card from its maker, or on Linux the newest Mesa."
IF_SLOW = "If play is slow, make the window smaller or set Graphics to Low."
NO_WINDOW = Problem(
    "opengl",
    "No window with OpenGL could be opened.",
    f"Run the game on a desktop, which on Linux needs X11 or XWayland. {NEW_DRIVER}",
)
_SOFTWARE = re.compile("llvmpipe|softpipe|swiftshader|software|basic render", re.IGNORECASE)


def opengl(problems: list[Problem]) -> OpenGl | None:
    """Opens the game's own window for a moment, since nothing else shows as surely that it would open."""
    from blockbuddies.app.window import Window  # which the other probes' processes need not load

    os.environ.update(MESA_SHADER_CACHE_DISABLE="true", __GL_SHADER_DISK_CACHE="0")  # which are files
    try:
        Window((200, 200), sound=False)
    except UserError:
        if not _open_context():
            problems.append(NO_WINDOW)
    return opengl_in_use(problems)


def software_opengl(problems: list[Problem]) -> OpenGl | None:
    """What the game turns to if the driver will not do. None if this will not do either."""
    os.environ.update(software_renderer.ENVIRONMENT)
    found = opengl([])
    message = "The graphics driver lacks OpenGL 3.3, so the game uses Mesa's software renderer."
    problems.append(Problem("opengl", message, IF_SLOW))
    return found if found and found.usable else None


def opengl_in_use(problems: list[Problem]) -> OpenGl | None:
    """The OpenGL of this process's window, if it has one."""
    if not (context := _open_context()):
        return None
    from blockbuddies.app.window import DRIVER_ADVICE, is_usable

    usable = is_usable(context)
    found = OpenGl(context.driver_version, context.driver_renderer, context.driver_vendor, usable)
    if not usable:
        advice = as_sentence(DRIVER_ADVICE)
        problems.append(Problem("opengl", "The game needs OpenGL 3.3, and cannot start.", advice))
    elif _SOFTWARE.search(found.renderer):
        advice = f"{IF_SLOW} {NEW_DRIVER}"
        problems.append(Problem("opengl", "No graphics card is in use, so the processor draws.", advice))
    return found


def screens(problems: list[Problem]) -> list[ScreenFacts]:
    found = [ScreenFacts(*each[:4], round(each.refresh_hz, 2) or None) for each in monitors.monitors()]
    if not found:
        advice = "Run the game on a desktop. `simulate` and `replay --json` need none."
        problems.append(Problem("screens", "No screen was found.", advice))
    return found


def saver(problems: list[Problem]) -> str | None:
    method = screen_saver.method()
    if not method and monitors.monitors():
        advice = "Switch it off while you play by pad or phone."
        problems.append(Problem("screen_saver", "The screen saver cannot be kept off.", advice))
    return method or None


def sound(problems: list[Problem]) -> bool:
    load_prc_file_data("", "audio-library-name p3openal_audio")
    if not (working := AudioManager.create_AudioManager().is_valid()):
        advice = "Connect speakers or headphones, choose them in the system's settings, and start again."
        problems.append(Problem("sound", "No sound device was found, so the game is silent.", advice))
    return working


def pads(problems: list[Problem]) -> list[PadFacts] | None:
    gamepads, file = Gamepads(), data_folder() / pad_mappings.FILE_NAME
    if not gamepads.working:
        advice = "Install SDL 2 from the system's packages, or install the game again."
        problems.append(Problem("pads", "SDL could not be started, so no gamepad works.", advice))
        return None
    found = [PadFacts(*pad) for pad in gamepads.found()]
    problems += (Problem("pads", notice, f"Mend {file}.") for notice in gamepads.problems)
    for pad in found:
        if not pad.mapped:
            advice = f"If its buttons are wrong, add an SDL mapping for {pad.guid} to {file}."
            problems.append(Problem("pads", f"{pad.name} has no mapping, and gets a plain layout.", advice))
    return found


def _open_context() -> GraphicsStateGuardian | None:
    base = getattr(builtins, "base", None)  # where Panda3D puts its ShowBase
    return base.win.gsg if base and base.win else None
