"""The choice of games."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle

from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.color import rgb
from blockbuddies.core.game import Game
from blockbuddies.core.language import N_
from blockbuddies.render.speaker import Tune
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.shelf_menu import ShelfMenu
from blockbuddies.ui.widgets import Column, Label, Row, Widget

PLACE_COLORS = (theme.PARTY, theme.ADVENTURE, rgb(0xFF9A3D), rgb(0x2FD9FF))


class Hub(ShelfMenu):
    offers_languages = True

    def __init__(
        self,
        ui: Ui,
        games: Sequence[Game],
        play: Callable[[Game], None],
        places: Sequence[Choice],
        tools: Sequence[Choice],
        quit: Action,
        focus: str,
    ) -> None:
        """`places` lead to the party, campaigns and saved work. `tools` are the buttons beside Quit."""
        super().__init__(ui, games, focus, {Move.START: lambda: self.move(Move.ACCEPT)})
        self._play, self._places, self._tools, self._quit = play, places, tools, quit

    def compose(self) -> Widget:
        wide, count = self.ui.viewport.wide, len(self._places) + len(self._tools) + 1
        width, gap = (min(168, 1094 / count - 14), 14) if wide else (124, 11)
        place_width = width if wide else (394 + gap) / len(self._places) - gap
        places = (
            Button(*place, (place_width, 54), fill=color, text_size=23 if wide else 19)
            for place, color in zip(self._places, cycle(PLACE_COLORS))
        )
        tools = (
            Button(*tool, (width, 54 if wide else 44))
            for tool in (*self._tools, ("quit", N_("Quit"), self._ask))
        )
        foot = (Row(*places, gap=gap), Row(*tools, gap=gap))
        heading = Widget(0, 72 if wide else 28)  # tall enough to keep the tabs below the corner's buttons
        heading.add_centered(Label(N_("Pick a game"), 52 if wide else 28))
        return Column(
            heading,
            self.shelves(1080, 506) if wide else self.shelves(396, 514 + self.spare_height()),
            Row(*foot, gap=gap) if wide else Column(*foot, gap=10),
            gap=20 if wide else 12,
        )

    def choose(self, game: Game) -> None:
        self._play(game)

    def move(self, move: Move, by: Source = None) -> None:
        if move is not Move.BACK:
            super().move(move, by)
        elif by:
            self._focus_on("quit")
        else:
            self.ui.notify_while(N_("Hold Esc to quit."), lambda: self.on_top)

    def update(self, seconds: float) -> None:
        self.ui.speaker.play_music(Tune(self.ui.games.menu_tune))

    def quit(self) -> None:
        self.ui.screens.pop_to(self)  # so that whoever stays for an unsaved file is not asked again
        self._quit()

    def _ask(self) -> None:
        stay = partial(self.ui.screens.pop_to, self)
        self.ui.screens.push(
            Confirm(
                self.ui,
                N_("Quit the game?"),
                N_("Quit"),
                self.ui.not_by_phone(self.quit),
                stay,
                keep=N_("Stay"),
            )
        )
