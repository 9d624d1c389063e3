"""Servers on loopback that misbehave, or are strict, where the real ones are not."""

import http.server
import json
import queue
import select
import socket
import threading
import time
from collections import defaultdict, deque
from contextlib import contextmanager, suppress

from aioice import stun
from aioice.turn import is_channel_data

from tools.servers import LOOPBACK

PERMISSION_SECONDS = 300  # RFC 8656, section 9


def promptly(deliver):
    deliver()
    return 200


class MockMailbox(http.server.ThreadingHTTPServer):
    """Speaks as ntfy does. Each post is handled by the next of its `habits`, which gives the status."""

    def __init__(self):
        super().__init__((LOOPBACK, 0), _MailboxHandler)
        self.url = f"http://{LOOPBACK}:{self.server_port}"
        self.habits = {"offer": deque(), "answer": deque()}
        self.subscriptions_to_refuse = 0
        self.listeners = defaultdict(list)

    def hang_up(self):
        for topic in list(self.listeners):
            for listener in self.listeners.pop(topic):
                listener.put(None)


class _MailboxHandler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        if self.server.subscriptions_to_refuse:
            self.server.subscriptions_to_refuse -= 1
            self.send_error(502)
            return
        notices = queue.Queue()
        notices.put({"event": "open"})
        self.server.listeners[self.path.removesuffix("/json")].append(notices)
        self.send_response(200)
        self.end_headers()
        with suppress(OSError):
            while notice := notices.get():
                self.wfile.write(json.dumps(notice).encode() + b"\n")

    def do_POST(self):
        message = self.rfile.read(int(self.headers["Content-Length"])).decode()

        def deliver():
            for listener in self.server.listeners[self.path]:
                listener.put({"event": "message", "message": message})

        habits = self.server.habits["answer" if "-" in self.path else "offer"]
        status = (habits.popleft() if habits else promptly)(deliver)
        with suppress(OSError):
            self.send_response(status)
            self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def mock_mailbox():
    with MockMailbox() as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.hang_up()
            server.shutdown()


@contextmanager
def address_that_drops_packets():
    """A listener whose queue is full: the system ignores every further call."""
    host, family = "::1", socket.AF_INET6
    try:
        listener = socket.create_server((host, 0), family=family, backlog=0)
    except OSError:  # a machine with no IPv6
        host, family = LOOPBACK, socket.AF_INET
        listener = socket.create_server((host, 0), backlog=0)
    with listener, socket.create_connection((host, listener.getsockname()[1])):
        yield family, listener.getsockname()


class StrictRelay:
    """Stands before a real relay. It delays what passes, and lets permissions lapse as the RFC says.

    It is also the clock by which they lapse, which a test moves on through `skipped`.
    """

    def __init__(self, relay):
        host, _, port = relay.partition(":")
        self._relay, self._front = (host, int(port)), self._socket()
        self.port = self._front.getsockname()[1]
        self.delay = self.skipped = 0  # seconds
        self._backs = {}  # a socket towards the relay, for each client
        self._permitted_at = {}
        self._running = True
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def time(self):
        return time.time() + self.skipped

    def close(self):
        self._running = False
        self._thread.join()
        for each in (self._front, *self._backs.values()):
            each.close()

    def _socket(self):
        made = socket.socket(type=socket.SOCK_DGRAM)
        made.bind((LOOPBACK, 0))
        return made

    def _run(self):
        waiting = deque()
        while self._running:
            for source in select.select([self._front, *self._backs.values()], [], [], 0.002)[0]:
                data, sender = source.recvfrom(2048)
                if source is self._front:
                    if sender not in self._backs:
                        self._backs[sender] = self._socket()
                    client, way = sender, (self._backs[sender], self._relay)
                else:
                    [client] = (each for each, back in self._backs.items() if back is source)
                    way = (self._front, client)
                if self._lets_through(client, data):
                    waiting.append((time.monotonic() + self.delay, data, *way))
            while waiting and waiting[0][0] <= time.monotonic():
                _, data, sender, to = waiting.popleft()
                sender.sendto(data, to)

    def _lets_through(self, client, data):
        if is_channel_data(data):
            return self.time() - self._permitted_at.get(client, 0) < PERMISSION_SECONDS
        if stun.parse_message(data).message_method in (
            stun.Method.CHANNEL_BIND,
            stun.Method.CREATE_PERMISSION,
        ):
            self._permitted_at[client] = self.time()
        return True
