"""What is saved when the homes' matches have come to differ."""

import platform
from datetime import UTC, datetime

from blockbuddies import __version__
from blockbuddies.core.errors import UserError
from blockbuddies.net import advice
from blockbuddies.net.online import Online
from blockbuddies.storage import replays
from blockbuddies.storage.files import STAMP, data_folder, write_atomically


def save_difference(session: Online) -> str:
    """Writes a log and returns what to tell the players.

    To find the cause, play its replay in each home and compare the states.
    """
    path = data_folder() / "logs" / f"difference-{datetime.now(UTC):{STAMP}}.txt"
    lines = (
        f"Block Buddies {__version__} on {platform.system()} {platform.machine()}",
        f"Python {platform.python_version()}",
        f"Home {session.home} of match {session.number}. The checksums differ at tick {session.differs_at}.",
        f"The replay: {replays.encode(session.replay()).decode()}",
        f"The state at tick {session.confirmed.ticks}:",
        *session.confirmed.values(),
    )
    try:
        write_atomically(path, "\n".join(lines).encode())
    except UserError as error:
        return advice.different_unsaved(str(error))
    return advice.different(str(path))
