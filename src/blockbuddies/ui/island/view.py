"""The island's scene as a view."""

from __future__ import annotations

from collections.abc import Sequence

from blockbuddies.components.island import Venue
from blockbuddies.core.events import Event
from blockbuddies.render.island.scene import IslandScene
from blockbuddies.render.island.weather import twisted
from blockbuddies.render.viewport import Rect
from blockbuddies.render.world.scenery import Exhibit
from blockbuddies.render.world.settings import SETTINGS
from blockbuddies.session import Session
from blockbuddies.ui.view import Phase, View


class IslandView(View):
    setting = "day"
    exhibits: Sequence[Exhibit] = ()
    scene: IslandScene | None = None  # once it is laid out
    _built_for = Venue()

    def play_area(self, phase: Phase) -> Rect:
        """The part of the window that nothing covers."""
        return self.ui.free_area

    @property
    def venue(self) -> Venue:
        return next(iter(self.session.match.every(Venue)), Venue())

    def show(self, session: Session) -> None:
        super().show(session)
        if self.scene and self._built_for != self.venue:
            self.scene.close()
            self.scene = None
        if self.scene:
            self.scene.show(session.match)

    def layout(self, phase: Phase) -> None:
        if not self.scene:
            self._built_for = venue = self.venue
            setting = twisted(SETTINGS[venue.setting or self.setting], venue.twist)
            self.scene = IslandScene(self.stage, self.ui.viewport, setting, self.session.match, self.exhibits)
        self.scene.frame(self.ui.viewport, self.play_area(phase))
        self.scene.framing.calm = self.scene.world.calm = self.ui.settings.current.reduced_motion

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
