"""A person plays Black: from its title through level after level."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import cast

from blockbuddies.app.match_flow import GameFlow
from blockbuddies.app.navigator import Navigator
from blockbuddies.app.presentation import Presentation
from blockbuddies.components.black import Puzzle
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_, counted, joined
from blockbuddies.core.setup import Setup
from blockbuddies.games.black.levels import LEVELS
from blockbuddies.games.black.mode import Rules
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.black.state import level_of
from blockbuddies.games.black.ui.cards import Opening, Picker, Win
from blockbuddies.games.black.ui.ending import Ending
from blockbuddies.games.black.ui.input import PointerInput
from blockbuddies.games.black.ui.look import moves_made
from blockbuddies.games.black.ui.view import BlackView
from blockbuddies.ui.button import Choice
from blockbuddies.ui.view import Phase

CONTROLS = N_("Use the mouse, the keyboard, a gamepad or a phone.")


class BlackFlow(GameFlow):
    input_kind = PointerInput

    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator, setup)
        self._input = cast(PointerInput, self.screen.input)
        self.progress = Progress(self.ui.games, self.shell.saves)
        self.ui.tell(self.progress.load())

    @property
    def level(self) -> int:
        return self.session.match.the(Puzzle).number

    def begin(self, at_once: bool) -> None:
        if at_once:
            self.restart()
        else:
            self.leave()

    def play(self, level: int) -> None:
        self._input.fingers.clear()
        self.screen.switch_to(replace(self.session.setup, rules=Rules(level)), Phase.PLAYING)

    def restart(self) -> None:
        self.play(self.level)

    def leave(self) -> None:
        setup = self.session.setup
        self.screen.switch_to(setup, Phase.WAITING)
        choices = [
            self._choice(self.progress.first_unsolved or 1),
            ("levels", N_("Levels"), self._pick),
            ("phones", N_("Phones"), self.shell.open_phones),
            ("more_games", N_("More games"), self.quit),
        ]
        controls = (
            joined("", [setup.game.controls.pad_help_with(self.ui.settings.current.pad), "."])
            if self.shell.controllers.has_gamepad
            else CONTROLS
        )
        self.ui.screens.push(Opening(self.ui, (setup.declaration.goal, controls), choices, back=self.quit))

    def quit(self) -> None:
        self.navigator.to_hub(self.session.setup)

    def start(self) -> None:
        """Goes on to the next level. The HUD's Skip button calls it."""
        self.play(self.level + 1)

    def save(self, in_background: bool) -> None:
        """A go at a level leaves no replay."""

    def finish(self) -> None:
        level, moves, setup = self.level, self.session.match.the(Puzzle).moves, self.session.setup
        counts = level_of(self.session.match).counts_moves
        were_unsolved = bool(self.progress.first_unsolved)
        if HUMAN in setup.seats:
            self.ui.tell(
                self.progress.record(level, moves if counts and not self._input.view.helped else None)
            )
        last = level in (len(LEVELS), setup.declaration.options.levels)
        unsolved = self.progress.first_unsolved
        if not unsolved and (last or were_unsolved):
            self.ui.screens.push(Ending(self.ui, self.progress, self.leave))
            return
        best = self.progress.to_beat(level)
        lines, news = [], N_("Level {number} solved", number=level)
        if counts:
            beaten = counted(
                "{count} move. Your best is {best}.", "{count} moves. Your best is {best}.", moves, best=best
            )
            lines = [beaten if best and best < moves else moves_made(moves)]
            news = counted(
                "Level {number} solved in {count} move",
                "Level {number} solved in {count} moves",
                moves,
                number=level,
            )
        choices = [
            self._choice(unsolved if last and unsolved else level + 1),
            ("again", N_("Again"), self.restart),
            ("levels", N_("Levels"), self._pick),
        ]
        self.ui.screens.push(Win(self.ui, news, lines, choices, back=self.leave))

    def _choice(self, level: int) -> Choice:
        return "play", N_("Level {number}", number=level), partial(self.play, level)

    def _pick(self) -> None:
        self.leave()
        self.ui.screens.push(Picker(self.ui, self.progress, self.play, back=self.leave))


PRESENTATION = Presentation(BlackView, flow=BlackFlow)
