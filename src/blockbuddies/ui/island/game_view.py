"""An island game in the window: the scene, its HUD, the count-in and the result."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from blockbuddies.components import Clock
from blockbuddies.components.island import Stars
from blockbuddies.components.island.rhythm import Metronome
from blockbuddies.components.scores import points_by_seat
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_
from blockbuddies.core.ranking import places
from blockbuddies.core.tick import TICKS_PER_SECOND, ticks
from blockbuddies.render.speaker import Tune
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect
from blockbuddies.session import Session
from blockbuddies.ui import result, theme
from blockbuddies.ui.island.hud import HURRY_SECONDS, IslandHud
from blockbuddies.ui.island.view import IslandView
from blockbuddies.ui.result import Outcome
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.stars import StarRow
from blockbuddies.ui.twists import twist_line
from blockbuddies.ui.view import MatchControls, Phase
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, fitted

HURRY_RATE = 1.12
STALL_SECONDS = 0.05  # with no tick, as when a guest is late, after which a tune that keeps in step waits
NAMED_TICKS = ticks(2.5)  # of play, for which names stay over the buddies
# Translators: how a team did, from no stars to three.
TEAM_HEADLINES = (N_("Not this time!"), N_("Made it!"), N_("Well done!"), N_("Perfect!"))


class IslandGameView(IslandView):
    def __init__(
        self, setting: str, tune: str, ui: Ui, stage: Stage, controls: MatchControls, session: Session
    ) -> None:
        super().__init__(ui, stage, controls, session)
        self.setting, self._tune = setting, tune
        self.hud: IslandHud | None = None
        self.count_in: Widget | None = None
        self._beat, self._phase = 0, Phase.PLAYING
        self._between_ticks, self._ticks, self._stalled = 0.0, 0, 0.0

    @property
    def music(self) -> Tune | None:
        match = self.session.match
        clock = match.the(Clock)
        if match.every(Metronome) and self._phase is Phase.PLAYING and not match.over:
            # The tick that has just run was played at the time before it.
            at = (clock.elapsed - 1 + self._between_ticks) / TICKS_PER_SECOND
            return Tune(self._tune, 0 if self._stalled > STALL_SECONDS else 1, at)
        return Tune(self._tune, HURRY_RATE if clock.running and clock.seconds_left <= HURRY_SECONDS else 1)

    def play_area(self, phase: Phase) -> Rect:
        area = result.split(self.ui)[1] if phase is Phase.FINISHED else self.ui.free_area
        return self.hud.plate_area if self.hud else area

    def layout(self, phase: Phase) -> None:
        self._destroy_widgets()
        self._phase = phase
        if phase is Phase.PLAYING:
            self.hud = IslandHud(self.ui, self.stage, self.controls.pause, self.session.match, self.sides)
        super().layout(phase)
        if self.scene:
            button = self.session.setup.game.controls.buttons[-1].label
            # Translators: over a player who has picked up an item. {button} is a label, such as Dash.
            self.scene.item_hint = N_("Press {button}!", button=button)
            self.scene.framing.waiting = phase is Phase.WAITING

    def draw(self, seconds: float, between_ticks: float) -> None:
        match, self._between_ticks = self.session.match, between_ticks
        self._stalled = self._stalled + seconds if match.ticks == self._ticks else 0
        self._ticks = match.ticks
        clock = match.the(Clock)
        if self.scene:
            people = [n for n, kind in enumerate(self.session.setup.seats, 1) if kind == HUMAN]
            self.scene.people = self.spotlight or people
            self.scene.moods = moods = self._moods() if match.over else {}
            winners = [seat for seat, mood in moods.items() if mood == "dancing"]
            self.scene.winners = winners if self._phase is Phase.FINISHED else ()
            self.scene.named = (
                winners or self.spotlight or range(len(self.sides) + 1 if clock.elapsed < NAMED_TICKS else 0)
            )
        super().draw(seconds, 1 if match.over else between_ticks)
        if self.hud:
            self.hud.update()
            self._count(clock.beats_left)

    def outcome(self) -> Outcome:
        outcome, stars = super().outcome(), self._team_stars()
        if stars is None:
            return outcome
        headline, picture = TEAM_HEADLINES[stars], partial(_stars, stars)
        winners = self.sides if stars else ()
        return replace(outcome, headline=headline, color=theme.ACCENT, picture=picture, winners=winners)

    def close(self) -> None:
        self._destroy_widgets()
        super().close()

    def _team_stars(self) -> int | None:
        """None unless all play together, for stars."""
        return next((stars.count for stars in self.session.match.every(Stars)), None)

    def _moods(self) -> dict[int, str]:
        """The winners dance, the last sulk, and the rest clap."""
        ranks = places(points_by_seat(self.session.match))
        if (stars := self._team_stars()) is not None:
            return dict.fromkeys(range(1, len(ranks) + 1), "dancing" if stars else "sulking")
        moods = {max(ranks): "sulking", 1: "dancing"}
        return {seat: moods.get(rank, "clapping") for seat, rank in enumerate(ranks, start=1)}

    def _count(self, beat: int) -> None:
        """Shows a beat of the count-in above the play, so that everyone can find their buddy."""
        if beat == self._beat:
            return
        if self.count_in:
            self.count_in.destroy()
        self._beat, self.count_in = beat, None
        if beat and self.hud:
            wide, area = self.ui.viewport.wide, self.hud.plate_area
            goal = Label(self.session.setup.declaration.goal, 21 if wide else 16, width=480 if wide else 300)
            twist = self.session.setup.declaration.options.twist(self.venue.twist)
            words = (
                Column(goal, fitted(twist_line(twist), 19, goal.width, theme.ACCENT), gap=4)
                if twist
                else goal
            )
            self.count_in = Panel(
                Row(Label(str(beat), 56, theme.ACCENT, width=50), words), (16, 8), fill=theme.CARD
            )
            top = 4 if wide else area.top - 26
            self.count_in.fit(self.stage.root, area._replace(top=top, bottom=top + self.count_in.height))

    def _destroy_widgets(self) -> None:
        for widget in (self.hud, self.count_in):
            if widget:
                widget.destroy()
        self.hud, self.count_in, self._beat = None, None, 0


def _stars(count: int, wide: bool) -> Widget:
    return StarRow(count, 76 if wide else 40)
