"""A room code's transport. Sealed offers pass through the mailbox, and ICE then finds a path for datagrams.

It runs in a thread of its own, and queues lie between it and the frames.
"""

import asyncio
import secrets
import threading
from collections import Counter, deque
from collections.abc import Callable, Coroutine, Hashable, Iterator
from contextlib import aclosing, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec

from blockbuddies.core.errors import UserError
from blockbuddies.net import advice, messages
from blockbuddies.net.addresses import LOOPBACK
from blockbuddies.net.ice_path import IcePath, Offer, Services
from blockbuddies.net.mailbox import Mailbox
from blockbuddies.net.sealing import RoomKey
from blockbuddies.net.transport import MOST_A_FRAME

OFFER, ANSWER = b"\xb3", b"\xb4"
OFFER_SECONDS = 3.5  # before a guest offers again. It then waits twice as long
MAILBOX_SECONDS, JOIN_SECONDS = 11, 14  # from the start of a guest's try: for the answer, and for everything
PATH_SECONDS = 5
SHORTEST_PAUSE, LONGEST_PAUSE = 0.5, 10  # seconds before a broken subscription is opened again
FAILURE_SECONDS = 30  # for which the host is shown why a guest's try failed
MOST_PATHS, MOST_OFFERS, MOST_ANSWERS_TO_ONE = 8, 60, 3  # the last two spare the mailbox's daily allowance

_OFFERS = msgspec.msgpack.Decoder(Offer)


@dataclass
class _Delivery:
    """What is known of the copies of one message."""

    confirmed: bool = False
    failure: str = ""


class _IceTransport:
    """What a host and a guest have in common."""

    def __init__(self, key: RoomKey, services: Services, calling: bool) -> None:
        self.failure, self.ready = "", False
        self._key, self._mailbox = key, Mailbox(services.mailbox)
        self._mailbox_down = advice.mailbox_down(mailbox=self._mailbox.host)
        # With the mailbox on this machine the other home is too, and the network is left alone.
        self._new_path = partial(IcePath, services, calling, self._mailbox.host in (LOOPBACK, "localhost"))
        self._arrived: deque[tuple[Hashable, bytes]] = deque(maxlen=MOST_A_FRAME)
        self._paths: dict[Hashable, IcePath] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop = asyncio.SelectorEventLoop()  # Windows' usual one gives up on a socket after one error
        self._main = self._loop.create_task(self._connect())
        self._thread = threading.Thread(target=self._run, name="online", daemon=True)
        self._thread.start()

    def receive(self) -> Iterator[tuple[Hashable, bytes]]:
        for _ in range(len(self._arrived)):
            yield self._arrived.popleft()

    def send(self, route: Hashable, datagram: bytes) -> None:
        self._soon(lambda: self._start(self._send(route, datagram)))

    def close(self) -> None:
        self._soon(lambda: self._loop.call_later(0.05, self._main.cancel))  # after any last words
        self._thread.join(1)

    async def _connect(self) -> None:
        raise NotImplementedError

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._main)
        while left := asyncio.all_tasks(self._loop):  # closing a path starts more, to leave its relay
            for task in left:
                task.cancel()
            self._loop.run_until_complete(asyncio.wait(left, timeout=0.5))
        self._loop.close()

    async def _listen(
        self,
        topic: str,
        kind: bytes,
        opened: Callable[[], None],
        heard: Callable[[Offer], None],
        failed: Callable[[str], None],
    ) -> None:
        """Keeps a subscription open until it is cancelled. Only what the room's key opens is heard."""
        pause = SHORTEST_PAUSE
        while True:
            began = self._loop.time()
            try:
                async with aclosing(self._mailbox.listen(topic)) as subscription:
                    async for sealed in subscription:
                        if not sealed:
                            opened()
                        elif offer := messages.read(self._key.open(kind, sealed) or b"", _OFFERS):
                            heard(offer)
                if self._loop.time() - began > LONGEST_PAUSE:
                    pause = SHORTEST_PAUSE
            except UserError as error:
                failed(str(error))
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    async def _post(self, topic: str, kind: bytes, offer: bytes, delivery: _Delivery) -> None:
        try:
            await self._mailbox.post(topic, self._key.seal(kind, offer))
            delivery.confirmed, delivery.failure = True, ""
        except UserError as error:
            delivery.failure = "" if delivery.confirmed else str(error)

    async def _carry(self, route: Hashable, path: IcePath) -> None:
        with suppress(ConnectionError):  # the room notices the silence
            while True:
                self._arrived.append((route, await path.recv()))

    async def _send(self, route: Hashable, datagram: bytes) -> None:
        with suppress(ConnectionError, KeyError):
            await self._paths[route].send(datagram)

    def _start(self, job: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        self._tasks.add(task := self._loop.create_task(job))
        task.add_done_callback(self._tasks.discard)
        return task

    def _soon(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(call)


class IceHost(_IceTransport):
    def __init__(self, key: RoomKey, services: Services) -> None:
        self._times_heard = Counter[str]()  # by the offer's id
        self._answers: dict[str, Callable[[], object]] = {}  # each posts the answer to a guest on its way
        self._newest = ""  # the id of the newest offer, since only its trouble is shown
        self._mailbox_failure = self._guest_failure = ""
        super().__init__(key, services, calling=False)

    async def _connect(self) -> None:
        await self._listen(
            self._key.mailbox, OFFER, partial(self._show_mailbox, ""), self._hear, self._show_mailbox
        )

    def _hear(self, offer: Offer) -> None:
        if offer.id in self._times_heard:  # its guest has had no answer
            self._times_heard[offer.id] += 1
            if offer.id in self._answers and self._times_heard[offer.id] <= MOST_ANSWERS_TO_ONE:
                self._answers[offer.id]()
        elif len(self._times_heard) >= MOST_OFFERS:
            self._newest = offer.id
            self._show_guest(offer.id, advice.CODE_WORN_OUT)
        elif len(self._paths) < MOST_PATHS:
            self._times_heard[offer.id], self._newest = 1, offer.id
            self._show_guest(offer.id, "")
            self._paths[offer.id] = self._new_path()
            self._start(self._answer(offer, self._paths[offer.id]))

    async def _answer(self, offer: Offer, path: IcePath) -> None:
        """It does not wait for the mailbox, which may deliver an answer long before it says so."""
        delivery = _Delivery()

        async def post() -> None:
            await self._post(f"{self._key.mailbox}-{offer.id}", ANSWER, path.offer(offer.id), delivery)
            if offer.id in self._answers:
                self._show_guest(offer.id, delivery.failure)

        try:
            try:
                async with asyncio.timeout(JOIN_SECONDS):
                    await path.gather_candidates()
                    self._answers[offer.id] = lambda: self._start(post())
                    self._answers[offer.id]()
                    await path.reach(offer)
            finally:
                self._answers.pop(offer.id, None)
            self._show_guest(offer.id, "")
            await self._carry(offer.id, path)
        except (ConnectionError, TimeoutError):
            why = path.failure_advice() if delivery.confirmed else delivery.failure or self._mailbox_down
            self._show_guest(offer.id, why)
            self._loop.call_later(FAILURE_SECONDS, self._show_guest, offer.id, "")
        finally:
            del self._paths[offer.id]
            await path.close()

    def _show_mailbox(self, failure: str) -> None:
        self._mailbox_failure = failure
        self.failure, self.ready = failure or self._guest_failure, not failure

    def _show_guest(self, id: str, failure: str) -> None:
        if id == self._newest:
            self._guest_failure = failure
            self.failure = self._mailbox_failure or failure


class IceGuest(_IceTransport):
    def __init__(self, key: RoomKey, services: Services) -> None:
        super().__init__(key, services, calling=True)

    async def _connect(self) -> None:
        path, deadline = self._new_path(), self._loop.time() + JOIN_SECONDS
        try:
            answer = await self._ask(path)
            async with asyncio.timeout_at(min(deadline, self._loop.time() + PATH_SECONDS)):
                await path.reach(answer)
            self._paths[None], self.ready = path, True
            await self._carry(None, path)
        except UserError as error:
            self.failure = str(error)
        except (ConnectionError, TimeoutError):
            self.failure = path.failure_advice()
        finally:
            await path.close()

    async def _ask(self, path: IcePath) -> Offer:
        """Offers this home's ways twice, and returns the host's answer to either."""
        id, delivery, listening = secrets.token_hex(8), _Delivery(), asyncio.Event()
        news = asyncio.Queue[Offer | str]()  # the answer, or why none will come

        async def post() -> None:
            await self._post(self._key.mailbox, OFFER, path.offer(id), delivery)
            if delivery.failure:
                news.put_nowait(delivery.failure)

        async def offer() -> None:
            await path.gather_candidates()
            await listening.wait()
            for seconds in (OFFER_SECONDS, 2 * OFFER_SECONDS):
                jobs.append(self._start(post()))
                await asyncio.sleep(seconds)
            news.put_nowait("")

        topic = f"{self._key.mailbox}-{id}"
        jobs = [self._start(self._listen(topic, ANSWER, listening.set, news.put_nowait, news.put_nowait))]
        jobs.append(self._start(offer()))
        self._loop.call_later(MAILBOX_SECONDS, news.put_nowait, "")
        outcome = await news.get()
        for job in jobs:
            job.cancel()
        if isinstance(outcome, Offer):
            return outcome
        raise UserError(outcome or (advice.NO_ANSWER if delivery.confirmed else self._mailbox_down))
