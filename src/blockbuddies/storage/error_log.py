"""The log of an unexpected error, masked so that a player can post it."""

import contextlib
import platform
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import Path

from blockbuddies import __version__
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.storage.files import STAMP, data_folder, write_atomically
from blockbuddies.storage.masking import masked

NEWEST_KEPT = 20

_appendix = ContextVar[Callable[[], str]]("appendix", default=str)


@contextlib.contextmanager
def ending_with(appendix: Callable[[], str]) -> Iterator[None]:
    """Meanwhile every log ends with what `appendix` returns, such as facts that only a window knows."""
    token = _appendix.set(appendix)
    try:
        yield
    finally:
        _appendix.reset(token)


def write(errors: Sequence[BaseException], notes: Sequence[str] = ()) -> str:
    """Returns a sentence that says where it is. If the disk will not take it, it goes to standard error."""
    now = datetime.now(UTC)
    lines = [
        f"Block Buddies {__version__} stopped at {now:%Y-%m-%d %H:%M:%S} UTC",
        f"Python {platform.python_version()} on {platform.platform()}",
        f"Arguments: {sys.argv[1:]}",
        *notes,
        "",
        *("".join(traceback.format_exception(error)) for error in errors),
    ]
    path = data_folder() / "logs" / f"error-{now:{STAMP}}.log"
    try:
        _store(path, lines)  # first without the appendix, whose making may end the process
    except UserError as error:
        print(*map(masked, lines), sep="\n", file=sys.stderr)
        print(masked(_appendix_text()), file=sys.stderr)
        return N_("The log was not saved: {reason}", reason=str(error))
    with contextlib.suppress(UserError):
        _store(path, [*lines, _appendix_text(), ""])
    with contextlib.suppress(OSError):
        for old in sorted(set(path.parent.glob("error-*.log")) - {path})[: 1 - NEWEST_KEPT]:
            old.unlink()
    return N_("The log is in {path}", path=path)


def _store(path: Path, lines: Sequence[str]) -> None:
    write_atomically(path, masked("\n".join(lines)).encode(errors="backslashreplace"))


def _appendix_text() -> str:
    try:
        return _appendix.get()()
    except Exception as error:
        return f"The rest could not be found out: {error!r}"
