"""Entities for the tests of tag's systems."""

from blockbuddies.components import Buttons, Seat
from blockbuddies.components.tag import TILE, Motion, Mover, Platform, Round, Runner
from blockbuddies.components.tag.layout import Layout

SIZE = (32, 17)
FLOOR = Platform("plain", 0, 32, 1)


def player(seat, *more, at=(10 * TILE, TILE), now=None, kind=Runner, **buttons):
    body = Mover(Motion(*(now or at)), Motion(*at))
    return [body, Buttons(**{name: list(each) for name, each in buttons.items()}), kind(), Seat(seat), *more]


def round_(**state):
    return Round("Test", "checker", SIZE, 2, 1, **state)


def terrain(*platforms):
    return Layout(SIZE, platforms, ())
