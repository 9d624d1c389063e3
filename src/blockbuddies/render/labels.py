"""Words that follow things about: names over buddies, and signs."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from panda3d.core import NodePath, PandaNode

from blockbuddies.core.color import INK, Color, text_on
from blockbuddies.core.language import translated
from blockbuddies.render.sketch import Pen
from blockbuddies.render.text import caption, width_of
from blockbuddies.render.text_size import grown
from blockbuddies.render.viewport import Point, Rect


class Words(NamedTuple):
    text: str
    size: float
    fill: Color
    ink: Color = INK


class Labels:
    def __init__(self, parent: NodePath[PandaNode], stacking: bool = True) -> None:
        self._stacking = stacking
        self._root = parent.attach_new_node("labels")
        self._made: dict[tuple[Words, int], tuple[NodePath[PandaNode], float]] = {}  # each with its width

    def show(self, pen: Pen, labels: Iterable[tuple[Words, Point]]) -> None:
        """Stands each label on its point. `pen` draws the pills, and must lie beneath the words."""
        before, self._made = self._made, {}
        placed: list[Rect] = []
        for words, (x, y) in sorted(labels, key=lambda label: -label[1][1]):
            # The language or the size of text may have changed.
            words = Words(translated(words.text), grown(words.size), *words[2:])
            key = (words, 0)
            while key in self._made:  # a twin
                key = (words, key[1] + 1)
            node, width = self._made[key] = before.pop(key) if key in before else self._make(words)
            height = words.size * 1.4
            pill = Rect(x - width / 2 - height * 0.4, y - height, x + width / 2 + height * 0.4, y)
            for other in placed:
                if self._stacking and pill.overlaps(other):  # in a huddle they stack up
                    y = other.top
                    pill = pill._replace(top=y - height, bottom=y)
            placed.append(pill)
            pen.box(
                pill.center,
                (pill.width, height),
                words.fill,
                radius=height,
                border=height / 14,
                edge=INK,
            )
            node.set_pos(x, 0, height / 2 - y)
        for node, _ in before.values():
            node.remove_node()

    def _make(self, words: Words) -> tuple[NodePath[PandaNode], float]:
        node = self._root.attach_new_node("label")
        caption(node, words.text, (0, 0), words.size, text_on(words.fill, words.ink))
        return node, width_of(words.text) * words.size
