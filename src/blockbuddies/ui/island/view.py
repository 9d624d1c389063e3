"""The island's scene as a view."""

from __future__ import annotations

from collections.abc import Sequence

from blockbuddies.core.events import Event
from blockbuddies.render.island.scene import IslandScene
from blockbuddies.render.viewport import Rect
from blockbuddies.render.world.scenery import Exhibit
from blockbuddies.render.world.settings import SETTINGS
from blockbuddies.session import Session
from blockbuddies.ui.view import Phase, View


class IslandView(View):
    setting = "day"
    exhibits: Sequence[Exhibit] = ()
    scene: IslandScene | None = None  # once it is laid out

    def play_area(self, phase: Phase) -> Rect:
        """The part of the window that nothing covers."""
        return self.ui.free_area

    def show(self, session: Session) -> None:
        super().show(session)
        if self.scene:
            self.scene.show(session.match)

    def layout(self, phase: Phase) -> None:
        self.scene = self.scene or IslandScene(
            self.stage, self.ui.viewport, SETTINGS[self.setting], self.session.match, self.exhibits
        )
        self.scene.frame(self.ui.viewport, self.play_area(phase))
        self.scene.framing.calm = self.ui.settings.current.reduced_motion

    def react(self, events: Sequence[Event]) -> None:
        if self.scene and events:
            self.scene.react(events, self.sides)

    def corrected(self) -> None:
        if self.scene:
            self.scene.corrected()

    def draw(self, seconds: float, between_ticks: float) -> None:
        if self.scene:
            self.scene.draw(self.sides, seconds, between_ticks)

    def settle(self) -> None:
        if self.scene:
            self.scene.world.settle()

    def close(self) -> None:
        if self.scene:
            self.scene.close()
