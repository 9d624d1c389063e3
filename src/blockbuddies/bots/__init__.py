"""Bots read a match and return the commands that a person would."""

from typing import Protocol

from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match

SKILLS = ("easy", "normal", "hard")


class Bot(Protocol):
    def think(self, match: Match) -> list[Command]:
        """Called once before each tick."""
