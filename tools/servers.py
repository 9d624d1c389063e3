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
def ntfy_with_tls(folder: Path) -> Iterator[tuple[str, Path]]:
    """Yields its URL on loopback, and the certificate that it has signed for itself."""
    port, key, certificate = free_port(), folder / "key.pem", folder / "certificate.pem"
    signing = [
        *("openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=Test mailbox"),
        *("-addext", f"subjectAltName=IP:{LOOPBACK}", "-keyout", str(key), "-out", str(certificate)),
    ]
    subprocess.run(signing, check=True, capture_output=True)
    command = [
        *("ntfy", "serve", "--config=/dev/null", f"--listen-http={LOOPBACK}:{free_port()}"),
        *(f"--listen-https={LOOPBACK}:{port}", f"--key-file={key}", f"--cert-file={certificate}"),
    ]
    with running(command, (LOOPBACK, port)):
        yield f"https://{LOOPBACK}:{port}", certificate


@contextmanager
def coturn(address: str = LOOPBACK, *options: str, inside: Sequence[str] = ()) -> Iterator[str]:
    """Yields its address and port. The relay takes `LOGIN`. `inside` is a command to run it under."""
    port = free_port()
    with tempfile.TemporaryDirectory() as scratch:
        command = [
            *("turnserver", "-n", "--no-cli", "--no-tls", "--no-dtls", "--log-file=stdout"),
            *("--allow-loopback-peers", "--no-multicast-peers"),
            *(f"--listening-ip={address}", f"--relay-ip={address}", f"--listening-port={port}"),
            *("--lt-cred-mech", "--realm=test", f"--user={LOGIN}"),
            *(f"--pidfile={scratch}/pid", f"--db={scratch}/db", *options),
        ]
        with running([*inside, *command], (address, port)):
            yield f"{address}:{port}"
