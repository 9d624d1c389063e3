"""The party's island with eight buddies, who all run, jump and shove."""

from __future__ import annotations

from random import Random

from blockbuddies.bench.measure import Figures, beside_reference
from blockbuddies.core.buddies import MOST_PLAYERS, USUAL_BUDDIES
from blockbuddies.core.commands import Command
from blockbuddies.core.game import DEFAULT_MODE, HUMAN
from blockbuddies.core.match import Match
from blockbuddies.core.setup import Setup
from blockbuddies.island.lobby import ENTER, LOBBY, Rules
from blockbuddies.session import Live


class Masher:
    """Presses or lets go of something six times a second."""

    def __init__(self, seat: int) -> None:
        self._seat, self._random, self._actions = seat, Random(seat), sorted(LOBBY.actions)

    def think(self, match: Match) -> list[Command]:
        command = Command(self._seat, self._random.choice(self._actions))
        return [command] if self._random.random() < 0.1 else []


def crowded() -> Live:
    session = Live(Setup(LOBBY, DEFAULT_MODE, (HUMAN,) * MOST_PLAYERS, 0, Rules(), buddies=USUAL_BUDDIES))
    seats = range(1, MOST_PLAYERS + 1)
    session.step([Command(seat, ENTER) for seat in seats])
    session.stand_ins |= {seat: Masher(seat) for seat in seats}
    return session


def island(launched: float, frames: int) -> tuple[str, Figures]:
    return beside_reference(crowded, dict, launched, frames)
