"""What lies over every screen: the corner buttons, notices, and the ring that fills while Esc is held."""

from __future__ import annotations

from collections.abc import Callable

from panda3d.core import NodePath, PandaNode

from blockbuddies.controls.keys import MUTE
from blockbuddies.core.language import N_, joined
from blockbuddies.render.sketch import Pen
from blockbuddies.render.stage import Stage
from blockbuddies.render.text import width_of
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.hud import KeptWidgets
from blockbuddies.ui.keycaps import key_name
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.settings.language import globe, open_languages
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Widget, card

NOTICE_SECONDS = 8.0
RING_APPEARS = 0.2  # the share of the hold before it shows, so that a tap does not flash it


class Chrome:
    def __init__(self, ui: Ui, root: NodePath[PandaNode], toggle_mute: Callable[[], None]) -> None:
        self._ui, self._root, self._toggle_mute = ui, root, toggle_mute
        self.content: Widget | None = None
        self._notices: list[str] = []  # that are shown together
        self._notice_left = 0.0
        self._held = 0.0

    @property
    def notice(self) -> str:
        return joined(" ", self._notices) if self._notices else ""

    def notify(self, text: str) -> None:
        """It replaces the last notice, unless that has yet to be seen."""
        unseen = self._notices if self._notice_left == NOTICE_SECONDS else []
        self._notices, self._notice_left = list(dict.fromkeys([*unseen, text])), NOTICE_SECONDS
        self.layout()

    def layout(self) -> None:
        self.close()
        area = self._ui.viewport.area
        self.content = Widget(area.width, area.height).fit(self._root, area)
        self._looks, self._floor = self._present_looks(), self._notice_floor()
        right = area.right - theme.MARGIN - theme.CORNER_BUTTON
        corners: dict[Widget, Point] = {self._mute_button(): (right, theme.MARGIN)}
        if self._offers_languages():
            step = theme.CORNER_BUTTON + 6
            left, down = (0, step) if self._ui.viewport.wide else (step, 0)
            corners[self._language_button()] = (right - left, theme.MARGIN + down)
        self._buttons = KeptWidgets(self._ui, Stage(self._ui.stage.output, self.content.gui), corners)
        self.content.add(self._buttons, 0, 0)
        self._fading = list(corners)
        if self.notice:
            width = min(area.width - 60, 16 * (width_of(self.notice) + 1))
            words = Label(self.notice, 16, bold=False, width=width)
            notice = Panel(words, fill=self._ui.skin.card, edge=theme.BORDER)
            self._fading.append(notice)
            self.content.add(
                notice, (area.width - notice.width) / 2, self._floor - theme.MARGIN - notice.height
            )
        self._ring = Drawing(84, 84, self._draw_ring)
        self._quitting = card(
            Column(self._ring, Label(N_("Keep holding to quit"), 18), gap=12), fill=self._ui.skin.card
        )
        self._quitting.gui.hide()
        self.content.add_centered(self._quitting)

    def update(self, seconds: float, held: float) -> None:
        """`held` is how much of the quitting hold has passed, from 0 to 1."""
        self._notice_left -= seconds
        causes = self._ui.notice_causes
        true = [each for each in self._notices if self._notice_left > 0 and causes.get(each, lambda: True)()]
        self._ui.notice_causes = {each: cause for each, cause in causes.items() if each in true}
        if true != self._notices:
            self._notices = true
            self.layout()
        if self._looks != self._present_looks() or (self._notices and self._floor != self._notice_floor()):
            self.layout()
        opacity = min((each.chrome_opacity for each in self._ui.screens), default=1)
        for widget in self._fading:
            widget.gui.set_alpha_scale(opacity)
        self._buttons.refresh(opacity)
        self._held = held
        if held >= RING_APPEARS:
            self._quitting.gui.show()
            self._ring.redraw()
        else:
            self._quitting.gui.hide()

    def close(self) -> None:
        if self.content:
            self.content.destroy()

    def _present_looks(self) -> object:
        return self._ui.skin, self._ui.key_label(MUTE), self._offers_languages()

    def _offers_languages(self) -> bool:
        return bool(self._ui.screens) and self._ui.screens[-1].offers_languages

    def _language_button(self) -> Button:
        size, ui = (theme.CORNER_BUTTON, theme.CORNER_BUTTON), self._ui
        return Button("language", globe(ui.skin.soft), lambda: open_languages(ui), size, fill=ui.skin.panel)

    def _notice_floor(self) -> float:
        """A notice keeps off a touch panel, a replay's bar, a legend and a menu's lowest buttons."""
        top = self._ui.screens.top
        return top.notice_floor if top else self._ui.free_area.bottom

    def _mute_button(self) -> Button:
        muted = self._ui.settings.current.mute
        color = self._ui.skin.accent if muted else self._ui.skin.soft
        icon = Drawing(24, 17, lambda pen, at: icons.speaker(pen, at, color, muted))
        face = Column(icon, Label(key_name(self._ui, MUTE), 11, self._ui.skin.soft), gap=2)
        size = (theme.CORNER_BUTTON, theme.CORNER_BUTTON)
        return Button("mute", face, self._toggle_mute, size, fill=self._ui.skin.panel)

    def _draw_ring(self, pen: Pen, at: Point) -> None:
        pen.ring(at, 35, 10, theme.BUTTON)
        pen.arc(at, 35, (0, self._held), 10, self._ui.skin.accent)
