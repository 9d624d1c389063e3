"""Errands that take the monkey everywhere. Each leaves it somewhere to play at random."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice

from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.app.party.match import CupMatch
from blockbuddies.app.party.ready import ReadyFlow
from blockbuddies.app.replays.still import StillScreen
from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.catalog import BLACK, DEFAULT_MODE, GAMES, Setup
from blockbuddies.controls.keys import FULL_SCREEN
from blockbuddies.storage.bindings import default_bindings
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.crash import CrashCard
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.party.score_towers import TowersCard
from blockbuddies.ui.screen import Screen
from tools.soak.monkey import MatchScreen, Monkey

RANDOM_STEPS = 14  # at each stop
LEVELS = range(1, BLACK.mode(DEFAULT_MODE).levels + 1)
LEVELS_A_LAP = 7
MOST_PRESSES_TO_THE_PODIUM = 200
MODES = [(game.id, mode) for game in GAMES.values() for mode in game.modes]
ROUTES = (
    ("settings", "keys"),
    ("party", "new_party", "start", "players", "add_bot", "name 1"),
    ("blocks free",),
    ("blocks", "mode blueprint", "change_model"),
    ("black", "levels"),
)

Errand = Callable[[], None]


def unvisited(monkey: Monkey) -> list[str]:
    places = [*_screens(Screen), *map(" ".join, MODES), *(f"level {level}" for level in LEVELS)]
    return [place for place in places if not monkey.visits[place]]


def _screens(kind: type[Screen]) -> Iterator[str]:
    """The classes that have no subclass. The others are only their bases, or are counted as modes."""
    for subclass in kind.__subclasses__():
        yield from _screens(subclass)
    if not kind.__subclasses__() and kind not in (CrashCard, StillScreen):
        yield kind.__name__


class Tour:
    def __init__(self, monkey: Monkey) -> None:
        self._monkey = monkey
        self._levels = cycle(monkey.random.sample(LEVELS, len(LEVELS)))
        self._afterwards = cycle(("delete", "rename", "export", "blueprint"))

    def lap(self) -> Iterator[None]:
        """It yields after each errand, so that it can be stopped."""
        errands: list[Errand] = [
            *(partial(self._play, *mode) for mode in MODES),
            *(partial(self._solve, level) for level in islice(self._levels, LEVELS_A_LAP)),
            *(partial(self._browse, route) for route in ROUTES),
            partial(self._build, next(self._afterwards)),
            self._watch,
            self._watch,
            self._hold_a_cup,
        ]
        self._monkey.random.shuffle(errands)
        for errand in errands:
            self.go_home()
            if self._monkey.app.window.output.is_fullscreen():  # which is slow, and cannot be resized
                self._tap(FULL_SCREEN)
            if self._monkey.random.random() < 0.8 and not self._monkey.app.phones.server:
                self._follow("phones", "done")
            errand()
            self._fool_about()
            yield

    def go_home(self) -> None:
        self._monkey.note("goes to the hub")
        self._monkey.desk.let_go()
        self._monkey.frame()
        self._monkey.flow.hub("blocks")
        self._monkey.frame()

    def _follow(self, *buttons: str) -> None:
        for name in buttons:
            self._monkey.frame(0.7)  # a new card ignores a finger that has not rested
            self._monkey.click(name)

    def _tap(self, *keys: str) -> None:
        for key in keys:
            self._monkey.note(f"taps {key}")
            self._monkey.desk.tap(key)
            self._monkey.frame(0.7)

    def _fool_about(self) -> None:
        for _ in range(RANDOM_STEPS):
            self._monkey.step()

    def _browse(self, route: tuple[str, ...]) -> None:
        """To its end and back to somewhere along it."""
        self._follow(*route)
        self._tap(*["escape"] * self._monkey.random.randrange(len(route)))

    def _play(self, game: str, mode: str) -> None:
        self._follow(game, f"mode {mode}")
        if self._monkey.random.random() < 0.4:
            self._fool_about()
        self._tap("space")
        self._fool_about()
        self._follow("resume")
        self._monkey.fast_forward()

    def _solve(self, level: int) -> None:
        """Most levels are locked, so it comes as `play black --level` does."""
        self._monkey.note(f"opens level {level}")
        rules = rules_for(BLACK, DEFAULT_MODE, {"level": level})
        self._monkey.flow.play(Setup(BLACK, DEFAULT_MODE, BLACK.default_seats, 0, rules), at_once=True)
        self._monkey.frame()
        self._fool_about()
        self._follow("resume")
        self._monkey.fast_forward()

    def _build(self, afterwards: str) -> None:
        self._monkey.put_everything_down()
        self._monkey.app.ui.settings.change(keys=default_bindings())
        self._follow("blocks", "mode free", "P1 human")
        self._tap("space", "r", "d", "r", "escape")
        self._follow("leave", afterwards)

    def _watch(self) -> None:
        self._follow("replays")
        self._tap(*["arrow_down"] * self._monkey.random.randrange(3), "enter")
        self._fool_about()
        if isinstance(self._monkey.app.ui.screens[-1], ViewerScreen):
            self._monkey.fast_forward()

    def _hold_a_cup(self) -> None:
        """It takes up whatever cup there is. The focus is always on the way onward."""
        self._follow("party")
        for _ in range(MOST_PRESSES_TO_THE_PODIUM):
            top = self._monkey.app.ui.screens[-1]
            if isinstance(top, TowersCard) and any(tower.champion for tower in top.towers):
                return
            if isinstance(top, Menu):
                self._monkey.frame(1)
                self._monkey.click(top.focus)
            elif isinstance(top, LiveScreen) and not isinstance(top.flow, CupMatch):
                self._monkey.frame(1)
                (top.flow.restart if isinstance(top.flow, ReadyFlow) else top.pause)()
            elif isinstance(top, MatchScreen):
                self._monkey.fast_forward()
