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
from typing import Literal, NamedTuple

from blockbuddies.net.rooms import NO_PUBLIC
from tools import servers

SERVERS, NOWHERE = "198.51.100.1", "198.51.100.254"  # these addresses are set aside for examples
FIREWALL = """
table ip home {{
    chain out {{ type nat hook postrouting priority 100; oifname "wan" masquerade {ports}; }}
    chain in {{ type filter hook input priority 0; iifname "wan" ct state new drop; }}
    chain through {{ type filter hook forward priority 0; iifname "wan" ct state new drop; }}
}}
"""
CLOUD = "198.51.100.2", "10.9.0.2"  # a relay's public and private addresses
CLOUD_NAT = """
table ip cloud {{
    chain in {{ type nat hook prerouting priority -100; ip daddr {public} dnat to {private}; }}
    chain out {{ type nat hook postrouting priority 100; ip saddr {private} snat to {public}; }}
    chain through {{ type filter hook forward priority 0; ip daddr {private} ct status ! dnat drop; }}
}}
"""
VPN = "10.8.0."  # and then the home's number


class Trial(NamedTuple):
    random_ports: bool = False  # whether the routers choose them so, which leaves no direct path
    relay: Literal["", "public", "cloud"] = ""
    vpn: bool = False  # and a direct invite over it
    advice: str = ""  # that must come, where the homes cannot meet


TRIALS = {
    "directly": Trial(),
    "through TURN": Trial(random_ports=True, relay="public"),
    "over a VPN": Trial(random_ports=True, vpn=True),
    "with no path": Trial(random_ports=True, advice="Set a TURN relay"),
    "through TURN in a cloud": Trial(random_ports=True, relay="cloud"),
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


@contextmanager
def _cloud_relay() -> Iterator[str]:
    """coturn on a machine that knows only its private address, as in a cloud. Yields where homes find it."""
    public, private = CLOUD
    with _namespace() as (pid, cloud):
        _run(
            f"ip addr add {public}/24 dev net; ip link add tocloud type veth peer eth0 netns {pid};"
            "ip addr add 10.9.0.1/24 dev tocloud; ip link set tocloud up;"
            "echo 1 > /proc/sys/net/ipv4/ip_forward; nft -f -",
            text=CLOUD_NAT.format(public=public, private=private),
        )
        _run(
            f"ip addr add {private}/24 dev eth0; ip link set eth0 up; ip route add default via 10.9.0.1",
            cloud,
        )
        with servers.coturn(private, f"--external-ip={public}/{private}", inside=cloud) as address:
            yield address.replace(private, public)


def _join_by_vpn(host: list[str], guest: list[str]) -> None:
    """A bare link stands for the tunnel."""
    _run(f"ip link add wg0 type veth peer wg0 netns {guest[-1].split('/')[2]}", host)
    for number, home in enumerate((host, guest), start=1):
        _run(f"ip addr add {VPN}{number}/24 dev wg0; ip link set wg0 up", home)


def _trial(mailbox: str, stun: str, trial: Trial) -> str:
    """Returns what happened, or raises AssertionError."""
    with ExitStack() as stack:
        homes = [stack.enter_context(_home(number, trial.random_ports)) for number in (1, 2)]
        relay = stack.enter_context(_cloud_relay()) if trial.relay == "cloud" else stun
        if trial.vpn:
            _join_by_vpn(*homes)

        def start(inside: list[str], *arguments: str) -> "subprocess.Popen[str]":
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            # With both homes on the cloud's relay, even its private address would do.
            relayed = trial.relay == "public" or (trial.relay == "cloud" and inside is homes[0])
            turn = f"{servers.LOGIN}@{relay}" if relayed else ""
            pinned = "auto" if trial.vpn else servers.LOOPBACK
            Path(folder, "settings.toml").write_text(
                f'mailbox = "{mailbox}"\nstun = "{stun}"\nturn = "{turn}"\nphone_address = "{pinned}"\n'
            )
            command = [*inside, sys.executable, "-m", "blockbuddies", *arguments, "--json"]
            pipe, home = subprocess.PIPE, os.environ | {"BLOCKBUDDIES_HOME": folder, NO_PUBLIC: "1"}
            process = stack.enter_context(
                subprocess.Popen(command, env=home, stdout=pipe, stderr=pipe, text=True)
            )
            stack.callback(process.kill)
            return process

        hosting = ["host", "blocks", "--mode", "blueprint", "--seats", "hard,guest", "--seed", "1"]
        host = start(homes[0], *hosting, *(["--direct", "0.0.0.0"] if trial.vpn else []))
        assert host.stdout
        invite = host.stdout.readline().strip().replace("192.168.1.2", f"{VPN}1")
        guest, began = start(homes[1], "join", invite, "--seats", "hard"), time.monotonic()
        theirs, complaint = guest.communicate(timeout=180)
        seconds = time.monotonic() - began
        if trial.advice:
            assert trial.advice in complaint, complaint or theirs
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
            print(f"{name}: {_trial(mailbox, stun, trial)}", flush=True)


if __name__ == "__main__":
    main()
