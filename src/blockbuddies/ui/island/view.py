"""The island's scene as a view."""

from __future__ import annotations

from collections.abc import Sequence

from blockbuddies.core.events import Event
from blockbuddies.render.island.backdrop import Exhibit
from blockbuddies.render.island.camera import IslandCamera
from blockbuddies.render.island.scene import IslandScene
from blockbuddies.render.island.settings import SETTINGS
from blockbuddies.session import Session
from blockbuddies.ui.view import Phase, View


class IslandView(View):
    setting = "day"
    exhibits: Sequence[Exhibit] = ()
    scene: IslandScene | None = None  # once it is laid out

    def camera(self, phase: Phase) -> IslandCamera:
        return IslandCamera.fitted(self.ui.viewport, self.ui.free_area)

    def show(self, session: Session) -> None:
        super().show(session)
        if self.scene:
            self.scene.close()
        self.scene = None

    def layout(self, phase: Phase) -> None:
        camera = self.camera(phase)
        if self.scene and self.scene.camera != camera:
            self.scene.close()
            self.scene = None
        self.scene = self.scene or IslandScene(
            self.stage, camera, SETTINGS[self.setting], self.session.match, self.exhibits
        )

    def react(self, events: Sequence[Event]) -> None:
        if self.scene and events:
            self.scene.react(events, self.sides)

    def corrected(self) -> None:
        if self.scene:
            self.scene.corrected()

    def draw(self, seconds: float, between_ticks: float) -> None:
        if self.scene:
            self.scene.draw(self.sides, seconds, between_ticks)

    def close(self) -> None:
        if self.scene:
            self.scene.close()
