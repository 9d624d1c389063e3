"""A phone with no browser: a plain websocket client on loopback."""

import json
from contextlib import ExitStack, contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from blockbuddies.controls.phone import link


class SocketPhone:
    """No time passes in the game while a message is on its way, however long that takes."""

    def __init__(self, player, socket):
        self._player, self._socket = player, socket

    def await_page(self, wanted):
        def shown():
            page = json.loads(self._socket.recv(20)).get("page")
            return page and wanted(page)

        self._player.wait(0.1, fps=60)  # pages are composed only every few frames
        self._player.until(shown)

    def send(self, *items):
        self._socket.send(json.dumps(items))
        # The first answer shows that the server has the message, and the second that it has passed it on.
        for _ in range(2):
            assert self._socket.ping().wait(20)
        self._player.wait(1 / 60)

    def choose(self, *names):
        for name in names:
            self.send(["choose", name])

    def pieces(self):
        """Those of the next code that it is given."""
        pieces = []
        while not pieces or len(pieces) < pieces[0][1]:
            if piece := json.loads(self._socket.recv(20)).get("code"):
                pieces.append(tuple(piece))
        return pieces

    def sleep(self):
        connected = self._player.app.phones.connected
        before = len(connected)
        self._socket.close()
        self._player.until(lambda: len(connected) < before, seen=False)

    def close_code(self):
        with suppress(ConnectionClosed):
            while True:
                self._socket.recv(20)
        return self._socket.close_code

    def sit(self, seat):
        self.await_page(lambda page: page["seats"])
        self.send(["sit", seat])


@contextmanager
def socket_phones(player):
    """Yields a way to connect a phone. The same letter is the same phone."""
    phones = player.app.phones
    with pytest.MonkeyPatch.context() as patch, ExitStack() as sockets:
        # On a busy machine one frame can take seconds.
        patch.setattr(link, "SILENT_CHECKS", 600)
        patch.setattr(link, "STALL_SECONDS", 60)
        phones.start("127.0.0.1")

        def join(letter, admitted=True):
            before = len(phones.connected)
            address, origin = f"ws{phones.url[4:]}socket/{letter * 32}", phones.url.rsplit("/", 2)[0]
            # With a limit to its queue, a client whose pages lie unread stops answering pings.
            socket = sockets.enter_context(connect(address, origin=origin, proxy=None, max_queue=None))
            player.until(lambda: len(phones.connected) > before or not admitted, seen=False)
            return SocketPhone(player, socket)

        yield join


@contextmanager
def socket_phone(player):
    with socket_phones(player) as join:
        yield join("a")
