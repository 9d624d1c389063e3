"""A small kit on DirectGUI. A widget knows its size, and a row or column places those inside it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

from direct.gui.DirectFrame import DirectFrame
from direct.gui.DirectLabel import DirectLabel
from panda3d.core import NodePath, PandaNode, TextNode, Texture, TransparencyAttrib

from blockbuddies.core.color import CLEAR, Color
from blockbuddies.core.language import translated
from blockbuddies.render import buffers
from blockbuddies.render.resources import shader
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.text import CAP_HEIGHT, LINE_HEIGHT, font, make_crisp, plain, width_of
from blockbuddies.render.text_size import grown
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import theme


class Widget:
    """Its origin is its top left corner."""

    def __init__(self, width: float = 0, height: float = 0, gui: DirectFrame | None = None) -> None:
        """One that only holds others is a bare node, which is much cheaper to draw than a DirectFrame."""
        self.width, self.height = width, height
        self.gui: NodePath[Any] = gui or NodePath("widget")
        self.children: list[Widget] = []

    @property
    def middle(self) -> Point:
        return self.width / 2, self.height / 2

    def add(self, child: Widget, x: float, y: float) -> None:
        self.children.append(child)
        child.gui.reparent_to(self.gui)
        child.gui.set_pos(x, 0, -y)

    def add_centered(self, child: Widget) -> None:
        if self.width and self.height:
            child.squeeze(self.width, self.height)
        self.add(child, (self.width - child.width) / 2, (self.height - child.height) / 2)

    def squeeze(self, width: float, height: float) -> None:
        """Text that has grown at the player's wish gives back as much as it must, to fit in this room."""

    def fit(self, parent: NodePath[PandaNode], area: Rect) -> Self:
        """Show it in the middle of an area, shrunk if it would not fit."""
        scale = max(0.05, min(1, area.width / self.width, area.height / self.height))
        x, y = area.center
        self.gui.reparent_to(parent)
        self.gui.set_scale(scale)
        self.gui.set_pos(x - self.width * scale / 2, 0, self.height * scale / 2 - y)
        return self

    def bounds(self, root: NodePath[PandaNode]) -> Rect:
        corners = (
            root.get_relative_point(self.gui, (x, 0, -y)) for x, y in ((0, 0), (self.width, self.height))
        )
        return Rect.around((corner.x, -corner.z) for corner in corners)

    def walk(self) -> Iterator[Widget]:
        yield self
        for child in self.children:
            yield from child.walk()

    def destroy(self) -> None:
        for child in self.children:
            child.destroy()
        if isinstance(self.gui, DirectFrame):
            self.gui.destroy()
        else:
            self.gui.remove_node()


class Row(Widget):
    def __init__(self, *children: Widget, gap: float = 8, align: float = 0.5) -> None:
        """`align` runs from 0 for the top to 1 for the bottom."""
        super().__init__(-gap, max(child.height for child in children))
        for child in children:
            self.add(child, self.width + gap, (self.height - child.height) * align)
            self.width += gap + child.width


class Column(Widget):
    def __init__(self, *children: Widget, gap: float = 8, align: float = 0.5) -> None:
        """`align` runs from 0 for the left to 1 for the right."""
        super().__init__(max((child.width for child in children), default=0), -gap)
        for child in children:
            self.add(child, (self.width - child.width) * align, self.height + gap)
            self.height += gap + child.height


class Label(Widget):
    """Centred text. With a `width` it wraps, and its text can change without moving its neighbours."""

    def __init__(
        self,
        text: str,
        size: float,
        color: Color = theme.TEXT,
        *,
        bold: bool = True,
        width: float | None = None,
        largest: float = math.inf,
    ) -> None:
        """It grows from `size` if the player wants larger text, up to `largest`."""
        self.text, self._least, self._most = text, size, min(largest, grown(size))
        self._wrap, self._rows = width, 1
        gui = DirectLabel(
            relief=None,
            text=plain(text),
            text_font=font(bold),
            text_align=TextNode.A_center,
            text_fg=(1, 1, 1, 1),
        )
        make_crisp(gui)
        gui.set_color_scale(theme.legible(color))
        self._words = gui.component("text0")
        super().__init__(0, 0, gui)
        self._take_room()

    def squeeze(self, width: float, height: float) -> None:
        while self._most > self._least and (self.width > max(width, self._wrap or 0) or self.height > height):
            self._most = max(self._least, self._most - 1)
            self._take_room()

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self._words.setText(plain(text))
            if self._most > self._least:
                self._place(self._choose_size(self._rows))
            self.gui.node().mark_internal_bounds_stale()  # the text is no child, so it would go unnoticed

    def set_color(self, color: Color) -> None:
        self.gui.set_color_scale(theme.legible(color))

    def align_left(self) -> None:
        self._words.setAlign(TextNode.A_left)
        self._words.setPos(0, self._words.getPos()[1])

    def _take_room(self) -> None:
        size, lines = self._choose_size(math.inf), self._words.textNode
        self._rows, length = (lines.get_num_rows(), lines.get_width()) if self.text else (1, 0)
        self._first_row = (self._least + size) / 2  # larger letters take some of the gaps round them
        self.width = self._wrap or length * size
        self.height = self._first_row + size * LINE_HEIGHT * (self._rows - 1)
        self._place(size)

    def _choose_size(self, most_rows: float) -> float:
        """The largest at which no word is broken and no row too many. Failing that, the least."""
        size = self._most
        if self._wrap and size > self._least:
            size = max(self._least, min(size, _unbroken_size(self.text, self._wrap)))
        while self._wrap:
            self._words.setWordwrap(self._wrap / size)
            if size == self._least or self._words.textNode.get_num_rows() <= most_rows:
                break
            size = max(self._least, size - 1)
        return size

    def _place(self, size: float) -> None:
        self._words.setScale(size)
        self._words.setPos(self.width / 2, -(self._first_row + size * CAP_HEIGHT) / 2)


def _unbroken_size(text: str, width: float) -> float:
    """The size at which the longest word just fits a row."""
    return 0.98 * width / max([1, *map(width_of, translated(text).split())])


def fitted(text: str, size: float, width: float, color: Color = theme.TEXT, *, bold: bool = True) -> Label:
    """One line that a player wrote, in smaller letters if it would be wider than `width`."""
    largest = width / max(1, width_of(text))
    return Label(text, min(size, largest), color, bold=bold, largest=largest)


def wrapped(text: str, size: float, width: float) -> Label:
    """One line if that fits a `width`, and otherwise several, which begin at the left."""
    if width_of(text) * grown(size) <= width or " " not in translated(text):
        return fitted(text, size, width)
    rows = Label(text, min(size, _unbroken_size(text, width)), width=width)
    rows.align_left()
    return rows


def grid(cells: Sequence[Widget], across: int, gap: float = 8, align: float = 0.5) -> Widget:
    """`align` places a short last row, from 0 for the left to 1 for the right."""
    rows = (Row(*cells[first : first + across], gap=gap) for first in range(0, len(cells), across))
    return Column(*rows, gap=gap, align=align)


class Drawing(Widget):
    """Shapes, drawn by a function that is given a pen and the widget's middle."""

    def __init__(self, width: float, height: float, draw: Callable[[Pen, Point], object]) -> None:
        super().__init__(width, height)
        self._draw = draw
        self._sketch = Sketch(self.gui)
        self.redraw()

    def redraw(self) -> None:
        with self._sketch.redraw() as pen:
            self._draw(pen, self.middle)


class Panel(Widget):
    """A rounded, translucent box round its content."""

    def __init__(
        self,
        content: Widget,
        padding: Point = (14, 10),
        *,
        fill: Color = theme.PANEL,
        edge: Color = CLEAR,
        radius: float = 18,
    ) -> None:
        super().__init__(
            content.width + 2 * padding[0], content.height + 2 * padding[1], DirectFrame(relief=None)
        )
        with Sketch(self.gui).redraw() as pen:
            border = 1.5 if edge[3] else 0
            pen.box(self.middle, (self.width, self.height), fill, radius=radius, border=border, edge=edge)
        self.add_centered(content)


def card(content: Widget, padding: Point = (28, 24), fill: Color = theme.CARD) -> Panel:
    return Panel(content, padding, fill=fill, edge=theme.BORDER, radius=28)


def dot(color: Color, radius: float = 8) -> Drawing:
    return Drawing(2 * radius, 2 * radius, lambda pen, at: pen.disc(at, radius, color))


class Picture(Widget):
    """A texture with rounded corners."""

    def __init__(self, texture: Texture, width: float, height: float, radius: float = 18) -> None:
        super().__init__(width, height)
        self._card = buffers.card(self.gui, Rect(0, 0, width, height))
        self._card.set_texture(texture)
        self._card.set_shader(shader("card", "rounded"))
        self._card.set_transparency(TransparencyAttrib.M_alpha)
        self._card.set_shader_input("form", (width, height, radius))
        self.crop(Rect(0, 0, 1, 1))

    def crop(self, part: Rect) -> None:
        """Show only a part of it, given in shares of its width and height."""
        self._card.set_shader_input("crop", (part.left, 1 - part.bottom, part.width, part.height))
