"""Plays matches between two homes behind NATs, in private network namespaces that have no uplink.

    home 1 -- router 1 --+-- router 2 -- home 2
                         |
                 ntfy and coturn

`make netlab` runs it in a namespace of its own, which stands for the internet. It needs Linux, with iproute2
and nftables.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tools import servers

SERVERS, NOWHERE = "198.51.100.1", "198.51.100.254"  # these addresses are set aside for examples
FIREWALL = """
table ip home {{
    chain out {{ type nat hook postrouting priority 100; oifname "wan" masquerade {ports}; }}
    chain in {{ type filter hook input priority 0; iifname "wan" ct state new drop; }}
    chain through {{ type filter hook forward priority 0; iifname "wan" ct state new drop; }}
}}
"""
# Whether the routers choose ports at random, whether there is a relay, and the advice that must come if any.
TRIALS = {
    "directly": (False, False, ""),
    "through TURN": (True, True, ""),
    "with no path": (True, False, "Set a TURN relay"),
}


def _run(script: str, inside: list[str] | None = None, text: str | None = None) -> None:
    subprocess.run([*(inside or []), "sh", "-ec", script], input=text, text=True, check=True)


@contextmanager
def _namespace() -> Iterator[tuple[int, list[str]]]:
    """The process that holds it, and the start of a command that runs in it."""
    holder = ["unshare", "--net", "sh", "-c", "ip link set lo up; echo; exec cat"]
    with subprocess.Popen(holder, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout
        process.stdout.readline()
        yield process.pid, ["nsenter", f"--net=/proc/{process.pid}/ns/net"]


@contextmanager
def _home(number: int, random_ports: bool) -> Iterator[list[str]]:
    with _namespace() as (router_pid, router), _namespace() as (home_pid, home):
        _run(f"ip link add to{number} type veth peer wan netns {router_pid}")
        _run(f"ip link set to{number} master net up")
        _run(
            f"ip addr add 198.51.100.{number}0/24 dev wan; ip link set wan up;"
            f"ip route add default via {SERVERS}; ip link add lan type veth peer eth0 netns {home_pid};"
            f"ip addr add 192.168.{number}.1/24 dev lan;"
            "ip link set lan up; echo 1 > /proc/sys/net/ipv4/ip_forward; nft -f -",
            router,
            FIREWALL.format(ports="fully-random" * random_ports),
        )
        _run(
            f"ip addr add 192.168.{number}.2/24 dev eth0; ip link set eth0 up;"
            f"ip route add default via 192.168.{number}.1",
            home,
        )
        yield home
        _run(f"ip link del to{number}")


def _trial(mailbox: str, stun: str, random_ports: bool, relay: bool, advice: str) -> str:
    """Returns what happened, or raises AssertionError."""
    with ExitStack() as stack:

        def start(number: int, *arguments: str) -> "subprocess.Popen[str]":
            inside = stack.enter_context(_home(number, random_ports))
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            turn = f"{servers.LOGIN}@{stun}" * relay
            Path(folder, "settings.toml").write_text(
                f'mailbox = "{mailbox}"\nstun = "{stun}"\nturn = "{turn}"\n'
            )
            command = [*inside, sys.executable, "-m", "blockbuddies", *arguments, "--json"]
            pipe, home = subprocess.PIPE, os.environ | {"BLOCKBUDDIES_HOME": folder}
            process = stack.enter_context(
                subprocess.Popen(command, env=home, stdout=pipe, stderr=pipe, text=True)
            )
            stack.callback(process.kill)
            return process

        host = start(1, "host", "blocks", "--mode", "blueprint", "--seats", "hard,guest", "--seed", "1")
        assert host.stdout
        guest, began = start(2, "join", host.stdout.readline().strip(), "--seats", "hard"), time.monotonic()
        theirs, complaint = guest.communicate(timeout=180)
        seconds = time.monotonic() - began
        if advice:
            assert advice in complaint, complaint or theirs
            assert seconds < 15, f"the advice took {seconds:.1f} s"
            return f"after {seconds:.1f} s, {complaint.strip()}"
        assert theirs, complaint
        reports = [json.loads(theirs), json.loads(host.communicate(timeout=20)[0])]
        net = [report.pop("net") for report in reports]
        assert reports[0] == reports[1], "the homes' reports differ"
        assert reports[0]["over"]
        return f"the same {reports[0]['ticks']} ticks in both homes; the guest's {net[0]}"


def main() -> None:
    if missing := servers.missing():
        sys.exit(f"netlab needs {' and '.join(missing)}")
    if subprocess.run(["ip", "route"], capture_output=True, check=True).stdout:
        sys.exit("netlab runs only in a network namespace with no routes: use `make netlab`")
    _run(f"ip link set lo up; ip link add net type bridge; ip addr add {SERVERS}/24 dev net")
    # As on the internet, what is sent to a private address just vanishes. With no route, coturn would
    # hang up.
    _run(f"ip link set net up; ip neighbor add {NOWHERE} lladdr 02:00:00:00:00:01 dev net")
    _run(f"ip route add default via {NOWHERE}")
    with servers.ntfy(SERVERS) as mailbox, servers.coturn(SERVERS) as stun:
        for name, trial in TRIALS.items():
            print(f"{name}: {_trial(mailbox, stun, *trial)}", flush=True)


if __name__ == "__main__":
    main()
