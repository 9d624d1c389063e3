"""Mappings, which tell SDL what a pad's numbered buttons are: the player's own, and a plain guess."""

from typing import Any

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.storage.files import data_folder, read_text

FILE_NAME = "gamecontrollerdb.txt"
LIMIT_MB = 4
FEWEST_BUTTONS = 4
PLAIN = "Plain layout"

# In the order in which cheap USB pads number theirs.
_BUTTONS = ("a", "b", "x", "y", "leftshoulder", "rightshoulder")
_HAT = ("dpup:h0.1", "dpright:h0.2", "dpdown:h0.4", "dpleft:h0.8")
_USUAL_START = 9


def load_own(sdl: Any) -> list[str]:
    """Give SDL the lines of the player's file. Returns a notice if any could not be used."""
    path = data_folder() / FILE_NAME
    try:
        lines = read_text(path, LIMIT_MB).splitlines() if path.is_file() else []
    except (UserError, OSError) as error:
        return [N_("Your gamepad mappings are not used: {reason}.", reason=str(error))]
    system, refused = f"platform:{sdl.SDL_GetPlatform().decode()}", []
    for number, line in enumerate(map(str.strip, lines), start=1):
        wanted = line and not line.startswith("#") and (system in line or "platform:" not in line)
        if wanted and sdl.SDL_GameControllerAddMapping(line.encode()) < 0:
            refused.append(number)
    if not refused:
        return []
    return [N_("Line {number} of {file} is not a gamepad mapping.", number=refused[0], file=FILE_NAME)]


def plain(guid: str, buttons: int, axes: int, hats: int) -> str | None:
    """A guessed mapping, or None for a device that has too few controls to be a pad."""
    if buttons < FEWEST_BUTTONS or (axes < 2 and not hats):
        return None
    start = min(_USUAL_START, buttons - 1)
    numbers = dict(enumerate(_BUTTONS[:start])) | {start: "start"}
    if start > len(_BUTTONS):
        numbers[start - 1] = "back"
    parts = [f"{name}:b{number}" for number, name in numbers.items()]
    if axes >= 2:
        parts += ["leftx:a0", "lefty:a1"]
    if hats:
        parts += _HAT
    return ",".join([guid, PLAIN, *parts, ""])
