"""The scene, HUD and announcements of a tag game, laid out together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from blockbuddies.components import Clock
from blockbuddies.components.tag import Champion
from blockbuddies.core.events import Event
from blockbuddies.core.game import HUMAN
from blockbuddies.games.tag.scene.flat.scenery import PAINTINGS
from blockbuddies.games.tag.scene.scene import TagScene
from blockbuddies.games.tag.scene.style import Style
from blockbuddies.games.tag.sounds import HURRY_RATE, HURRY_SECONDS
from blockbuddies.games.tag.state import present_round, seats_in_play
from blockbuddies.games.tag.ui.hud import TagHud
from blockbuddies.games.tag.ui.wording import Announcement, Wording
from blockbuddies.render.speaker import Tune
from blockbuddies.render.stage import Stage
from blockbuddies.session import Session
from blockbuddies.ui import result, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.result import Outcome, Standing
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import MatchControls, Phase, View, skip_label
from blockbuddies.ui.widgets import Column, Label, Widget, card

LEAST_BANNER = 150  # high


@dataclass(frozen=True)
class ModeLook:
    """All that differs between one mode's view and another's."""

    style: Style
    hud: type[TagHud]
    wording: type[Wording]
    scene: type[TagScene] = TagScene


class TagView(View):
    def __init__(
        self, look: ModeLook, ui: Ui, stage: Stage, controls: MatchControls, session: Session
    ) -> None:
        super().__init__(ui, stage, controls, session)
        self._look = look
        self.scene = look.scene(stage, look.style, session.match)
        self.show(session)
        self.hud: TagHud | None = None
        self.banner: Widget | None = None
        self._announced: tuple[Announcement | None, bool] = (None, False)

    @property
    def music(self) -> Tune | None:
        match = self.session.match
        if match.every(Champion):
            return None
        clock, look = match.the(Clock), present_round(match).look
        hurrying = clock.running and clock.seconds_left <= HURRY_SECONDS
        return Tune(
            self._style.tune or (look if look in PAINTINGS else "checker"), HURRY_RATE if hurrying else 1
        )

    @property
    def skippable(self) -> bool:
        """The rest of a match may be skipped once only bots are left in it."""
        match, seats = self.session.match, self.session.setup.seats
        bots_alone = all(seats[seat - 1] != HUMAN for seat in seats_in_play(match))
        may_skip = self.controls.takes_commands and not self.session.unstoppable
        return may_skip and HUMAN in seats and bots_alone and not match.every(Champion)

    def show(self, session: Session) -> None:
        self.session = session
        self._style = replace(self._look.style, sides=self.sides, party=bool(session.setup.buddies))
        self._wording = self._look.wording(self._style)
        self.scene.show(session.match, self._style)

    def layout(self, phase: Phase) -> None:
        self._destroy_widgets()
        area = self.ui.free_area
        if phase is Phase.PLAYING:
            self.hud = self._look.hud(
                self.ui, self.stage, self.controls.pause, self.session.match, self._style
            )
            area = area._replace(top=self.hud.bottom)
        elif phase is Phase.FINISHED and not self.ui.viewport.wide:  # in a wide one it stays behind the card
            area = result.split(self.ui)[1]
        self.scene.named = self._style.party and not self.controls.takes_commands
        self.scene.calm = self.ui.settings.current.reduced_motion
        self.scene.frame(self.ui.viewport, area)

    def react(self, events: Sequence[Event]) -> None:
        self.scene.react(events)

    def corrected(self) -> None:
        self.scene.smoothing.jolt()

    def draw(self, seconds: float, between_ticks: float) -> None:
        self.scene.draw(seconds, between_ticks)
        if self.hud:
            self.hud.update()
            self._announce(self._wording.announcement(self.session), self.skippable)

    def standings(self) -> list[Standing]:
        return self._wording.standings(self.session.match)

    def outcome(self) -> Outcome:
        return replace(super().outcome(), caption=self._wording.score_caption)

    def close(self) -> None:
        self._destroy_widgets()
        self.scene.close()

    def _announce(self, words: Announcement | None, skippable: bool) -> None:
        if (words, skippable) == self._announced:
            return
        self._announced = (words, skippable)
        if self.banner:
            self.banner.destroy()
        area = self.ui.free_area
        self.banner = Widget(area.width, area.height).fit(self.stage.root, area)
        if words:
            size = 84 if words.headline.isdigit() else 40
            under = [Label(line, 17 if tip else 26, bold=not tip) for tip, line in enumerate(words.under)]
            lines = Column(
                Label(words.over, 22, theme.SOFT_TEXT), Label(words.headline, size, words.color), *under
            )
            panel = card(lines, (30, 18))
            room = area.inset(theme.MARGIN)
            if not self.ui.viewport.wide:  # under the arena, if it can be read there
                room = room._replace(top=min(self.scene.ground, room.bottom - LEAST_BANNER))
            elif loser := self.scene.actors.get(present_round(self.session.match).loser or 0):
                # Off the loser, whom everyone is looking at.
                on_the_left = 2 * loser.at[0] < present_round(self.session.match).size[0]
                room = (
                    room._replace(left=room.center[0]) if on_the_left else room._replace(right=room.center[0])
                )
            self.banner.add(panel, 0, 0)
            panel.fit(self.banner.gui, room)
        if skippable:
            skip = Button(
                "skip", skip_label(self.keys_in_use), self.controls.start, (270, 42), fill=theme.PANEL
            )
            self.banner.add(skip, (area.width - skip.width) / 2, area.height - skip.height - theme.MARGIN)

    def _destroy_widgets(self) -> None:
        for widget in (self.hud, self.banner):
            if widget:
                widget.destroy()
        self.hud = self.banner = None
        self._announced = (None, False)
