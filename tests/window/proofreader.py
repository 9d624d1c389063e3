"""Finds text that is untranslated, cut off or overlapping, in a language made for finding it."""

import re
from gettext import NullTranslations
from itertools import combinations
from weakref import WeakKeyDictionary, WeakSet

from blockbuddies.core import language
from blockbuddies.render import text
from blockbuddies.render.viewport import Rect
from blockbuddies.ui.button import Button
from blockbuddies.ui.widgets import Label, Panel, Widget
from tests.window.tidy import overlap

ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áþçđéŧğħíĵķłмñóрðŕšţúÿŵхýžÁВÇĐÉГĞĦÍĴĶŁМÑÓРÖŔŠŢÚЎŴХÝŽ",
)
SMALLEST = 5  # the size of text, in a window 720 high


def stretched(english):
    """Every word is 40% longer, and has no letter of English."""

    def longer(word):
        return (word[0] + word[0][: round(0.4 * len(word[0]))].lower()).translate(ACCENTED)

    return re.sub(r"(?<![{\w])[A-Za-z]+(?![\w}])", longer, english)


class Pseudo(NullTranslations):
    def gettext(self, message):
        return stretched(message)

    def pgettext(self, context, message):
        return stretched(message)

    def ngettext(self, one, several, count):
        return stretched(one if count == 1 else several)


class Proofreader:
    def __init__(self, player, monkeypatch):
        self._player, self._labels, self._parents = player, WeakSet(), WeakKeyDictionary()
        self.drawn = set()  # every text, also of scenes
        add, translated = Widget.add, text.translated

        def adding(parent, child, x, y):
            self._parents[child] = parent
            if isinstance(child, Label):
                self._labels.add(child)
            add(parent, child, x, y)

        monkeypatch.setattr(Widget, "add", adding)
        monkeypatch.setattr(text, "translated", lambda each: self.drawn.add(said := translated(each)) or said)

    def faults(self):
        shown = [each for each in self._labels if each.text and self._visible(each)]
        places = {label: self._place(label) for label in shown}
        for label, (place, size) in places.items():
            around = list(self._ancestors(label))
            boxes = [each.bounds(self._root) for each in around if isinstance(each, Button | Panel)]
            words = language.translated(label.text)
            if not all(_within(place, box) for box in (*boxes, self._player.ui.viewport.area)):
                yield f"cut off: {words}"
            if size < SMALLEST:
                yield f"tiny: {words}"
            if "/" not in words and max(words) < text.FIRST_CJK:  # those may break anywhere
                lines = label._words.textNode.get_wordwrapped_wtext()
                if lines.split() != text.plain(words).split():
                    yield f"a word is broken: {words}"
            top = around[-1]
            for button in top.walk():
                other = isinstance(button, Button) and button not in around and self._visible(button)
                if other and overlap(place, button.bounds(self._root)):
                    yield f"{words} lies on the button {button.id}"
        for a, b in combinations(shown, 2):
            if overlap(places[a][0], places[b][0]) and self._top(a) is self._top(b):
                yield "overlapping: " + " and ".join(sorted(language.translated(x.text) for x in (a, b)))

    @property
    def _root(self):
        return self._player.ui.stage.root

    def _visible(self, widget):
        chain = (widget, *self._ancestors(widget))
        return not any(each.gui.is_empty() or each.gui.is_hidden() for each in chain)

    def _ancestors(self, widget):
        while widget := self._parents.get(widget):
            yield widget

    def _top(self, widget):
        return list(self._ancestors(widget))[-1]

    def _place(self, label):
        """Of the letters themselves, which may have outgrown the label."""
        (x, y), size, lines = label._words.getPos(), label._words.getScale()[0], label._words.textNode
        x += lines.get_width() * size / 2 if lines.align == lines.A_left else 0
        half, foot = lines.get_width() * size / 2, y - (lines.get_num_rows() - 1) * text.LINE_HEIGHT * size
        corners = ((x - half, 0, y + text.CAP_HEIGHT * size), (x + half, 0, foot))
        points = (self._root.get_relative_point(label.gui, corner) for corner in corners)
        return Rect.around((point.x, -point.z) for point in points), size * label.gui.get_sz(self._root)


def _within(inner, outer):
    margins = (
        inner.left - outer.left,
        inner.top - outer.top,
        outer.right - inner.right,
        outer.bottom - inner.bottom,
    )
    return min(margins) > -1
