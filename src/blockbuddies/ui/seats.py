"""The parts of a card on which people take seats: a start card, or one of the cup's."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from blockbuddies.catalog import HUMAN, SEAT_KINDS
from blockbuddies.controls.pad_layouts import LAYOUTS
from blockbuddies.controls.seating import Seating
from blockbuddies.render.color import Color, faded
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.widgets import Panel, Row, Widget, fitted
from blockbuddies.ui.words import counted

SEAT_NAMES = {HUMAN: "Person", "easy": "Easy bot", "normal": "Normal bot", "hard": "Hard bot"}
JOINING = "Gamepad? Press any button to join."
GAP, CHIP_HEIGHT = 6, 36


def count_chips(counts: Iterable[int], chosen: int, choose: Callable[[int], None]) -> Widget:
    def chip(count: int) -> Button:
        fill = theme.TEXT if count == chosen else theme.BUTTON
        return Button(
            counted(count, "player"), partial(choose, count), (104, CHIP_HEIGHT), fill=fill, text_size=16
        )

    return Row(*map(chip, counts))


def kind_chips(
    seat: int, chosen: str, choose: Callable[[int, str], None], color: Color, width: float
) -> Widget:
    """A person, or a bot of each skill."""
    size = ((width + GAP) / len(SEAT_KINDS) - GAP, CHIP_HEIGHT)

    def chip(kind: str) -> Button:
        ink, fill = (theme.ON_COLOR, color) if kind == chosen else (theme.TEXT, theme.BUTTON)
        words = fitted(SEAT_NAMES[kind], min(15, size[0] / 6.1), size[0], ink)
        return Button(f"P{seat} {kind}", partial(choose, seat, kind), size, content=words, fill=fill)

    return Row(*map(chip, SEAT_KINDS), gap=GAP)


def tinted(content: Widget, color: Color, padding: Point) -> Widget:
    """A panel in a player's colour."""
    return Panel(content, padding, fill=faded(color, 0.1), edge=faded(color, 0.5))


def device_name(seating: Seating, seat: int) -> str:
    if device := seating.kept.get(seat):
        return f"{device.kind} away"
    return seating.holders[seat].kind if seat in seating.holders else "Keyboard"


def how_to_play(game: str, seating: Seating, seat: int) -> str:
    """Empty for the keys, which are shown as pictures."""
    if seat in seating.kept:
        return "This seat is kept for it"
    if device := seating.holders.get(seat):
        return LAYOUTS[game].help if device.kind == "Gamepad" else "The buttons are on its screen"
    return ""
