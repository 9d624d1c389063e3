"""Someone who presses anything on any device, and remembers what they last did and where they have been."""

from __future__ import annotations

import weakref
from collections import Counter, deque
from collections.abc import Callable
from random import Random

from blockbuddies.app.app import App
from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.app.navigator import Navigator
from blockbuddies.app.replays.highlight import HighlightScreen
from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.catalog import GAMES
from blockbuddies.controls.keys import ESCAPE, MENU_KEYS
from blockbuddies.core.commands import Command
from blockbuddies.core.game import HUMAN, Ends
from blockbuddies.core.tick import ticks
from blockbuddies.storage.bindings import KEY_NAMES, default_bindings, key_jobs
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.shelf_menu import ShelfMenu
from tools.soak.desk import MOUSE_BUTTONS, TEXTS, Desk
from tools.soak.homes import OtherHome
from tools.soak.pads import Pad
from tools.soak.phones import Phone
from tools.soak.places import places_in

STEPS_REMEMBERED = 40
SIZES = ((400, 225), (225, 400), (200, 200), (600, 200), (200, 600), (301, 299), (640, 360), (360, 640))
FRAME_SECONDS = (0, 1 / 144, 1 / 60, 1 / 60, 1 / 30, 0.1, 0.4)
GAME_KEYS = sorted(set(key_jobs(default_bindings(GAMES)).values()))
MatchScreen = LiveScreen | ViewerScreen | HighlightScreen
TICKS_BETWEEN_LOOKS = ticks(20)  # in a fast forward
MOST_TICKS_TO_SOLVE = ticks(180)
ONLINE_FRAMES = 150


class Monkey:
    def __init__(self, app: App, random: Random) -> None:
        self.app, self.random, self.flow = app, random, Navigator(app.shell)
        self.steps = self.matches = 0
        self.diary: deque[str] = deque(maxlen=STEPS_REMEMBERED)
        self.visits: Counter[str] = Counter()  # by the names in places.py
        self._top: object = None
        self._session: Callable[[], object] = lambda: None  # a weak reference, or it would count as a leak
        self._pressed: Counter[tuple[type, str]] = Counter()
        self._pads = [Pad(name) for name in (b"Twin", b"Twin", b"Other")]
        self.phones = [Phone(token) for token in range(4)]
        self.other_home = OtherHome()
        self.desk = Desk(app.window, self.frame)
        self.frame()  # the app opens SDL in its second
        self._habits: dict[Callable[[], object], float] = {
            self._tap_keys: 18,
            self._hold_key: 6,
            self._press_rarest_button: 14,
            self._use_mouse: 10,
            self._type: 3,
            self._use_pad: 16,
            self._use_phone: 16,
            self._use_other_home: 2,
            self._resize: 1.5,
            self._look_away: 1,
            self.fast_forward: 1,
        }

    def step(self) -> None:
        """Often two things happen in one frame, since that is when devices get in each other's way."""
        habits, weights = zip(*self._habits.items(), strict=True)
        for habit in self.random.choices(habits, weights, k=self.random.choice((1, 1, 2, 3))):
            habit()
        self.frame(self.random.choice(FRAME_SECONDS))

    def note(self, what: str) -> None:
        self.steps += 1
        stack = " > ".join(type(screen).__name__ for screen in self.app.ui.screens)
        self.diary.append(f"{self.steps} [{stack}] {what}")

    def frame(self, seconds: float = 1 / 60) -> None:
        for phone in self.phones:
            phone.send()
        self.other_home.frame(seconds)
        self.app.frame(seconds)
        if not self.app.ui.screens:  # it quit
            self.flow.hub("blocks")
        top = self.app.ui.screens[-1]
        if top is not self._top:
            # Every screen has a node named after its class, even a bar that is not in the stack.
            self.visits.update(node.name for node in self.app.ui.stage.root.children)
        self._top = top
        if isinstance(top, MatchScreen) and top.running and top.runner.session is not self._session():
            self._session = weakref.ref(top.runner.session)
            self.matches += 1
            self.visits.update(places_in(top.runner.session))

    def click(self, name: str) -> None:
        """A button of the top menu, if it has one of that id."""
        ui, top = self.app.ui, self.app.ui.screens[-1]
        if isinstance(top, ShelfMenu) and name in ui.games and name not in top.buttons:
            top.turn_to(name)
            self.frame()
        if isinstance(top, Menu) and name in top.buttons:
            self.note(f"clicks {name!r}")
            self.desk.click(*top.buttons[name].bounds(ui.stage.root).scaled(ui.viewport.scale).center)
            self.frame()
        else:
            self.note(f"finds no {name!r}")

    def fast_forward(self) -> None:
        """Run the match on top to its end. A bot stands in for people where it would not end otherwise."""
        screen = self.app.ui.screens[-1]
        if not (isinstance(screen, MatchScreen) and screen.running):
            return
        self.note("fast-forwards")
        session, mode = screen.runner.session, screen.runner.session.setup.declaration
        if session.unstoppable:  # another home is playing, which takes frames
            self.pass_frames(lambda: session.finished or not self._running(screen), ONLINE_FRAMES)
            return
        needs_help = (
            mode.options.levels and session.setup.seats[0] == HUMAN and isinstance(screen, LiveScreen)
        )
        helper = mode.bot(1, "hard", self.random) if needs_help else None
        for tick in range(1, ticks(3600) if mode.ends is Ends.BY_ITSELF else MOST_TICKS_TO_SOLVE):
            if session.finished or screen.runner.session is not session or not self._running(screen):
                break
            screen.runner.view.react(session.step(helper.think(session.match) if helper else ()))
            if tick % TICKS_BETWEEN_LOOKS == 0:
                self.frame()
        self.frame()

    def run_about(self, length: int) -> None:
        """Hurry through so many ticks of the match on top, with random commands for its people."""
        screen = self.app.ui.screens[-1]
        if not isinstance(screen, LiveScreen) or screen.session.unstoppable:
            return
        self.note(f"runs about for {length} ticks")
        session, actions = screen.session, sorted(screen.session.setup.game.actions)
        seats = [seat for seat, kind in enumerate(session.setup.seats, start=1) if kind == HUMAN]
        for tick in range(1, length + 1):
            if session.finished or screen.session is not session or not self._running(screen):
                break
            pressing = (seat for seat in seats if self.random.random() < 0.2)
            screen.runner.view.react(
                session.step([Command(s, self.random.choice(actions)) for s in pressing])
            )
            if tick % ticks(1) == 0:
                self.frame()

    def pass_frames(self, until: Callable[[], object], most: int) -> None:
        for _ in range(most):
            if until():
                return
            self.frame(0.1)

    def put_everything_down(self) -> None:
        self.note("puts everything down")
        self.desk.let_go()
        for device in self._pads:
            device.leave()
        for phone in self.phones:
            phone.leave()
        self.other_home.leave()
        self.frame()

    def _running(self, screen: MatchScreen) -> bool:
        return screen in self.app.ui.screens and screen.running

    def _any_key(self) -> str:
        keys = self.random.choices((GAME_KEYS, list(MENU_KEYS), sorted(KEY_NAMES), [ESCAPE]), (10, 8, 2, 1))
        return self.random.choice(keys[0])

    def _tap_keys(self) -> None:
        keys = [self._any_key() for _ in range(self.random.choice((1, 1, 2, 6)))]
        self.note(f"taps {keys}")
        self.desk.tap(*keys)

    def _hold_key(self) -> None:
        down = self.random.random() > len(self.desk.held) / 4
        key = self._any_key() if down else self.random.choice(sorted(self.desk.held))
        self.note(f"{'holds' if down else 'lets go of'} {key}")
        self.desk.key(key, down)

    def _press_rarest_button(self) -> None:
        """Chance alone would seldom get to the end of a chain of menus."""
        top = self.app.ui.screens[-1]
        if isinstance(top, Menu):
            name = min(top.buttons, key=lambda name: self._pressed[type(top), name] + self.random.random())
            self._pressed[type(top), name] += 1
            self.click(name)

    def _use_mouse(self) -> None:
        x, y = (self.random.randrange(side) for side in self.app.window.size)
        buttons = self.random.choice(((), (True,), (False,), (True, False), (True, False, True, False)))
        name = self.random.choices(MOUSE_BUTTONS, (12, 1, 3, 1, 1))[0]
        self.note(f"points at {x}, {y} with {name} {buttons}")
        self.desk.point(x, y)
        for down in buttons:
            self.desk.mouse(down, name)

    def _type(self) -> None:
        text = self.random.choice(TEXTS)
        self.note(f"types {text!a}")
        self.desk.write(text)

    def _use_pad(self) -> None:
        number = self.random.randrange(len(self._pads))
        self.note(f"pad {number} {self._pads[number].act(self.random)}")

    def _use_phone(self) -> None:
        if url := self.app.phones.url:
            number = self.random.randrange(len(self.phones))
            self.note(f"phone {number} {self.phones[number].act(self.random, url)}")

    def _use_other_home(self) -> None:
        self.note(f"the other home {self.other_home.act(self.random)}")

    def _resize(self) -> None:
        size = self.random.choice(SIZES)
        self.note(f"resizes to {size}")
        self.desk.resize(size)

    def _look_away(self) -> None:
        self.note("looks away")
        self.desk.look_away()
