"""Seats that last for more than one match."""

from __future__ import annotations

from collections.abc import Sequence

from blockbuddies.render.color import Color
from blockbuddies.ui.screen import Screen


class Table(Screen):
    """It lies beneath a series of menus and matches. Between the matches, pads and phones join here.

    Everyone at it has a seat in `ui.seating`. Those who sit a match out have the seats after the match's own.
    """

    title: str
    waiting = True

    @property
    def seats(self) -> Sequence[str]:
        raise NotImplementedError

    @property
    def players(self) -> Sequence[tuple[str, Color]]:
        """The name and colour of each seat."""
        raise NotImplementedError

    def free_seats(self) -> list[int]:
        raise NotImplementedError
