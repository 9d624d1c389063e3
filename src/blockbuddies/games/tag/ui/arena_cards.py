"""The cards about a player's own arenas: the wait while they are checked, and those that are left out."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blockbuddies.controls.menu import Move
from blockbuddies.core.errors import FileFault
from blockbuddies.core.language import N_, counted, translated
from blockbuddies.games.tag import arenas
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Row, Widget, card

FAULTS_A_PAGE = 3
LONGEST_PATH = 70  # characters
DEAF_SECONDS = 0.6  # the list comes unasked, perhaps just as somebody presses Start
BAR = (280, 14)


class CheckingCard(Menu):
    """A bar that fills as `work`, called once a frame, returns more of 1."""

    covers_panel = True

    def __init__(
        self, ui: Ui, work: Callable[[], float], then: Callable[[], None], back: Callable[[], None]
    ) -> None:
        super().__init__(ui, "back", {Move.BACK: back})
        self._work, self._then, self._back = work, then, back
        self._share = 0.0

    def compose(self) -> Widget:
        self._bar = Drawing(*BAR, self._draw_bar)
        why = Label(N_("The bots are trying every jump."), 17, theme.SOFT_TEXT, bold=False)
        heading = Column(Label(N_("Checking your arenas"), 28), why)
        return card(Column(heading, self._bar, Button("back", N_("Back"), self._back, (130, 46)), gap=22))

    def update(self, seconds: float) -> None:
        self._share = self._work()
        self._bar.redraw()
        if self._share == 1 and self.on_top:
            self._then()

    def _draw_bar(self, pen: Pen, at: Point) -> None:
        width, height = BAR
        filled = height + (width - height) * self._share
        pen.box(at, BAR, theme.BUTTON, radius=height / 2)
        pen.box((filled / 2, at[1]), (filled, height), theme.ACCENT, radius=height / 2)


class FaultsCard(Menu):
    """Each file that is left out, with the reason, a page at a time."""

    covers_panel = True

    def __init__(self, ui: Ui, faults: Sequence[FileFault], read: Callable[[], None]) -> None:
        super().__init__(ui, "ok", {Move.BACK: read, Move.START: read})
        self._faults, self._read, self._page = faults, read, 0
        self._age = 0.0

    @property
    def listening(self) -> bool:
        return self._age >= DEAF_SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        width = 680 if wide else 320
        first, many = self._page * FAULTS_A_PAGE, len(self._faults) > FAULTS_A_PAGE
        title = counted("{count} arena file left out", "{count} arena files left out", len(self._faults))
        where = _shortened(str(arenas.folder()))
        heading = Column(
            Label(title, 36 if wide else 26), Label(where, 15, theme.SOFT_TEXT, bold=False, width=width)
        )
        listed = Column(*(_entry(fault, width) for fault in self._faults[first : first + FAULTS_A_PAGE]))
        footer = [self._pages()] if many else []
        footer.append(main_button("ok", N_("OK"), self._read))
        # The buttons are beneath a list of one height, so that they stay put from page to page.
        room = Widget(width, (290 if wide else 390) if many else listed.height)
        scale = min(1, room.height / listed.height)
        listed.gui.set_scale(scale)
        room.add(listed, width * (1 - scale) / 2, 0)
        buttons = Row(*footer, gap=24) if wide else Column(*footer, gap=16)
        return card(Column(heading, room, buttons, gap=18), (24, 22))

    def _pages(self) -> Widget:
        pages = -(-len(self._faults) // FAULTS_A_PAGE)

        def arrow(name: str, way: str, step: int) -> Button:
            icon = Drawing(20, 20, lambda pen, at: icons.chevron(pen, at, way, theme.TEXT))
            return Button(name, icon, lambda: self._turn_to((self._page + step) % pages), (60, 46))

        number = Label(
            N_("{page} of {pages}", page=self._page + 1, pages=pages), 18, theme.SOFT_TEXT, width=96
        )
        return Row(arrow("previous", "left", -1), number, arrow("next", "right", 1), gap=2)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.layout()


def _entry(fault: FileFault, width: float) -> Widget:
    name = _shortened(fault.name.removeprefix("arenas/"))
    reason = translated(fault.reason)
    words = Column(
        Label(name, 19, theme.WARNING, width=width - 28),
        Label(f"{reason[:1].upper()}{reason[1:]}.", 17, bold=False, width=width - 28),
        gap=6,
    )
    return Panel(words, (14, 12), fill=theme.INSET, radius=14)


def _shortened(path: str) -> str:
    return path if len(path) <= LONGEST_PATH else f"...{path[3 - LONGEST_PATH :]}"
