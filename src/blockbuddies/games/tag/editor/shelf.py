"""The editor's first screens: what there is to start from, and what can be done with the player's own."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from blockbuddies.core.creations import Creation
from blockbuddies.core.errors import UserError, as_sentence
from blockbuddies.core.game import Game
from blockbuddies.core.language import N_, NC_, translated
from blockbuddies.core.names import clean
from blockbuddies.desktop.folders import show_folder
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena import LONGEST_NAME, Arena, ArenaDrawing
from blockbuddies.games.tag.arena_file import ArenaError, ArenaFile
from blockbuddies.games.tag.arena_names import title_of
from blockbuddies.games.tag.editor import edits, files
from blockbuddies.games.tag.editor.picker import ArenaCard, ArenaPicker, Entry
from blockbuddies.games.tag.editor.screen import name_card
from blockbuddies.games.tag.shared_arenas import TagArenas
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.ui.button import Choice
from blockbuddies.ui.screen import Screen, Ui
from blockbuddies.ui.sharing import IMPORT, SHARE, ImportCard, ShareCard


def _own_name(suggestion: str) -> str:
    """A file with a longer name could not be read again."""
    return clean(translated(suggestion), LONGEST_NAME)


class Shelf:
    """Its screens take turns above whichever was on top when it was made."""

    def __init__(
        self,
        ui: Ui,
        saves: SaveQueue,
        game: Game,
        edit: Callable[[ArenaDrawing | Path], None],
        start_anew: Callable[[], object],
    ) -> None:
        """`start_anew` is the way back once a file has changed, since the screen beneath has read them."""
        self._ui, self._saves, self._game, self._edit = ui, saves, game, edit
        self._beneath, self._start_anew, self._changed = ui.screens[-1], start_anew, False

    def show_all(self, at: Path | None = None) -> None:
        self._saves.wait()
        game, shipped = self._game.id, arenas.shipped(self._game.id)
        own = [*files.drafts(game), *arenas.own_files(self._game)]
        new = edits.blank(
            _own_name(N_("My arena {number}", number=len(own) + 1) if own else N_("My arena")),
            shipped[1].look,
            edits.SIZES[2],
            arenas.STARTS_NEEDED[game],
        )
        entries: list[Callable[[], Entry]] = [
            partial(
                Entry, N_("New arena"), N_("Start with a bare floor"), partial(self._edit, new), sign="+"
            ),
            *(partial(self._entry, path) for path in own),
            *(partial(self._copy_of, arena) for arena in shipped),
        ]
        more: list[Choice] = [
            ("import", IMPORT, lambda: self._show(ImportCard(self._ui, self._imported, self.show_all))),
            ("folder", N_("Open the folder"), self._open_folder),
        ]
        if files.can_undelete(game):
            more.append(("undelete", N_("Undo delete"), self._undelete))
        first = own.index(at) + 1 if at in own else 0
        self._show(ArenaPicker(self._ui, N_("Arena editor"), entries, self._leave, more, first))

    def _show_one(self, path: Path) -> None:
        entry, back = self._entry(path), partial(self._show_one, path)
        choices: list[Choice] = [("edit", N_("Edit"), partial(self._edit, path))]
        if drawing := entry.drawing:
            creation = Creation(self._ui.games.creation_kinds[TagArenas.id], drawing)
            rename = partial(self._rename, path)
            choices += [
                ("share", SHARE, lambda: self._show(ShareCard(self._ui, creation, back))),
                ("rename", N_("Rename"), lambda: self._show(name_card(self._ui, drawing, rename, back))),
            ]
        choices.append(("delete", N_("Delete"), self._ui.not_by_phone(partial(self._delete, path))))
        self._show(ArenaCard(self._ui, entry, choices, partial(self.show_all, path)))

    def _entry(self, path: Path) -> Entry:
        show = partial(self._show_one, path)
        try:
            drawing = ArenaFile(path, ArenaDrawing).arena
        except ArenaError:
            return Entry(N_("Cannot be opened"), path.name, show)
        is_draft = path.parent == files.drafts_folder(self._game.id)
        return Entry(drawing.name, N_("Draft") if is_draft else NC_("arena", "Yours"), show, drawing)

    def _copy_of(self, arena: Arena) -> Entry:
        title = title_of(arena.name)
        # Translators: the name of a copy, of 24 letters at most. "{arena} (copy)" will do.
        copy = ArenaDrawing(_own_name(N_("My {arena}", arena=title)), arena.look, arena.map)
        return Entry(title, N_("Start from a copy"), partial(self._edit, copy), arena)

    def _imported(self, creation: Creation, path: Path) -> None:
        self._changed = True
        self.show_all(path)
        game = self._ui.games.get(path.parent.name, self._game)
        if creation.kind.id == TagArenas.id and game is not self._game:
            self._ui.notify(N_("It is an arena of {game}.", game=game.title))

    def _rename(self, path: Path, name: str) -> None:
        with self._changing():
            files.rename(path, name)
        self._show_one(path)

    def _delete(self, path: Path) -> None:
        with self._changing():
            files.discard(path, self._game.id)
        self.show_all()

    def _undelete(self) -> None:
        with self._changing():
            self.show_all(files.undelete(self._game.id))

    def _open_folder(self) -> None:
        show_folder(arenas.folder())
        self._ui.notify(N_("Your arenas are in {folder}", folder=str(arenas.folder())))

    def _leave(self) -> None:
        self._ui.screens.pop_to(self._beneath)
        if self._changed:
            self._start_anew()

    def _show(self, screen: Screen) -> None:
        self._ui.screens.pop_to(self._beneath)
        self._ui.screens.push(screen)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self._changed = True
        try:
            yield
        except UserError as error:
            self._ui.notify(as_sentence(str(error)))
