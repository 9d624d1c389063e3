"""The cup itself."""

from blockbuddies.core.color import WHITE, Color, mixed, rgb
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.widgets import Drawing, Widget


def trophy(size: float) -> Widget:
    gold, unit = theme.ACCENT, size / 20
    light, shade = mixed(gold, WHITE, 0.45), mixed(gold, rgb(0xC25E00), 0.5)

    def draw(pen: Pen, at: Point) -> None:
        def box(x: float, y: float, width: float, height: float, radius: float, *colors: Color) -> None:
            middle, sides = (at[0] + x * unit, at[1] + y * unit), (width * unit, height * unit)
            pen.box(middle, sides, colors[0], radius=radius * unit, fade_to=colors[-1])

        for side in (-1, 1):
            pen.ring((at[0] + side * 6.2 * unit, at[1] - 4 * unit), 3 * unit, 1.4 * unit, shade)
        box(0, 4.5, 2.6, 6, 0, shade)
        box(0, 8.2, 10, 3, 1, gold, shade)
        box(0, -3, 12.4, 12.4, 6.2, gold)
        box(0, -6, 12.4, 6, 0, gold)
        box(0, -9, 14, 2, 1, light)
        box(-3.4, -4, 1.4, 5.5, 1, light)

    return Drawing(size, size, draw)
