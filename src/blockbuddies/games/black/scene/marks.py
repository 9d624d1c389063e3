"""What is drawn over the page to help: a shown move, and the pointer that keys steer."""

import math
from itertools import pairwise

from blockbuddies.components.black import BLACK, GREY, WHITE
from blockbuddies.games.black.geometry import between
from blockbuddies.games.black.scene.sprite import grey
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.systems.black.level import Gesture

DOT_SPACING = 30
SPEED = 520  # of the hand along a path, a second
PAUSE_DOTS = 8  # for which it rests at each end


def draw_move(pen: Pen, gesture: Gesture, time: float) -> None:
    """Grey edged with black, so that it shows on any piece."""
    for path in filter(None, (gesture.path, *gesture.others)):
        _draw_path(pen, path, time)


def _draw_path(pen: Pen, path: tuple[Point, ...], time: float) -> None:
    dots = [path[0]]
    for start, end in pairwise(path):
        steps = max(1, round(math.dist(start, end) / DOT_SPACING))
        dots += [between(start, end, step / steps) for step in range(1, steps + 1)]
    for dot in dots:
        pen.disc(dot, 10, grey(GREY), border=3, edge=grey(BLACK))
    along = time * SPEED / DOT_SPACING % (len(dots) + 2 * PAUSE_DOTS) - PAUSE_DOTS
    along = min(max(along, 0), len(dots) - 1)
    hand = between(dots[math.floor(along)], dots[math.ceil(along)], along % 1)
    radius = 46 + 7 * math.sin(time * 6)
    pen.ring(hand, radius, 22, grey(BLACK))
    pen.ring(hand, radius, 12, grey(GREY))


def draw_pointer(pen: Pen, at: Point, down: bool) -> None:
    radius = 13 if down else 20
    pen.disc(at, radius + 5, grey(BLACK))
    pen.disc(at, radius, grey(GREY), border=5, edge=grey(WHITE))
