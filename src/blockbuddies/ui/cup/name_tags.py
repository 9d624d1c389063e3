"""Who is who during a match."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blockbuddies.render.color import Color
from blockbuddies.render.stage import Stage
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.tag.view import SKIP
from blockbuddies.ui.widgets import Panel, Widget, fitted

GAP, INSET = 6, 4


class NameTags(Widget):
    """Each name on its seat's colour, in the bottom corners."""

    def __init__(
        self, ui: Ui, stage: Stage, players: Sequence[tuple[str, Color]], skip: Callable[[], None] | None
    ) -> None:
        area = ui.free_area
        super().__init__(area.width, area.height)
        self.fit(stage.root, area)
        room = min(190, (area.width - GAP) / len(players) - GAP - 20)
        size = 21 if ui.viewport.wide else 17
        tags = []
        for name, color in players:
            words = fitted(name, size, room, theme.ON_COLOR)
            tags.append(Panel(words, (10, (size + 8 - words.height) / 2), fill=color, edge=theme.ON_COLOR))
        spare = area.width - GAP - sum(tag.width + GAP for tag in tags)
        x, top = float(GAP), area.height - INSET - tags[0].height
        for number, tag in enumerate(tags, start=1):
            self.add(tag, x, top)
            x += tag.width + GAP + spare * (number == (len(tags) + 1) // 2)
        if skip:
            button = Button(SKIP, skip, (270, 42), fill=theme.PANEL)
            self.add(button, (area.width - button.width) / 2, top - GAP - button.height)
