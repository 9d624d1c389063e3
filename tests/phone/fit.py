"""Whether a page fits its screen, in any browser."""

from itertools import combinations

SMALLEST = ((320, 460), (568, 232))
MEASURE = """(() => {
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((node) => node.offsetWidth && getComputedStyle(node).visibility === "visible");
    const boxes = (selector, name) => Object.fromEntries(
        shown(selector).map((node) => [name(node), node.getBoundingClientRect().toJSON()]));
    return {
        size: [innerWidth, innerHeight],
        keys: boxes(".key", (key) => key.getAttribute("aria-label")),
        words: boxes("h1, h2, p, .badge", (node) => node.textContent),
        spilt: shown(".key").filter((k) => k.scrollWidth > k.clientWidth + 1).map((k) => k.innerText),
        cut: shown(".prompt").some((node) => node.scrollHeight > node.clientHeight + 1),
    };
})()"""


def overlap(a, b):
    return all(a[low] < b[high] and b[low] < a[high] for low, high in (("left", "right"), ("top", "bottom")))


def assert_fits(measured, page):
    """Keys are large, and keys and words are whole, on the screen and clear of each other."""
    width, height = size = measured["size"]
    keys, words = measured["keys"], measured["words"]
    assert keys or words, (page, size)
    assert not measured["cut"], (page, size)
    assert not measured["spilt"], (page, size)
    cramped = page == "workshop" and height < (356 if width > height else 571)  # for its 24 keys
    for name, key in keys.items():
        assert round(min(key["width"], key["height"]), 1) >= (44 if cramped else 60), (page, size, name)
    boxes = [*keys.items(), *words.items()]
    for name, box in boxes:
        assert 0 <= box["left"] < box["right"] <= width, (page, size, name)
        assert 0 <= box["top"] < box["bottom"] <= height, (page, size, name)
    for (name, box), (other_name, other) in combinations(boxes, 2):
        assert not overlap(box, other), (page, size, name, other_name)
