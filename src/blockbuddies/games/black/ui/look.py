"""Black's menus are as untinted as its levels."""

from collections.abc import Callable

from blockbuddies.core.color import BLACK, WHITE, faded, rgb
from blockbuddies.core.language import plural
from blockbuddies.render.viewport import Point
from blockbuddies.ui.button import Button
from blockbuddies.ui.theme import Skin
from blockbuddies.ui.widgets import Widget, fitted

GREY = rgb(0x808080)
PLAIN = Skin(accent=WHITE, soft=GREY, panel=BLACK, card=BLACK, veil=faded(BLACK, 0.85))
# Translators: in a puzzle.
moves_made = plural("{count} move", "{count} moves")


def quiet_button(id: str, face: str | Widget, action: Callable[[], object], size: Point) -> Button:
    """Not quite opaque, which gives a button its flat, outlined look."""
    return Button(
        id,
        fitted(face, 19, size[0] - 12, GREY) if isinstance(face, str) else face,
        action,
        size,
        fill=faded(BLACK, 0.999),
    )
