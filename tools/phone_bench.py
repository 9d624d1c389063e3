"""Measures what phones cost, on loopback: the delay of a touch, and eight phones' share of a frame.

Run `python -m tools.phone_bench` from the top of the repository, on a display, with chromium installed.
"""

import json
import multiprocessing
import os
import random
import secrets
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import count, islice
from typing import cast

from playwright.sync_api import sync_playwright
from websockets.sync.client import connect
from websockets.typing import Origin

from blockbuddies.app.app import App
from blockbuddies.app.devices import common
from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.app.navigator import Navigator
from blockbuddies.app.window import Window
from blockbuddies.catalog import GAMES
from blockbuddies.controls.controllers import Device
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event
from blockbuddies.core.game import DEFAULT_MODE, HUMAN
from blockbuddies.core.setup import Setup
from blockbuddies.games.tag.game import QUICK_TAG
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.chrome import NOTICE_SECONDS

FRAME = 1 / 60
PHONES, TOUCHES = 8, 100
TURNS, TURN_FRAMES = 6, 180
MASHING = ("+left", "+jump", "-left", "+right", "-jump", "-right")  # one every other frame, on each phone


def tap_jump(url: str) -> list[float]:
    """In a browser, and returns when the page felt each touch."""
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(has_touch=True, viewport={"width": 640, "height": 360})
        page.goto(url)
        page.evaluate("felt = []; addEventListener('pointerdown', () => felt.push(Date.now() + 0.5), true)")
        button = page.get_by_text("Jump", exact=True).bounding_box()
        assert button
        for _ in range(TOUCHES):
            page.touchscreen.tap(button["x"] + button["width"] / 2, button["y"] + button["height"] / 2)
            time.sleep(random.uniform(0.08, 0.12))
        return [milliseconds / 1000 for milliseconds in page.evaluate("felt")]


def mash(url: str) -> None:
    origin = Origin(url.rsplit("/", 2)[0])
    with ExitStack() as stack:
        addresses = (f"ws{url[4:]}socket/{secrets.token_hex(16)}" for _ in range(PHONES))
        sockets = (connect(each, origin=origin, max_queue=None, proxy=None) for each in addresses)
        phones = [stack.enter_context(socket) for socket in sockets]
        for step in range(TURN_FRAMES // 2 + 45):
            for seat, phone in enumerate(phones, start=1):
                phone.send(json.dumps([["press", seat, MASHING[step % len(MASHING)]]]))
            time.sleep(2 * FRAME)


def frames(app: App, before: Callable[[int], object] = lambda _: None) -> Iterator[float]:
    """Play at 60 frames a second, and yield how long each took."""
    for number in count():
        began = time.perf_counter()
        before(number)
        app.frame(FRAME)
        yield (spent := time.perf_counter() - began)
        time.sleep(max(0, FRAME - spent))


def start_match(app: App) -> LiveScreen:
    rules = rules_for(QUICK_TAG, DEFAULT_MODE, {"count_in_ticks": 1})
    return (
        Navigator(app.shell)
        .play(Setup(QUICK_TAG, DEFAULT_MODE, (HUMAN,) * PHONES, 0, rules), at_once=True)
        .screen
    )


def seat_phones(app: App, job: Future[object], phones: int) -> None:
    for _ in frames(app):
        if len(app.phones.connected) == phones or job.done():
            break
    for seat, phone in enumerate(sorted(app.phones.connected), start=1):
        common.seat(app.shell, seat, Device("Phone", phone))


def delays_in_frames(app: App, pool: ProcessPoolExecutor) -> list[float]:
    screen = start_match(app)
    app.phones.start("127.0.0.1")
    job: Future[object] = pool.submit(tap_jump, app.phones.url)
    seat_phones(app, job, 1)
    used: list[float] = []
    step = screen.session.step

    def timed_step(pressed: list[Command]) -> list[Event]:
        used.extend(time.time() for command in pressed if command.action == "+jump")
        return step(pressed)

    screen.session.step = timed_step  # type: ignore[assignment, method-assign]
    for _ in frames(app):
        if job.done():
            break
    app.phones.stop()
    return [(tick - touch) / FRAME for touch, tick in zip(cast(list[float], job.result()), used, strict=True)]


def added_share(app: App, pool: ProcessPoolExecutor) -> float:
    """The same presses come by turns from eight phones and, with phones off, straight from the game."""
    plain, with_phones = [], []
    for _ in range(TURNS):
        screen = start_match(app)
        plain += list(islice(frames(app, partial(press_directly, screen)), 30, TURN_FRAMES))
        start_match(app)
        app.phones.start("127.0.0.1")
        job: Future[object] = pool.submit(mash, app.phones.url)
        seat_phones(app, job, PHONES)
        with_phones += list(islice(frames(app), 30, TURN_FRAMES))
        job.result()
        app.phones.stop()
        app.chrome.update(NOTICE_SECONDS, 0)  # or the notice of their going would weigh on the next turn
    return statistics.mean(with_phones) / statistics.mean(plain) - 1


def press_directly(screen: LiveScreen, frame: int) -> None:
    for seat in range(1, PHONES + 1) if frame % 2 else ():
        screen.press(Command(seat, MASHING[frame // 2 % len(MASHING)]))


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool,
    ):
        os.environ["BLOCKBUDDIES_HOME"] = home
        app = App(Window((1280, 720), vsync=False), GAMES, personal=False)
        print(f"eight phones mashing add {added_share(app, pool):+.1%} to the mean frame")
        delays = delays_in_frames(app, pool)
        median, p95 = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
        print(f"from touch to tick, in frames: median {median:.2f}, p95 {p95:.2f}")
        app.close()
