"""The clipboard of macOS, by the system's own two commands."""

import subprocess

from blockbuddies.desktop.base import fails_softly
from blockbuddies.desktop.clipboard.base import Clipboard

PATIENCE_SECONDS = 2


class MacClipboard(Clipboard):
    @fails_softly
    def text(self) -> str:
        return _run("/usr/bin/pbpaste").decode(errors="replace")

    @fails_softly
    def copy(self, text: str) -> bool:
        _run("/usr/bin/pbcopy", text.encode())
        return True


def _run(program: str, given: bytes = b"") -> bytes:
    """They take their encoding from the locale, and an app that the Finder starts has none."""
    utf8 = {"LANG": "en_US.UTF-8"}
    return subprocess.run(
        [program], input=given, env=utf8, capture_output=True, check=True, timeout=PATIENCE_SECONDS
    ).stdout
