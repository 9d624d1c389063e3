"""A menu that shows games a shelf at a time, under a row of tabs. Only the pictures on show are loaded."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial

from blockbuddies.controls.controllers import Device
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.color import faded
from blockbuddies.core.events import Cue
from blockbuddies.core.game import Game
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.focus import neighbor
from blockbuddies.ui.game_picture import picture_of
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.shelves import Page, Shelf, paginate
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, fitted, grid

SIDEWAYS = {Move.LEFT: -1, Move.RIGHT: 1}
SHOULDERS = {"lb": -1, "rb": 1}
ARROWS = {-1: "previous page", 1: "next page"}  # the ids of their buttons
LEAST_TALL_AREA = 678  # a menu's height on the tall page
GAP = 10
FRAME = 7  # round a tile's picture
LARGEST_PICTURE = 340  # its width
# Pictures are cropped to fill their room, but only this far, as width over height.
FLATTEST = {False: 2, True: 1.6}  # in a narrow window, and in a wide one
TALLEST = 1.1
TITLE_HEIGHT = {False: 21, True: 26}


class ShelfMenu(Menu):
    """A subclass puts `shelves` among its widgets. A game's button has the game's id."""

    grids = ((2, 3), (4, 2))  # the most columns and rows: in a narrow window, and in a wide one
    shows_pitches = True

    def __init__(
        self, ui: Ui, games: Sequence[Game], focus: str, shortcuts: dict[Move, Callable[[], object]]
    ) -> None:
        """If `focus` is a game's id, the menu opens at that game's shelf."""
        super().__init__(ui, focus, shortcuts)
        self.games = games
        self._shown = focus  # a game on the open page: unlike a page's number, it outlasts a resize
        self._pages: list[Page] = []
        self._pitch: Label | None = None

    def choose(self, game: Game) -> None:
        raise NotImplementedError

    def left_out(self, game: Game) -> bool:
        """Whether to show it crossed out."""
        return False

    def turn_to(self, game: str) -> None:
        """Open the page that has the game with this id."""
        self._shown = game
        if any(each.id == self.focus for each in self.games):
            self.focus = game
        self.layout()

    def spare_height(self) -> float:
        """How much taller than the least a narrow window is, as far as the pictures can use it."""
        return max(0, min(120, self.area().height - LEAST_TALL_AREA))

    def shelves(self, width: float, height: float) -> Widget:
        """The tabs and the open page. Every page takes the same room, so nothing jumps as they turn."""
        wide = self.ui.viewport.wide
        self._pages = paginate(self.games, self.ui.games, math.prod(self.grids[wide]))
        if len(self._pages) == 1:
            return self._tiles(width, height)
        tab_width = min(170 if wide else 64, (width + 6) / len(self._shelves) - 6)
        tabs = Row(*(self._tab(shelf, (tab_width, 60 if wide else 50)) for shelf in self._shelves), gap=6)
        return Column(tabs, self._board(width, height - tabs.height - GAP), gap=GAP)

    def move(self, move: Move, by: Source = None) -> None:
        if not self.listening or len(self._pages) == 1 or move in (Move.ACCEPT, Move.BACK, Move.START):
            super().move(move, by)
            return
        tabs, games = [shelf.tab for shelf in self._shelves], [game.id for game in self._page.games]
        if move in SIDEWAYS and self.focus in tabs:
            shelf = self._shelves[(tabs.index(self.focus) + SIDEWAYS[move]) % len(tabs)]
            self._open(shelf)
            self._focus_on(shelf.tab)
        elif move in SIDEWAYS and self.focus in games:
            self._step_along(games.index(self.focus), SIDEWAYS[move])
        elif move is Move.DOWN and self.focus in tabs:
            self._focus_on(games[0])
        else:
            self._focus_on(neighbor(self._stops(move), self.focus, move))
        self.ui.speaker.play(Cue("menu_move"))

    def pad(self, device: Device, control: str, down: bool) -> bool:
        if not (down and control in SHOULDERS and len(self._pages) > 1):
            return False
        self._turn(SHOULDERS[control])
        self._focus_on(self._shown)
        self.ui.speaker.play(Cue("menu_move"))
        return True

    def _focus_on(self, id: str) -> None:
        super()._focus_on(id)
        focused = next((game for game in self.games if game.id == id), None)
        if focused:
            self._shown = id
        if self._pitch:
            self._pitch.set_text(focused.pitch if focused else "")

    @property
    def _shelves(self) -> list[Shelf]:
        return list(dict.fromkeys(page.shelf for page in self._pages))

    @property
    def _page(self) -> Page:
        found = (page for page in self._pages if any(game.id == self._shown for game in page.games))
        return next(found, self._pages[0])

    @property
    def _across(self) -> int:
        """How many tiles make a row, if the rows are to be about equally long."""
        count, columns = len(self._page.games), self.grids[self.ui.viewport.wide][0]
        return math.ceil(count / math.ceil(count / columns))

    def _stops(self, move: Move) -> dict[str, Rect]:
        """Where a move may lead. The open tab stands for its whole row, so passing by turns no page."""
        places = {id: button.bounds(self.stage.root) for id, button in self.buttons.items()}
        if move is Move.NEXT:
            return places
        tabs = [shelf.tab for shelf in self._shelves]
        stops = {id: places[id] for id in places if id == self.focus or id not in (*tabs, *ARROWS.values())}
        if self.focus not in tabs:
            stops[self._page.shelf.tab] = Rect.union(places[id] for id in tabs)
        return stops

    def _step_along(self, index: int, step: int) -> None:
        """Past either end of a row lies the next page."""
        games, there = self._page.games, index + step
        if 0 <= there < len(games) and there // self._across == index // self._across:
            self._focus_on(games[there].id)
        else:
            self._turn(step)
            self._focus_on(self._page.games[0 if step > 0 else self._across - 1].id)

    def _turn(self, step: int) -> None:
        self.turn_to(self._pages[(self._pages.index(self._page) + step) % len(self._pages)].games[0].id)

    def _open(self, shelf: Shelf) -> None:
        self.turn_to(next(page for page in self._pages if page.shelf == shelf).games[0].id)

    def _enter(self, shelf: Shelf) -> None:
        self._open(shelf)
        self._focus_on(self._shown)

    def _tab(self, shelf: Shelf, size: Point) -> Button:
        is_open = shelf == self._page.shelf
        ink = theme.ON_COLOR if is_open else shelf.color
        games = [game for page in self._pages if page.shelf == shelf for game in page.games]

        def draw_dots(pen: Pen, at: Point) -> None:
            """One for each game, so that those left out show on a closed shelf too."""
            step = min(10, (size[0] - 14) / len(games))
            for number, game in enumerate(games):
                x = at[0] + (number - (len(games) - 1) / 2) * step
                pen.disc((x, at[1]), step * 0.3, faded(ink, 0.22 if self.left_out(game) else 1))

        heading: Widget = Drawing(26, 26, lambda pen, at: shelf.icon(pen, at, ink))
        if self.ui.viewport.wide:
            heading = Row(
                heading, fitted(shelf.name, 19, size[0] - 46, ink if is_open else theme.TEXT), gap=6
            )
        face = Column(heading, Drawing(size[0] - 14, 8, draw_dots), gap=5 if self.ui.viewport.wide else 3)
        fill = shelf.color if is_open else theme.BUTTON
        return Button(shelf.tab, face, partial(self._enter, shelf), size, fill=fill)

    def _board(self, width: float, height: float) -> Widget:
        """The open page, framed in its shelf's colour, with arrows to the pages on either side."""
        shelf = self._page.shelf
        board = Drawing(
            width,
            height,
            lambda pen, at: pen.box(at, (width, height), theme.INSET, radius=22, border=3, edge=shelf.color),
        )
        own = [page for page in self._pages if page.shelf == shelf]
        number = [Label(f"{own.index(self._page) + 1}/{len(own)}", 15, shelf.color)] if len(own) > 1 else []
        if self.ui.viewport.wide:
            previous, following = (self._arrow(step, (40, 84)) for step in ARROWS)
            tiles = self._tiles(width - 80 - 4 * GAP, height - 3 * GAP)
            board.add_centered(Row(previous, tiles, following, gap=GAP))
            for label in number:
                board.add(label, width - GAP - 20 - label.width / 2, height / 2 + 52)
        else:  # the tabs have no room for their names
            previous, following = (self._arrow(step, (56, 34)) for step in ARROWS)
            name = Widget(width - 112 - 4 * GAP, 34)
            name.add_centered(Row(fitted(shelf.name, 22, name.width - 50, shelf.color), *number))
            tiles = self._tiles(width - 2 * GAP, height - 42 - 2 * GAP)
            board.add_centered(Column(Row(previous, name, following, gap=GAP), tiles))
        return board

    def _arrow(self, step: int, size: Point) -> Button:
        way = "right" if step > 0 else "left"
        icon = Drawing(20, 20, lambda pen, at: icons.chevron(pen, at, way, theme.TEXT))
        return Button(ARROWS[step], icon, partial(self._turn, step), size)

    def _tiles(self, width: float, height: float) -> Widget:
        """A single wide row has room for each game's pitch. Otherwise only the focused one's is shown."""
        games, across, wide = self._page.games, self._across, self.ui.viewport.wide
        rows, room = math.ceil(len(games) / across), Widget(width, height)
        roomy = self.shows_pitches and wide and rows == 1
        self._pitch = self._pitch_line(width) if self.shows_pitches and not roomy else None
        if self._pitch:
            height -= self._pitch.height + GAP
            room.add(self._pitch, 0, height + GAP)
        most_width = min((width + GAP) / across - GAP - 2 * FRAME, LARGEST_PICTURE)
        face_height = (height + GAP) / rows - GAP - 2 * FRAME
        picture_width = min(most_width, (face_height - TITLE_HEIGHT[wide]) * FLATTEST[wide])
        words = [self._words(game, picture_width, roomy) for game in games]
        words_height = max(each.height for each in words)
        picture_size = (picture_width, min(face_height - words_height, picture_width / TALLEST))
        tiles = [
            self._tile(game, picture_size, each, words_height)
            for game, each in zip(games, words, strict=True)
        ]
        shown = grid(tiles, across, GAP)
        room.add(shown, (width - shown.width) / 2, (height - shown.height) / 2)
        return room

    def _pitch_line(self, width: float) -> Label:
        """A label with room for the longest pitch on the page."""
        size = 18 if self.ui.viewport.wide else 14
        labels = (
            Label(game.pitch, size, theme.SOFT_TEXT, bold=False, width=width) for game in self._page.games
        )
        *others, tallest = sorted(labels, key=lambda label: label.height)
        for label in others:
            label.destroy()
        return tallest

    def _words(self, game: Game, width: float, roomy: bool) -> Widget:
        wide = self.ui.viewport.wide
        title = Widget(width, 44 if roomy else TITLE_HEIGHT[wide])
        name = fitted(game.short_title, 25 if roomy else 19 if wide else 16, width)
        title.add(name, (width - name.width) / 2, (title.height - name.height) / 2 + 2)
        if not roomy:
            return title
        return Column(
            title, Label(game.pitch, 17, theme.SOFT_TEXT, bold=False, width=width - 8), Widget(0, 10), gap=0
        )

    def _tile(self, game: Game, picture_size: Point, words: Widget, words_height: float) -> Button:
        picture = picture_of(game, *picture_size)
        face = Widget(picture.width, picture.height + words_height)
        face.add(picture, 0, 0)
        face.add(words, 0, picture.height)
        if self.left_out(game):
            picture.gui.set_alpha_scale(0.25)
            face.add(Drawing(*picture_size, _cross), 0, 0)
        size = (face.width + 2 * FRAME, face.height + 2 * FRAME)
        return Button(game.id, face, partial(self.choose, game), size, fill=theme.PANEL)


def _cross(pen: Pen, at: Point) -> None:
    icons.cross(pen, at, theme.WARNING, at[1] / 2, width=at[1] / 6)
