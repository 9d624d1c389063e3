"""One phone's open socket: what it hears, what it is told, and when it is given up on."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from msgspec import DecodeError
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from blockbuddies.controls.phone import protocol
from blockbuddies.controls.phone.types import Message, Page, Quiet

MOST_BYTES = 1024
MOST_A_SECOND = 200
MOST_AT_ONCE = 1000  # what was held up during a silence arrives together
CHECK_SECONDS = 0.1
SILENT_CHECKS = 9  # then it is quiet
QUIET_CHECKS = 31  # more, and then it is gone
HEARTBEAT_SECONDS = 1.0
STALL_SECONDS = 5.0


class Link:
    def __init__(
        self,
        socket: ServerConnection,
        phone: int,
        language: str,
        page: Callable[[], Page],
        post: Callable[[Message], None],
    ) -> None:
        self._socket, self._phone, self._page, self._post = socket, phone, page, post
        self._language = language
        self._news = asyncio.Event()
        self._buzz = 0
        self._pieces: list[tuple[int, int, str]] = []  # of a code, that are yet to go
        self._silent_checks = 0
        self._quiet = False
        self._let_go = False  # and the phone is yet to be told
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

    def give(self, code: str) -> None:
        self._pieces = protocol.pieces_of(code)
        self.wake()

    async def _listen(self) -> None:
        allowance, heard_at = float(MOST_A_SECOND), time.monotonic()
        with suppress(ConnectionClosed, DecodeError, ValueError, RecursionError):
            while True:
                data = await self._socket.recv(decode=False)
                before, heard_at = heard_at, time.monotonic()
                allowance = min(allowance + (heard_at - before) * MOST_A_SECOND, MOST_AT_ONCE) - 1
                if allowance < 0:
                    return
                self._silent_checks = 0
                if self._quiet:
                    self._quiet, self._let_go = False, True
                    self.wake()
                for message in protocol.read(data, self._phone, self._page()):
                    self._post(message)

    async def _tell(self) -> None:
        shown = None
        with suppress(ConnectionClosed, TimeoutError):
            while True:
                self._news.clear()
                page = self._page()
                piece = self._pieces.pop(0) if self._pieces else None
                if self._pieces:
                    self._news.set()
                news = protocol.News(None if page == shown else page, self._buzz, self._let_go, piece)
                shown, self._buzz, self._let_go = page, 0, False
                async with asyncio.timeout(STALL_SECONDS):
                    await self._socket.send(protocol.write(news, self._language))
                    # Nothing more goes until this has been read, so a slow phone skips pages.
                    answered = await self._socket.ping()
                    await answered
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await self._news.wait()

    async def _watch(self) -> None:
        # Checks are counted and not timed, so that a hitch in the game is not taken for a silent phone.
        while self._silent_checks < SILENT_CHECKS + QUIET_CHECKS:
            await asyncio.sleep(CHECK_SECONDS)
            self._silent_checks += 1
            if self._silent_checks >= SILENT_CHECKS and not self._quiet:
                self._quiet = True
                self._post(Quiet(self._phone))
