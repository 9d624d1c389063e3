"""The layout of a game's controls on a phone."""

from functools import cache

from blockbuddies.controls.phone.types import Layout, LayoutButton
from blockbuddies.core.controls import Held
from blockbuddies.core.game import Game


@cache
def layout_of(game: Game) -> Layout:
    controls = game.controls
    buttons = tuple(
        LayoutButton(each.action, each.label, each.icon or each.action, isinstance(each, Held), each.minor)
        for each in controls.buttons
        if each.commands and not controls.phone_script
    )
    return Layout(
        game.short_title,
        controls.phone_script,
        controls.shared,
        controls.steering,
        buttons,
        controls.analogue,
    )
