"""Errands that take the monkey everywhere. Each leaves it somewhere to play at random."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from unittest import mock

from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.app.party.match import PartyMatch
from blockbuddies.app.party.practice import PracticeFlow
from blockbuddies.app.party.screen import PartyScreen
from blockbuddies.app.replays.still import StillScreen
from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.catalog import GAMES
from blockbuddies.controls import wardrobe
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.keys import FULL_SCREEN
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import DEFAULT_MODE, HUMAN
from blockbuddies.core.setup import Setup
from blockbuddies.games.black.game import BLACK
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena_file import text_of
from blockbuddies.games.tag.editor import edits
from blockbuddies.games.tag.ui import own_arenas
from blockbuddies.games.tag.ui.arena_cards import FaultsCard
from blockbuddies.net.addresses import LOOPBACK
from blockbuddies.party.actions import Role
from blockbuddies.storage.bindings import default_bindings
from blockbuddies.storage.rules import rules_for
from blockbuddies.storage.save_queue import Save
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.crash import CrashCard
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.party.score_towers import TowersCard
from blockbuddies.ui.screen import Screen
from blockbuddies.ui.waiting import WaitingCard
from tools.soak.monkey import MatchScreen, Monkey

RANDOM_STEPS = 14  # at each stop
LEVELS = range(1, BLACK.mode(DEFAULT_MODE).options.levels + 1)
LEVELS_A_LAP = 7
MOST_PRESSES_TO_THE_PODIUM = 200
MODES = [(game.id, mode) for game in GAMES.values() for mode in game.modes]
ROUTES = (
    ("settings", "keys"),
    ("party", "new_party", "start", "players", "add_bot", "name 1"),
    ("blocks free",),
    ("blocks", "options", "mode blueprint", "change_model"),
    ("black", "levels"),
    ("settings", "language"),
    ("quicktag", "arena"),
    ("tag", "editor", "item 0"),
)
PARTY_ROUTES = (("one_game",), ("join",), ("players", "name 1"), ("records",), ("invite", "direct"))
ONLINE_MODES = [(game, mode) for game, mode in MODES if not GAMES[game].controls.shared]

Errand = Callable[[], None]


def unvisited(monkey: Monkey) -> list[str]:
    places = [
        *_screens(Screen),
        *map(" ".join, MODES),
        "between homes",
        *(f"level {level}" for level in LEVELS),
    ]
    return [place for place in places if not monkey.visits[place]]


def _screens(kind: type[Screen]) -> Iterator[str]:
    """The classes that have no subclass. The others are only their bases, or are counted as modes."""
    for subclass in kind.__subclasses__():
        yield from _screens(subclass)
    if not kind.__subclasses__() and kind not in (CrashCard, StillScreen):
        yield kind.__name__


def _fill(party: PartyScreen, count: int) -> None:
    """With everyone whom the keyboard seats, and then bots."""
    for keys in party.players.free_key_sets[: max(0, count - len(party.party.players))]:
        party.players.claim(keys)
    for _ in range(count - len(party.party.players)):
        wardrobe.add_bot(party.players, Role.PROGRAM, "normal")


class Tour:
    def __init__(self, monkey: Monkey) -> None:
        self._monkey = monkey
        self._levels = cycle(monkey.random.sample(LEVELS, len(LEVELS)))
        self._party_routes = cycle(PARTY_ROUTES)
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
            self._edit_an_arena,
            self._open_the_toolbox,
            partial(self._browse_the_party, next(self._party_routes)),
            self._add_arenas,
            self._quit_with_a_full_disk,
            self._host,
            self._visit,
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
        self._monkey.other_home.leave()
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
        self._follow(game, *["options"] * (game == "blocks"), f"mode {mode}")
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
        self._monkey.app.ui.settings.change(keys=default_bindings(GAMES))
        self._follow("blocks", "options", "mode free", "P1 human")
        self._tap("space", "r", "d", "r", "escape")
        self._follow("leave", afterwards)

    def _watch(self) -> None:
        self._follow("replays")
        self._tap(*["arrow_down"] * self._monkey.random.randrange(3), "enter")
        self._fool_about()
        if isinstance(self._monkey.app.ui.screens[-1], ViewerScreen):
            self._monkey.fast_forward()

    def _edit_an_arena(self) -> None:
        self._follow("quicktag", "editor", "item 0")
        self._fool_about()
        self._monkey.app.ui.screens[-1].pad(Device("Gamepad", 9), "start", True)
        self._monkey.frame()

    def _open_the_toolbox(self) -> None:
        self._follow("blocks", "options", "mode free", "P1 human")
        self._tap("space")
        self._fool_about()
        self._tap("tab")

    def _add_arenas(self) -> None:
        """One that is new, and so must be checked, and one that is faulty."""
        folder, random = arenas.folder() / "tag", self._monkey.random
        folder.mkdir(parents=True, exist_ok=True)
        old = random.choice(arenas.shipped("tag"))
        drawing = edits.painted(old, (random.randrange(old.size[0]), old.size[1] - 4), "#", 2, False)
        (folder / "new.toml").write_text(text_of(drawing))
        (folder / "faulty.toml").write_text(f"map = {random.random()}")
        # A quick machine would finish the check before its card was needed.
        with mock.patch.multiple(own_arenas, AT_FIRST=0, WHILE_WAITING=0.005):
            self._follow("party")
            self._monkey.pass_frames(lambda: isinstance(self._monkey.app.ui.screens[-1], FaultsCard), 300)
        self._fool_about()
        self.go_home()
        shutil.rmtree(folder)

    def _quit_with_a_full_disk(self) -> None:
        write = mock.Mock(side_effect=UserError("the disk is full"))
        self._monkey.app.shell.saves.save("soak", Save("replay", write))
        self._monkey.app.shell.quit()
        self._monkey.frame()
        self._tap("escape")
        write.side_effect = lambda: None
        self._monkey.app.shell.saves.retry()

    def _party(self) -> PartyScreen | None:
        """None while a card about the player's own arenas is in the way."""
        bottom = self._monkey.app.ui.screens[0]
        return bottom if isinstance(bottom, PartyScreen) else None

    def _to_the_island(self) -> PartyScreen | None:
        self._monkey.put_everything_down()
        self._follow("party", "new_party")
        return self._party()

    def _browse_the_party(self, route: tuple[str, ...]) -> None:
        if party := self._to_the_island():
            _fill(party, 2)
            self._tap("space")
            self._follow(*route)

    def _host(self) -> None:
        """Two in the other home make eight."""
        if not (party := self._to_the_island()):
            return
        monkey = self._monkey
        monkey.note("hosts")
        _fill(party, MOST_PLAYERS - 2)
        party.other_homes.host((LOOPBACK, 0))
        assert party.other_homes.invite
        monkey.other_home.visit(party.other_homes.invite, 2)
        monkey.pass_frames(lambda: isinstance(monkey.app.ui.screens[-1], Confirm), 100)
        self._follow("confirm", "done")
        monkey.pass_frames(lambda: len(party.party.players) == MOST_PLAYERS, 100)
        for _ in range(2):
            if self._party() is party:
                game, mode = monkey.random.choice(ONLINE_MODES)
                monkey.note(f"plays {game} {mode} with the other home")
                party.menus.play_one(GAMES[game], mode)
                if (live := monkey.app.shell.live) and isinstance(live.flow, PracticeFlow):
                    live.flow.restart()
                monkey.fast_forward()
                self._fool_about()

    def _visit(self) -> None:
        if party := self._to_the_island():
            monkey, (id, mode) = self._monkey, self._monkey.random.choice(ONLINE_MODES)
            monkey.note(f"visits for {id} {mode}")
            game = GAMES[id]
            seats = (HUMAN, *["hard"] * (game.mode(mode).seats[-1] - 1))
            party.other_homes.visit_as_asked(
                monkey.other_home.host(Setup(game, mode, seats, 0, rules_for(game, mode))), 1
            )
            monkey.pass_frames(lambda: (live := monkey.app.shell.live) and live.session.unstoppable, 100)
            monkey.fast_forward()

    def _hold_a_cup(self) -> None:
        """It takes up whatever cup there is. The focus is always on the way onward."""
        self._follow("party")
        if (party := self._party()) and self._monkey.random.random() < 0.5:
            _fill(party, MOST_PLAYERS)
        for _ in range(MOST_PRESSES_TO_THE_PODIUM):
            top = self._monkey.app.ui.screens[-1]
            if isinstance(top, TowersCard) and any(tower.champion for tower in top.towers):
                return
            if isinstance(top, Menu):
                self._monkey.frame(1)
                self._monkey.click(
                    "go_on_without_them"
                    if isinstance(top, WaitingCard)
                    else "confirm"
                    if isinstance(top, Confirm)
                    else "close_vote"
                    if "close_vote" in top.buttons
                    else top.focus
                )
            elif isinstance(top, LiveScreen) and not isinstance(top.flow, PartyMatch):
                self._monkey.frame(1)
                (top.flow.restart if isinstance(top.flow, PracticeFlow) else top.pause)()
            elif isinstance(top, MatchScreen):
                self._monkey.fast_forward()
