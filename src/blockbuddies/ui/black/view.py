"""The page, its HUD and its hints."""

from __future__ import annotations

from collections.abc import Sequence

from blockbuddies.components.black import REACH, Pointer, Puzzle
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event
from blockbuddies.core.events.black import PointerReleased, TakeBackRequested
from blockbuddies.core.tick import ticks
from blockbuddies.games.black.state import next_move
from blockbuddies.render.black import marks
from blockbuddies.render.black.scene import FRINGE, BlackScene
from blockbuddies.render.black.sprite import grey
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.speaker import Tune
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.session import Session
from blockbuddies.systems.black.level import Gesture, Rulebook
from blockbuddies.ui.black.hud import BlackHud, Readout, page_area
from blockbuddies.ui.black.look import GREY, PLAIN
from blockbuddies.ui.result import Outcome, Standing
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.theme import BRIGHT
from blockbuddies.ui.view import Phase, Remote
from blockbuddies.ui.words import counted

FADE_IN_SECONDS = 0.7  # a page of white must not flash up out of the dark
OFFER = "This one is the hardest of its kind. Take a hint, or skip it for now."
MOVE_WORDS = {
    "tap": "Tap the ring.",
    "hold": "Press the ring and hold.",
    "drag": "Drag along the dots.",
    "sweep": "Move the pointer along the dots.",
    "wait": "Wait a moment, and ask again.",
    "undo": "Undo your last move.",
    "restart": "Restart the level.",
}


class BlackView:
    music = Tune("black")
    skippable = False
    players = (("Black", GREY),)

    def __init__(self, ui: Ui, stage: Stage, remote: Remote, session: Session) -> None:
        self._ui, self._stage, self._remote = ui, stage, remote
        ui.skin = PLAIN
        self.scene = BlackScene(stage, session.match)
        self._marks = Sketch(self.scene.root, FRINGE)
        self.hud: BlackHud | None = None
        self.steered: Point | None = None  # where the pointer is, if keys and not the mouse moved it last
        self.actions = {
            "Pause": remote.pause,
            "Undo": lambda: remote.press(Command(1, "undo")),
            "Restart": lambda: remote.press(Command(1, "restart")),
            "Hint": self._hint,
            "Show a move": self._show_move,
            "Skip": remote.start,
        }
        self._phase = Phase.WAITING
        self._readout: Readout | None = None
        self.show(session)

    @property
    def buttons(self) -> tuple[str, ...]:
        """Those on offer now."""
        if not self._remote.takes_commands:
            return ()
        offered = {
            "Undo": self._level.undoable,
            "Show a move": self._hints >= 2,
            "Skip": self._patience_spent,
        }
        return tuple(name for name in self.actions if name != "Pause" and offered.get(name, True))

    def show(self, session: Session) -> None:
        self._match = session.match
        self._level = session.match.the(Rulebook).level
        self.scene.show(session.match)
        self._hints, self._age = 0, 0.0
        self.move: Gesture | None = None
        self.helped = False

    def layout(self, phase: Phase) -> None:
        self._phase, self._readout = phase, None
        self.scene.frame(self._ui.viewport, page_area(self._ui))

    def react(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, PointerReleased | TakeBackRequested) for event in events):
            self.move = None

    def draw(self, seconds: float, between_ticks: float) -> None:
        if self._phase is Phase.WAITING:
            self._stage.root.hide()
            return
        self._stage.root.show()
        self._age += seconds
        # A screenshot is one frame in which no time passes, and shows everything in its place.
        settled = self._age == 0 and not self._remote.takes_commands
        self.scene.draw(1 if settled else seconds, between_ticks)
        with self._marks.redraw() as pen:
            if not settled and self._age < FADE_IN_SECONDS:
                veil = grey(0, 1 - self._age / FADE_IN_SECONDS)
                pen.gradient(Rect(-REACH, -REACH, REACH, REACH), veil, veil)
            if self.move:
                marks.draw_move(pen, self.move, self._age)
            pointer = self._match.the(Pointer)
            if at := self.steered if self._remote.takes_commands else pointer.at:
                marks.draw_pointer(pen, at, pointer.down)
        self._update_hud()

    def outcome(self) -> Outcome:
        return Outcome("BLACK", PLAIN.accent, [Standing("Moves", GREY, self._match.the(Puzzle).moves)])

    def close(self) -> None:
        if self.hud:
            self.hud.destroy()
        self.scene.close()
        self._ui.skin = BRIGHT

    @property
    def _patience_spent(self) -> bool:
        return self._level.patience is not None and self._match.ticks >= ticks(self._level.patience)

    def _hint(self) -> None:
        self._hints, self.move = self._hints + 1, None

    def _show_move(self) -> None:
        self.move, self.helped = next_move(self._match), True

    def advice(self) -> str:
        if self.move:
            if self.move.others:
                return "Put a finger on each ring, and follow the dots."
            waiting = self.move.kind == "tap" and self.move.delay
            return "Tap the ring once it is covered." if waiting else MOVE_WORDS[self.move.kind]
        if self._hints:
            return self._level.nudge if self._hints % 2 else self._level.rule
        return OFFER if self._patience_spent and self.buttons else ""

    def _update_hud(self) -> None:
        puzzle = self._match.the(Puzzle)
        readout = Readout(f"{puzzle.number}. {puzzle.name}", self.advice(), self.buttons)
        if not self.hud or readout != self._readout:
            self._readout = readout
            if self.hud:
                self.hud.destroy()
            self.hud = BlackHud(self._ui, self._stage, readout, self.actions)
        self.hud.show(counted(puzzle.moves, "move"))
