"""The command line: it runs one command, and turns how that ended into an exit status."""

import sys
import traceback
from collections.abc import Sequence

from blockbuddies.catalog import GAMES, MAIN_GAME
from blockbuddies.cli.parser import make_parser
from blockbuddies.cli.run import warn
from blockbuddies.core.errors import CrashError, DriverError, UserError
from blockbuddies.desktop import software_renderer
from blockbuddies.storage import error_log
from blockbuddies.storage.streams import PipeClosedError, guarded_streams

USER_ERROR, CRASHED, INTERRUPTED = 2, 70, 130  # exit statuses


def main(arguments: Sequence[str] | None = None) -> int:
    with guarded_streams(), error_log.ending_with(_this_machine):
        return _run(arguments)


def _run(arguments: Sequence[str] | None) -> int:
    words = sys.argv[1:] if arguments is None else arguments
    try:
        if "check" not in words[:1] and "--reload" not in words:  # which say more of their own game
            for line in GAMES.left_out:
                warn(line)
        if not words or words[0].startswith(("--language", "--size", "--phones")):
            words = ["play", MAIN_GAME.id, *words]
        options = make_parser().parse_args(words)
        return options.run(options) or 0
    except PipeClosedError:  # as after `| head`
        pass
    except UserError as error:
        if isinstance(error, DriverError) and arguments is None and software_renderer.is_untried():
            software_renderer.restart()
        warn(error)
        return USER_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if "simulate" in words[:1]:  # whoever runs that is working on a game
            traceback.print_exc()
        where = error if isinstance(error, CrashError) else error_log.write([error])
        warn(f"an unexpected error stopped the game. {where}")
        return CRASHED
    return 0


def _this_machine() -> str:
    """The doctor's report, for the log of an error."""
    from blockbuddies.app.doctor import examine, wording

    return wording.as_text(examine.examine(GAMES, open_a_window=False))
