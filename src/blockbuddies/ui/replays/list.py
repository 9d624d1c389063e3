"""The player's replays, to watch or to keep."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, NC_, counted
from blockbuddies.render.speaker import Tune
from blockbuddies.storage import recent
from blockbuddies.storage.replays import NEWEST_KEPT
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.game_picture import picture_of
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.replays.row import describe, row_size
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, card, fitted

GAP = 10
EMPTY = N_("Play a match, and it will be waiting here for you to watch again.")


class ReplayList(PagedMenu):
    title = N_("Replays")
    note = counted(
        "The newest {count} stays, and any that you keep.",
        "The newest {count} stay, and any that you keep.",
        NEWEST_KEPT,
    )
    grids = ((1, 5), (1, 5))

    def __init__(
        self,
        ui: Ui,
        entries: list[recent.Entry],
        chosen: recent.Entry | None,
        watch: Callable[[recent.Entry], None],
        back: Callable[[], None],
    ) -> None:
        """It opens at `chosen`, or else at the newest."""
        super().__init__(ui, back, first=entries.index(chosen) if chosen in entries else 0)
        self._entries, self._watch = entries, watch

    def count(self) -> int:
        return len(self._entries)

    def update(self, seconds: float) -> None:
        self.ui.speaker.play_music(Tune(self.ui.games.menu_tune))

    def quit(self) -> None:
        self._back()

    def when_empty(self) -> Widget:
        pictures = Row(*(picture_of(game, 104, 78) for game in list(self.ui.games.values())[:3]))
        words = Label(EMPTY, 18, theme.SOFT_TEXT, bold=False, width=320)
        return card(Column(pictures, Label(N_("No replays yet"), 30), words, gap=20))

    def item(self, index: int) -> Widget:
        entry, wide = self._entries[index], self.ui.viewport.wide
        size = row_size(wide)
        face = describe(entry, wide)
        watch = Button(self.id_of(index), face, partial(self._watch, entry), size, fill=theme.PANEL)
        keep_size = (84 if wide else 58, size[1])
        if isinstance(entry.header, UserError):  # it is never pruned anyway
            return Row(watch, Widget(*keep_size), gap=GAP)
        ink = theme.ON_COLOR if entry.kept else theme.SOFT_TEXT
        mark = Column(
            Drawing(24, 24, partial(icons.bookmark, color=ink)),
            fitted(NC_("replay", "Kept") if entry.kept else NC_("replay", "Keep"), 16, keep_size[0] - 8, ink),
            gap=6,
        )
        fill = theme.ACCENT if entry.kept else theme.BUTTON
        toggle = partial(self._toggle_kept, index)  # one that is not kept will be deleted
        keep = Button(
            f"keep {index}",
            mark,
            self.ui.not_by_phone(toggle) if entry.kept else toggle,
            keep_size,
            fill=fill,
        )
        return Row(watch, keep, gap=GAP)

    def _toggle_kept(self, index: int) -> None:
        entry = self._entries[index]
        try:
            self._entries[index] = recent.set_kept(entry, not entry.kept)
        except UserError as error:
            self.ui.notify(str(error))
        self.layout()
