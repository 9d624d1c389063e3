"""Which phones are here, and the number that each gets back when it returns."""

import hashlib
from collections import deque
from itertools import count

from websockets.asyncio.server import ServerConnection

from blockbuddies.controls.phone.link import Link
from blockbuddies.controls.phone.types import Arrived, Gone, Message, Page

MOST_PHONES = 8
REMEMBERED = 256
# Close codes that the page explains to its player.
REPLACED, FULL, DROPPED = 4001, 4002, 4003


class Connections:
    """It lives on the server's thread. The game's thread only empties `inbox` and sets what is public."""

    def __init__(self) -> None:
        self.inbox: deque[Message] = deque()
        self.pages: dict[int, Page] = {}
        self.kept: frozenset[int] = frozenset()  # away, but their places wait for them
        # Their players have left the party, so they give way to others.
        self.idle: frozenset[int] = frozenset()
        self._links: dict[int, Link] = {}
        self._numbers: dict[str, int] = {}  # by the token a phone made up, the longest unseen first
        self._fresh = count(1)

    async def attend(self, socket: ServerConnection, token: str, language: str) -> None:
        placed, known = self._placed(), self._numbers.get(token)
        if len(placed) >= MOST_PHONES and known not in placed:
            if known in self.idle or not (giving_way := self.idle & self._links.keys()):
                await socket.close(FULL)
                return
            self._let_go(min(giving_way))
        phone = self._number(token)
        self._let_go(phone)  # after a sleep or a reload, its old socket can still look open
        self.inbox.append(Arrived(phone, hashlib.sha256(token.encode()).hexdigest()[:10]))
        link = Link(socket, phone, language, lambda: self.pages.get(phone, Page()), self.inbox.append)
        self._links[phone] = link
        await link.ended()
        if self._links.get(phone) is link:
            self._let_go(phone)
            await socket.close(DROPPED)
        else:
            await socket.close(REPLACED if phone in self._links else FULL)

    def wake(self, phone: int, buzz: int) -> None:
        if link := self._links.get(phone):
            link.wake(buzz)

    def give(self, phone: int, code: str) -> None:
        if link := self._links.get(phone):
            link.give(code)

    def _placed(self) -> set[int]:
        return self._links.keys() | self.kept

    def _let_go(self, phone: int) -> None:
        if link := self._links.pop(phone, None):
            link.stop()
            self.inbox.append(Gone(phone))

    def _number(self, token: str) -> int:
        if len(self._numbers) >= REMEMBERED and token not in self._numbers:
            oldest = next(known for known, phone in self._numbers.items() if phone not in self._placed())
            self.pages.pop(self._numbers.pop(oldest), None)
        phone = self._numbers.pop(token) if token in self._numbers else next(self._fresh)
        self._numbers[token] = phone
        return phone
