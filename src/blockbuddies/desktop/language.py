"""The language that the computer is set to."""

import os

from blockbuddies.core.language import ENGLISH, closest
from blockbuddies.desktop.base import Desktop

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order
UNTRANSLATED = ("C", "POSIX")


def system_language(desktop: Desktop) -> str:
    """English if the game speaks none of the player's."""
    chosen = next(filter(None, map(os.environ.get, VARIABLES)), "")
    listed = [ENGLISH if code in UNTRANSLATED else code for code in chosen.split(":")]
    return closest(desktop.languages() or listed) or ENGLISH
