"""A room code's post. Sealed offers pass through the mailbox, and ICE then finds a path for the datagrams.

aioice runs in a thread of its own, and queues lie between it and the frames.
"""

import asyncio
import itertools
import secrets
import threading
from collections import deque
from collections.abc import Callable, Coroutine, Hashable, Iterator
from contextlib import suppress
from functools import partial
from ipaddress import IPv4Address
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta

from blockbuddies.core.errors import UserError
from blockbuddies.net import advice, messages
from blockbuddies.net.invite import Address
from blockbuddies.net.mailbox import PATIENCE_SECONDS, Mailbox
from blockbuddies.net.no_tls import without_tls
from blockbuddies.net.post import MOST_A_FRAME
from blockbuddies.net.sealing import RoomKey

with without_tls():
    import aioice

T = TypeVar("T")

OFFER, ANSWER = b"\xb3", b"\xb4"
# A try to join takes no longer than these together, and is cut off at the last.
GATHER_SECONDS, OFFER_SECONDS, PATH_SECONDS, JOIN_SECONDS = 2, 3.5, 5, 14
RETRY_SECONDS = 10  # for a host whose mailbox has failed
MOST_CANDIDATES, MOST_PATHS, MOST_ANSWERS = 12, 8, 60
LOOPBACK = "127.0.0.1"

Word = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9+/]{4,64}\Z")]


class Services(NamedTuple):
    mailbox: str
    stun: Address | None = None
    turn: Address | None = None
    turn_user: str = ""
    turn_password: str = ""


class Offer(msgspec.Struct, frozen=True):
    """The ways in which one home may be reached. An answer is the same, with the offer's id."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    user: Word
    password: Word
    candidates: Annotated[tuple[Annotated[str, Meta(max_length=140)], ...], Meta(max_length=MOST_CANDIDATES)]


_OFFERS = msgspec.msgpack.Decoder(Offer)


class _Path(aioice.Connection):
    """aioice waits 5 s for a silent STUN server, and leaves loopback out."""

    def __init__(self, services: Services, calling: bool, on_one_machine: bool) -> None:
        super().__init__(
            ice_controlling=calling,
            stun_server=services.stun,
            turn_server=services.turn,
            turn_username=services.turn_user,
            turn_password=services.turn_password,
            use_ipv6=False,
        )
        self._on_one_machine = on_one_machine

    async def get_component_candidates(
        self, component: int, addresses: list[str], timeout: int = 0
    ) -> list[aioice.Candidate]:
        addresses = [LOOPBACK] if self._on_one_machine else addresses
        return await super().get_component_candidates(component, addresses, GATHER_SECONDS)

    def offer(self, id: str) -> bytes:
        """With many adapters, those that reach furthest are kept."""
        ways = sorted(self.local_candidates, key=lambda each: each.type == "host")[:MOST_CANDIDATES]
        return messages.encode(
            Offer(id, self.local_username, self.local_password, tuple(w.to_sdp() for w in ways))
        )

    async def reach(self, other: Offer) -> None:
        """Only plain addresses are tried, since a name would start a search of the network."""
        self.remote_username, self.remote_password = other.user, other.password
        for line in other.candidates:
            with suppress(ValueError, IndexError):
                candidate = aioice.Candidate.from_sdp(line)
                address = IPv4Address(candidate.host)
                usable = not (address.is_multicast or address.is_unspecified) and 0 < candidate.port < 2**16
                if usable and address.is_loopback == self._on_one_machine:
                    await self.add_remote_candidate(candidate)
        await self.add_remote_candidate(None)
        await asyncio.wait_for(self.connect(), PATH_SECONDS)

    def why_not(self) -> str:
        kinds = {candidate.type for candidate in self.local_candidates}
        if self.turn_server and "relay" not in kinds:
            return advice.NO_RELAY
        return advice.NO_STUN if self.stun_server and kinds <= {"host"} else advice.NO_PATH


class IcePost:
    def __init__(self, key: RoomKey, services: Services, hosting: bool) -> None:
        self.failure, self.ready = "", False
        self._key, self._services, self._mailbox = key, services, Mailbox(services.mailbox)
        # With the mailbox on this machine the other home is too, and the network is left alone.
        self._new_path = partial(_Path, services, not hosting, self._mailbox.host in (LOOPBACK, "localhost"))
        self._arrived: deque[tuple[Hashable, bytes]] = deque(maxlen=MOST_A_FRAME)
        self._paths: dict[Hashable, _Path] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop = asyncio.SelectorEventLoop()  # Windows' usual one gives up on a socket after one error
        self._main = self._loop.create_task(self._host() if hosting else self._join())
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

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._main)
        self._mailbox.stop_listening()
        for task in (left := asyncio.all_tasks(self._loop)):
            task.cancel()
        if left:
            self._loop.run_until_complete(asyncio.wait(left, timeout=0.5))
        self._loop.close()

    async def _host(self) -> None:
        answered: set[str] = set()
        while True:
            try:
                offers = await self._listen(self._key.mailbox, OFFER)
                self.ready, self.failure = True, ""
                while True:
                    offer = await _next(offers)
                    if (
                        offer.id not in answered
                        and len(answered) < MOST_ANSWERS
                        and len(self._paths) < MOST_PATHS
                    ):
                        answered.add(offer.id)
                        self._start(self._answer(offer))
            except UserError as error:
                self.ready, self.failure = False, str(error)
            await asyncio.sleep(RETRY_SECONDS)

    async def _answer(self, offer: Offer) -> None:
        path = self._paths[offer.id] = self._new_path()
        try:
            await path.gather_candidates()
            await self._post(f"{self._key.mailbox}-{offer.id}", ANSWER, path.offer(offer.id))
            await path.reach(offer)
            await self._carry(offer.id, path)
        except UserError as error:
            self.failure = str(error)
        except (ConnectionError, TimeoutError):
            self.failure = path.why_not()
        finally:
            del self._paths[offer.id]
            await path.close()

    async def _join(self) -> None:
        path, id = self._new_path(), secrets.token_hex(8)
        failure = advice.mailbox_down(mailbox=self._mailbox.host)  # that of the present step
        try:
            async with asyncio.timeout(JOIN_SECONDS):
                gathering = self._start(path.gather_candidates())
                answers = await self._listen(f"{self._key.mailbox}-{id}", ANSWER)
                await gathering
                for tries in itertools.count(1):
                    await self._post(self._key.mailbox, OFFER, path.offer(id))
                    failure = advice.NO_ANSWER
                    try:
                        answer = await asyncio.wait_for(_next(answers), OFFER_SECONDS)
                        break
                    except TimeoutError:
                        if tries == 2:
                            raise
                self._mailbox.stop_listening()
                failure = path.why_not()
                await path.reach(answer)
            self._paths[None], self.ready = path, True
            await self._carry(None, path)
        except UserError as error:
            self.failure = str(error)
        except (ConnectionError, TimeoutError):
            self.failure = failure
        finally:
            await path.close()

    async def _listen(self, topic: str, kind: bytes) -> "asyncio.Queue[Offer | UserError]":
        """Returns once the subscription is open. What does not open with the room's key never gets here."""
        heard, opened = asyncio.Queue[Offer | UserError](), self._loop.create_future()

        def hear(news: Offer | UserError | None) -> None:
            if not opened.done():
                opened.set_result(news)
            if news and (heard.qsize() < MOST_PATHS or isinstance(news, UserError)):
                heard.put_nowait(news)

        def listen() -> None:
            try:
                for sealed in self._mailbox.listen(topic):
                    offer = messages.read(self._key.open(kind, sealed) or b"", _OFFERS)
                    if offer or not sealed:
                        self._soon(partial(hear, offer))
            except UserError as error:
                self._soon(partial(hear, error))

        threading.Thread(target=listen, name="mailbox", daemon=True).start()
        if isinstance(trouble := await self._in_time(opened), UserError):
            raise trouble
        return heard

    async def _post(self, topic: str, kind: bytes, offer: bytes) -> None:
        sealed = self._key.seal(kind, offer)
        await self._in_time(self._loop.run_in_executor(None, self._mailbox.post, topic, sealed))

    async def _in_time(self, waited_for: "asyncio.Future[T]") -> T:
        """A socket's own limit is for each read, so a server that trickles would never reach it."""
        try:
            return await asyncio.wait_for(waited_for, PATIENCE_SECONDS)
        except TimeoutError as error:
            self._mailbox.stop_listening()
            raise UserError(advice.mailbox_down(mailbox=self._mailbox.host)) from error

    async def _carry(self, route: Hashable, path: _Path) -> None:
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


async def _next(heard: "asyncio.Queue[Offer | UserError]") -> Offer:
    if isinstance(news := await heard.get(), UserError):
        raise news
    return news
