"""The page's field counts letters, and not the accents that are encoded apart from them."""

import unicodedata

import pytest

from blockbuddies.controls.phone.types import Named
from tests.phone.pages import ISLAND

pytestmark = pytest.mark.xdist_group("the phone page")


def test_twelve_letters_fit_however_they_are_encoded(phone, show, heard):
    show(ISLAND)
    phone.tap("My buddy")
    phone.tab.focus("input")
    phone.tab.keyboard.insert_text(unicodedata.normalize("NFD", "Nguyễn Thị Ýến"))
    phone.tab.keyboard.press("Enter")
    assert heard() == [Named(1, "Nguyễn Thị Ý")]
