"""The way through the editor: pick a starting point, paint, try it against a bot, and come back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import structs

from blockbuddies.app.match_flow import MatchFlow
from blockbuddies.app.shell import Shell
from blockbuddies.controls.controllers import Occupant
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import DEFAULT_MODE, HUMAN, Game
from blockbuddies.core.language import N_, NC_, translated
from blockbuddies.core.names import clean
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import ticks
from blockbuddies.desktop.folders import show_folder
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena import LONGEST_NAME, Arena, Drawing
from blockbuddies.games.tag.arena_file import ArenaError, ArenaFile
from blockbuddies.games.tag.arena_names import title_of
from blockbuddies.games.tag.editor import edits, files
from blockbuddies.games.tag.editor.files import Work
from blockbuddies.games.tag.editor.picker import ArenaPicker, Entry
from blockbuddies.games.tag.editor.screen import EditorScreen
from blockbuddies.games.tag.scene.style import Style
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.view import Phase

TRY_SEATS = (HUMAN, "normal")


def _own_name(suggestion: str) -> str:
    """A file with a longer name could not be read again."""
    return clean(translated(suggestion), LONGEST_NAME)


class EditorFlow:
    def __init__(self, shell: Shell, game: Game, style: Style, back: Callable[[], object]) -> None:
        self._shell, self._ui, self._game, self._back = shell, shell.ui, game, back
        self._style = replace(style, sides=game.sides)

    def pick(self, own: list[Path]) -> None:
        """`own` are the player's arena files."""
        self._shell.saves.wait()
        game, shipped = self._game.id, arenas.shipped(self._game.id)
        number = len(own) + len(files.drafts(game)) + 1
        new = edits.blank(
            _own_name(N_("My arena {number}", number=number) if number > 1 else N_("My arena")),
            shipped[1].look,
            edits.SIZES[2],
            arenas.STARTS_NEEDED[game],
        )
        entries: list[Callable[[], Entry]] = [
            partial(Entry, N_("New arena"), N_("Start with a bare floor"), partial(self.edit, new), sign="+"),
            *(partial(self._entry, path, N_("Draft")) for path in files.drafts(game)),
            *(partial(self._entry, path, NC_("arena", "Yours")) for path in own),
            *(partial(self._copy_of, arena) for arena in shipped),
        ]
        back = partial(self._ui.screens.pop_to, self._ui.screens[-1])
        more = [("folder", N_("Open the folder"), self._open_folder)]
        self._ui.screens.push(ArenaPicker(self._ui, N_("Arena editor"), entries, back, more))

    def edit(self, start: Drawing | Path) -> None:
        try:
            work = Work(self._shell.saves, self._game.id, start)
        except UserError as error:
            self._ui.notify(f"{error}.")
            return
        self._ui.screens.pop_to(None)
        self._ui.screens.push(EditorScreen(self._ui, self._game, self._style, work, self._try, self._back))

    def _entry(self, path: Path, note: str) -> Entry:
        try:
            drawing = ArenaFile(path, Drawing).arena
        except ArenaError:
            return Entry(N_("Cannot be opened"), path.name, partial(self.edit, path))
        return Entry(drawing.name, note, partial(self.edit, path), drawing)

    def _copy_of(self, arena: Arena) -> Entry:
        title = title_of(arena.name)
        # Translators: the name of a copy, of 24 letters at most. "{arena} (copy)" will do.
        copy = Drawing(_own_name(N_("My {arena}", arena=title)), arena.look, arena.map)
        return Entry(title, N_("Start from a copy"), partial(self.edit, copy), arena)

    def _open_folder(self) -> None:
        show_folder(arenas.folder())
        self._ui.notify(N_("Your arenas are in {folder}", folder=str(arenas.folder())))

    def _try(self, drawing: Drawing, by: Source) -> None:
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
