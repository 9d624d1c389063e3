"""The choice of a blueprint: its start card, and the shelf of all the models."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from blockbuddies.core.language import N_, joined
from blockbuddies.core.words import clock
from blockbuddies.games.blocks.blueprint import Rules, deadlines
from blockbuddies.games.blocks.models import blueprints
from blockbuddies.games.blocks.progress import Built
from blockbuddies.games.blocks.ui.names import MODEL_NAMES, model_name
from blockbuddies.games.blocks.ui.start_card import BlocksStartCard
from blockbuddies.games.blocks.ui.tiles import miniature, tile
from blockbuddies.render.text import width_of
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.stars import StarRow
from blockbuddies.ui.start_card import StartChoices
from blockbuddies.ui.widgets import Column, Label, Row, Widget, fitted


class BlueprintStartCard(BlocksStartCard):
    def __init__(
        self, ui: Ui, choices: StartChoices, rules: Rules, best: Built | None, pick: Callable[[], None]
    ) -> None:
        super().__init__(ui, choices)
        self._rules, self._best, self._pick = rules, best, pick

    def extra(self) -> Widget:
        model, best = self._rules.model, self._best
        times = [
            N_("Three stars: {time}", time=clock(deadlines(self._rules, len(self.controllers.players))[0]))
        ]
        if best:
            times.append(N_("Best: {time}", time=clock(best.ticks)))
        note = joined("   ", times)
        words = Column(
            Row(fitted(model_name(self._rules), 20, 104), StarRow(best.stars if best else 0, 16)),
            Label(note, min(14, 262 / width_of(note)), theme.SOFT_TEXT, bold=False),
            gap=5,
            align=0,
        )
        content = Widget(356, 56)
        content.add(miniature(model.blocks, 76, 56), 0, 0)
        content.add(words, 88, (56 - words.height) / 2)
        change = fitted(N_("Change"), 16, 72, theme.ACCENT)
        content.add(change, content.width - change.width - 6, 20)
        return Button("change_model", content, self._pick, (content.width + 12, content.height + 12))


class ModelPicker(PagedMenu):
    title = N_("Pick a model")
    grids = ((2, 3), (4, 2))

    def __init__(
        self,
        ui: Ui,
        built: Mapping[str, Built],
        level: int,
        choose: Callable[[int], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(ui, back, first=max(0, level - 1))
        self._built, self._choose = built, choose

    def count(self) -> int:
        return len(blueprints())

    def item(self, index: int) -> Widget:
        model = blueprints()[index]
        best = self._built.get(model.name)
        picture = miniature(model.blocks, *((230, 172) if self.ui.viewport.wide else (172, 120)))
        stars = StarRow(best.stars if best else 0, 20)
        name = MODEL_NAMES.get(model.name, model.name)
        return tile(self.id_of(index), partial(self._choose, index + 1), picture, name, stars)
