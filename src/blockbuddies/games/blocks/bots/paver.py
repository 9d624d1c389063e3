"""A course's bot, which lays a winding path over the water and leaves the rest to people."""

from random import Random

from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.core.tick import ticks
from blockbuddies.games.blocks.state import blocks_of, cursor_of, plot_of

PRESS_TICKS = {"easy": ticks(0.6), "normal": ticks(0.4), "hard": ticks(0.25)}


class Paver:
    def __init__(self, seat: int, skill: str, random: Random) -> None:
        self._seat, self._period, self._random = seat, PRESS_TICKS[skill], random

    def think(self, match: Match) -> list[Command]:
        (x, y, z), plot = cursor_of(match, self._seat).cell, plot_of(match)
        if match.ticks % self._period or x == plot.width - 1:
            return []
        if y == 1 and not plot.height(blocks_of(match), x, z):
            return [Command(self._seat, "place")]
        return [Command(self._seat, self._random.choice(("right", "right", "right", "forward", "back")))]
