"""One phone's open socket: what it hears, what it is told, and when it is given up on."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from msgspec import DecodeError
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from blockbuddies.controls.phone import protocol
from blockbuddies.controls.phone.types import Message, Page

MOST_BYTES = 1024
MOST_A_SECOND = 200
CHECK_SECONDS = 0.1
SILENT_CHECKS = 9
HEARTBEAT_SECONDS = 1.0
STALL_SECONDS = 3.0


class Link:
    def __init__(
        self, socket: ServerConnection, phone: int, page: Callable[[], Page], post: Callable[[Message], None]
    ) -> None:
        self._socket, self._phone, self._page, self._post = socket, phone, page, post
        self._news = asyncio.Event()
        self._buzz = 0
        self._quiet_checks = 0
        self._jobs = [asyncio.create_task(job) for job in (self._listen(), self._tell(), self._watch())]

    async def ended(self) -> None:
        """Returns when the phone has closed, gone silent or broken a rule, or after `stop`."""
        await asyncio.wait(self._jobs, return_when=asyncio.FIRST_COMPLETED)
        self.stop()

    def stop(self) -> None:
        for job in self._jobs:
            job.cancel()

    def wake(self, buzz: int = 0) -> None:
        """The page has changed, or the phone is to vibrate."""
        self._buzz = max(self._buzz, buzz)
        self._news.set()

    async def _listen(self) -> None:
        times: deque[float] = deque(maxlen=MOST_A_SECOND + 1)
        with suppress(ConnectionClosed, DecodeError, ValueError, RecursionError):
            while True:
                data = await self._socket.recv(decode=False)
                self._quiet_checks = 0
                times.append(time.monotonic())
                if len(times) > MOST_A_SECOND and times[-1] - times[0] < 1:
                    return
                for message in protocol.read(data, self._phone, self._page()):
                    self._post(message)

    async def _tell(self) -> None:
        shown = None
        with suppress(ConnectionClosed, TimeoutError):
            while True:
                self._news.clear()
                page, buzz, self._buzz = self._page(), self._buzz, 0
                news = protocol.News(None if page == shown else page, buzz)
                shown = page
                async with asyncio.timeout(STALL_SECONDS):
                    await self._socket.send(protocol.write(news))
                    # Nothing more goes until this has been read, so a slow phone skips pages.
                    answered = await self._socket.ping()
                    await answered
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await self._news.wait()

    async def _watch(self) -> None:
        # Checks are counted and not timed, so that a hitch in the game is not taken for a silent phone.
        while self._quiet_checks < SILENT_CHECKS:
            await asyncio.sleep(CHECK_SECONDS)
            self._quiet_checks += 1
