"""A run of a course. Whatever was on the screen waits, just as it was, so that going back takes no time."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from msgspec import structs

from blockbuddies.app.match_flow import MatchFlow
from blockbuddies.app.shell import Shell
from blockbuddies.components.island import Cell
from blockbuddies.core.game import DEFAULT_MODE, HUMAN
from blockbuddies.core.language import N_, shown_language
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.parts import Tally
from blockbuddies.games.blocks.course.courses import Course, Run
from blockbuddies.games.blocks.course.levels import Layout, replay_of, run_of
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Choice
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.view import Phase
from blockbuddies.ui.widgets import Column, Label, Widget


def time_of(run: Run) -> str:
    seconds = f"{run.ticks / TICKS_PER_SECOND:.1f}"
    # Translators: a time, with the shortest sign for seconds.
    return N_("{seconds} s", seconds=seconds)


class RunFlow(MatchFlow):
    def __init__(
        self,
        shell: Shell,
        course: Course,
        seat: int,
        keep: Callable[[Run], None],
        then: Action | None,
        near: Cell | None = None,
        done: Action | None = None,
    ) -> None:
        """`keep` is given a run that is the best so far. One that begins `near` a place counts for nothing.

        `then` follows leaving. With none it is a run from the editor, and one press goes back.
        A course with no land raises UserError.
        """
        self._course, self._seat, self._keep, self._near = course, seat, keep, near
        self._then, self._editing, self._done = then, not then, done
        self.for_real, self._seats = not near, len(shell.controllers.players)
        setup, ui = self._setup(), shell.ui
        self._waiting, self._was_live, self._laid_out = (
            list(ui.screens),
            shell.live,
            (ui.viewport, shown_language()),
        )
        ui.screens.clear()
        for screen in self._waiting:
            screen.stage.root.stash()
        super().__init__(shell, setup, Phase.PLAYING)
        ui.screens.push(self.screen)
        self._line_up()

    def restart(self) -> None:
        self.screen.switch_to(self._setup(), Phase.PLAYING)
        self._line_up()

    def leave(self) -> None:
        self.ui.screens.pop_to(self.screen)
        self.ui.screens.pop().close()
        if self._then:
            self._then()

    quit = leave

    def open_menu(self) -> bool:
        if self._editing:
            self.leave()
        return self._editing

    def show_result(self) -> None:
        best, finished = self._course.best, self.session.match.the(Tally).finished
        run = run_of(self._course, self.session.replay()) if finished and not self._near else None
        headline = N_("Well done!") if finished else N_("Not this time!")
        if run and (not best or run.ticks < best.ticks):
            headline = N_("A new best!") if best else N_("Your course is finished!")
            self._course = structs.replace(self._course, run=run)
            self._keep(run)
        outcome = replace(self.screen.runner.outcome(), headline=headline, picture=partial(_times, run, best))
        again, back = ("again", N_("Play again"), self.restart), ("leave", N_("Back"), self.leave)
        if self._editing:
            again, back = ("leave", N_("Keep building"), self.leave), again
        more: list[Choice] = (
            [("done", N_("Name and share it"), self._finish_up)] if run and self._done else []
        )
        self.ui.screens.push(ResultCard(self.ui, outcome, again, back, ("back", "", self.leave), more))

    def close(self) -> None:
        self.ui.screens.extend(self._waiting)
        self.shell.live = self._was_live
        for screen in self._waiting:
            screen.stage.root.unstash()
            if self._laid_out != (self.ui.viewport, shown_language()):
                screen.layout()

    def _finish_up(self) -> None:
        self._then = self._done
        self.leave()

    def _setup(self) -> Setup:
        rules = Layout(self._course).rules([self._seat], self._near)
        return Setup(ADVENTURE, DEFAULT_MODE, (HUMAN,) * self._seats, 0, rules)

    def _line_up(self) -> None:
        """The clock and the ghost wait for the first press."""
        self.screen.runner.waits_for_a_press = not self._near
        if not self._near and (best := self._course.best):
            self.screen.runner.view.race(replay_of(self._course, best), time_of(best))


def _times(run: Run | None, before: Run | None, wide: bool) -> Widget:
    lines = [Label(time_of(run), 56 if wide else 34, theme.ACCENT)] if run else []
    if before:
        lines.append(Label(N_("The ghost took {time}", time=time_of(before)), 18, theme.SOFT_TEXT))
    elif not run:
        lines.append(Label(N_("Run it from the start to finish it."), 18, theme.SOFT_TEXT, width=280))
    return Column(*lines, gap=6)
