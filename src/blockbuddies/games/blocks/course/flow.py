"""People build a course, and run it as often as they like on the way."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import cast

from blockbuddies.app.navigator import Navigator
from blockbuddies.components.island import Cell
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.games.blocks.course.courses import SHELF, Course, Run
from blockbuddies.games.blocks.course.gallery import CourseGallery
from blockbuddies.games.blocks.course.keeper import CourseKeeper
from blockbuddies.games.blocks.course.levels import Layout, renewed
from blockbuddies.games.blocks.course.mode import Rules
from blockbuddies.games.blocks.course.run_flow import RunFlow
from blockbuddies.games.blocks.course.view import RUN, CourseView
from blockbuddies.games.blocks.shelf import WorkFile
from blockbuddies.games.blocks.ui.gallery import COURSES
from blockbuddies.games.blocks.ui.making_flow import MakingFlow
from blockbuddies.ui.button import Action

LONE_GATE = N_("A gate or a bridge has no switch of its color between the same lines of buoys.")


class CourseFlow(MakingFlow[Course]):
    pause_labels, shelf_title = (RUN, N_("Done")), COURSES
    keeper: CourseKeeper

    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator, setup)
        self.keeper = CourseKeeper(self.ui, self.shell.saves)
        self._view = cast(CourseView, self.screen.runner.view)
        self._view.run = partial(self._ask_to_run, from_the_start=False)
        self._asked: tuple[int, int, bool] | None = None  # for a run: in which tick, by which seat, and how

    def gallery(self, back: Action | None) -> CourseGallery:
        return CourseGallery(self.navigator, self._build_on, self._race, back)

    def restart(self) -> None:
        """From the start card it begins a course, and from the pause menu it runs this one."""
        if self.screen.waiting:
            self._build_on(None)
        else:
            self.ui.screens.pop_to(self.screen)
            self.start()

    def start(self) -> None:
        if self.screen.running:
            self._ask_to_run(self._seat_of(self.ui.screens.acting), from_the_start=True)
        else:
            super().start()

    def move(self, move: Move, by: Source) -> bool:
        if move is Move.START and not by:
            self.start()
        return move is Move.START

    def update(self) -> None:
        """A run waits for the next tick, which makes the edits that were pressed just before it."""
        super().update()
        if self._asked and self.session.match.ticks != self._asked[0]:
            (_, seat, from_the_start), self._asked = self._asked, None
            if self.screen.running:
                self._try(seat, None if from_the_start else self._place_of(seat))

    def leave(self) -> None:
        """A change that leaves the best run as good as it was, such as a flower, does not cost it."""
        if not self.screen.waiting and (run := renewed(self.keeper.now(self.session))):
            self._keep_run(run)
        super().leave()

    def _build_on(self, start: WorkFile[Course] | Course | None) -> None:
        keeper = CourseKeeper(self.ui, self.shell.saves, start)
        course = keeper.opened
        self.make(Rules(course.name, course.pieces, course.toys), keeper, from_nothing=not start)

    def _ask_to_run(self, seat: int, from_the_start: bool) -> None:
        self._asked = self.session.match.ticks, seat, from_the_start

    def _place_of(self, seat: int) -> Cell:
        """Under the mouse, or else under their cursor."""
        pointed = self._view.pointed if seat == self._view.mouse_seat else None
        x, _, z = pointed.end if pointed else self._view.cell_of(seat)
        return x, z

    def _try(self, seat: int, near: Cell | None) -> None:
        for each in self.controllers.seats:
            self.screen.input.let_go(each)
        self.save(in_background=True)
        self._race(self.keeper.now(self.session), self._keep_run, None, seat, near)

    def _keep_run(self, run: Run) -> None:
        keeper = self.keeper
        keeper.file = keeper.file or WorkFile(SHELF, self.shell.saves, SHELF.new_path(), keeper.opened)
        self.ui.tell(keeper.file.change(run=run))

    def _race(
        self,
        course: Course,
        keep: Callable[[Run], None],
        then: Action | None,
        seat: int = 0,
        near: Cell | None = None,
    ) -> None:
        """With nothing to do `then`, it is a run from the editor."""
        try:
            if not near and (lacks := Layout(course).lacks()):
                raise UserError(lacks[0])
            run = RunFlow(
                self.shell,
                course,
                seat or self._seat_of(self.ui.screens.acting),
                keep,
                then,
                near,
                None if then else self.leave,
            )
        except UserError as error:
            self.ui.notify(str(error))
            return
        if Layout(course).has_a_lone_gate():
            self.ui.notify(LONE_GATE)
        elif not then:
            on_keys = run.screen.keys_of(seat)
            way_back = (
                N_("Esc takes you back to the editor.")
                if on_keys
                else N_("Start takes you back to the editor.")
            )
            self.ui.notify_while(way_back, lambda: run.screen.running)

    def _seat_of(self, by: Source) -> int:
        return next(iter(self.controllers.seats_of(by) if by else ()), self._view.mouse_seat or 1)
