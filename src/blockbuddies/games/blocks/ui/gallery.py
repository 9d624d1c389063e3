"""The gallery of builds, the card of one build, and the start card that leads to them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blockbuddies.controls.menu import Move
from blockbuddies.core.language import N_, counted, joined
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.models import blueprints
from blockbuddies.games.blocks.scene.framing import TURN
from blockbuddies.games.blocks.scene.turntable import Turntable
from blockbuddies.games.blocks.shelf import Work
from blockbuddies.games.blocks.ui.start_card import BlocksStartCard
from blockbuddies.games.blocks.ui.tiles import miniature, tile
from blockbuddies.render.viewport import Point, Rect, Viewport
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.start_card import StartChoices
from blockbuddies.ui.widgets import Column, Drawing, Label, Picture, Row, Widget, card, fitted, grid

DEGREES_A_SECOND = 24
FILLS = {"play": theme.ADVENTURE, "share": theme.PARTY}  # of the buttons that most people come for
WORKSHOP, GALLERY, COURSES = N_("Workshop"), N_("Gallery"), N_("Courses")


class FreeStartCard(BlocksStartCard):
    def __init__(self, ui: Ui, choices: StartChoices, open_gallery: Action, label: str) -> None:
        super().__init__(ui, choices)
        self._open_gallery, self._label = open_gallery, label

    def extra(self) -> Widget:
        return Button("gallery", self._label, self._open_gallery, (120, 36), text_size=17)


class Item(NamedTuple):
    title: str
    note: str
    picture: Callable[[float, float], Widget]  # of a width and a height
    choose: Action


class Gallery(PagedMenu):
    """One of the workshop's two shelves, under a tab for each."""

    grids = ((2, 3), (4, 2))

    def __init__(
        self,
        ui: Ui,
        title: str,
        items: Sequence[Callable[[], Item]],
        to_the_other: Action,
        more: Sequence[Choice],
        back: Action,
        first: int,
    ) -> None:
        """An item is made only when its page shows, since that may read a file."""
        super().__init__(ui, back, first)
        self.title, self._items, self.more = title, items, more
        self._to_the_other = to_the_other

    def heading(self) -> Widget:
        wide = self.ui.viewport.wide
        tabs = Row(*(self._tab(title, (170, 46) if wide else (150, 38)) for title in (GALLERY, COURSES)))
        return Row(Label(WORKSHOP, 44), tabs, gap=36) if wide else Column(Label(WORKSHOP, 26), tabs, gap=6)

    def _tab(self, title: str, size: Point) -> Widget:
        if title != self.title:
            return Button("other", title, self._to_the_other, size)
        tab = Drawing(*size, lambda pen, at: pen.box(at, size, theme.TEXT, radius=14))
        tab.add_centered(fitted(title, 19, size[0] - 12, theme.ON_COLOR))
        return tab

    def count(self) -> int:
        return len(self._items)

    def when_empty(self) -> Widget:
        words = Label(
            N_("Whatever you make in Free build is saved here."), 18, theme.SOFT_TEXT, bold=False, width=320
        )
        return card(
            Column(miniature(blueprints()[0].blocks, 160, 120), Label(N_("No builds yet"), 30), words, gap=20)
        )

    def item(self, index: int) -> Widget:
        item = self._items[index]()
        picture = item.picture(*((230, 172) if self.ui.viewport.wide else (172, 120)))
        note = fitted(item.note, 15, picture.width, theme.SOFT_TEXT)
        return tile(self.id_of(index), item.choose, picture, item.title, note)


class WorkCard(Menu):
    """One build or course, beside all that can be done with it."""

    covers_panel = True

    def __init__(self, ui: Ui, work: Work, note: str, choices: Sequence[Choice], back: Action) -> None:
        """The first choice is the obvious one."""
        super().__init__(ui, choices[0][0], {Move.BACK: back, Move.START: lambda: self.move(Move.ACCEPT)})
        self._work, self._note, self._choices = work, note, [*choices, ("back", N_("Back"), back)]

    def picture(self, width: float, height: float) -> Widget:
        raise NotImplementedError

    def compose(self) -> Widget:
        wide, work, (first, *others) = self.ui.viewport.wide, self._work, self._choices
        width, gap = (400, 10) if wide else (350, 7)
        note = joined("  ·  ", [N_("By {name}", name=work.maker), self._note]) if work.maker else self._note
        words = Column(fitted(work.name, 38 if wide else 30, width), fitted(note, 17, width, theme.SOFT_TEXT))
        size = ((width - gap) / 2, 46 if wide else 40)
        buttons = Column(
            main_button(*first, width),
            grid(
                [
                    Button(*other, size, fill=FILLS.get(other[0], theme.BUTTON), text_size=17)
                    for other in others
                ],
                2,
                gap,
            ),
            gap=gap,
        )
        side, picture = (
            Column(words, buttons, gap=22 if wide else 12),
            self.picture(*((600, 450) if wide else (350, 250))),
        )
        return card(
            Row(picture, side, gap=28) if wide else Column(picture, side, gap=12),
            (28, 28) if wide else (16, 16),
        )


class BuildCard(WorkCard):
    def __init__(self, ui: Ui, build: builds.Build, choices: Sequence[Choice], back: Action) -> None:
        super().__init__(ui, build, block_count(build), choices, back)
        self._build = build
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

    def picture(self, width: float, height: float) -> Widget:
        scale = self.ui.viewport.scale
        self._put_away()
        self._table = Turntable(
            self.stage.output, self._build, Viewport((round(width * scale), round(height * scale)))
        )
        self._table.show(self.degrees)
        if self.ui.settings.current.reduced_motion:
            self._table.island.settled()
        self._picture = Picture(self._table.island.picture.texture, width, height)
        self._picture.crop(Rect(0, 1, 1, 0))  # the right way up
        return self._picture


def block_count(build: builds.Build) -> str:
    return counted("{count} block", "{count} blocks", len(build.blocks))
