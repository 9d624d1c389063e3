"""A direct invite's post: one UDP socket, and no outside service."""

import socket
import threading
from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import cast

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.net.invite import Address
from blockbuddies.net.messages import LARGEST_DATAGRAM
from blockbuddies.net.post import MOST_A_FRAME


class DirectPost:
    def __init__(self) -> None:
        self.failure, self.ready = "", False
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.setblocking(False)

    def listen(self, address: Address) -> Address:
        """Returns where, since port 0 is any that is free."""
        try:
            self._socket.bind(address)
        except OSError as error:
            self.close()
            where = f"{address[0]}:{address[1]}"
            raise UserError(
                N_("cannot listen on {address}: {detail}", address=where, detail=error.strerror)
            ) from error
        self.ready = True
        return address[0], self._socket.getsockname()[1]

    def call(self, address: Address) -> None:
        """Looking up a name may take seconds, so a thread does it."""

        def connect() -> None:
            try:
                self._socket.connect(address)
            except OSError as error:
                self.failure = N_(
                    "The address {address} cannot be reached ({detail}). Check it.",
                    address=address[0],
                    detail=error.strerror,
                )
            self.ready = not self.failure

        threading.Thread(target=connect, name="finding the host", daemon=True).start()

    def receive(self) -> Iterator[tuple[Hashable, bytes]]:
        for _ in range(MOST_A_FRAME * self.ready):
            try:
                datagram, sender = self._socket.recvfrom(LARGEST_DATAGRAM + 1)
            except BlockingIOError:
                return
            except OSError:  # the echo of one that nobody took, or on Windows one that is too large
                continue
            yield sender, datagram

    def send(self, route: Hashable, datagram: bytes) -> None:
        with suppress(OSError):  # it is lost, as any may be
            if route:
                self._socket.sendto(datagram, cast(Address, route))
            else:
                self._socket.send(datagram)

    def close(self) -> None:
        self.ready = False
        self._socket.close()
