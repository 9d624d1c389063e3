"""Where each builder's button would set a brick, or which it would take back."""

from blockbuddies.components import Seat
from blockbuddies.components.island import CELL
from blockbuddies.core.color import WHITE
from blockbuddies.render.island.moment import Moment
from blockbuddies.render.world.frame import Frame
from blockbuddies.toybox.bricks import place_of
from blockbuddies.toybox.parts import Builder
from blockbuddies.toybox.shapes import OUTLINE


def place_outlines(frame: Frame, moment: Moment) -> None:
    for builder, seat in moment.match.query(Builder, Seat):
        if builder.target and not moment.match.over:
            x, z, y = (each / CELL for each in place_of(builder.target))
            color = WHITE if builder.action == "set" else moment.sides[seat.number - 1].color
            frame.shape(OUTLINE, color, (x, y + 0.05, z), 1.04)
