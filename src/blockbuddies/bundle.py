"""Where a desktop bundle starts. It makes up for what a frozen Python lacks, then runs the command line."""

import contextlib
import os
import sys
from pathlib import Path

UTF8_LOCALE = "C.UTF-8"
RESOURCE_TRACKER = "from multiprocessing.resource_tracker import main;main("


def main() -> int:
    _find_libraries()
    _use_utf8()
    if sys.platform == "darwin":  # an app starts in its own Resources, even from a terminal
        with contextlib.suppress(KeyError, OSError):
            os.chdir(os.environ["PWD"])
    _work_for_the_benchmark()

    # Only now can modules with compiled parts be found.
    from blockbuddies import cli, unattended

    from_a_terminal = len(sys.argv) > 1 and sys.stderr is not None
    return cli.main() if from_a_terminal else unattended.run(cli.main)


def _find_libraries() -> None:
    """Use the bundle's own, even when it was started through a link or by its name alone."""
    sys.executable = str(Path(sys.executable).resolve())
    folder = Path(sys.executable).parent
    libraries = str(folder.parent / "Frameworks" if sys.platform == "darwin" else folder)
    sys.path[:] = [libraries]
    os.environ["PYSDL2_DLL_PATH"] = libraries


def _use_utf8() -> None:
    """With no locale, file names could only be ASCII. That is settled at start-up, so start again."""
    if sys.getfilesystemencoding() != "utf-8" and os.environ.get("LC_ALL") != UTF8_LOCALE:
        os.execve(sys.executable, sys.argv, os.environ | {"LC_ALL": UTF8_LOCALE})


def _work_for_the_benchmark() -> None:
    """multiprocessing starts this program as if it were Python. If so, do that job and exit."""
    if sys.argv[1:2] == ["--multiprocessing-fork"]:
        from multiprocessing import spawn

        spawn.freeze_support()
    if sys.argv[-1].startswith(RESOURCE_TRACKER):
        from multiprocessing import resource_tracker

        resource_tracker.main(int(sys.argv[-1].removeprefix(RESOURCE_TRACKER).removesuffix(")")))
        sys.exit()


if __name__ == "__main__":
    sys.exit(main())
