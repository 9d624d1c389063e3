"""A real mailbox (ntfy) and a real STUN and TURN server (coturn), on an address of this machine."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

LOOPBACK = "127.0.0.1"
LOGIN = "buddy:Secret"
_PATH = os.pathsep.join([str(Path(__file__).parents[1] / "build/ntfy/bin"), os.environ.get("PATH", "")])


def missing() -> list[str]:
    return [program for program in ("ntfy", "turnserver") if not shutil.which(program, path=_PATH)]


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running(command: Sequence[str], ready: tuple[str, int]) -> Iterator[None]:
    """It yields once the server takes connections at `ready`."""
    with subprocess.Popen(
        command, env=os.environ | {"PATH": _PATH}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            deadline = time.monotonic() + 20
            while not _answers(ready):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{' '.join(command)} did not start")
                time.sleep(0.05)
            yield
        finally:
            server.kill()


def _answers(ready: tuple[str, int]) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(ready) == 0


@contextmanager
def ntfy(address: str = LOOPBACK, *options: str) -> Iterator[str]:
    """Yields its URL."""
    port = free_port()
    with running(
        ["ntfy", "serve", "--config=/dev/null", f"--listen-http={address}:{port}", *options], (address, port)
    ):
        yield f"http://{address}:{port}"


@contextmanager
def coturn(address: str = LOOPBACK) -> Iterator[str]:
    """Yields its address and port. The relay takes `LOGIN`."""
    port = free_port()
    with tempfile.TemporaryDirectory() as scratch:
        command = [
            *("turnserver", "-n", "--no-cli", "--no-tls", "--no-dtls", "--log-file=stdout"),
            *("--allow-loopback-peers", "--no-multicast-peers"),
            *(f"--listening-ip={address}", f"--relay-ip={address}", f"--listening-port={port}"),
            *("--lt-cred-mech", "--realm=test", f"--user={LOGIN}"),
            *(f"--pidfile={scratch}/pid", f"--db={scratch}/db"),
        ]
        with running(command, (address, port)):
            yield f"{address}:{port}"
