"""What a workshop tells each builder's phone of their tools."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from blockbuddies.controls.phone.types import Page, Tools
from blockbuddies.core.color import css
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.games.blocks.state import toolkit_of
from blockbuddies.games.blocks.ui.tools import CAMERA, PIECE_NAMES

if TYPE_CHECKING:
    from blockbuddies.games.blocks.ui.workshop import WorkshopView


def equipped(page: Page, view: WorkshopView) -> Page:
    seats = (replace(seat, tools=_tools(view, seat.number)) for seat in page.seats)
    return replace(page, seats=tuple(seats), buttons=CAMERA)


def _tools(view: WorkshopView, seat: int) -> Tools:
    choices, kit = view.choices_of(seat), toolkit_of(view.session.match, seat)
    on = sorted(choices.chosen & {"mirror", "walk"} | ({"corner"} if kit.corner else set()))
    names = {**PIECE_NAMES, **{toy.piece: toy.label for toy in view.toys}}
    return Tools(css(BLOCK_COLORS[choices.color]), names.get(kit.piece, "") if view.pieces else "", tuple(on))
