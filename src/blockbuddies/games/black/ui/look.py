"""Black's menus are as untinted as its levels."""

from collections.abc import Callable

from blockbuddies.core.color import BLACK, WHITE, faded, rgb
from blockbuddies.render.viewport import Point
from blockbuddies.ui.button import Button
from blockbuddies.ui.theme import Skin
from blockbuddies.ui.widgets import Label, Widget

GREY = rgb(0x808080)
PLAIN = Skin(accent=WHITE, soft=GREY, panel=BLACK, card=BLACK, veil=faded(BLACK, 0.85))


def quiet_button(id: str, face: str | Widget, action: Callable[[], object], size: Point) -> Button:
    """Not quite opaque, which gives a button its flat, outlined look."""
    return Button(
        id, Label(face, 19, GREY) if isinstance(face, str) else face, action, size, fill=faded(BLACK, 0.999)
    )
