"""The gallery of builds, the card of one build, and the start card that leads to them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from blockbuddies.controls.menu import Move
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, counted
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.models import blueprints
from blockbuddies.games.blocks.scene.framing import TURN
from blockbuddies.games.blocks.scene.turntable import Turntable
from blockbuddies.games.blocks.ui.start_card import BlocksStartCard
from blockbuddies.games.blocks.ui.tiles import miniature, tile
from blockbuddies.render.viewport import Rect, Viewport
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.start_card import StartChoices
from blockbuddies.ui.widgets import Column, Label, Picture, Row, Widget, card, fitted

DEGREES_A_SECOND = 24


class FreeStartCard(BlocksStartCard):
    def __init__(self, ui: Ui, choices: StartChoices, open_gallery: Action) -> None:
        super().__init__(ui, choices)
        self._open_gallery = open_gallery

    def extra(self) -> Widget:
        return Button("gallery", N_("Gallery"), self._open_gallery, (120, 36), text_size=17)


class Gallery(PagedMenu):
    title = N_("Gallery")
    grids = ((2, 3), (4, 2))

    def __init__(
        self,
        ui: Ui,
        saves: SaveQueue,
        choose: Callable[[Path], None],
        undelete: Action,
        back: Action,
        at: Path | None = None,
    ) -> None:
        self._saves, self._paths, self._choose = saves, builds.listed(saves), choose
        if builds.can_undelete():
            self.more = [("undelete", N_("Undo delete"), undelete)]
        super().__init__(ui, back, first=self._paths.index(at) if at in self._paths else 0)

    def count(self) -> int:
        return len(self._paths)

    def when_empty(self) -> Widget:
        words = Label(
            N_("Whatever you make in Free build is saved here."), 18, theme.SOFT_TEXT, bold=False, width=320
        )
        return card(
            Column(miniature(blueprints()[0].blocks, 160, 120), Label(N_("No builds yet"), 30), words, gap=20)
        )

    def item(self, index: int) -> Widget:
        path, size = self._paths[index], (230, 172) if self.ui.viewport.wide else (172, 120)
        title: str
        try:
            build = builds.opened(path, self._saves).build
        except UserError:
            picture, title, under = miniature({}, *size), N_("Cannot be opened"), path.name
            picture.add_centered(Label("?", 64, theme.WARNING))
        else:
            picture, title, under = (
                miniature(build.by_cell, *size),
                build.name,
                counted("{count} block", "{count} blocks", len(build.blocks)),
            )
        note = fitted(under, 15, picture.width, theme.SOFT_TEXT)
        return tile(self.id_of(index), partial(self._choose, path), picture, title, note)


class BuildCard(Menu):
    covers_panel = True

    def __init__(self, ui: Ui, build: builds.Build, choices: Sequence[Choice], back: Action) -> None:
        """The first choice is the obvious one."""
        super().__init__(ui, choices[0][0], {Move.BACK: back, Move.START: lambda: self.move(Move.ACCEPT)})
        self._build, self._choices = build, [*choices, ("back", N_("Back"), back)]
        self._table: Turntable | None = None
        self.degrees: float = TURN

    def update(self, seconds: float) -> None:
        if self._table and self.on_top and not self.ui.settings.current.reduced_motion:
            self.degrees += DEGREES_A_SECOND * seconds
            self._table.show(self.degrees)
            self._picture.gui.node().mark_bounds_stale()  # or the menu would not be drawn again

    def close(self) -> None:
        self._put_away()
        super().close()

    def _put_away(self) -> None:
        if self._table:
            self._table.close()
        self._table = None

    def compose(self) -> Widget:
        wide, build = self.ui.viewport.wide, self._build
        size, scale = (600, 450) if wide else (350, 250), self.ui.viewport.scale
        self._put_away()
        self._table = Turntable(
            self.stage.output, build, Viewport((round(size[0] * scale), round(size[1] * scale)))
        )
        self._table.show(self.degrees)
        if self.ui.settings.current.reduced_motion:
            self._table.island.settled()
        picture = self._picture = Picture(self._table.island.picture.texture, *size)
        picture.crop(Rect(0, 1, 1, 0))  # the right way up
        width = 300 if wide else 350
        first, *others = self._choices
        words = Column(
            fitted(build.name, 38 if wide else 30, width),
            Label(
                counted("{count} block", "{count} blocks", len(build.blocks)), 17, theme.SOFT_TEXT, bold=False
            ),
        )
        buttons = Column(
            main_button(*first, width),
            *(Button(*other, (width, 42)) for other in others),
            gap=10 if wide else 7,
        )
        side = Column(words, buttons, gap=22 if wide else 12)
        return card(
            Row(picture, side, gap=28) if wide else Column(picture, side, gap=12),
            (28, 28) if wide else (16, 16),
        )
