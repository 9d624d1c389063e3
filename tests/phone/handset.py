"""A phone: Chromium with a touch screen, and as many fingers as a test needs."""

import base64
import json
import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

UPRIGHT, SIDEWAYS = (360, 640), (640, 360)
SPAN = 1030  # of Black's page, across the canvas
# Or each new window would load two pages of Chromium's own, for an address bar that is never shown.
FLAGS = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"]
RECORD_BUZZES = "window.buzzes = []; Navigator.prototype.vibrate = (length) => buzzes.push(length);"


@contextmanager
def chromium():
    if not (path := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("phone tests need chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


def key_named(name):
    """A selector for the key on show that has this name, which is the same in every language."""
    return f"[data-key={json.dumps(name, ensure_ascii=False)}]:visible"


class Handset:
    def __init__(self, browser, url, size=UPRIGHT, script="", locale="en-GB", restyle=None, scale=1):
        """`restyle` changes each style sheet on its way."""
        self.context = browser.new_context(
            has_touch=True, is_mobile=True, reduced_motion="reduce", locale=locale, device_scale_factor=scale
        )
        self.context.add_init_script(RECORD_BUZZES + script)
        if restyle:
            self.context.route(
                "**/*.css",
                lambda route: route.fulfill(content_type="text/css", body=restyle(route.fetch().text())),
            )
        self.tab = self.context.new_page()
        self.errors = []
        self.bounds = (-SPAN / 2, -SPAN / 2, SPAN / 2, SPAN / 2)  # of what the canvas shows
        self.tab.on("pageerror", self.errors.append)
        self._screen = self.context.new_cdp_session(self.tab)
        self._fingers, self._scale = {}, scale
        self.turn(size)
        self.tab.goto(url)

    def turn(self, size):
        self.tab.set_viewport_size({"width": size[0], "height": size[1]})
        self.await_frame()

    def await_frame(self):
        self.tab.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")

    def shows(self, selector):
        return self.tab.is_visible(selector)

    def has(self, name):
        return self.shows(key_named(name))

    def spot(self, target):
        """The middle of a key by its name, or a place on Black's page."""
        selector = key_named(target) if isinstance(target, str) else "canvas"
        box = self.tab.locator(selector).bounding_box()
        left, top, right, bottom = self.bounds
        scale = min(box["width"] / (right - left), box["height"] / (bottom - top))
        x, y = (
            (0, 0)
            if isinstance(target, str)
            else (target[0] - (left + right) / 2, target[1] - (top + bottom) / 2)
        )
        return {"x": box["x"] + box["width"] / 2 + x * scale, "y": box["y"] + box["height"] / 2 + y * scale}

    def hold(self, *targets):
        for target in targets:
            free = min(set(range(16)) - {finger["id"] for finger in self._fingers.values()})
            self._fingers[target] = {"id": free, **self.spot(target)}
            self._touch("touchStart", self._fingers.values())

    def slide(self, target, to):
        self._fingers[to] = self._fingers.pop(target) | self.spot(to)
        self._touch("touchMove", self._fingers.values())

    def lean(self, target, across, down):
        """Move the finger that holds a stick, from its middle."""
        middle = self.spot(target)
        self._fingers[target] |= {"x": middle["x"] + across, "y": middle["y"] + down}
        self._touch("touchMove", self._fingers.values())

    def lift(self, *targets):
        for target in targets:
            self._touch("touchEnd", [self._fingers.pop(target)])

    def cancel(self):
        """The system takes the fingers, as for a call or a swipe from the edge."""
        self._fingers.clear()
        self._touch("touchCancel", [])

    def tap(self, *targets):
        for target in targets:
            self.hold(target)
            self.lift(target)

    def click(self, *names):
        """As a screen reader does, which is never taken for half of a double tap."""
        for name in names:
            self.tab.locator(key_named(name)).dispatch_event("click")

    def tap_at(self, spot):
        """Wherever a key was, whatever is there now."""
        self.tab.touchscreen.tap(spot["x"], spot["y"])

    def spoken(self, *roles):
        """What a screen reader calls each thing that has one of these roles."""
        nodes = self._screen.send("Accessibility.getFullAXTree")["nodes"]
        return [node["name"]["value"] for node in nodes if node["role"]["value"] in roles]

    def screenshot(self):
        """A PNG, several times sooner than Playwright's own."""
        clip = {"x": 0, "y": 0, **self.tab.viewport_size, "scale": self._scale}
        taken = self._screen.send("Page.captureScreenshot", {"optimizeForSpeed": True, "clip": clip})
        return base64.b64decode(taken["data"])

    def buzzes(self):
        return self.tab.evaluate("buzzes")

    def close(self):
        self.context.close()
        assert not self.errors

    def _touch(self, kind, fingers):
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(fingers)})


def show_on(server, phone, page, number=1):
    """A buzz sent after a page tells when the page has arrived."""
    phone.tab.evaluate("buzzes.length = 0")
    server.show(number, page)
    server.buzz(number, 1)
    while not phone.buzzes():
        phone.tab.wait_for_timeout(5)
