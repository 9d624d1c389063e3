"""What every game's HUD has: a pause button, and readouts that are drawn only when they change."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from blockbuddies.render.cached_layer import CachedParts
from blockbuddies.render.composite import Composite
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Drawing, Widget


class KeptWidgets(Widget):
    """Widgets over a match, kept as a picture."""

    def __init__(self, ui: Ui, stage: Stage, readouts: dict[Widget, Point]) -> None:
        """`readouts` gives the top left corner of each."""
        area = ui.viewport.area
        super().__init__(area.width, area.height)
        self.fit(stage.root, area)
        kept = Widget()
        self.add(kept, 0, 0)
        for readout, corner in readouts.items():
            kept.add(readout, *corner)
        parts = {}
        for group, bounds in _apart({readout: readout.bounds(stage.root) for readout in readouts}):
            node = kept.gui.attach_new_node("part")
            for readout in (each for each in readouts if each in group):
                readout.gui.reparent_to(node)
            parts[node] = bounds
        self._layer = CachedParts(Stage(stage.output, self.gui), ui.viewport, parts)
        self._buttons = [widget for widget in self.walk() if isinstance(widget, Button)]
        self._shown: Hashable = None

    def lay_on(self, composite: Composite) -> None:
        self._layer.lay_on(composite)

    def refresh(self, shown: Hashable) -> None:
        """`shown` sums up what the readouts say. If that is new, those that have changed are drawn."""
        shown = (shown, *((button.hovered, button.held) for button in self._buttons))
        if shown != self._shown:
            self._shown = shown
            self._layer.refresh()

    def destroy(self) -> None:
        self._layer.close()
        super().destroy()


def _apart(places: dict[Widget, Rect]) -> list[tuple[set[Widget], Rect]]:
    """Groups the widgets that overlap into one part, since drawing a part wipes all of its rectangle."""
    parts: list[tuple[set[Widget], Rect]] = []
    for widget, bounds in places.items():
        group, whole = {widget}, bounds
        while touching := [part for part in parts if part[1].inset(-2).overlaps(whole)]:
            parts.remove(touching[0])
            others, theirs = touching[0]
            group, whole = group | others, Rect.union((whole, theirs))
        parts.append((group, whole))
    return parts


class Hud(KeptWidgets):
    def __init__(
        self, ui: Ui, stage: Stage, pause: Callable[[], None], readouts: dict[Widget, Point]
    ) -> None:
        icon = Drawing(24, 24, lambda pen, at: icons.pause(pen, at, ui.skin.soft))
        button = Button("pause", icon, pause, (theme.CORNER_BUTTON,) * 2, fill=ui.skin.panel)
        super().__init__(ui, stage, {**readouts, button: (theme.MARGIN, theme.MARGIN)})
