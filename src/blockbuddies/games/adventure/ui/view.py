"""The adventure's view: the island's scene, with a preview of what each buddy's button would do."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial

from blockbuddies.components import Seat
from blockbuddies.components.island import CELL, Announcement, Position
from blockbuddies.core.color import WHITE
from blockbuddies.core.language import N_, NC_, joined
from blockbuddies.games.adventure import shapes
from blockbuddies.games.adventure.bricks import place_of
from blockbuddies.games.adventure.level import CHALLENGE, FINISHED, GOLD
from blockbuddies.games.adventure.parts import Builder, Built, Hint, Script, Tally
from blockbuddies.games.adventure.stars import stars_of
from blockbuddies.games.adventure.ui import hud
from blockbuddies.games.adventure.ui.ghost import Ghost
from blockbuddies.games.adventure.ui.help import Help
from blockbuddies.kit import Appearance
from blockbuddies.render.labels import Words
from blockbuddies.render.speaker import Tune
from blockbuddies.render.viewport import Rect
from blockbuddies.render.world.frame import Frame
from blockbuddies.session import Playback, Session
from blockbuddies.storage.replays import Replay
from blockbuddies.ui import result, theme
from blockbuddies.ui.island.view import IslandView
from blockbuddies.ui.keycaps import key_name
from blockbuddies.ui.legend import legend
from blockbuddies.ui.result import Outcome
from blockbuddies.ui.stars import StarRow
from blockbuddies.ui.view import Phase
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, fitted

REMINDING = 6 * CELL
VERBS = {
    "set": NC_("set a brick down", "Build"),
    "take": NC_("pick a brick up again", "Take back"),
    "call": N_("Call the bricks back"),
}


class AdventureView(IslandView):
    hud: hud.AdventureHud | None = None
    devices: Collection[str] = ()  # the kinds that are in use
    _present: tuple[int, ...] = ()
    _phase = Phase.WAITING
    _help: Help | None = None
    rival: Ghost | None = None
    _seconds = 0.0

    @property
    def music(self) -> Tune | None:
        return Tune(self.session.match.the(Script).level.tune)

    def play_area(self, phase: Phase) -> Rect:
        area = result.split(self.ui)[1] if phase is Phase.FINISHED else self.ui.free_area
        return self.hud.plate_area if self.hud else area

    def show(self, session: Session) -> None:
        super().show(session)
        self._drop_ghosts()

    def race(self, run: Replay, caption: str = "") -> None:
        self.rival = Ghost(Playback(run), caption or N_("Your best"))

    def layout(self, phase: Phase) -> None:
        self._drop_hud()
        self._phase, self._present = phase, self._seats_on_land()
        if phase is Phase.PLAYING:
            self.hud = hud.AdventureHud(
                self.ui, self.stage, self.controls.pause, self.session.match, self._legend()
            )
        super().layout(phase)
        if self.scene:
            self.scene.extras = self._place_previews

    def draw(self, seconds: float, between_ticks: float) -> None:
        match, self._seconds = self.session.match, seconds
        if self._present != self._seats_on_land():
            self.layout(self._phase)
        if self.scene:
            done = match.the(Tally).finished
            self.scene.people = self._present if self._present[1:] else ()
            self.scene.moods = dict.fromkeys(self._present if done else (), "dancing")
            self.scene.winners = self._present if self._phase is Phase.FINISHED else ()
        super().draw(seconds, 1 if match.over else between_ticks)
        if self.hud:
            self.hud.update()

    def outcome(self) -> Outcome:
        tally = self.session.match.the(Tally)
        headline = N_("Perfect!") if tally.gold and tally.met else N_("Well done!")
        return Outcome(
            headline,
            theme.ACCENT,
            (),
            partial(_stars, tally),
            winners=[self.sides[seat - 1] for seat in self._present],
        )

    def close(self) -> None:
        self._drop_hud()
        self._drop_ghosts()
        super().close()

    def _seats_on_land(self) -> tuple[int, ...]:
        return tuple(seat.number for seat, _ in self.session.match.query(Seat, Position))

    def _legend(self) -> Widget | None:
        """The keys of those who play. Until someone does, those of the first two key sets."""
        keys = [
            (self.sides[seat - 1], own)
            for seat in self._present or range(1, len(self.sides[:2]) + 1)
            if (own := self.controls.keys_of(seat))
        ]
        if not (keys or self.devices):
            return None
        table = legend(self.ui, self.session.setup.game.controls, keys[:2], self.devices, 24)
        return (
            table if self._present else Column(Label(N_("Press any button to play"), 24, theme.ACCENT), table)
        )

    def _place_previews(self, frame: Frame) -> None:
        match = self.session.match
        if match.over:
            return
        for seat, builder, at in match.query(Seat, Builder, Position):
            x, z, y = (
                each / CELL for each in (place_of(builder.target) if builder.target else (at.x, at.z, at.y))
            )
            color = self.sides[seat.number - 1].color
            if builder.target:
                frame.shape(
                    shapes.OUTLINE, WHITE if builder.action == "set" else color, (x, y + 0.05, z), 1.04
                )
            if builder.action in VERBS and (builder.action != "set" or self._is_being_taught(at)):
                frame.label(Words(self._verb(seat, builder), frame.text_size(16), color), (x, y, z + 1.3))
        self._point_out_built_bricks(frame)
        self._help = self._help or Help(self.session)
        self._help.place(frame, self._seconds)
        if self.rival:
            self.rival.play_ahead(match.ticks)
            for step in filter(None, self.rival.steps[match.ticks - 1 : match.ticks]):
                self.rival.place(frame, step, self._seconds)
        if text := match.the(Announcement).text:
            frame.labels.append(
                (Words(text, 28, theme.ACCENT), (frame.window.center[0], frame.window.bottom - 110))
            )

    def _is_being_taught(self, at: Position) -> bool:
        hints = self.session.match.query(Hint, Position, Appearance)
        return any(at.distance_to(there) < REMINDING // 2 for _, there, _ in hints)

    def _verb(self, seat: Seat, builder: Builder) -> str:
        key, verb = self.controls.keys_of(seat.number).get("use"), VERBS[builder.action]
        return joined(": ", [key_name(self.ui, key), verb]) if key else verb

    def _point_out_built_bricks(self, frame: Frame) -> None:
        """The first level teaches that a brick which was left behind can come along."""
        match = self.session.match
        if match.the(Tally).level != 1:
            return
        for _, builder, at in match.query(Seat, Builder, Position):
            built = (Position(*place_of(each.voxel)) for each in match.every(Built))
            below = (each for each in built if each.y < at.y - CELL and at.distance_to(each) < REMINDING)
            if builder.action == "lift" and (brick := min(below, key=at.distance_to, default=None)):
                words = Words(N_("Turn round and take it along!"), frame.text_size(16), theme.ACCENT)
                frame.label(words, (brick.x / CELL, brick.y / CELL + 2.5, brick.z / CELL))
                return

    def _drop_ghosts(self) -> None:
        if self._help:
            self._help.close()
        if self.rival:
            self.rival.close()
        self._help = self.rival = None

    def _drop_hud(self) -> None:
        if self.hud:
            self.hud.destroy()
        self.hud = None


def _stars(tally: Tally, wide: bool) -> Widget:
    won, size = stars_of(tally), 19 if wide else 14
    aims = (
        (FINISHED, hud.draw_flag, N_("Reach the flag")),
        (GOLD, hud.draw_gold, N_("Find the golden brick")),
        (CHALLENGE, partial(hud.draw_challenge, kind=tally.challenge.kind), hud.challenge_words(tally)),
    )
    rows = [Row(Drawing(34, 30, draw), fitted(words, size, 260)) for _, draw, words in aims]
    for row, (name, _, _) in zip(rows, aims, strict=True):
        row.gui.set_alpha_scale(1 if name in won else 0.35)
    stars = StarRow(len(won), 70 if wide else 36)
    return (
        Column(stars, Column(*rows, gap=4, align=0), gap=12)
        if wide
        else Row(stars, Column(*rows, gap=0, align=0))
    )
