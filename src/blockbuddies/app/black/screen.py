"""A person plays Black: from its title through level after level."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.app.ways import Ways
from blockbuddies.catalog import HUMAN, Setup
from blockbuddies.components.black import REACH, Puzzle
from blockbuddies.controls.keys import bound_to
from blockbuddies.controls.pad_layouts import LAYOUTS
from blockbuddies.controls.pointer import DIRECTIONS, PointerChange, Steering
from blockbuddies.core.commands import Command
from blockbuddies.games.black.kit import clamp
from blockbuddies.games.black.levels import LEVELS
from blockbuddies.games.black.recipe import Rules
from blockbuddies.render.viewport import Point
from blockbuddies.session import Live
from blockbuddies.storage.progress import Progress
from blockbuddies.systems.black.input import FINGERS, finger_action
from blockbuddies.ui.black.cards import Picker, Title, Win
from blockbuddies.ui.black.hud import BUTTON_ACTIONS
from blockbuddies.ui.black.view import BlackView
from blockbuddies.ui.button import Choice
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import Phase
from blockbuddies.ui.words import counted

CONTROLS = "Use the mouse, the keyboard, a gamepad or a phone."


class BlackScreen(MatchScreen):
    takes_commands = True
    solo = True
    view: BlackView

    def __init__(self, ui: Ui, setup: Setup, ways: Ways) -> None:
        super().__init__(ui, Live(setup), Phase.WAITING)
        self._ways = ways
        self._steering = Steering()
        self._at: Point = (0, 0)  # on the page
        self._fingers: dict[Hashable, int] = {}
        self.progress = Progress(ui.saves)
        self.ui.tell(self.progress.load())

    @property
    def level(self) -> int:
        return self.session.match.the(Puzzle).number

    def begin(self, at_once: bool) -> None:
        (self.restart if at_once else self.leave)()

    def play(self, level: int) -> None:
        self._fingers.clear()
        self.switch_to(Live(replace(self.session.setup, rules=Rules(level))), Phase.PLAYING)

    def restart(self) -> None:
        self.play(self.level)

    def leave(self) -> None:
        self.switch_to(Live(self.session.setup), Phase.WAITING)
        level = self.progress.first_unsolved or 1
        choices = [
            self._choice(level),
            ("Levels", self._pick),
            ("Phones", self.ui.open_phones),
            ("More games", self.quit),
        ]
        controls = f"{LAYOUTS['black'].help}." if self.ui.seating.has_gamepad else CONTROLS
        self.ui.push(Title(self.ui, (self.session.setup.recipe.goal, controls), choices, back=self.quit))

    def quit(self) -> None:
        self._ways.to_hub(self.session.setup)

    def start(self) -> None:
        """The HUD's Skip."""
        self.play(self.level + 1)

    def finish(self) -> None:
        self.phase = Phase.FINISHED
        level, moves, last = (
            self.level,
            self.session.match.the(Puzzle).moves,
            self.session.setup.recipe.levels,
        )
        if HUMAN in self.session.setup.seats:
            self.ui.tell(self.progress.record(level, None if self.view.helped else moves))
        best = self.progress.best.get(level)
        lines = [counted(moves, "move") + (f". Your best is {best}." if best and best < moves else "")]
        onward = self._choice(level + 1)
        if level in (len(LEVELS), last):
            lines = [
                "That was the last light. Thank you for playing.",
                f"{self.progress.tally}.",
            ]
            onward = ("The end", self.leave)
        news = f"Level {level} solved in {counted(moves, 'move')}"
        choices = [onward, ("Again", self.restart), ("Levels", self._pick)]
        self.ui.push(Win(self.ui, news, lines, choices, back=self.leave))

    def key(self, key: str, down: bool) -> None:
        actions = [action for _, action in bound_to(key, self.ui.settings.current.keys["black"])]
        for action in actions or ["press"] * (key == "enter"):
            self.button(1, action, down)

    def button(self, seat: int, action: str, down: bool) -> None:
        if down and not self.running:
            return
        if action in DIRECTIONS:
            self._steering.hold(action, down)
        elif action == "press":
            self._steer(0)
            self.view.steered = self._at if down else self.view.steered
            self._point("press" if down else "release", self._at)
        elif down:
            for name in (name for name in self.view.buttons if BUTTON_ACTIONS[name] == action):
                self.view.actions[name]()

    def touch(self, finger: Hashable, verb: str, at: Point) -> None:
        """A finger on any phone takes the lowest free number, so several phones make one hand."""
        free = [number for number in FINGERS if number not in self._fingers.values()]
        if verb == "press" and finger not in self._fingers and free:
            self._fingers[finger] = free[0]
        if finger in self._fingers:
            self._point(verb, at, self._fingers.pop(finger) if verb == "release" else self._fingers[finger])

    def let_go(self, seat: int) -> None:
        for finger in list(self._fingers):
            self.touch(finger, "release", self._at)
        super().let_go(seat)

    def point(self, change: PointerChange) -> None:
        self.view.steered = None
        self._point(change.action, self.view.scene.to_page(change.at))

    def update(self, seconds: float) -> None:
        self._steer(seconds)
        super().update(seconds)

    def _steer(self, seconds: float) -> None:
        dx, dy = self._steering.movement(seconds, self.stick if self.running else (0, 0))
        if dx or dy:
            self._point(
                "move", (clamp(self._at[0] + dx, -REACH, REACH), clamp(self._at[1] + dy, -REACH, REACH))
            )
            self.view.steered = self._at

    def _point(self, verb: str, at: Point, finger: int = 1) -> None:
        self._at = at if finger == 1 else self._at
        self.press(
            Command(1, finger_action(verb, finger), (round(at[0]), round(at[1]))),
            letting_go=verb == "release",
        )

    def _choice(self, level: int) -> Choice:
        return f"Level {level}", partial(self.play, level)

    def _pick(self) -> None:
        self.leave()
        self.ui.push(Picker(self.ui, self.progress, self.play, back=self.leave))
