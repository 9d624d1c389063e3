"""What can be done with anything in the gallery: open it, name it, share it and delete it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Generic

from blockbuddies.app.navigator import Navigator
from blockbuddies.core.creations import Creation, CreationKind
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, joined, translated
from blockbuddies.games.blocks.shelf import Shelf, W, Work, WorkFile
from blockbuddies.games.blocks.ui.gallery import Gallery, Item
from blockbuddies.games.blocks.ui.tiles import unreadable
from blockbuddies.storage import trash
from blockbuddies.storage.files import NewerFormatError, UnreadableError
from blockbuddies.storage.records import Records
from blockbuddies.ui.button import Action, Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.naming import NameCard
from blockbuddies.ui.screen import Screen
from blockbuddies.ui.sharing import IMPORT, SHARE, ImportCard, ShareCard

LONGEST_NAME = 20


class ShelfFlow(Generic[W]):
    """Its screens take turns above whichever was on top when it was made."""

    shelf: Shelf[W]
    kind: CreationKind[W]
    title: str
    naming, deleting = N_("Name your build"), N_("Delete this build?")
    names: Sequence[str]  # to pick from
    other: str  # the mode whose shelf is beside this one

    def __init__(self, navigator: Navigator, back: Action | None) -> None:
        self.navigator, self.ui, self.saves = navigator, navigator.shell.ui, navigator.shell.saves
        self._beneath, self._way_out = self.ui.screens[-1], back
        self._back = back or partial(self.ui.screens.pop_to, self._beneath)

    def item_of(self, work: W, choose: Action) -> Item:
        raise NotImplementedError

    def show_file(self, file: WorkFile[W]) -> None:
        raise NotImplementedError

    def extra_items(self) -> tuple[Sequence[Callable[[], Item]], Sequence[Callable[[], Item]]]:
        """The items that are listed before the player's own files, and those that are listed after."""
        return (), ()

    def ways_to_begin(self) -> list[Choice]:
        """Buttons under the list."""
        return []

    def show_all(self, at: Path | None = None) -> None:
        paths, (before, after) = self.shelf.listed(self.saves), self.extra_items()
        more: list[Choice] = [
            *self.ways_to_begin(),
            ("import", IMPORT, lambda: self.show(ImportCard(self.ui, self._imported, self.show_all))),
        ]
        if self.shelf.can_undelete():
            more.append(("undelete", N_("Undo delete"), self._undelete))
        items: list[Callable[[], Item]] = [*before, *(partial(self._item_at, path) for path in paths), *after]
        first = len(before) + paths.index(at) if at in paths else 0
        self.show(Gallery(self.ui, self.title, items, self._to_the_other, more, self._back, first))

    def show_one(self, path: Path) -> None:
        try:
            self.show_file(self.shelf.opened(path, self.saves))
        except (UnreadableError, NewerFormatError) as error:  # it may be whole
            self.ui.notify(joined("", [str(error), "."]))
        except UserError as error:
            back, why = partial(self.show_all, path), joined("", [path.name, ": ", error.cause, "."])
            discard = self.ui.not_by_phone(partial(self._discard, path))
            self.show(
                Confirm(self.ui, N_("Delete this damaged build?"), N_("Delete"), discard, back, note=why)
            )

    def sharing(self, work: W, back: Action) -> Choice:
        return "share", SHARE, lambda: self.show(ShareCard(self.ui, Creation(self.kind, work), back))

    def housekeeping(self, file: WorkFile[W]) -> list[Choice]:
        ui, work, back = self.ui, file.build, partial(self.show_file, file)

        def rename() -> None:
            names, done = [translated(name) for name in self.names], partial(self._name, file, "name")
            self.show(NameCard(ui, self.naming, work.name, names, done, back, LONGEST_NAME))

        def sign() -> None:
            names = list(Records(ui.games, ui.notify, self.saves).by_name)
            self.show(
                NameCard(ui, N_("Who made it?"), work.maker, names, partial(self._name, file, "maker"), back)
            )

        def delete() -> None:
            remove = ui.not_by_phone(partial(self._delete, file))
            self.show(Confirm(ui, self.deleting, N_("Delete"), remove, back))

        return [
            ("rename", N_("Rename"), rename),
            ("maker", N_("Who made it?"), sign),
            ("delete", N_("Delete"), delete),
        ]

    def show(self, screen: Screen) -> None:
        self.ui.screens.pop_to(self._beneath)
        self.ui.screens.push(screen)

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.ui.notify(joined("", [str(error), "."]))

    def _item_at(self, path: Path) -> Item:
        choose = partial(self.show_one, path)
        try:
            return self.item_of(self.shelf.opened(path, self.saves).build, choose)
        except UserError:
            return Item(N_("Cannot be opened"), path.name, unreadable, choose)

    def _imported(self, creation: Creation, path: Path) -> None:
        """It is shown on whichever shelf it belongs to. An arena for tag is on neither."""
        if creation.kind.id == self.kind.id:
            self.show_one(path)
        elif isinstance(creation.thing, Work):
            self._to_the_other()
        else:
            self.show_all()

    def way_to(self, mode: str) -> Action:
        """To the shelf of one of this game's modes, from anywhere."""
        live = self.navigator.shell.live
        assert live
        return partial(self.navigator.open_saved_work, live.session.setup.game, mode, self._way_out)

    def _to_the_other(self) -> None:
        self.way_to(self.other)()

    def _discard(self, path: Path) -> None:
        with self.showing_errors():
            trash.put(path)
        self.show_all()

    def _name(self, file: WorkFile[W], field: str, name: str) -> None:
        self.ui.tell(file.change(**{field: name}))
        self.show_file(file)

    def _delete(self, file: WorkFile[W]) -> None:
        with self.showing_errors():
            file.delete()
        self.show_all()

    def _undelete(self) -> None:
        with self.showing_errors():
            self.show_all(self.shelf.undelete())
