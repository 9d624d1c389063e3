from itertools import combinations

from blockbuddies.core.language import translated
from blockbuddies.render.text import printable
from blockbuddies.ui.button import Button
from blockbuddies.ui.widgets import Label

NO_FONT_HAS = set("🙂שלום")  # which tests put in names, and which show as question marks


def overlap(a, b):
    return min(a.right, b.right) - max(a.left, b.left) > 1 and min(a.bottom, b.bottom) - max(a.top, b.top) > 1


def assert_tidy(player, *contents):
    """Every text and button is in the window and clear of the others, and the font has every letter."""
    assert any(contents), "there is nothing to look at"
    widgets = [
        widget for content in (*contents, player.app.chrome.content) if content for widget in content.walk()
    ]
    shown = [
        widget for widget in widgets if isinstance(widget, Label | Button) and not widget.gui.is_hidden()
    ]
    places = {widget: widget.bounds(player.ui.stage.root) for widget in shown}
    window = player.ui.viewport.area
    for widget, place in places.items():
        assert min(place.left, place.top, window.right - place.right, window.bottom - place.bottom) >= 0
        if isinstance(widget, Label):
            assert all(map(printable, set(translated(widget.text)) - NO_FONT_HAS)), widget.text
    for a, b in combinations(shown, 2):
        if b in a.walk():
            assert places[b].width <= places[a].width, b.text
        else:
            assert not overlap(places[a], places[b]), (vars(a), vars(b))
