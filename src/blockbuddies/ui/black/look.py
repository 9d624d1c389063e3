"""Black's menus are as untinted as its levels."""

from collections.abc import Callable

from blockbuddies.render.color import BLACK, WHITE, faded, rgb
from blockbuddies.render.viewport import Point
from blockbuddies.ui.button import Button
from blockbuddies.ui.theme import Skin
from blockbuddies.ui.widgets import Label, Widget

GREY = rgb(0x808080)
PLAIN = Skin(accent=WHITE, soft=GREY, panel=faded(BLACK, 0.8), card=BLACK, veil=faded(BLACK, 0.85))


def quiet_button(
    name: str, action: Callable[[], object], size: Point, content: Widget | None = None
) -> Button:
    return Button(name, action, size, content=content or Label(name, 19, GREY), fill=faded(WHITE, 0.02))
