"""The parts of a card on which people take seats."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blockbuddies.controls.controllers import Controllers
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.color import Color, faded
from blockbuddies.core.game import HUMAN, SEAT_KINDS, Game
from blockbuddies.core.language import N_, counted
from blockbuddies.render.viewport import Point
from blockbuddies.storage.bindings import PadLayout
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button, DeviceButton
from blockbuddies.ui.widgets import Panel, Row, Widget, fitted

SEAT_NAMES = {HUMAN: N_("Person"), "easy": N_("Easy bot"), "normal": N_("Normal bot"), "hard": N_("Hard bot")}
JOINING = N_("Gamepad? Press any button to join.")
DEVICES = {"Gamepad": N_("Gamepad"), "Phone": N_("Phone"), "Online": N_("Online")}
AWAY = {"Gamepad": N_("Gamepad away"), "Phone": N_("Phone away")}
GAP, CHIP_HEIGHT = 6, 36


def count_chips(counts: Sequence[int], chosen: int, choose: Callable[[int], None], room: float) -> Widget:
    width = min(104, (room + 8) / len(counts) - 8)

    def chip(count: int) -> Button:
        fill = theme.TEXT if count == chosen else theme.BUTTON
        return Button(
            f"{count} players",
            counted("{count} player", "{count} players", count) if width > 80 else str(count),
            partial(choose, count),
            (width, CHIP_HEIGHT),
            fill=fill,
            text_size=16,
        )

    return Row(*map(chip, counts))


def kind_chips(
    seat: int, chosen: str, choose: Callable[[int, str, Source], None], color: Color, width: float
) -> Widget:
    """A person, or a bot of each skill."""
    size = ((width + GAP) / len(SEAT_KINDS) - GAP, CHIP_HEIGHT)

    def chip(kind: str) -> Button:
        ink, fill = (theme.ON_COLOR, color) if kind == chosen else (theme.TEXT, theme.BUTTON)
        words = fitted(SEAT_NAMES[kind], min(15, size[0] / 6.1), size[0] - 6, ink)
        return DeviceButton(f"P{seat} {kind}", words, partial(choose, seat, kind), size, fill=fill)

    return Row(*map(chip, SEAT_KINDS), gap=GAP)


def tinted(content: Widget, color: Color, padding: Point) -> Widget:
    """A panel in a player's colour."""
    return Panel(content, padding, fill=faded(color, 0.1), edge=faded(color, 0.5))


def device_name(controllers: Controllers, player: int) -> str:
    if device := controllers.kept.get(player):
        return AWAY[device.kind]
    if device := controllers.holders.get(player):
        return DEVICES[device.kind]
    return N_("Keyboard")


def how_to_play(game: Game, controllers: Controllers, player: int, pad: PadLayout) -> str:
    """Empty for the keys, which are shown as pictures."""
    if player in controllers.kept:
        # Translators: for a gamepad or a phone that is away.
        return N_("This seat is kept for it")
    if device := controllers.holders.get(player):
        return (
            game.controls.pad_help_with(pad)
            if device.kind == "Gamepad"
            else N_("The buttons are on its screen")
        )
    return ""
