"""A phone with no browser: a plain websocket client on loopback."""

import json
from contextlib import contextmanager

import pytest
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

    def sit(self, seat):
        self.await_page(lambda page: page["seats"])
        self.send(["sit", seat])


@contextmanager
def socket_phone(player):
    phones = player.app.phones
    with pytest.MonkeyPatch.context() as patch:
        # On a busy machine one frame can take seconds.
        patch.setattr(link, "SILENT_CHECKS", 600)
        patch.setattr(link, "STALL_SECONDS", 60)
        phones.start("127.0.0.1")
        address, origin = f"ws{phones.url[4:]}socket/{'a' * 32}", phones.url.rsplit("/", 2)[0]
        # With a limit to its queue, a client whose pages lie unread stops answering pings.
        with connect(address, origin=origin, proxy=None, max_queue=None) as socket:
            player.until(lambda: phones.connected)
            yield SocketPhone(player, socket)
