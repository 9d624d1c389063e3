"""Phones: real sockets that speak as the page does, and drop as phones do."""

import json
import socket
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

import msgspec
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from blockbuddies.catalog import GAMES
from blockbuddies.controls.phone.protocol import CHOICES, News
from blockbuddies.controls.phone.types import Page
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.controls import FULL_LEAN, POINTER_REACH
from tools.soak.desk import TEXTS


class Phone:
    def __init__(self, token: int) -> None:
        self._token = f"{token:032x}"
        self._socket: ClientConnection | None = None
        self._page = Page()

    def connect(self, url: str) -> None:
        self.leave()
        origin = Origin(f"http://{urlsplit(url).netloc}")
        address = f"{url.replace('http', 'ws', 1)}socket/{self._token}"
        self._socket = connect(address, origin=origin, proxy=None, max_queue=None, ping_interval=None)

    def act(self, random: Random, url: str) -> str:
        if not self._socket:
            self.connect(url)
            return "connects"
        if random.random() < 0.06:
            with suppress(OSError):
                self._socket.socket.shutdown(socket.SHUT_RDWR)
            self.leave()
            return "drops"
        batch = json.dumps([self._message(random) for _ in range(random.choice((1, 1, 2, 5)))])
        self.send(batch)
        return f"sends {batch}"

    def send(self, batch: str = "[]") -> None:
        """It also reads the news. An empty batch is the heartbeat."""
        try:
            with suppress(TimeoutError):
                if self._socket:
                    self._socket.send(batch)
                while self._socket:
                    self._page = msgspec.json.decode(self._socket.recv(0), type=News).page or self._page
        except ConnectionClosed:
            self.leave()

    def leave(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None

    def _message(self, random: Random) -> list[object]:
        """Mostly what its page offers, and now and then what a stale page would send."""
        page, seat = self._page, random.randint(1, MOST_PLAYERS)
        kind = random.choice(("sit", "press", "touch", "choose", "choose", "name"))
        if page.playing and random.random() < 0.8:
            kind = "touch" if page.shapes else random.choice(("press", "press", "press", "lean"))
        mine = [each.number for each in page.seats if each.holder == "you"] or [seat]
        if kind == "sit":
            return [kind, seat]
        if kind == "press":
            return [kind, random.choice(mine), random.choice(sorted(GAMES[page.game or "tag"].actions))]
        if kind == "lean":
            return [kind, random.choice(mine), *(random.randint(-FULL_LEAN, FULL_LEAN) for _ in "xz")]
        if kind == "name":
            return [kind, random.choice(TEXTS)]
        if kind == "touch":
            at = [random.randint(-POINTER_REACH, POINTER_REACH) for _ in "xy"]
            return [kind, random.randint(1, 5), random.choice(("press", "move", "release")), *at]
        return [kind, random.choice([*sorted(CHOICES), *page.buttons])]
