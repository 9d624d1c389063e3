"""The way through the editor: pick a starting point, paint, try it against a bot, and come back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from blockbuddies.app.match_flow import MatchFlow
from blockbuddies.app.shell import Shell
from blockbuddies.controls.controllers import Occupant
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import DEFAULT_MODE, HUMAN, Game
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import ticks
from blockbuddies.games.tag.arena import ArenaDrawing
from blockbuddies.games.tag.editor.files import Work
from blockbuddies.games.tag.editor.screen import EditorScreen
from blockbuddies.games.tag.editor.shelf import Shelf
from blockbuddies.games.tag.scene.style import Style
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.view import Phase

TRY_SEATS = (HUMAN, "normal")


class EditorFlow:
    def __init__(self, shell: Shell, game: Game, style: Style, back: Callable[[], object]) -> None:
        self._shell, self._ui, self._game, self._back = shell, shell.ui, game, back
        self._style = replace(style, sides=game.sides)

    def pick(self) -> None:
        Shelf(self._shell.ui, self._shell.saves, self._game, self.edit, self._back).show_all()

    def edit(self, start: ArenaDrawing | Path) -> None:
        try:
            work = Work(self._shell.saves, self._game.id, start)
        except UserError as error:
            self._ui.notify(f"{error}.")
            return
        self._ui.screens.pop_to(None)
        self._ui.screens.push(EditorScreen(self._ui, self._game, self._style, work, self._try, self._back))

    def _try(self, drawing: ArenaDrawing, by: Source) -> None:
        chosen = {"arenas": [structs.asdict(drawing)], "count_in_ticks": ticks(0.75)}
        setup = Setup(self._game, DEFAULT_MODE, TRY_SEATS, 0, rules_for(self._game, DEFAULT_MODE, chosen))
        controllers = self._shell.controllers
        controllers.gather(
            "editor", (Occupant(*each) for each in zip(self._game.sides, TRY_SEATS, strict=False))
        )
        if by:
            controllers.assign(1, by)
        self._ui.screens.push(TryFlow(self._shell, setup).screen)
        # Translators: Start is the gamepad's button.
        way_back = (
            N_("Start takes you back to the editor.") if by else N_("Esc takes you back to the editor.")
        )
        self._ui.notify_while(way_back, lambda: bool(self._shell.live))


class TryFlow(MatchFlow):
    """A match over the editor, of which nothing is kept."""

    for_real = False

    def __init__(self, shell: Shell, setup: Setup) -> None:
        self._editor = shell.ui.screens[-1]
        super().__init__(shell, setup, Phase.PLAYING)

    def open_menu(self) -> bool:
        self.leave()
        return True

    def leave(self) -> None:
        self.ui.screens.pop_to(self._editor)
        self.ui.notify(N_("Back in the editor."))

    def finish(self) -> None:
        self.leave()

    def close(self) -> None:
        self.shell.controllers.dismiss()
