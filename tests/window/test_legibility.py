"""Every screen, in the largest text and for its contrast. `THOROUGH=1` walks to all of them."""

import pytest

from blockbuddies.core.language import show_in
from blockbuddies.ui.widgets import Label, Panel, Widget
from tests.helpers import sample_size
from tests.window import everywhere
from tests.window.proofreader import Proofreader
from tools.access import contrast

PARTS = sample_size([everywhere.menus, everywhere.party], thorough=everywhere.PARTS)
WIDE, TALL = (1280, 720), (400, 800)
LOOKS = [("largest", "en", WIDE), ("largest", "en", TALL)]
LOOKS += sample_size(
    [],
    thorough=[("largest", "de", WIDE), ("largest", "de", TALL), ("large", "en", WIDE), ("large", "en", TALL)],
)


def report(faults):
    return "\n".join(f"{place}: {fault}" for fault, place in faults.items())


@pytest.mark.parametrize(("text_size", "language", "size"), LOOKS, ids=str)
@pytest.mark.parametrize("part", PARTS)
def test_no_larger_text_is_cut_off_or_overlapping(player, home, monkeypatch, part, text_size, language, size):
    player.ui.settings.change(text_size=text_size)
    show_in(language)
    player.resize(*size)
    reader, faults = Proofreader(player, monkeypatch), {}
    for place in part(player, home):
        player.wait(0.1, seen=False)
        for fault in reader.faults():
            faults.setdefault(fault, place)
    assert not faults, report(faults)


@pytest.mark.parametrize("size", sample_size([WIDE], thorough=[WIDE, TALL]), ids=str)
@pytest.mark.parametrize("part", PARTS)
def test_all_text_has_a_contrast_of_4_5_to_1(player, home, part, size):
    player.resize(*size)
    faults, count = {}, 0
    for place in part(player, home):
        player.wait(0.1)
        for each in contrast.read(player.app):
            count += 1
            if each.contrast < contrast.LEAST:
                faults.setdefault(each.text, f"{place}, {each.contrast:.1f} {each.box}")
    print(f"{count} texts")
    assert count
    assert not faults, report(faults)


def test_the_contrast_that_is_read_from_a_frame_is_wcags(player):
    player.open("black")
    page, white = Widget(600, 300), (1, 1, 1, 1)
    for row, (name, ink) in enumerate({"grey": (0x76 / 255,) * 3 + (1,), "faded": (0, 0, 0, 0.5)}.items()):
        page.add(Panel(Label(name, 18, ink), fill=white), 0, 60 * row)
    page.add(Label("covered", 18), 14, 130)
    page.add(Panel(Widget(200, 40), fill=(0, 0, 0, 1)), 0, 120)
    page.fit(player.top.stage.root, player.ui.viewport.area)
    player.wait(0.1)
    found = {each.text: each.contrast for each in contrast.read(player.app)}
    page.destroy()
    assert (found["grey"], found["faded"]) == pytest.approx((4.54, 3.98), abs=0.02)
    assert "covered" not in found
