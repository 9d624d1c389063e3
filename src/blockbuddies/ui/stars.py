"""Stars, which the font lacks."""

import math

from blockbuddies.core.color import BLACK, WHITE, faded, mixed
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.widgets import Drawing

MOST = 3


class StarRow(Drawing):
    def __init__(self, lit: int, size: float) -> None:
        self.lit = lit
        super().__init__(MOST * size * 1.08, size, self._draw_stars)

    def light(self, lit: int) -> None:
        if lit != self.lit:
            self.lit = lit
            self.redraw()

    def _draw_stars(self, pen: Pen, _: Point) -> None:
        radius = self.height * 0.54
        for number in range(MOST):
            at = (self.width * (number + 0.5) / MOST, radius)
            if number < self.lit:
                pen.polygon(
                    star(at, radius),
                    mixed(theme.ACCENT, WHITE, 0.45),
                    fade_to=mixed(theme.ACCENT, BLACK, 0.05),
                )
            else:
                pen.polygon(star(at, radius), faded(WHITE, 0.2))


def star(at: Point, radius: float) -> list[Point]:
    tips = ((math.tau * tip / 10, radius * (0.5 if tip % 2 else 1)) for tip in range(10))
    return [(at[0] + reach * math.sin(angle), at[1] - reach * math.cos(angle)) for angle, reach in tips]
