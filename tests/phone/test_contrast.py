"""A sample of what `python -m tools.access phone` measures."""

from contextlib import closing

import pytest

from tests.phone.handset import Handset, show_on
from tests.phone.pages import LAYOUTS
from tools.access.contrast import LEAST
from tools.access.phone import SCALE, find_letters, in_color, read, seat_colors

pytestmark = pytest.mark.xdist_group("the phone page")


def test_texts_are_clear_in_the_darkest_seat_color_and_a_darker_one_would_be_found(browser, server, heard):
    with closing(Handset(browser, server.url, scale=SCALE)) as phone:
        heard()

        def faintest(name, color):
            show_on(server, phone, in_color(color, LAYOUTS[name]))
            return min(read(phone, find_letters(phone)))

        for name in ("blocks", "paused", "result"):
            assert faintest(name, seat_colors()[0]).contrast >= LEAST, name
        # By WCAG's formula, this grey on the badge's ink has 2.98.
        assert faintest("paused", "#666666").contrast == pytest.approx(2.98, abs=0.1)
