"""A mailbox on an ntfy server. Bundles have no TLS, so it is plain HTTP, and all that is sent is sealed.

ntfy allows 4,096 bytes a message, 60 requests at once and then one in 5 seconds, and 30 subscriptions, and
its public server 250 messages a day. A guest's try to join is one subscription and at most two messages of
under 2,700 bytes, and the host's answer is one. Nothing is cached, so each listens before the other speaks.
"""

import base64
import binascii
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse
from urllib.parse import urlsplit

import msgspec

from blockbuddies.core.errors import UserError
from blockbuddies.net import advice

PATIENCE_SECONDS = 4
QUIET_SECONDS = 120  # ntfy says something every 45
LONGEST_LINE = 8192


class _Notice(msgspec.Struct):
    event: str
    message: str = ""


class Mailbox:
    """Its methods wait, so they belong in a thread. Any trouble is a UserError with advice."""

    def __init__(self, url: str) -> None:
        self._url = urlsplit(url)
        self._listening: socket.socket | None = None

    @property
    def host(self) -> str:
        return self._url.hostname or ""

    def post(self, topic: str, sealed: bytes) -> None:
        with self._request("POST", topic, base64.b64encode(sealed)):
            pass

    def listen(self, topic: str) -> Iterator[bytes]:
        """First nothing, once the subscription is open, and then each message. Junk is passed over."""
        with self._request("GET", f"{topic}/json") as response:
            while line := response.readline(LONGEST_LINE):
                with suppress(msgspec.DecodeError, RecursionError, binascii.Error, ValueError):
                    notice = msgspec.json.decode(line, type=_Notice)
                    if notice.event == "open" and self._listening:
                        self._listening.settimeout(QUIET_SECONDS)
                        yield b""
                    elif notice.event == "message" and (
                        sealed := base64.b64decode(notice.message, validate=True)
                    ):
                        yield sealed
        raise UserError(advice.mailbox_down(mailbox=self.host))

    def stop_listening(self) -> None:
        with suppress(OSError):
            if self._listening:
                self._listening.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def _request(self, method: str, path: str, body: bytes | None = None) -> Iterator[HTTPResponse]:
        try:
            with closing(HTTPConnection(self.host, self._url.port, timeout=PATIENCE_SECONDS)) as connection:
                headers = {"Cache": "no", "Firebase": "no"}
                connection.request(method, f"{self._url.path.rstrip('/')}/{path}", body, headers)
                if body is None:
                    self._listening = connection.sock
                with connection.getresponse() as response:
                    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
                        raise UserError(advice.mailbox_busy(mailbox=self.host))
                    if response.status != HTTPStatus.OK:
                        raise UserError(advice.mailbox_refuses(mailbox=self.host, status=response.status))
                    yield response
        except (OSError, HTTPException, ValueError) as error:
            raise UserError(advice.mailbox_down(mailbox=self.host)) from error
