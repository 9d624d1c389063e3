"""The machine's own addresses, read from its adapters. Nothing is contacted to find them."""

import re
from ipaddress import IPv4Address

import ifaddr

# Linux and macOS name an adapter by a prefix; Windows describes it in words.
VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|mullvad|proton"
    r"|hamachi|anyconnect",
    re.IGNORECASE,
)
VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|incus|cni|cali|flannel|podman|awdl|llw)"
    r"|virtual|hyper-v|vmware|wsl|bluetooth",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
WIRED = re.compile(r"^(en|eth)|ethernet", re.IGNORECASE)
LOOPBACK = "127.0.0.1"


def own_addresses() -> list[str]:
    """IPv4 addresses, the home network's first and then a VPN's. Loopback is always there, and last."""
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        adapters = []
    ranked = sorted(
        (_rank(adapter.nice_name, IPv4Address(ip.ip)), ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "0."))
    )
    return [*dict.fromkeys(address for _, address in ranked), LOOPBACK]


def _rank(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    """A sort key: the drawbacks of an address, the gravest first."""
    return (
        address.is_link_local,  # what an adapter with no network gives itself
        bool(VIRTUAL.search(adapter)) and not VPN.search(adapter),  # a network inside this computer
        bool(VPN.search(adapter)),
        not address.is_private,
        not WIRELESS.search(adapter),
        not str(address).startswith("192.168."),
        not WIRED.search(adapter),
    )
