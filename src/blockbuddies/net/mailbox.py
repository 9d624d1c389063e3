"""A mailbox on an ntfy server, over HTTPS or HTTP. All that is sent to it is sealed.

ntfy allows 4,096 bytes a message, 60 requests at once and then one in 5 seconds, and 30 subscriptions, and
its public server 250 messages a day. A guest's try to join is one subscription and at most two messages of
under 2,700 bytes, and the host answers each. Nothing is cached, so each listens before the other speaks.
"""

import asyncio
import base64
import binascii
import ssl
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from typing import TypeVar
from urllib.parse import urlsplit

import h11
import msgspec

from blockbuddies.core.errors import UserError
from blockbuddies.net import advice
from blockbuddies.net.tls import trusted_context

T = TypeVar("T")

PATIENCE_SECONDS = 6  # for one try of a request. All its tries together get twice that
RETRY_PAUSES = (0.3, 1)  # seconds before its second and third tries
NEXT_ADDRESS_SECONDS = 0.25  # before the server's next address is tried as well (RFC 8305)
QUIET_SECONDS = 120  # ntfy says something every 45
LONGEST_LINE = 8192

# These may pass, so the request is worth another try. A timeout is an OSError.
_NETWORK_FAULTS = (OSError, h11.ProtocolError)


class _Notice(msgspec.Struct):
    event: str
    message: str = ""


class _Exchange:
    """One HTTP request and its response."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer, self._http = reader, writer, h11.Connection(h11.CLIENT)
        self._unread = b""

    async def status_of(self, request: h11.Request, body: bytes) -> int:
        parts = (request, h11.Data(body), h11.EndOfMessage())
        self._writer.write(b"".join(self._http.send(part) or b"" for part in parts))
        while not isinstance(event := await self._next_event(), h11.Response):
            pass  # h11 raises if the response ends before its heading
        return event.status_code

    async def next_notice(self) -> _Notice:
        """Each line of a subscription is one notice. Lines that cannot be read are skipped."""
        while True:
            with suppress(msgspec.DecodeError, RecursionError, UnicodeDecodeError):
                return msgspec.json.decode(await self._next_line(), type=_Notice)

    def close(self) -> None:
        self._writer.transport.abort()

    async def _next_line(self) -> bytes:
        while b"\n" not in self._unread:
            if not isinstance(event := await self._next_event(), h11.Data):
                raise ConnectionError("the response has ended")
            self._unread = self._unread[-LONGEST_LINE:] + event.data
        line, _, self._unread = self._unread.partition(b"\n")
        return line

    async def _next_event(self) -> object:
        while (event := self._http.next_event()) is h11.NEED_DATA:
            self._http.receive_data(await self._reader.read(LONGEST_LINE))
        return event


class Mailbox:
    """Any trouble that outlasts a few tries is a UserError with advice."""

    def __init__(self, url: str) -> None:
        self._url = urlsplit(url)

    @property
    def host(self) -> str:
        return self._url.hostname or ""

    async def post(self, topic: str, sealed: bytes) -> None:
        """A try that seemed to fail may have been delivered, so a message can arrive more than once."""
        exchange = await self._with_retries(lambda: self._request("POST", topic, base64.b64encode(sealed)))
        exchange.close()

    async def listen(self, topic: str) -> AsyncGenerator[bytes, None]:
        """Yields empty bytes once the subscription is open, and then each message until it breaks."""
        with closing(await self._with_retries(lambda: self._subscribe(topic))) as exchange:
            yield b""
            with suppress(*_NETWORK_FAULTS):
                while True:
                    async with asyncio.timeout(QUIET_SECONDS):
                        notice = await exchange.next_notice()
                    with suppress(binascii.Error, ValueError):
                        if sealed := base64.b64decode(notice.message, validate=True):
                            yield sealed

    async def _subscribe(self, topic: str) -> _Exchange:
        with _closed_on_error(await self._request("GET", f"{topic}/json")) as exchange:
            while (await exchange.next_notice()).event != "open":
                pass
        return exchange

    async def _with_retries(self, attempt: Callable[[], Awaitable[T]]) -> T:
        with suppress(TimeoutError):
            async with asyncio.timeout(2 * PATIENCE_SECONDS):
                for pause in (0, *RETRY_PAUSES):
                    await asyncio.sleep(pause)
                    with suppress(*_NETWORK_FAULTS):
                        async with asyncio.timeout(PATIENCE_SECONDS):
                            return await attempt()
        raise UserError(advice.mailbox_down(mailbox=self.host))

    async def _request(self, method: str, path: str, body: bytes = b"") -> _Exchange:
        headers = {"Host": self._url.netloc, "Cache": "no", "Firebase": "no"}
        if body:
            headers["Content-Length"] = str(len(body))
        target = f"{self._url.path.rstrip('/')}/{path}"
        with _closed_on_error(await self._connect()) as exchange:
            request = h11.Request(method=method, target=target.encode(), headers=list(headers.items()))
            status = await exchange.status_of(request, body)
            if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                raise ConnectionError(f"HTTP {status}")
            if status == HTTPStatus.TOO_MANY_REQUESTS:
                raise UserError(advice.mailbox_busy(mailbox=self.host))
            if status != HTTPStatus.OK:
                raise UserError(advice.mailbox_refuses(mailbox=self.host, status=status))
        return exchange

    async def _connect(self) -> _Exchange:
        secure = self._url.scheme == "https"
        try:
            streams = await asyncio.open_connection(
                self.host,
                self._url.port or (443 if secure else 80),
                ssl=trusted_context() if secure else None,
                happy_eyeballs_delay=NEXT_ADDRESS_SECONDS,
            )
        except ssl.SSLCertVerificationError as error:
            raise UserError(advice.mailbox_untrusted(mailbox=self.host)) from error
        except ValueError as error:  # a name or a port that none can have
            raise UserError(advice.mailbox_down(mailbox=self.host)) from error
        return _Exchange(*streams)


@contextmanager
def _closed_on_error(exchange: _Exchange) -> Iterator[_Exchange]:
    try:
        yield exchange
    except BaseException:
        exchange.close()
        raise
