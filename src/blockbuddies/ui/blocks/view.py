"""The scene, HUD and touch panel of Block Buddies, laid out together."""

from __future__ import annotations

from collections.abc import Sequence

from blockbuddies.catalog import HUMAN
from blockbuddies.components import Score
from blockbuddies.components.blocks import Cursor
from blockbuddies.core.events import Event
from blockbuddies.render.blocks.overlay import Overlay
from blockbuddies.render.blocks.palette import SEAT_COLORS
from blockbuddies.render.blocks.scene import BlocksScene
from blockbuddies.render.mesh import Point3
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.speaker import Tune
from blockbuddies.render.stage import Stage
from blockbuddies.session import Session
from blockbuddies.ui import result, theme
from blockbuddies.ui.blocks.hud import BlocksHud, RaceHud
from blockbuddies.ui.blocks.touch_panel import WIDEST_WINDOW, TouchPanel
from blockbuddies.ui.result import Outcome, Standing
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import Phase, Remote

PANEL_MARGIN = 6


class BlocksView:
    """As it is, it shows Classic. Another mode names its own HUD and overlays."""

    hud_kind: type[BlocksHud] = RaceHud
    overlays: tuple[type[Overlay], ...] = ()
    music = Tune("blocks")
    skippable = False
    players = tuple((f"P{seat}", color) for seat, color in SEAT_COLORS.items())

    def __init__(self, ui: Ui, stage: Stage, remote: Remote, session: Session) -> None:
        self._ui, self._stage, self._remote, self.session = ui, stage, remote, session
        self.scene = BlocksScene(stage, session.match, self.overlays)
        self._under_panel = Sketch(stage.root)
        self.hud: BlocksHud | None = None
        self.panel: TouchPanel | None = None
        self._status, self._phase = self.hud_kind.first_status, Phase.WAITING

    def show(self, session: Session) -> None:
        self.session, self._status = session, self.hud_kind.first_status
        self.scene.show(session.match)

    def layout(self, phase: Phase) -> None:
        viewport, self._phase = self._ui.viewport, phase
        driven = self.panel.seat if self.panel else 1
        self._destroy_widgets()
        wanted = {"on": True, "off": False, "auto": viewport.pixels[0] <= WIDEST_WINDOW}
        if self._remote.takes_commands and wanted[self._ui.settings.current.touch_panel]:
            self._dock_panel(driven, phase)
        area = self._ui.free_area
        with self._under_panel.redraw() as pen:
            if phase is Phase.WAITING:  # the start card's backdrop, carried on to the window's edge
                pen.gradient(viewport.area._replace(top=area.bottom), theme.BACKDROP[1], theme.BACKDROP[1])
        self.hud = self.hud_kind(self._ui, self._stage, self._remote, self.session)
        if phase is not Phase.PLAYING:
            self.hud.gui.hide()
        if phase is Phase.FINISHED:
            self.scene.frame(viewport, result.split(self._ui)[1].inset(theme.MARGIN), self.close_up())
        else:
            self.scene.frame(viewport, self.hud.board_area)
        if self.panel and phase is not Phase.WAITING:
            self.panel.frost(self.scene.island.mend().frosted(), self._stage.root, viewport.area)

    def close_up(self) -> list[Point3]:
        """What fills the room beside the result, if not the whole board."""
        return []

    def react(self, events: Sequence[Event]) -> None:
        self.scene.react(events)
        for event in events:
            self._status = self.hud_kind.status_of(event) or self._status

    def draw(self, seconds: float, between_ticks: float) -> None:
        if self.panel:
            self.panel.update(seconds, self.session.match.every(Cursor))
        if self._phase is Phase.WAITING:  # the start card hides the board, which is slow to paint
            return
        self.scene.draw(seconds, between_ticks)
        if self.hud:
            self.hud.show(self._status)

    def outcome(self) -> Outcome:
        match = self.session.match
        standings = [Standing(f"P{s.seat}", SEAT_COLORS[s.seat], s.points) for s in match.every(Score)]
        if match.winner:
            return Outcome(f"P{match.winner} wins", SEAT_COLORS[match.winner], standings)
        return Outcome("Draw", theme.TEXT, standings)

    def close(self) -> None:
        self._destroy_widgets()
        self.scene.close()

    def _dock_panel(self, driven: int, phase: Phase) -> None:
        area = self._ui.viewport.area.inset(PANEL_MARGIN)
        people = [seat for seat, kind in enumerate(self.session.setup.seats, start=1) if kind == HUMAN]
        seat = driven if driven in people else next(iter(people), 1)
        self.panel = TouchPanel(self._remote, seat, people, area.width, mid_round=phase is Phase.PLAYING)
        self.panel.fit(self._stage.root, area._replace(top=area.bottom - self.panel.height))
        self._ui.docked_height = self.panel.height + 2 * PANEL_MARGIN

    def _destroy_widgets(self) -> None:
        for widget in (self.hud, self.panel):
            if widget:
                widget.destroy()
        if self.panel:  # whatever else is docked is not the view's to undo
            self._ui.docked_height = 0
        self.hud = self.panel = None
