"""The choice of games."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from blockbuddies.catalog import GAMES
from blockbuddies.controls.menu import Move
from blockbuddies.render.blocks.palette import BLOCK_COLORS
from blockbuddies.render.speaker import Tune
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.game_picture import SHAPE, picture_of
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget

DOOR_COLORS = [BLOCK_COLORS[name] for name in ("sun", "mint", "sky")]
MENU_TUNE = Tune("blocks")


class Hub(Menu):
    def __init__(
        self,
        ui: Ui,
        pitches: Mapping[str, str],
        play: Callable[[str], None],
        doors: Mapping[str, Callable[[], None]],
        focus: str,
    ) -> None:
        """`pitches` has a line about each game, and `doors` lead to all else."""
        shortcuts: dict[Move, Callable[[], object]] = {
            Move.START: lambda: self.move(Move.ACCEPT),
            Move.BACK: lambda: self._focus_on("Quit") if ui.acting else ui.notify("Hold Esc to quit."),
        }
        super().__init__(ui, focus, shortcuts)
        self._pitches, self._play, self._doors = pitches, play, doors

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        games = [self._game(name, wide) for name in self._pitches]
        shelf = Row(*games, gap=18, align=0) if wide else Column(*games, gap=14)
        others = (("Phones", self.ui.open_phones), ("Settings", self.ui.open_settings), ("Quit", self._ask))
        width = 178 if wide else 120
        doors = Row(
            *(
                Button(name, enter, (width, 54), fill=color, text_size=23 if wide else 19)
                for (name, enter), color in zip(self._doors.items(), DOOR_COLORS, strict=True)
            ),
            gap=14 if wide else 11,
        )
        leave = Row(*(Button(*other, (width, 44)) for other in others), gap=14 if wide else 11)
        return Column(
            Label("Pick a game", 56 if wide else 36),
            shelf,
            Column(doors, leave, gap=14),
            gap=30 if wide else 14,
        )

    def update(self, seconds: float) -> None:
        self.ui.speaker.play_music(MENU_TUNE)

    def quit(self) -> None:
        self.ui.pop_to(self)  # so that whoever stays for an unsaved file is not asked again
        self.ui.quit()

    def _ask(self) -> None:
        stay = partial(self.ui.pop_to, self)
        self.ui.push(Confirm(self.ui, "Quit the game?", "Quit", self.quit, stay, keep="Stay"))

    def _game(self, name: str, wide: bool) -> Button:
        picture_width, text_width = (244, 244) if wide else (128, 232)
        picture = picture_of(name, picture_width, picture_width / SHAPE)
        words = Column(
            Label(GAMES[name].title, 23 if wide else 19, width=text_width),
            Label(self._pitches[name], 17 if wide else 14, theme.SOFT_TEXT, bold=False, width=text_width),
        )
        content = Column(picture, words, Widget(0, 4), gap=14) if wide else Row(picture, words)
        size = (content.width + 16, content.height + 16)
        return Button(name, partial(self._play, name), size, content=content, fill=theme.PANEL)
