"""A small kit on DirectGUI. A widget knows its size, and a row or column places those inside it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

from direct.gui.DirectFrame import DirectFrame
from direct.gui.DirectLabel import DirectLabel
from panda3d.core import NodePath, PandaNode, TextNode, Texture, TransparencyAttrib

from blockbuddies.core.color import CLEAR, Color
from blockbuddies.render import buffers
from blockbuddies.render.resources import shader
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.text import CAP_HEIGHT, LINE_HEIGHT, font, make_crisp, plain, width_of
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
        self.add(child, (self.width - child.width) / 2, (self.height - child.height) / 2)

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
    ) -> None:
        self.text = text
        gui = DirectLabel(
            relief=None,
            text=plain(text),
            text_font=font(bold),
            text_scale=size,
            text_align=TextNode.A_center,
            text_wordwrap=width and width / size,
            text_fg=(1, 1, 1, 1),
        )
        make_crisp(gui)
        gui.set_color_scale(color)
        self._words = gui.component("text0")
        lines = self._words.textNode
        rows, length = (lines.get_num_rows(), lines.get_width()) if text else (1, 0)
        super().__init__(width or length * size, size * (1 + LINE_HEIGHT * (rows - 1)), gui)
        self._words.setPos(self.width / 2, -size * (1 + CAP_HEIGHT) / 2)

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self._words.setText(plain(text))
            self.gui.node().mark_internal_bounds_stale()  # the text is no child, so it would go unnoticed

    def set_color(self, color: Color) -> None:
        self.gui.set_color_scale(color)


def fitted(text: str, size: float, width: float, color: Color = theme.TEXT) -> Label:
    """One line that a player wrote, in smaller letters if it would be wider than `width`."""
    return Label(text, min(size, width / max(1, width_of(text))), color)


def grid(cells: Sequence[Widget], across: int, gap: float = 8) -> Widget:
    rows = (Row(*cells[first : first + across], gap=gap) for first in range(0, len(cells), across))
    return Column(*rows, gap=gap)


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
