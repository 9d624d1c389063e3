"""The player's replays, to watch or to keep."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.controls.menu import Move
from blockbuddies.core.errors import UserError
from blockbuddies.storage import shelf
from blockbuddies.storage.replays import NEWEST_KEPT
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button, main_button
from blockbuddies.ui.hub import MENU_TUNE
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.replays.pager import Pager
from blockbuddies.ui.replays.row import describe, picture_of, row_size
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, card

PER_PAGE, GAP = 5, 10
EMPTY = "Play Block Buddies or tag, and every match will be waiting here for you to watch again."


class ReplayList(Menu):
    def __init__(
        self,
        ui: Ui,
        entries: list[shelf.Entry],
        chosen: shelf.Entry | None,
        watch: Callable[[shelf.Entry], None],
        back: Callable[[], None],
    ) -> None:
        """It opens at `chosen`, or else at the newest."""
        index = entries.index(chosen) if chosen in entries else 0
        super().__init__(
            ui, f"Watch {index + 1}", {Move.START: lambda: self.move(Move.ACCEPT), Move.BACK: back}
        )
        self._entries, self._watch, self._back = entries, watch, back
        self._pager = Pager(len(entries), PER_PAGE, self.layout, showing=index)

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        heading = Label("Replays", 50 if wide else 36)
        if not self._entries:
            return Column(heading, self._empty(), gap=28)
        rows = Column(*map(self._row, self._pager.shown), gap=GAP, align=0)
        page = Widget(rows.width, PER_PAGE * (row_size(wide)[1] + GAP) - GAP)  # a short page moves nothing
        page.add(rows, 0, 0)
        rule = f"The newest {NEWEST_KEPT} stay, and any that you keep."
        paging = [self._pager.controls()] if self._pager.pages > 1 else []
        return Column(
            Column(heading, Label(rule, 18 if wide else 15, theme.SOFT_TEXT, bold=False)),
            page,
            Row(*paging, Button("Back", self._back, (130, 46)), gap=30),
            gap=18,
        )

    def update(self, seconds: float) -> None:
        self.ui.speaker.play_music(MENU_TUNE)

    def quit(self) -> None:
        self._back()

    def _empty(self) -> Widget:
        pictures = Row(*(picture_of(game, 104, 78) for game in ("blocks", "tag", "quicktag")))
        words = Label(EMPTY, 18, theme.SOFT_TEXT, bold=False, width=320)
        return card(
            Column(pictures, Label("No replays yet", 30), words, main_button("Back", self._back), gap=20)
        )

    def _row(self, index: int) -> Widget:
        entry, wide = self._entries[index], self.ui.viewport.wide
        size = row_size(wide)
        face = describe(entry, wide)
        watch = Button(
            f"Watch {index + 1}", partial(self._watch, entry), size, content=face, fill=theme.PANEL
        )
        keep_size = (84 if wide else 58, size[1])
        if isinstance(entry.header, UserError):  # it is never pruned anyway
            return Row(watch, Widget(*keep_size), gap=GAP)
        ink = theme.ON_COLOR if entry.kept else theme.SOFT_TEXT
        mark = Column(
            Drawing(24, 24, partial(icons.bookmark, color=ink)),
            Label("Kept" if entry.kept else "Keep", 16, ink),
            gap=6,
        )
        fill = theme.ACCENT if entry.kept else theme.BUTTON
        keep = Button(
            f"Keep {index + 1}", partial(self._toggle_kept, index), keep_size, content=mark, fill=fill
        )
        return Row(watch, keep, gap=GAP)

    def _toggle_kept(self, index: int) -> None:
        entry = self._entries[index]
        try:
            self._entries[index] = shelf.set_kept(entry, not entry.kept)
        except UserError as error:
            self.ui.notify(str(error))
        self.layout()
