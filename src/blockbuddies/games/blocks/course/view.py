"""The workshop as it looks with a course on its plot."""

from __future__ import annotations

from collections.abc import Hashable
from typing import cast

from blockbuddies.components.blocks.events import Cell, Stroke
from blockbuddies.core.language import N_
from blockbuddies.games.blocks.course.mode import Rules
from blockbuddies.games.blocks.course.plot import OFFERS, PLOT
from blockbuddies.games.blocks.course.stars import stars_earned
from blockbuddies.games.blocks.course.toy_looks import opened_by
from blockbuddies.games.blocks.course.toy_overlay import Toys
from blockbuddies.games.blocks.scene.flat_block import middle_of
from blockbuddies.games.blocks.scene.orbit import Dolly
from blockbuddies.games.blocks.scene.preview import Preview
from blockbuddies.games.blocks.scene.scene import Cast
from blockbuddies.games.blocks.scene.walkers import Walkers
from blockbuddies.games.blocks.ui.free import FreeHud
from blockbuddies.games.blocks.ui.workshop import WorkshopView
from blockbuddies.render.stage import Stage
from blockbuddies.session import Session
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import MatchControls, Phase
from blockbuddies.ui.widgets import Panel, Widget, fitted

RUN = N_("Run from the start")
ROOM_ROUND_A_CURSOR = 3  # cells


class CourseHud(FreeHud):
    first_status = N_("Build a way from the start to the flag, and then run it. Drag the sea to move along.")

    def pills(self) -> tuple[Widget, Widget, Widget]:
        size, given, unnamed = self.text_size, cast(Rules, self.rules).name, N_("New course")
        name = Panel(fitted(unnamed if given == unnamed else given, size, size * 9), (22, 10), radius=30)
        if not self.controls.takes_commands:
            return Widget(), name, Widget()
        run = Button(
            "run",
            RUN,
            self.controls.start,
            (220 if self.wide else 190, name.height),
            fill=theme.ACCENT,
            text_size=size * 0.75,
        )
        return (
            run,
            name,
            Button(
                "done",
                N_("Done"),
                self.controls.reset,
                (120, name.height),
                fill=theme.PANEL,
                text_size=size * 0.8,
            ),
        )

    def update_pills(self) -> Hashable:
        return None


class CourseView(WorkshopView):
    hud_kind = CourseHud
    cast = Cast.NOBODY
    overlays = (Toys, Preview, Walkers)
    paints = PLOT.paints
    welcomes = False

    def __init__(self, ui: Ui, stage: Stage, controls: MatchControls, session: Session) -> None:
        super().__init__(ui, stage, controls, session)
        self._stars = stars_earned(ui.games)
        self.next_toys_at = min(
            (each.stars for each in OFFERS.values() if each.stars > self._stars), default=0
        )

    def layout(self, phase: Phase) -> None:
        if phase is Phase.PLAYING:  # they are slow to make, and a start card has no use for them
            self.toys = opened_by(self._stars)
        super().layout(phase)

    def show(self, session: Session) -> None:
        super().show(session)
        dolly = self.scene.orbit = Dolly(PLOT)
        dolly.show_all([middle_of(self.cell_of(1))])
        dolly.now = dolly.goal

    def keep_in_view(self, cell: Cell) -> None:
        """Of several builders, all who steer a cursor stay in view."""
        camera, dolly = self.scene.camera, cast(Dolly, self.scene.orbit)
        x, y = camera.project(middle_of(cell))
        if self.hud:
            left, top, right, bottom = self.hud.board_area
            room = ROOM_ROUND_A_CURSOR * camera.unit
            if not (left + room < x < right - room and top < y < bottom):
                steering = (seat for seat in self.moved if not self.hands[seat].pointing)
                dolly.show_all([middle_of(self.cell_of(seat)) for seat in steering])

    def idle_seats(self) -> list[int]:
        """A second set of keys that nobody has touched would only clutter the plot."""
        on_keys = [seat for seat in self.people() if self.controls.keys_of(seat)]
        return [seat for seat in on_keys if seat != self.mouse_seat and seat not in self.active]

    def preview(self, strokes: dict[int, Stroke]) -> None:
        super().preview(strokes)
        for overlay in self.scene.overlays:
            if isinstance(overlay, Toys):
                overlay.strokes, overlay.area = strokes, self.hud.board_area if self.hud else None
