"""Standard output and error, which may lead to a closed pipe, a full disk or nowhere."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import TextIO

from blockbuddies.core.errors import UserError

_CLOSED = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it


class PipeClosedError(UserError):
    """Nobody reads the output any more, which is no mistake."""


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Output that cannot be written raises UserError. A message that cannot be written is dropped."""
    with redirect_stdout(_Guard(sys.stdout, vital=True)), redirect_stderr(_Guard(sys.stderr, vital=False)):
        yield


class _Guard(io.TextIOBase):
    def __init__(self, stream: TextIO | None, vital: bool) -> None:
        self._stream, self._vital = stream or io.StringIO(), vital

    def isatty(self) -> bool:
        return self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno()

    def write(self, text: str) -> int:
        encoding = self._stream.encoding or "utf-8"
        try:
            self._stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
            if text.endswith("\n") or self.isatty():
                self._stream.flush()
        except OSError as error:
            self._discard_the_rest()
            if self._vital:
                kind = PipeClosedError if error.errno in _CLOSED else UserError
                raise kind(f"cannot write the output: {error.strerror}") from error
        return len(text)

    def _discard_the_rest(self) -> None:
        """Or Python would fail again as it flushes at exit, and change the exit status."""
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), self.fileno())
