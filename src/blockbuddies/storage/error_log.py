"""The log of an unexpected error, for a player to send in."""

import contextlib
import platform
import sys
import traceback
from collections.abc import Sequence
from datetime import UTC, datetime

from blockbuddies import __version__
from blockbuddies.core.errors import UserError
from blockbuddies.storage.files import STAMP, data_folder, write_atomically

NEWEST_KEPT = 20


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
        write_atomically(path, "\n".join(lines).encode(errors="backslashreplace"))
    except UserError as error:
        print(*lines, sep="\n", file=sys.stderr)
        return f"The log was not saved: {error}"
    with contextlib.suppress(OSError):
        for old in sorted(set(path.parent.glob("error-*.log")) - {path})[: 1 - NEWEST_KEPT]:
            old.unlink()
    return f"The log is in {path}"
