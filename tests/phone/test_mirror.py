"""The steering on the right, by the settings or by a phone's own key, and a phone that may not buzz."""

import pytest
from msgspec.structs import replace

from blockbuddies.controls.phone.types import PageSecret
from tests.phone.fit import MEASURE, SMALLEST, assert_fits
from tests.phone.handset import key_named
from tests.phone.pages import LAYOUTS

pytestmark = pytest.mark.xdist_group("the phone page")


def from_the_left(phone, *names):
    return sorted(names, key=lambda name: phone.spot(name)["x"])


def test_the_sides_swap_but_left_stays_left_of_right_and_all_fits(phone, show):
    for name, keys in (
        ("tag alone", ("left 1", "right 1", "jump 1")),
        ("blocks", ("left", "right", "remove")),
    ):
        show(LAYOUTS[name])
        assert from_the_left(phone, *keys) == [*keys]
        show(replace(LAYOUTS[name], mirrored=True))
        assert from_the_left(phone, *keys) == [keys[2], *keys[:2]]
    for size in SMALLEST:
        phone.turn(size)
        for name, page in LAYOUTS.items():
            show(replace(page, mirrored=True))
            assert_fits(phone.tab.evaluate(MEASURE), name)


def test_a_phones_own_key_swaps_its_sides_for_good(phone, show, heard):
    show(LAYOUTS["hub"])
    phone.tab.tap(key_named("Swap sides") + " > svg")
    phone.tab.reload()
    heard(2)
    show(LAYOUTS["tag alone"])
    assert from_the_left(phone, "left 1", "jump 1") == ["jump 1", "left 1"]


def test_a_secret_does_not_buzz_a_phone_that_may_not(phone, show):
    show(replace(LAYOUTS["tag alone"], secrets=(PageSecret(1, "Cat"),), may_buzz=False))
    assert "Cat" in phone.tab.inner_text("main")
    assert phone.buzzes() == [1]  # which is the test's own
