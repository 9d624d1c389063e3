import ifaddr
import pytest

from blockbuddies.net.addresses import own_addresses


@pytest.mark.parametrize(
    ("adapters", "best"),
    [
        ({"tun0": "10.8.0.2", "docker0": "172.17.0.1", "wlp3s0": "192.168.1.20"}, "192.168.1.20"),
        ({"virbr0": "192.168.122.1", "br-1a2b": "192.168.49.1", "enp4s0": "10.0.0.7"}, "10.0.0.7"),
        ({"utun3": "100.70.1.2", "bridge100": "192.168.64.1", "en0": "172.20.10.3"}, "172.20.10.3"),
        ({"VirtualBox Host-Only Ethernet": "192.168.56.1", "Intel(R) Wi-Fi 6": "10.0.0.9"}, "10.0.0.9"),
        ({"wlan0": "169.254.3.4", "eth0": "192.168.0.5"}, "192.168.0.5"),
        ({"eth0": "10.1.1.1", "wlan0": "10.2.2.2"}, "10.2.2.2"),
    ],
)
def test_the_home_network_comes_first_and_loopback_last(monkeypatch, adapters, best):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(address, 24, name)])
        for name, address in {"lo": "127.0.0.1", **adapters}.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    addresses = own_addresses()
    assert (addresses[0], addresses[-1]) == (best, "127.0.0.1")
    assert sorted(addresses[:-1]) == sorted(adapters.values())


def test_a_vpn_comes_before_the_networks_inside_the_computer(monkeypatch):
    adapters = {"docker0": "172.17.0.1", "tailscale0": "100.70.1.2", "eth0": "192.168.0.5"}
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert own_addresses()[:3] == ["192.168.0.5", "100.70.1.2", "172.17.0.1"]


def test_unreadable_adapters_leave_loopback(monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(ifaddr, "get_adapters", refuse)
    assert own_addresses() == ["127.0.0.1"]
