"""The kinds by which menus sort games, each with a name, a colour and an icon for those who cannot read."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from blockbuddies.core.color import Color, faded, rgb
from blockbuddies.core.game import DEFAULT_MODE, Game
from blockbuddies.core.language import NC_
from blockbuddies.core.library import Library
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point

CLASSICS = 4  # this many games at the head of the library share the first shelf, whatever their genres


class Shelf(NamedTuple):
    id: str
    name: str
    color: Color
    icon: Callable[[Pen, Point, Color], None]

    @property
    def tab(self) -> str:
        """The id of its button. No game's id has a space."""
        return f"shelf {self.id}"


class Page(NamedTuple):
    """As many of a shelf's games as show at once."""

    shelf: Shelf
    games: Sequence[Game]


def genre_of(game: Game) -> str:
    cup = game.mode(DEFAULT_MODE).cup
    return cup.genre if cup else "calm"


def paginate(games: Sequence[Game], library: Library, most: int) -> list[Page]:
    """Sort games onto shelves, and split any shelf with more than `most` into pages of about equal size."""
    if len(games) <= most:
        return [Page(SHELVES[0], games)]
    classics, pages = [*library][:CLASSICS], []
    for shelf in SHELVES:
        own = [game for game in games if shelf.id == ("classic" if game.id in classics else genre_of(game))]
        count = math.ceil(len(own) / most)
        for number in range(count):
            start, end = (math.ceil(len(own) * each / count) for each in (number, number + 1))
            pages.append(Page(shelf, own[start:end]))
    return pages


def _star(pen: Pen, at: Point, color: Color) -> None:
    def corner(number: int) -> Point:
        reach, turn = 5.5 if number % 2 else 12.5, math.tau * number / 10
        return at[0] + reach * math.sin(turn), at[1] + 1 - reach * math.cos(turn)

    pen.polygon([corner(number) for number in range(10)], color)


def _bricks(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    for dx, dy in ((-6.5, 7), (6.5, 7), (0, -4.5)):
        pen.box((x + dx, y + dy), (11.5, 8), color, radius=1.5)
        pen.box((x + dx, y + dy - 4.5), (5, 4), color, radius=1)


def _heart(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    for side in (-1, 1):
        pen.disc((x + side * 5.2, y - 3.5), 6.5, color)
    pen.polygon([(x - 10, y + 1), (x, y - 4), (x + 10, y + 1), (x, y + 11)], color)


def _flag(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    pen.line((x - 10, y - 10), (x - 10, y + 11), 2.6, color)
    for column in range(4):
        for row in range(3):
            square = faded(color, 0.25) if (column + row) % 2 else color
            pen.box((x - 6 + 5 * column, y - 8 + 5 * row), (5, 5), square)


def _bolt(pen: Pen, at: Point, color: Color) -> None:
    corners = ((4, -13), (2, -3), (9, -3), (-4, 13), (-2, 3), (-9, 3))
    pen.polygon([(at[0] + dx, at[1] + dy) for dx, dy in corners], color)


def _friends(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    for side in (-1, 1):
        pen.disc((x + side * 6.5, y - 6), 4.6, color)
        pen.box((x + side * 6.5, y + 5.5), (11.5, 11), color, radius=4)


def _bulb(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    pen.disc((x, y - 4), 8.5, color)
    pen.box((x, y + 4), (8, 6), color, radius=2)
    pen.line((x - 2.5, y + 10), (x + 2.5, y + 10), 3, color)


SHELVES = (
    # Translators: kinds of game. The classics are the first four. In a scramble, all grab what they can.
    Shelf("classic", NC_("genre", "Classics"), rgb(0x2FD9FF), _star),
    Shelf("scramble", NC_("genre", "Scramble"), rgb(0xFF9A3D), _bricks),
    Shelf("survival", NC_("genre", "Survival"), rgb(0xFF7A90), _heart),
    Shelf("race", NC_("genre", "Race"), rgb(0x35F09A), _flag),
    Shelf("chase", NC_("genre", "Chase"), rgb(0xFFD42E), _bolt),
    Shelf("team", NC_("genre", "Teamwork"), rgb(0x8FA8FF), _friends),
    Shelf("calm", NC_("genre", "Thinking"), rgb(0xDD9BFF), _bulb),
)
