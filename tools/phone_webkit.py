"""A check of the phone page in WebKit, Safari's engine.

    xvfb-run -a -s "-screen 0 1920x1600x24" python -m tools.phone_webkit [FOLDER]

It needs Debian's webkit2gtk-driver. The server and the driver are on loopback. With a folder, it saves a
screenshot of each layout there.
"""

import base64
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from blockbuddies.controls.phone.server import PhoneServer
from blockbuddies.controls.phone.types import Arrived, Gone, Message, Page, Pressed, Touched
from tests.phone.fit import MEASURE, SMALLEST, assert_fits
from tests.phone.pages import LAYOUTS

SIZES = (*SMALLEST, (390, 664), (750, 340))
PATIENCE_SECONDS = 30
# Or its toolbar would keep the window wider than a small phone. Text sized in vw is enlarged twice over.
ZOOM = 2
ENVIRONMENT = {"GDK_DPI_SCALE": str(ZOOM), "NO_AT_BRIDGE": "1", "no_proxy": "127.0.0.1"}


class Browser:
    """The few WebDriver commands that the check needs."""

    def __init__(self, port: int) -> None:
        self._port, self._path = port, "/session"
        self._path += "/" + self.call("POST", "", capabilities={})["sessionId"]

    def call(self, method: str, command: str, **arguments: object) -> Any:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request(method, self._path + command, json.dumps(arguments) if arguments else None)
            answer = connection.getresponse()
            value = json.load(answer)["value"]
        if answer.status != 200:
            raise RuntimeError(value)
        return value

    def evaluate(self, expression: str) -> Any:
        return self.call("POST", "/execute/sync", script=f"return {expression}", args=[])

    def resize(self, width: int, height: int) -> None:
        toolbar = self.evaluate(f"outerHeight - {ZOOM} * innerHeight")
        self.call("POST", "/window/rect", width=ZOOM * width, height=ZOOM * height + toolbar)
        until(lambda: self.evaluate("[innerWidth, innerHeight]") == [width, height])

    def click(self, selector: str) -> None:
        box = self.evaluate(
            f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()"
        )
        x, y = (
            round(ZOOM * (box[start] + box[size] / 2)) for start, size in (("x", "width"), ("y", "height"))
        )
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.call("POST", "/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def screenshot(self) -> bytes:
        drawn = "requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(arguments[0], 200)))"
        self.call("POST", "/execute/async", script=drawn, args=[])
        return base64.b64decode(self.call("GET", "/screenshot"))

    def await_words(self, words: str) -> None:
        until(lambda: words in self.evaluate("document.body.innerText"))


def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


@contextmanager
def webkit() -> Iterator[Browser]:
    def listening() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    with subprocess.Popen(command, env=os.environ | ENVIRONMENT) as driver:
        try:
            until(listening)
            browser = Browser(port)
            try:
                yield browser
            finally:
                browser.call("DELETE", "")
        finally:
            driver.terminate()


def check(browser: Browser, server: PhoneServer, folder: Path | None) -> None:
    def show(page: Page) -> None:
        """A buzz sent after a page tells when the page has arrived."""
        browser.evaluate("window.buzzed = false, navigator.vibrate = () => { buzzed = true }, 0")
        server.show(1, page)
        server.buzz(1, 1)
        until(lambda: browser.evaluate("buzzed"))

    def hears(*wanted: Message) -> None:
        def all_came() -> bool:
            heard.extend(Arrived(each.phone) if isinstance(each, Arrived) else each for each in server.take())
            return set(wanted) <= set(heard)

        heard: list[Message] = []
        until(all_came)

    browser.call("POST", "/url", url=server.url)
    hears(Arrived(1))
    for size in SIZES:
        browser.resize(*size)
        for name, page in LAYOUTS.items():
            show(page)
            if folder:
                (folder / f"{size[0]}x{size[1]} {name}.png").write_bytes(browser.screenshot())
            assert_fits(browser.evaluate(MEASURE), name)
        print(len(LAYOUTS), "layouts fit", browser.evaluate("[innerWidth, innerHeight]"))
    show(LAYOUTS["tag alone"])
    browser.click('[data-key="drop 1"]')
    hears(Pressed(1, 1, "+drop"), Pressed(1, 1, "-drop"))
    show(LAYOUTS["black"])
    browser.click("canvas")
    until(lambda: any(isinstance(message, Touched) for message in server.take()))
    browser.call("POST", "/url", url=server.url)
    hears(Gone(1), Arrived(1))
    print("Keys and touches arrive, and a reload is the same phone")
    server.close()
    browser.await_words("The game has closed")
    with closing(PhoneServer("127.0.0.1", urlsplit(server.url).port or 0)):
        browser.await_words("The game has a new address")
        browser.call("POST", "/url", url=server.url)
        browser.await_words("wrong or out of date")
    print("A game that has gone or restarted is explained")


def main() -> None:
    with webkit() as browser, closing(PhoneServer("127.0.0.1", 0)) as server:
        check(browser, server, Path(sys.argv[1]) if sys.argv[1:] else None)


if __name__ == "__main__":
    main()
