import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BIND_ELSEWHERE = """
import sys
from tools.soak.sandbox import sandbox
from blockbuddies.net.addresses import own_addresses
with sandbox():
    print(own_addresses())
    sys.audit("socket.bind", None, ("127.0.0.2", 0))
"""

pytestmark = pytest.mark.skipif(
    not (sys.platform == "linux" and (shutil.which("Xvfb") or os.environ.get("CI"))), reason="it needs Xvfb"
)


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True, timeout=300)


def test_a_short_soak_breaks_nothing_and_leaves_nothing_behind(home):
    soak = python("-m", "tools.soak", "--steps", "200", "--seed", "1")
    assert (soak.returncode, soak.stdout.splitlines()[-1]) == (0, "The soak passed."), (
        soak.stdout + soak.stderr
    )
    assert not home.exists()


def test_the_soak_offers_and_allows_no_address_but_loopback():
    attempt = python("-c", BIND_ELSEWHERE)
    assert attempt.stdout == "['127.0.0.1']\n"
    assert "may use only 127.0.0.1" in attempt.stderr
