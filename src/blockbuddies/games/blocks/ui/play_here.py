"""The games that can be played on a build, and for each of the others the reason why not."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from blockbuddies.core.game import DEFAULT_MODE, Game
from blockbuddies.core.language import N_
from blockbuddies.core.steps import work_a_little
from blockbuddies.games.blocks.builds import Build
from blockbuddies.games.blocks.shared_builds import Verdict, columns_of, judge, takes_builds
from blockbuddies.games.blocks.ui.misfit_picture import draw_plan, draw_sign
from blockbuddies.island.build_needs import WORDS, MisfitError
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.game_picture import picture_of
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Widget, fitted

Rules = Mapping[str, object]


class PlayHere(PagedMenu):
    """`play` is given a game, and the rules that choose the build as the arena of its usual mode."""

    title = N_("Play here")
    grids = ((2, 4), (4, 2))

    def __init__(
        self, ui: Ui, build: Build, play: Callable[[Game, Rules], None], back: Callable[[], None]
    ) -> None:
        super().__init__(ui, back)
        self.note, self._play = build.name, play
        self._columns = columns_of(build)
        self._games = [game for game in ui.games.values() if takes_builds(game.mode(DEFAULT_MODE).rules)]
        self._verdicts: dict[str, Verdict] = {}
        rules = {game.id: game.mode(DEFAULT_MODE).rules for game in self._games}
        self._search: Iterator[None] | None = judge(build, rules, self._verdicts)

    @property
    def searching(self) -> bool:
        return self._search is not None

    def update(self, seconds: float) -> None:
        if self._search and not work_a_little(self._search):
            self._search = None
            judged = [game for game in self._games if game.id in self._verdicts]
            self._games = sorted(judged, key=lambda game: isinstance(self._verdicts[game.id], MisfitError))
            self.layout()

    def count(self) -> int:
        return len(self._games)

    def item(self, index: int) -> Widget:
        game, wide = self._games[index], self.ui.viewport.wide
        width, height = (230, 172) if wide else (172, 100)
        verdict = None if self.searching else self._verdicts[game.id]
        if isinstance(verdict, MisfitError):
            words = WORDS[verdict.reason]
            picture: Widget = Drawing(width, height, partial(self._draw_misfit, verdict, (width, height)))
            picture.add(picture_of(game, height * 0.36, height * 0.27), 5, 5)
            under: Widget = fitted(words, 16 if wide else 13, width, theme.WARNING)
            action, color = partial(self.ui.refuse, words), theme.SOFT_TEXT
        else:
            picture = picture_of(game, width, height) if verdict else Widget(width, height)
            under = Drawing(52, 20, _draw_go) if verdict else Widget()
            action, color = partial(self._choose, game), theme.TEXT
        foot = Widget(width, 22 if wide else 18)
        foot.add_centered(under)
        face = Column(picture, fitted(game.short_title, 19 if wide else 15, width, color), foot, gap=4)
        size = (width + 14, height + (68 if wide else 56))
        return Button(self.id_of(index), face, action, size, fill=theme.PANEL)

    def _choose(self, game: Game) -> None:
        if not self.searching and isinstance(rules := self._verdicts[game.id], Mapping):
            self._play(game, rules)

    def _draw_misfit(self, misfit: MisfitError, size: Point, pen: Pen, at: Point) -> None:
        pen.box(at, size, theme.INSET, radius=10)
        draw_plan(pen, self._columns, misfit.cells, Rect(0, 0, *size).inset(8))
        radius = size[1] * 0.17
        draw_sign(pen, (size[0] - radius - 3, radius + 3), radius, misfit.reason)


def _draw_go(pen: Pen, at: Point) -> None:
    pen.box(at, (52, 22), theme.ADVENTURE, radius=11)
    pen.polygon([(at[0] - 5, at[1] - 7), (at[0] + 7, at[1]), (at[0] - 5, at[1] + 7)], theme.ON_COLOR)
