"""The base of a bot for a game of secret choices."""

from random import Random
from typing import NamedTuple

from blockbuddies.components.island import CELL, Position
from blockbuddies.components.island.choices import Choosing
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.island.bot import Intent, IslandBot
from blockbuddies.island.bot_buttons import stick_towards

PUSH_TICKS = 10  # for which a bot holds the stick


class Answer(NamedTuple):
    option: int
    button: str = ""


class ChoosingBot(IslandBot):
    """Pushes the stick, and then any button, once for each question. Otherwise it is an `IslandBot`."""

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._answer: Answer | None = None
        self._pondering: int | None = None  # ticks until it next tries to answer; below 0, since it did

    def answer(self, match: Match) -> Answer | None:
        """Called a few times a second while it is `Choosing`, until it gives one."""
        raise NotImplementedError

    def decide(self, match: Match, me: Position) -> Intent | None:
        return None

    def hold(self, buttons: set[str]) -> list[Command]:
        """The commands that leave just these down, for a `think` of its own."""
        return self._held.hold(buttons)

    def think(self, match: Match) -> list[Command]:
        choosing, reaction = self.mine(match, Choosing), self.skill.reaction_ticks
        if not choosing:
            self._answer = self._pondering = None
            return super().think(match)
        if self._pondering is None:
            self._pondering = self.random.randint(5 * reaction, 10 * reaction)
        self._pondering -= 1
        if self._pondering < -reaction and not self._answer:
            self._answer = self.answer(match)
            self._pondering = reaction if self._answer else 0
        if not self._answer or not -PUSH_TICKS < self._pondering <= 0:
            return self.hold(set())
        x, z = choosing.ways[self._answer.option]
        buttons = stick_towards(Position(0, 0), x * CELL, z * CELL)
        if self._answer.button and self._pondering < -PUSH_TICKS // 2:
            buttons.add(self._answer.button)
        return self.hold(buttons)
