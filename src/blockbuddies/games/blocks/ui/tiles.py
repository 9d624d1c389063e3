"""A model or a build as something to look at and pick."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from blockbuddies.components.blocks import Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import Color, rgb
from blockbuddies.core.errors import UserError
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.scene.miniature import draw_miniature
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.render.world.scenery import PLINTHS, Exhibit
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.widgets import Column, Drawing, Label, Widget, fitted

PAPER = (rgb(0x2F55C8), rgb(0x1D3590))  # top and bottom


def miniature(blocks: Mapping[Cell, Block], width: float, height: float) -> Widget:
    def draw(pen: Pen, at: Point) -> None:
        pen.box(at, (width, height), PAPER[0], radius=10, fade_to=PAPER[1])
        if blocks:
            draw_miniature(pen, blocks, Rect(0, 0, width, height).inset(height / 14))

    return Drawing(width, height, draw)


def signed(sign: str, color: Color, width: float, height: float) -> Widget:
    """In the place of a picture."""
    picture = miniature({}, width, height)
    picture.add_centered(Label(sign, 64, color))
    return picture


unreadable = partial(signed, "?", theme.WARNING)


def exhibits() -> list[Exhibit]:
    """The latest builds that can be opened."""
    found = []
    for path in builds.SHELF.listed()[: 2 * len(PLINTHS)]:
        with suppress(UserError):
            found.append(_exhibit(builds.SHELF.load(path)))
    return [each for each in found if each][: len(PLINTHS)]


def _exhibit(build: builds.Build) -> Exhibit:
    return {
        cell: (BLOCK_COLORS[block.color], block.piece, block.turn) for cell, block in build.by_cell.items()
    }


def tile(name: str, action: Callable[[], None], picture: Widget, title: str, under: Widget) -> Button:
    content = Column(picture, fitted(title, 19, picture.width), under, Widget(), gap=6)
    return Button(name, content, action, (content.width + 14, content.height + 14), fill=theme.PANEL)
