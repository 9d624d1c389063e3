"""A button with a picture before its label, for those who cannot read it."""

from collections.abc import Callable

from blockbuddies.core.color import Color
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button, Choice
from blockbuddies.ui.widgets import Drawing, Row, fitted


def icon_button(
    choice: Choice, icon: Callable[[Pen, Point, Color], None], size: Point, fill: Color = theme.BUTTON
) -> Button:
    id, label, action = choice
    picture = Drawing(26, 26, lambda pen, at: icon(pen, at, theme.TEXT))
    return Button(id, Row(picture, fitted(label, 17, size[0] - 46), gap=6), action, size, fill=fill)
