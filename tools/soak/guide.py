"""Leads the monkey by the hand: the moves that errands are made of."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle
from typing import NamedTuple, TypeVar

from blockbuddies.catalog import GAMES
from blockbuddies.storage.bindings import default_bindings
from blockbuddies.ui.screen import Screen
from tools.soak.monkey import Monkey

RANDOM_STEPS = 14  # at each stop
T = TypeVar("T")


class Errand(NamedTuple):
    """It leaves the monkey somewhere to play at random."""

    name: str  # for `--only`
    run: Callable[[], None]


class Guide:
    def __init__(self, monkey: Monkey) -> None:
        self.monkey, self.random, self.ui = monkey, monkey.random, monkey.app.ui

    @property
    def top(self) -> Screen:
        return self.ui.screens[-1]

    def in_turn(self, choices: Iterable[T]) -> Iterator[T]:
        """Round and round, in an order that the seed chooses."""
        listed = list(choices)
        return cycle(self.random.sample(listed, len(listed)))

    def rarest(self, choices: Iterable[T], place: Callable[[T], str]) -> T:
        """The one whose place has been seen least, so that what random play has spoilt is tried again."""
        return min(choices, key=lambda each: self.monkey.visits[place(each)] + self.random.random())

    def go_home(self) -> None:
        self.monkey.note("goes to the hub")
        self.monkey.desk.let_go()
        self.monkey.other_home.leave()
        self.monkey.frame()
        self.monkey.flow.hub("blocks")
        self.monkey.frame()

    def take_the_usual_keys(self) -> None:
        """With no other device in the way."""
        self.monkey.put_everything_down()
        controllers = self.monkey.app.shell.controllers
        for seat in {*controllers.holders, *controllers.awaited}:
            controllers.assign(seat, None)
        self.ui.settings.change(keys=default_bindings(GAMES), toggle_holds=False)

    def follow(self, *buttons: str) -> None:
        for name in buttons:
            self.monkey.frame(0.7)  # a new card ignores a finger that has not rested
            self.monkey.click(name)

    def tap(self, *keys: str) -> None:
        for key in keys:
            self.monkey.note(f"taps {key}")
            self.monkey.desk.tap(key)
            self.monkey.frame(0.7)

    def fool_about(self) -> None:
        for _ in range(RANDOM_STEPS):
            self.monkey.step()

    def browse(self, route: tuple[str, ...]) -> None:
        """To its end and back to somewhere along it."""
        self.follow(*route)
        self.tap(*["escape"] * self.random.randrange(len(route)))
