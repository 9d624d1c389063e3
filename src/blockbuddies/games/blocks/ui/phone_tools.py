"""What a workshop tells each builder's phone of their tools."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from blockbuddies.controls.phone.pictures import picture_of
from blockbuddies.controls.phone.types import Facet, Offer, Page, Stock, Tools
from blockbuddies.core.color import Color, css
from blockbuddies.core.pieces import CUBE
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.games.blocks.state import toolkit_of
from blockbuddies.games.blocks.ui.names import PAINT_NAMES
from blockbuddies.games.blocks.ui.tools import CAMERA, PIECE_NAMES, TOOLS, Toy, draw_piece
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point

if TYPE_CHECKING:
    from blockbuddies.games.blocks.ui.workshop import WorkshopView

FROM_THE_START = "run_from_start"
SHOWN_IN = "sun"  # the color of the pieces in the picker
TOYS_TILT = 30  # degrees


def equipped(page: Page, view: WorkshopView) -> Page:
    seats = (replace(seat, tools=_tools(view, seat.number)) for seat in page.seats)
    stock = _stock(tuple(view.paints), tuple(view.pieces), tuple(view.toys), bool(view.run))
    buttons = (*CAMERA, FROM_THE_START) if view.run else CAMERA
    return replace(page, seats=tuple(seats), buttons=buttons, stock=stock)


def _tools(view: WorkshopView, seat: int) -> Tools:
    choices, toolkit = view.choices_of(seat), toolkit_of(view.session.match, seat)
    on = sorted(choices.chosen & {"mirror", "walk"} | ({"corner"} if toolkit.corner else set()))
    toy = next((each for each in view.toys if each.piece == toolkit.piece), None)
    piece = toolkit.piece if view.pieces and toolkit.piece in PIECE_NAMES else CUBE
    held = _toy(toy) if toy else _piece(piece, choices.color, toolkit.turn)
    return Tools(css(BLOCK_COLORS[choices.color]), held.label if view.pieces else "", tuple(on), held)


@lru_cache(maxsize=4)
def _stock(paints: Sequence[str], pieces: Sequence[str], toys: Sequence[Toy], can_run: bool) -> Stock:
    return Stock(
        tuple(Offer(paint, PAINT_NAMES[paint], css(BLOCK_COLORS[paint])) for paint in paints),
        (*(_piece(piece, SHOWN_IN, 0) for piece in pieces), *map(_toy, toys)),
        TOOLS["run" if can_run else "walk"].label,
    )


class _Tracer:
    """Stands in for a pen, so that a phone shows the same picture as the toolbar."""

    def __init__(self) -> None:
        self.facets: dict[Facet, None] = {}

    def polygon(self, corners: Sequence[Point], color: Color) -> None:
        points = dict.fromkeys((round(x), round(y)) for x, y in corners)
        self.facets[Facet(css(color), tuple(part for point in points for part in point))] = None

    facet = polygon


@lru_cache(maxsize=64)
def _piece(piece: str, color: str, turn: int) -> Offer:
    tracer = _Tracer()
    draw_piece(cast(Pen, tracer), (50, 50), 88, piece, color, turn)
    return Offer(piece, PIECE_NAMES[piece], facets=tuple(tracer.facets))


@lru_cache(maxsize=64)
def _toy(toy: Toy) -> Offer:
    boxes = sorted(toy.shape.boxes, key=lambda box: (at := box.sort_at or box.at)[1] + 2 * at[2])
    return Offer(toy.piece, toy.label, boxes=picture_of(boxes, toy.color, TOYS_TILT), hint=toy.hint)
