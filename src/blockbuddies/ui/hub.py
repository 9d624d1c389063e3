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
from blockbuddies.ui.game_picture import SHAPE, picture_of
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget, fitted, grid

PLACE_COLORS = (theme.PARTY, rgb(0x35F09A), rgb(0x2FD9FF))
MOST_LARGE = 4  # with more games than this, each is a small tile, and only the focused one has its line
TILE_ROOM = {True: (1120, 400), False: (380, 470)}  # in a wide window and in a tall one
TILE_GAP = 10


class Hub(Menu):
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
        """`places` lead to the party and to saved work, and `tools` are the plain buttons beside Quit."""
        super().__init__(ui, focus, {Move.START: lambda: self.move(Move.ACCEPT)})
        self._games, self._play, self._places, self._tools, self._quit = games, play, places, tools, quit
        self._pitch: Label | None = None

    def compose(self) -> Widget:
        wide, many = self.ui.viewport.wide, len(self._games) > MOST_LARGE
        self._pitch = None
        if many:
            self._pitch = Label("", 19 if wide else 15, theme.SOFT_TEXT, bold=False, width=TILE_ROOM[wide][0])
            shelf: Widget = Column(self._tiles(wide), self._pitch, gap=14)
        else:
            games = [self._large(game, wide) for game in self._games]
            shelf = Row(*games, gap=18, align=0) if wide else Column(*games, gap=14)
        width, gap = (178, 14) if wide else (120, 11)
        places = (
            Button(*place, (width, 54), fill=color, text_size=23 if wide else 19)
            for place, color in zip(self._places, cycle(PLACE_COLORS))
        )
        tools = (Button(*tool, (width, 44)) for tool in (*self._tools, ("quit", N_("Quit"), self._ask)))
        return Column(
            Label(N_("Pick a game"), 56 if wide and not many else 36),
            shelf,
            Column(Row(*places, gap=gap), Row(*tools, gap=gap), gap=14),
            gap=30 if wide and not many else 14,
        )

    def move(self, move: Move, by: Source = None) -> None:
        if move is not Move.BACK:
            super().move(move, by)
        elif by:
            self._focus_on("quit")
        else:
            self.ui.notify_while(N_("Hold Esc to quit."), lambda: self.on_top)

    def update(self, seconds: float) -> None:
        self.ui.speaker.play_music(Tune(self.ui.games.menu_tune))
        if self._pitch:
            self._pitch.set_text(next((game.pitch for game in self._games if game.id == self.focus), ""))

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

    def _large(self, game: Game, wide: bool) -> Button:
        picture_width, text_width = (244, 244) if wide else (128, 232)
        picture = picture_of(game, picture_width, picture_width / SHAPE)
        words = Column(
            Label(game.title, 23 if wide else 19, width=text_width),
            Label(game.pitch, 17 if wide else 14, theme.SOFT_TEXT, bold=False, width=text_width),
        )
        return self._button(
            game, Column(picture, words, Widget(0, 4), gap=14) if wide else Row(picture, words)
        )

    def _tiles(self, wide: bool) -> Widget:
        """In as many columns as make them largest."""
        (room_x, room_y), count = TILE_ROOM[wide], len(self._games)

        def picture_width(across: int) -> float:
            height = (room_y + TILE_GAP) / -(-count // across) - TILE_GAP - 40
            return min((room_x + TILE_GAP) / across - TILE_GAP - 16, height * SHAPE)

        across = max(range(1, count + 1), key=picture_width)
        width = picture_width(across)
        faces = (
            Column(picture_of(game, width, width / SHAPE), _title_strip(game, width), gap=5)
            for game in self._games
        )
        return grid(list(map(self._button, self._games, faces)), across, TILE_GAP)

    def _button(self, game: Game, face: Widget) -> Button:
        size = (face.width + 16, face.height + 16)
        return Button(game.id, face, partial(self._play, game), size, fill=theme.PANEL)


def _title_strip(game: Game, width: float) -> Widget:
    strip = Widget(width, 19)
    strip.add_centered(fitted(game.short_title, 18, width))
    return strip
