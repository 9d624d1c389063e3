"""The virtual screen's clipboard, as another program sees it."""

import subprocess
from contextlib import contextmanager

from tests.window.program import wait_for

XCLIP = ("xclip", "-selection", "clipboard")


@contextmanager
def copied_elsewhere(data, kind="UTF8_STRING"):
    """Yields the program that holds it."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*XCLIP, "-quiet", "-target", kind], stdin=subprocess.PIPE, **quiet) as owner:
        try:
            owner.stdin.write(data.encode())
            owner.stdin.close()
            reading = [*XCLIP, "-out", "-target", kind]
            wait_for(lambda: subprocess.run(reading, capture_output=True).stdout == data.encode())
            yield owner
        finally:
            owner.kill()


def pasted_elsewhere(player, kind="UTF8_STRING"):
    with subprocess.Popen([*XCLIP, "-out", "-target", kind], stdout=subprocess.PIPE) as reader:
        try:
            player.until(lambda: reader.poll() is not None)
        finally:
            reader.kill()
        return reader.stdout.read().decode()


def press_paste(player, key="v"):
    player.hold("control")
    player.tap(key)
    player.release("control")
