"""The phone server as the game sees it. It runs on its own thread, and no call here waits for a phone."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address
from threading import Thread

from websockets.asyncio.server import ServerConnection, serve

from blockbuddies.controls.phone.connections import Connections
from blockbuddies.controls.phone.link import MOST_BYTES
from blockbuddies.controls.phone.site import Site, language_of, token_of
from blockbuddies.controls.phone.types import Message, Page
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_

PORT = 8642

# Phones vanish and strangers knock all the time, and a player can do nothing about either.
log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())
log.propagate = False


class PhoneServer:
    def __init__(self, host: str, port: int = PORT) -> None:
        listener = _listen(host, port)
        self._site = Site(host, listener.getsockname()[1])
        self.url = self._site.url
        self._connections = Connections()
        self._closing = asyncio.Event()
        # Windows's default loop stops listening for good when one accept fails.
        self._loop = asyncio.SelectorEventLoop()
        self._loop.set_exception_handler(lambda _, trouble: log.error("%s", trouble))
        Thread(target=self._run, args=(listener,), name="phones", daemon=True).start()

    def take(self) -> list[Message]:
        """All that the phones have said since the last call, in order."""
        inbox = self._connections.inbox
        return [inbox.popleft() for _ in range(len(inbox))]

    def show(self, phone: int, page: Page) -> None:
        """Cheap to call every frame: only a change is sent, and only the latest."""
        if self._connections.pages.get(phone) != page:
            self._connections.pages[phone] = page
            self.buzz(phone, 0)

    def keep_places(self, kept: frozenset[int], idle: frozenset[int] = frozenset()) -> None:
        """No newcomer gets the places of those that are `kept`, and any may have those that are `idle`."""
        self._connections.kept, self._connections.idle = kept, idle

    def buzz(self, phone: int, milliseconds: int) -> None:
        self._soon(lambda: self._connections.wake(phone, milliseconds))

    def give(self, phone: int, code: str) -> None:
        """It goes a piece at a time, and is lost if the phone's socket ends first."""
        self._soon(lambda: self._connections.give(phone, code))

    def close(self) -> None:
        self._soon(self._closing.set)

    def _soon(self, job: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(job)

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        async with serve(
            self._attend,
            sock=listener,
            process_request=self._site.answer,
            max_size=MOST_BYTES,
            compression=None,
            ping_interval=None,  # a Link keeps closer watch
            close_timeout=0.5,
            server_header=None,
            logger=log,
        ):
            await self._closing.wait()

    async def _attend(self, connection: ServerConnection) -> None:
        # asyncio sets this only for listeners of its own. Without it, each ping waits for a delayed ACK.
        with suppress(OSError):  # the phone has already gone
            connection.transport.get_extra_info("socket").setsockopt(
                socket.IPPROTO_TCP, socket.TCP_NODELAY, 1
            )
        await self._connections.attend(connection, token_of(connection), language_of(connection))


def _listen(host: str, port: int) -> socket.socket:
    try:
        # A name would have to be looked up, and 0.0.0.0 would open every adapter.
        if IPv4Address(host).is_unspecified:
            raise ValueError(host)
    except ValueError:
        raise UserError(
            N_("Phones need one IPv4 address of this computer, not {typed}.", typed=repr(host))
        ) from None
    with suppress(OSError):
        return socket.create_server((host, port))
    try:
        return socket.create_server((host, 0))
    except OSError as error:
        raise UserError(
            N_("Phones cannot use {address}. Choose another of this computer's addresses.", address=host)
        ) from error
