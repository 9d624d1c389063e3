"""Who is who during a match."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blockbuddies.core.color import Color
from blockbuddies.render.stage import Stage
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import SKIP_LABEL
from blockbuddies.ui.widgets import Panel, Widget, fitted

GAP, INSET = 6, 4


class NamePlates(Widget):
    """Each name on its seat's colour, in the bottom corners."""

    def __init__(
        self, ui: Ui, stage: Stage, players: Sequence[tuple[str, Color]], skip: Callable[[], None] | None
    ) -> None:
        area = ui.free_area
        super().__init__(area.width, area.height)
        self.fit(stage.root, area)
        room = min(190, (area.width - GAP) / len(players) - GAP - 20)
        size = 21 if ui.viewport.wide else 17
        plates = []
        for name, color in players:
            words = fitted(name, size, room, theme.ON_COLOR)
            plates.append(Panel(words, (10, (size + 8 - words.height) / 2), fill=color, edge=theme.ON_COLOR))
        spare = area.width - GAP - sum(plate.width + GAP for plate in plates)
        x, top = float(GAP), area.height - INSET - plates[0].height
        for number, plate in enumerate(plates, start=1):
            self.add(plate, x, top)
            x += plate.width + GAP + spare * (number == (len(plates) + 1) // 2)
        if skip:
            button = Button("skip", SKIP_LABEL, skip, (270, 42), fill=theme.PANEL)
            self.add(button, (area.width - button.width) / 2, top - GAP - button.height)
