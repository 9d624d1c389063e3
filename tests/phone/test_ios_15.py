"""The page on iOS 15.0. The stand-in is Chromium, less what MDN's tables say that Safari then lacked."""

import re
from contextlib import closing

import pytest

from blockbuddies.controls.phone.types import Pressed
from tests.phone.fit import SMALLEST
from tests.phone.handset import Handset, show_on
from tests.phone.pages import ISLAND, LAYOUTS, SHEETS

pytestmark = pytest.mark.xdist_group("the phone page")

NEWER_CSS = re.compile(
    r"(?<=\d)([dsl]v|cq)\w+|(?<=:)(has|focus-visible)\b|(?<=@)(container|layer|property)\b"
    r"|\b(contain|container[\w-]*|overscroll-behavior|text-wrap|appearance)(?=:)"
    r"|\b(anywhere|clip|subgrid)(?=;)|\b(color-mix|oklch|round)(?=\()"
)
WITHOUT_NEWER_SCRIPT = """
for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with"])
    delete Array.prototype[name];
for (const name of ["groupBy", "hasOwn"]) delete Object[name];
delete String.prototype.at;
delete AbortSignal.timeout;
delete CanvasRenderingContext2D.prototype.roundRect;
delete window.structuredClone;
delete window.requestIdleCallback;
"""
LOOKS = """[...document.querySelectorAll("html, main *, .sheet *")].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const { backgroundColor, fontSize } = getComputedStyle(node);
    return [node.getAttribute("class"), ...[x, y, width, height].map(Math.round), backgroundColor, fontSize];
})"""


def old_iphone(browser, server):
    """A made-up word in the place of a newer one makes Chromium drop just what Safari would."""
    return Handset(
        browser,
        server.url,
        script=WITHOUT_NEWER_SCRIPT,
        restyle=lambda sheet: NEWER_CSS.sub("unknown", sheet),
    )


def test_every_layout_is_as_on_a_new_phone(browser, server, heard):
    def looks(phone):
        with closing(phone):
            number = heard()[0].phone
            phone.tab.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
            found = {}
            for size in SMALLEST:
                phone.turn(size)
                for name, page in pages.items():
                    show_on(server, phone, page, number)
                    if name in SHEETS and phone.has("My buddy"):
                        phone.tap("My buddy")
                        phone.tab.wait_for_selector(".sheet:visible")
                    phone.await_frame()
                    phone.tab.evaluate("document.getAnimations().forEach((each) => each.cancel())")
                    found[name, size] = phone.tab.evaluate(LOOKS)
        heard()
        return found

    pages = LAYOUTS | SHEETS
    old, new = looks(old_iphone(browser, server)), looks(Handset(browser, server.url))
    assert [layout for layout in new if old[layout] != new[layout]] == []


def test_the_stick_fills_its_place_and_steers(browser, server, heard):
    with closing(old_iphone(browser, server)) as phone:
        heard()
        show_on(server, phone, ISLAND)
        phone.await_frame()
        place, well = (phone.tab.locator(part).bounding_box() for part in (".stick", ".well"))
        assert well["width"] == well["height"] == pytest.approx(min(place["width"], place["height"]), abs=1)
        assert well["width"] > 140
        phone.hold("stick 1")
        phone.lean("stick 1", 60, 0)
        assert heard() == [Pressed(1, 1, "+right")]
        assert phone.tab.locator(".knob").bounding_box()["x"] > well["x"] + well["width"] / 2 - 10
