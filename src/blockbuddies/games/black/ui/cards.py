"""The title, the level picker and what follows a win."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blockbuddies.controls.menu import Move
from blockbuddies.core.color import BLACK, WHITE
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.levels import ALL_LEVELS, LEVELS
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.black.ui.look import GREY, moves_made, quiet_button
from blockbuddies.render.sketch import Pen
from blockbuddies.ui.button import Button, Choice, main_button
from blockbuddies.ui.keycaps import KeyCap
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, fitted

# Seconds after a win: all has faded, "BLACK" begins to show, it is whole, and the buttons are.
DARK_AT, WORD_FROM, WORD_AT, BUTTONS_AT = 0.9, 1.9, 3.1, 3.5


class BlackMenu(Menu):
    def draw_backdrop(self, pen: Pen) -> None:
        pen.gradient(self.ui.free_area, BLACK, BLACK)


class Title(BlackMenu):
    """The word in the very middle, a line or two, and the way on."""

    def __init__(
        self, ui: Ui, lines: Sequence[str], choices: Sequence[Choice], back: Callable[[], None]
    ) -> None:
        super().__init__(ui, choices[0][0], {Move.START: choices[0][2], Move.BACK: back})
        self._lines, self._choices = lines, choices

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        self._word = Label("BLACK", 170 if wide else 104, WHITE)
        first, *others = self._choices
        self._rest = Column(
            *(
                Label(line, 19 if wide else 16, GREY, bold=False, width=640 if wide else 370)
                for line in self._lines
            ),
            self._keys(),
            main_button(*first, fill=WHITE),
            Row(*(quiet_button(*choice, (150 if wide else 122, 44)) for choice in others), gap=10),
            gap=14,
        )
        return Column(Widget(0, self._rest.height), self._word, self._rest, gap=6)

    def _keys(self) -> Widget:
        return Widget(0, 2)


class Opening(Title):
    """The first card, which shows the keys that steer and press. Those of the buttons are on the buttons."""

    def _keys(self) -> Widget:
        [keys] = self.ui.settings.current.keys["black"]
        *ways, press = (
            KeyCap(self.ui, keys[action], 26, GREY, BLACK)
            for action in ("left", "up", "down", "right", "press")
        )
        # Translators: beside the arrow keys, which steer a pointer while they are held down.
        steers = Label(N_("Hold to move"), 16, GREY, bold=False)
        presses = Label(NC_("action", "Press"), 16, GREY, bold=False)
        return Row(Row(*ways, gap=2), steers, Widget(10, 0), press, presses)


class Win(Title):
    """Everything fades, the screen holds pure black, and then the title returns."""

    def __init__(
        self, ui: Ui, news: str, lines: Sequence[str], choices: Sequence[Choice], back: Callable[[], None]
    ) -> None:
        super().__init__(ui, lines, choices, back)
        self._news = news
        self._age = 0.0

    @property
    def prompt(self) -> str:
        return self._news

    @property
    def listening(self) -> bool:
        """Not while its buttons are unseen, or a pointer that is still moving would choose one."""
        return self._age >= (WORD_AT + BUTTONS_AT) / 2

    @property
    def lively(self) -> bool:
        return self._age < DARK_AT

    def update(self, seconds: float) -> None:
        def risen(start: float, end: float) -> float:
            return min(1, max(0, (self._age - start) / (end - start)))

        self._age += seconds
        self.backdrop.node.set_alpha_scale(risen(0, DARK_AT))
        self._word.gui.set_alpha_scale(risen(WORD_FROM, WORD_AT))
        self._rest.gui.set_alpha_scale(risen(WORD_AT, BUTTONS_AT))
        self.chrome_opacity = 1 - risen(0, DARK_AT) + risen(WORD_AT, BUTTONS_AT)


class Picker(BlackMenu):
    """Solved levels have gone black, open ones are white, and the rest wait."""

    def __init__(
        self, ui: Ui, progress: Progress, play: Callable[[int], None], back: Callable[[], None]
    ) -> None:
        shortcuts: dict[Move, Callable[[], object]] = {
            Move.START: lambda: self.move(Move.ACCEPT),
            Move.BACK: back,
        }
        super().__init__(ui, str(progress.first_unsolved or 1), shortcuts)
        self._progress, self._play, self._back = progress, play, back

    def compose(self) -> Widget:
        tiles = [self._tile(level) for level in range(1, len(LEVELS) + 1)]
        grid = Column(*(Row(*tiles[first : first + 5], gap=12) for first in range(0, len(tiles), 5)), gap=12)
        heading = Label(self._progress.tally, 28, GREY)
        bonus = Row(*map(self._tile, range(len(LEVELS) + 1, len(ALL_LEVELS) + 1)), gap=12)
        words = Label(N_("With several fingers, on a phone"), 15, GREY, bold=False, width=140)
        return Column(
            heading,
            Column(grid, Row(words, bonus), gap=12),
            quiet_button("back", N_("Back"), self._back, (150, 44)),
            gap=22,
        )

    def _tile(self, level: int) -> Widget:
        side = 78 if self.ui.viewport.wide else 68
        name, play = str(level), partial(self._play, level)
        if level in self._progress.best:
            best = self._progress.best[level] if ALL_LEVELS[level - 1][0].counts_moves else None
            words = moves_made(best) if best else NC_("puzzle", "solved")
            note = fitted(words, side / 6, side - 6, GREY, bold=False)
            return quiet_button(name, Column(Label(name, side / 3, GREY), note, gap=4), play, (side, side))
        if level in self._progress.open_levels or level > len(LEVELS):
            return Button(name, name, play, (side, side), fill=WHITE, text_size=side / 2.6)
        locked = Widget(side, side)
        locked.add_centered(Label(name, side / 3, BLACK))
        return Panel(locked, (0, 0), fill=GREY, radius=14)
