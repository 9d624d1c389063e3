import time
from contextlib import ExitStack
from functools import partial
from unittest.mock import ANY
from urllib.parse import urlsplit

import pytest
from websockets.sync.client import connect

from blockbuddies.controls.phone import link, words
from blockbuddies.controls.phone.server import PhoneServer
from blockbuddies.controls.phone.types import Arrived
from blockbuddies.core import language
from tests.phone.handset import SIDEWAYS, Handset, chromium, show_on
from tests.window.proofreader import Pseudo


def arrived(phone):
    """Equal to that phone's arrival, whatever its identity."""
    return Arrived(phone, ANY)


def lengthen(monkeypatch):
    """German becomes a made-up language, 40% longer than English and without any of its letters."""
    real = language.catalog
    for module in (language, words):
        monkeypatch.setattr(module, "catalog", lambda code: Pseudo() if code == "de" else real(code))


@pytest.fixture
def server(monkeypatch, capfd, caplog):
    # On a busy machine a test can be silent for a second without meaning to be.
    monkeypatch.setattr(link, "SILENT_CHECKS", 600)
    server = PhoneServer("127.0.0.1", 0)
    yield server
    server.close()
    assert not capfd.readouterr().err
    assert not caplog.get_records("call")


@pytest.fixture
def join(server):
    address = urlsplit(server.url)
    with ExitStack() as phones:

        def join(token=1, path=address.path, origin=f"http://{address.netloc}"):
            uri = f"ws://{address.netloc}{path}socket/{token:032x}"
            return phones.enter_context(connect(uri, origin=origin, proxy=None, max_queue=None))

        yield join


@pytest.fixture
def heard(server):
    """Waits for the game's next few messages."""
    waiting = []

    def heard(count=1):
        deadline = time.monotonic() + 20
        while len(waiting) < count:
            assert time.monotonic() < deadline, f"only {waiting} came"
            time.sleep(0.005)
            waiting.extend(server.take())
        return [waiting.pop(0) for _ in range(count)]

    return heard


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser, server, heard):
    phone = Handset(browser, server.url, SIDEWAYS)
    assert heard() == [arrived(1)]
    yield phone
    phone.close()


@pytest.fixture
def show(server, phone):
    return partial(show_on, server, phone)
