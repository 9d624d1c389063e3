"""Whether a page fits its screen, in any browser."""

from itertools import combinations

SMALLEST = ((320, 460), (568, 232))
MEASURE = r"""(() => {
    for (const each of document.getAnimations()) if (each.transitionProperty) each.finish();
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((node) => node.offsetWidth && getComputedStyle(node).visibility === "visible");
    const boxes = (selector, name) => Object.fromEntries(
        shown(selector).map((node) => [name(node), node.getBoundingClientRect().toJSON()]));
    const spills = (node) =>
        node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
    const brokenWords = (node) => [...node.childNodes].filter((text) => text.data).flatMap((text) => {
        // A sentence in Japanese or Chinese may break between any two letters, but a key's label may not.
        const label = node.closest(".key") && !node.closest(".hint");
        const word = label ? /[\p{L}ー]+/gu : /[\p{sc=Latin}\p{sc=Cyrillic}]+/gu;
        return [...text.data.matchAll(word)].filter(({ 0: letters, index }) => {
            const range = document.createRange();
            range.setStart(text, index);
            range.setEnd(text, index + letters.length);
            const parts = [...range.getClientRects()].filter((part) => part.width); // WebKit adds empty ones
            return new Set(parts.map((part) => Math.round(part.top))).size > 1;
        }).map(String);
    });
    return {
        size: [innerWidth, innerHeight],
        keys: boxes(".key, .stick, input, textarea", (key) => key.dataset.key ?? "field"),
        words: boxes("h1, h2, p, .badge", (node) => node.textContent),
        spilt: shown(".key, .fitted, h1, h2, p").filter((node) => node.closest(".key, .fitted") === node
            ? spills(node) : node.scrollWidth > node.clientWidth + 1).map((node) => node.innerText),
        broken: shown("body *").flatMap(brokenWords),
    };
})()"""


def overlap(a, b):
    return all(
        a[low] + 0.1 < b[high] and b[low] + 0.1 < a[high]
        for low, high in (("left", "right"), ("top", "bottom"))
    )


def smallest_key(page, width, height):
    if "workshop" in page and height < (356 if width > height else 571):  # for its 24 keys
        return 44
    if "picker" in page:  # for a course's 41 pieces and toys
        return 44
    if page == "eight free" and height <= 300:
        return 44
    return 44 if "sheet" in page else 60  # for its remembered names


def assert_fits(measured, page):
    """Keys are large, and keys and words are whole, on the screen and clear of each other."""
    width, height = size = measured["size"]
    keys, words = measured["keys"], measured["words"]
    assert keys or words, (page, size)
    assert not measured["spilt"], (page, size, measured["spilt"])
    assert not measured["broken"], (page, size, measured["broken"])
    for name, key in keys.items():
        assert round(min(key["width"], key["height"]), 1) >= smallest_key(page, *size), (page, size, name)
    boxes = [*keys.items(), *words.items()]
    for name, box in boxes:
        assert 0 <= box["left"] < box["right"] <= width, (page, size, name)
        assert 0 <= box["top"] < box["bottom"] <= height, (page, size, name)
    for (name, box), (other_name, other) in combinations(boxes, 2):
        assert not overlap(box, other), (page, size, name, other_name)
