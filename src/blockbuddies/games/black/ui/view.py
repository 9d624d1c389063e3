"""The page, its HUD and its hints."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace
from panda3d.core import TransparencyAttrib

from blockbuddies.components.black import Piece, Pointer, Puzzle
from blockbuddies.components.black.events import PointerReleased, StageSolved, TakeBackRequested
from blockbuddies.controls.phone.types import Page
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event
from blockbuddies.core.language import N_, NC_, joined
from blockbuddies.games.black.scene import marks
from blockbuddies.games.black.scene.scene import BlackScene
from blockbuddies.games.black.scene.sprite import FRINGE, grey
from blockbuddies.games.black.state import level_of, next_move
from blockbuddies.games.black.ui.hud import BlackHud, Readout, page_area, standing
from blockbuddies.games.black.ui.look import GREY, PLAIN
from blockbuddies.games.black.ui.phone import PhonePicture
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.speaker import Tune
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point
from blockbuddies.session import Session
from blockbuddies.systems.black.level import Gesture, Rulebook
from blockbuddies.ui.result import Outcome, Standing
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import MatchControls, Phase, View

FADE_IN_SECONDS = 0.7  # a page of white must not flash up out of the dark
MOVE_WORDS = {
    "tap": N_("Tap the ring."),
    "hold": N_("Press the ring and hold."),
    "drag": N_("Drag along the dots."),
    "sweep": N_("Move the pointer along the dots."),
    "wait": N_("Wait a moment, and ask again."),
    "undo": N_("Undo your last move."),
    "restart": N_("Restart the level."),
}


class BlackView(View):
    music = Tune("black")
    skin = PLAIN

    def __init__(self, ui: Ui, stage: Stage, controls: MatchControls, session: Session) -> None:
        super().__init__(ui, stage, controls, session)
        self._phone_picture = PhonePicture()
        self.scene = BlackScene(stage, session.match)
        self._veil = Sketch(self.scene.root, hard=True)
        self._veil.node.set_transparency(TransparencyAttrib.M_alpha)
        self._marks = Sketch(self.scene.root, FRINGE)
        self.hud: BlackHud | None = None
        self.steered: Point | None = None  # where the pointer is, if keys and not the mouse moved it last
        self.actions = {
            "pause": controls.pause,
            "undo": lambda: controls.press(Command(1, "undo")),
            "restart": lambda: controls.press(Command(1, "restart")),
            "hint": self._hint,
            "show": self._show_move,
            "skip": controls.start,
        }
        self._phase = Phase.WAITING
        self._readout: Readout | None = None
        self.show(session)

    @property
    def buttons(self) -> tuple[str, ...]:
        """Those on offer now."""
        if not self.controls.takes_commands:
            return ()
        offered = {
            "undo": self._level.undoable,
            "show": self._hints >= 2,
            "skip": self._level.skippable,
        }
        return tuple(name for name in self.actions if name != "pause" and offered.get(name, True))

    def show(self, session: Session) -> None:
        self.session, self._match = session, session.match
        self.scene.show(session.match)
        self.helped = False
        self._begin_stage()

    def _begin_stage(self) -> None:
        self._level = level_of(self._match)
        self._hints, self._age = 0, 0.0
        self._advice: tuple[object, str] = (None, "")
        self.move: Gesture | None = None

    def layout(self, phase: Phase) -> None:
        self._phase, self._readout = phase, None
        self.scene.frame(self.ui.viewport, self.ui.free_area, page_area(self.ui))

    def react(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, PointerReleased | TakeBackRequested | StageSolved) for event in events):
            self.move = None

    def draw(self, seconds: float, between_ticks: float) -> None:
        if self._phase is Phase.WAITING:
            self.stage.root.hide()
            return
        self.stage.root.show()
        if level_of(self._match) is not self._level:
            self._begin_stage()
            self.layout(self._phase)
        self._age += seconds
        # A screenshot is one frame in which no time passes, and shows everything in its place.
        settled = self._age == 0 and not self.controls.takes_commands
        self.scene.draw(1 if settled else seconds, between_ticks, self._pieces)
        with self._veil.redraw() as pen:
            if not settled and self._age < FADE_IN_SECONDS:
                veil = grey(0, 1 - self._age / FADE_IN_SECONDS)
                pen.gradient(self.scene.used, veil, veil)
        with self._marks.redraw() as pen:
            if self.move:
                marks.draw_move(pen, self.move, self._age)
            pointer = self._match.the(Pointer)
            if at := self.steered if self.controls.takes_commands else pointer.at:
                marks.draw_pointer(pen, at, pointer.down)
        self._update_hud()

    def outcome(self) -> Outcome:
        return Outcome(
            "BLACK", PLAIN.accent, [Standing(NC_("puzzle", "Moves"), GREY, self._match.the(Puzzle).moves)]
        )

    def phone_page(self, page: Page) -> Page:
        if not self.ui.screens[0].running:
            return page
        bounds = tuple(self.scene.used)
        page = replace(page, title=self._title, advice=self.advice(), bounds=bounds, standing=self._standing)
        return self._phone_picture.add_to(page, self._match, self._pieces, self.buttons, self.move)

    def close(self) -> None:
        if self.hud:
            self.hud.destroy()
        self.scene.close()

    @property
    def _title(self) -> str:
        return joined(". ", [self._match.the(Puzzle).number, self._match.the(Rulebook).stages[0].name])

    @property
    def _standing(self) -> str:
        puzzle, stages = self._match.the(Puzzle), len(self._match.the(Rulebook).stages)
        return standing(puzzle.stage + 1, stages, puzzle.moves if self._level.counts_moves else None)

    @property
    def _pieces(self) -> list[Piece]:
        return [piece for piece in self._match.every(Piece) if self._hints or not piece.clue]

    def _hint(self) -> None:
        self._hints, self.move = self._hints + 1, None

    def _show_move(self) -> None:
        self.move, self.helped = next_move(self._match), True

    def advice(self) -> str:
        if self.move:
            if self.move.others:
                return N_("Put a finger on each ring, and follow the dots.")
            waiting = self.move.kind == "tap" and self.move.delay
            return N_("Tap the ring once it is covered.") if waiting else MOVE_WORDS[self.move.kind]
        puzzle = self._match.the(Puzzle)
        if (asked := (puzzle.state, self._hints)) != self._advice[0]:  # some hints take a search
            level = level_of(self._match)
            note, hints = level.note(puzzle.state), level.hints(puzzle.state) if self._hints else ()
            news = note != level.note(level.start)
            self._advice = asked, hints[(self._hints - 1) % len(hints)] if hints and not news else note
        return self._advice[1]

    def _update_hud(self) -> None:
        readout = Readout(self._title, self.advice(), self.buttons)
        if not self.hud or readout != self._readout:
            self._readout = readout
            if self.hud:
                self.hud.destroy()
            self.hud = BlackHud(self.ui, self.stage, readout, self.actions)
        self.hud.show(self._standing)
