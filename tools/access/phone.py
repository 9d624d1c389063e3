"""The contrast of each text of the phone page, in screenshots from Chromium, with the server on loopback."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace
from PIL import Image

from blockbuddies.catalog import GAMES
from blockbuddies.controls.phone import link
from blockbuddies.controls.phone.server import PhoneServer
from blockbuddies.controls.phone.types import Page
from blockbuddies.core.buddies import COLORS
from blockbuddies.core.color import css
from tests.phone.handset import SIDEWAYS, UPRIGHT, Handset, chromium
from tests.phone.tour import every_layout
from tools.access.contrast import Reading, ratio, widened
from tools.access.light import Mask, Pixels, luminance

SCALE = 2  # of the screen's pixels to the page's, as on a plain phone
IN_SIGHT = 0.25  # how much of a pixel a text must be able to change, or it lies under something
# A key that is switched off is left out, as WCAG exempts it.
TEXTS = """() => [...document.querySelectorAll("body *")].flatMap((node) => {
    if (!node.checkVisibility({ visibilityProperty: true }) || node.closest(":disabled")) return [];
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const field = node.matches("input, textarea") && (node.value || node.placeholder);
    const text = field || [...node.childNodes].map((child) => child.data ?? "").join("").trim();
    if (!text) return [];
    if (!node.childElementCount) return [[text, [left, top, right, bottom]]];
    const range = document.createRange(); // so that its children's letters are not taken for its own
    range.selectNode([...node.childNodes].find((child) => child.data?.trim()));
    const own = range.getBoundingClientRect();
    return [[text, [own.left, own.top, own.right, own.bottom]]];
})"""
SETTLE = """for (const each of document.getAnimations()) each.cancel();"""
FILL = """(color) => {
    const sheet = new CSSStyleSheet();
    if (color) sheet.insertRule(`*, ::placeholder { -webkit-text-fill-color: ${color} !important }`);
    document.adoptedStyleSheets = [sheet];
}"""


class Letters(NamedTuple):
    """Where a text is. It is the same in every colour, so it is found once."""

    text: str
    box: tuple[int, int, int, int]
    strokes: Mask  # within the box
    ground: Mask


def find_letters(phone: Any) -> list[Letters]:
    """They are the pixels that differ when all text is drawn in white and in black."""
    shots = []
    for color in ("#fff", "#000"):
        phone.tab.evaluate(FILL, color)
        shots.append(_screenshot(phone))
    phone.tab.evaluate(FILL, "")
    covered, found = (shots[0] - shots[1])[..., 1] / 255, []
    for text, edges in phone.tab.evaluate(TEXTS):
        left, top, right, bottom = (max(0, round(SCALE * each)) for each in edges)
        near = covered[top:bottom, left:right]
        if near.size and near.max() > IN_SIGHT:
            ground = widened(near > 0.02, 2 * SCALE) & ~widened(near > 0.02, 1)
            found.append(Letters(text, (left, top, right, bottom), near > 0.9 * near.max(), ground))
    return found


def read(phone: Any, letters: list[Letters], page: str = "") -> Iterator[Reading]:
    frame = _screenshot(phone)
    for text, (left, top, right, bottom), strokes, ground in letters:
        near = frame[top:bottom, left:right] / np.float32(255)
        ink = np.median(near[strokes], axis=0)
        yield Reading(ratio(ink, near[ground]), f"{page}: {text}", (left, top, right, bottom))


def seat_colors() -> list[str]:
    """Those of buddies, and of every game's own sides, from the darkest."""
    own = (side.color for game in GAMES.values() for side in game.sides)
    colors = {*own, *(color for color, _ in COLORS.values())}
    return [css(each) for each in sorted(colors, key=lambda color: float(luminance(np.array(color[:3]))))]


def in_color(color: str, page: Page) -> Page:
    party = replace(page.party, color=color) if page.party and page.party.color else page.party
    return replace(page, seats=tuple(replace(seat, color=color) for seat in page.seats), party=party)


def rounds(quick: bool) -> Iterator[tuple[str, list[Reading]]]:
    """Every layout, upright in each colour and sideways in the darkest."""
    link.SILENT_CHECKS = 600  # or a slow screenshot would pass for a phone that has gone
    colors = seat_colors()[: 1 if quick else None]
    with chromium() as browser:
        for way, size, tried in (("upright", UPRIGHT, colors), ("sideways", SIDEWAYS, colors[:1])):
            with (
                closing(PhoneServer("127.0.0.1", 0)) as server,
                closing(Handset(browser, server.url, size, scale=SCALE)) as phone,
            ):
                while not server.take():
                    phone.tab.wait_for_timeout(20)
                letters: dict[str, list[Letters]] = {}
                for color in tried:
                    found: list[Reading] = []
                    for name in every_layout(server, phone, partial(in_color, color)):
                        if name not in letters:
                            letters[name] = find_letters(phone)
                        found += read(phone, letters[name], name)
                    yield f"{way} {color}", found


def _screenshot(phone: Any) -> Pixels:
    """From 0 to 255."""
    phone.tab.evaluate(SETTLE)
    return np.asarray(Image.open(BytesIO(phone.screenshot())).convert("RGB"), np.float32)
