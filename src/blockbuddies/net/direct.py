"""A direct invite's transport: plain UDP, and no outside service."""

import math
import socket
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from typing import cast

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.net.invite import Address
from blockbuddies.net.messages import LARGEST_DATAGRAM
from blockbuddies.net.transport import MOST_A_FRAME

RESCAN_SECONDS = 2  # between looks for a new adapter, such as a VPN that has just connected


class DirectHost:
    """It has a socket for each address, since a guest takes answers only from the address that it called."""

    def __init__(self, find_hosts: Callable[[], list[str]], port: int) -> None:
        """Port 0 is any that is free. It is enough that one of the addresses can be listened on."""
        self.failure, self.ready = "", True
        self._find_hosts, self._port = find_hosts, port
        self._sockets: dict[str, socket.socket] = {}
        self._hosts: list[str] = []
        self._scanned_at = -math.inf
        errors = self._scan()
        if not self._sockets:
            where = f"{self._hosts[0]}:{port}"
            raise UserError(
                N_("cannot listen on {address}: {detail}", address=where, detail=errors[0].strerror)
            )

    def addresses(self) -> list[Address]:
        """Where it listens, the likeliest first. Asking also makes it listen on any new adapter."""
        if self.ready and time.monotonic() - self._scanned_at >= RESCAN_SECONDS:
            self._scan()
        return [(host, self._port) for host in self._hosts if host in self._sockets]

    def receive(self) -> Iterator[tuple[Hashable, bytes]]:
        for host, listener in list(self._sockets.items()):
            for sender, datagram in _waiting_datagrams(listener):
                yield (host, sender), datagram

    def send(self, route: Hashable, datagram: bytes) -> None:
        host, sender = cast(tuple[str, Address], route)
        with suppress(OSError, KeyError):  # it is lost, as any may be
            self._sockets[host].sendto(datagram, sender)

    def close(self) -> None:
        self.ready = False
        while self._sockets:
            self._sockets.popitem()[1].close()

    def _scan(self) -> list[OSError]:
        self._hosts, self._scanned_at, errors = self._find_hosts(), time.monotonic(), []
        for host in self._hosts:
            if host not in self._sockets:
                listener = _udp_socket()
                try:
                    listener.bind((host, self._port))
                    self._sockets[host], self._port = listener, listener.getsockname()[1]
                except OSError as error:
                    listener.close()
                    errors.append(error)
        return errors


class DirectGuest:
    def __init__(self, address: Address) -> None:
        self.failure, self.ready = "", False
        self._socket = _udp_socket()
        # Looking up a name may take seconds.
        threading.Thread(target=self._connect, args=[address], name="finding the host", daemon=True).start()

    def receive(self) -> Iterator[tuple[Hashable, bytes]]:
        if self.ready:
            yield from _waiting_datagrams(self._socket)

    def send(self, route: Hashable, datagram: bytes) -> None:
        with suppress(OSError):  # it is lost, as any may be
            self._socket.send(datagram)

    def close(self) -> None:
        self.ready = False
        self._socket.close()

    def _connect(self, address: Address) -> None:
        try:
            self._socket.connect(address)
        except OSError as error:
            self.failure = N_(
                "The address {address} cannot be reached ({detail}). Check it.",
                address=address[0],
                detail=error.strerror,
            )
        self.ready = not self.failure


def _udp_socket() -> socket.socket:
    made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    made.setblocking(False)
    return made


def _waiting_datagrams(listener: socket.socket) -> Iterator[tuple[Address, bytes]]:
    for _ in range(MOST_A_FRAME):
        try:
            datagram, sender = listener.recvfrom(LARGEST_DATAGRAM + 1)
        except BlockingIOError:
            return
        except OSError:  # the echo of one that nobody took, or on Windows one that is too large
            continue
        yield sender, datagram
