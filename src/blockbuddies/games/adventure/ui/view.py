"""The adventure's view: the island's scene, with a preview of what each buddy's button would do."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from blockbuddies.components import Seat
from blockbuddies.components.island import CELL, Announcement, Camera, Position, Terrain, Velocity
from blockbuddies.core.language import N_, translated
from blockbuddies.core.shapes import Point3
from blockbuddies.games.adventure.level import OWN, has_boss
from blockbuddies.games.adventure.parts import Script, Tally
from blockbuddies.games.adventure.story import Story, mood_in
from blockbuddies.games.adventure.tidy import HOLD_TICKS
from blockbuddies.games.adventure.ui import boat, hud, tips
from blockbuddies.games.adventure.ui.ghost import Ghost
from blockbuddies.games.adventure.ui.help import Help
from blockbuddies.games.adventure.ui.map_overlay import MapOverlay
from blockbuddies.games.adventure.ui.outcome import outcome_of
from blockbuddies.kit import Appearance
from blockbuddies.render.labels import Words
from blockbuddies.render.speaker import Tune
from blockbuddies.render.viewport import Rect
from blockbuddies.render.world.frame import Frame
from blockbuddies.session import Playback, Session
from blockbuddies.storage.replays import Replay
from blockbuddies.toybox.boss import RADIUS
from blockbuddies.toybox.bricks import ASKING, is_full_pile, place_of
from blockbuddies.toybox.parts import Builder, Built, Claw, Hint
from blockbuddies.ui import result, theme
from blockbuddies.ui.island.view import IslandView
from blockbuddies.ui.keycaps import PLASTIC, key_name
from blockbuddies.ui.legend import PAD_COLORS, legend
from blockbuddies.ui.result import Outcome
from blockbuddies.ui.view import Phase
from blockbuddies.ui.widgets import Column, Label, Widget

REMINDING = 6 * CELL
NARROW_REACH, NARROW_STEP = 6 * CELL, 3 * CELL  # a tall window shows so far to each side, and moves so far
ROOM_FOR_THE_STORM = 2 * CELL
HOLD_TO_TIDY = N_("Hold to start this part again")
TAP_TO_TIDY = N_("With empty hands, tap and wait to start this part again")


class AdventureView(IslandView):
    hud: hud.AdventureHud | None = None
    devices: Collection[str] = ()  # the kinds that are in use
    _present: tuple[int, ...] = ()
    _phase = Phase.WAITING
    _help: Help | None = None
    rival: Ghost | None = None
    _map_overlay: MapOverlay | None = None
    _mooring: Point3 | None = None
    _seconds = 0.0

    @property
    def music(self) -> Tune | None:
        return Tune(self.session.match.the(Script).level.tune)

    @property
    def notice_floor(self) -> float:
        return self.hud.plate_area.bottom if self.hud else super().notice_floor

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
            self.scene.extras = self._place_extras

    def draw(self, seconds: float, between_ticks: float) -> None:
        match, self._seconds = self.session.match, seconds
        if self._present != self._seats_on_land():
            self.layout(self._phase)
        if self.scene:
            self.scene.people = self._present if len(self._present) > 1 else ()
            self.scene.moods = self._moods()
            self.scene.camera = self._camera()
            self.scene.winners = self._present if self._phase is Phase.FINISHED else ()
        super().draw(seconds, 1 if match.over else between_ticks)
        if self.hud:
            self.hud.update()

    def outcome(self) -> Outcome:
        return outcome_of(self.session.match.the(Tally), [self.sides[seat - 1] for seat in self._present])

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

    def _moods(self) -> dict[int, str]:
        match = self.session.match
        if match.the(Tally).finished:
            return dict.fromkeys(self._present, "dancing")
        mood = next((mood_in(story, match.ticks) for story in match.every(Story)), "")
        buddies = match.query(Seat, Velocity)
        return {seat.number: mood for seat, v in buddies if mood and not (v.x or v.z or v.airborne)}

    def _camera(self) -> Camera:
        """The room's camera. A whole room would be tiny in a tall window, so there it follows the buddies."""
        match = self.session.match
        camera, xs = match.the(Camera), [at.x for _, at in match.query(Seat, Position)]
        if match.every(Story):
            camera = replace(camera, up=(camera.up[0], camera.up[1] + ROOM_FOR_THE_STORM))
        if self.ui.viewport.wide or not xs:
            return camera
        left, right = (round(x / NARROW_STEP) * NARROW_STEP for x in (min(xs), max(xs)))
        left = max(camera.across[0], min(left - NARROW_REACH, camera.across[1] - 2 * NARROW_REACH))
        right = min(camera.across[1], max(right + NARROW_REACH, left + 2 * NARROW_REACH))
        return replace(camera, across=(left, right))

    def _place_extras(self, frame: Frame) -> None:
        match = self.session.match
        self._map_overlay = self._map_overlay or MapOverlay()
        self._map_overlay.place(frame, match, self._seconds)
        if (level := match.the(Tally).level) != OWN and not has_boss(level):
            self._mooring = self._mooring or boat.mooring(match.the(Terrain))
            boat.place_boat(frame, match, self._mooring)
        if match.over:
            return
        for seat, builder, at in match.query(Seat, Builder, Position):
            self._place_preview(frame, seat.number, builder, at)
        self._help = self._help or Help(self.session)
        for seat_number in self._present[:1]:
            button = self._button(seat_number)
            self._help.place(frame, self._seconds, seat_number, button)
            if self._help.offers_a_new_start and not (match.every(Story) or match.the(Announcement).text):
                foot = (frame.window.center[0], self.notice_floor - 70)
                words = TAP_TO_TIDY if self.ui.settings.current.toggle_holds else HOLD_TO_TIDY
                tips.draw_tip(frame, foot, "tidy", button, words)
        if self.rival:
            self.rival.place_in_a_race(frame, match.ticks, self._seconds)
        if text := match.the(Announcement).text:
            foot = (frame.window.center[0], min(self.notice_floor - 20, frame.window.bottom - 110))
            frame.labels.append((Words(text, 28 if self.ui.viewport.wide else 20, theme.ACCENT), foot))

    def _place_preview(self, frame: Frame, seat: int, builder: Builder, at: Position) -> None:
        x, y, z = tips.in_cells(*(place_of(builder.target) if builder.target else (at.x, at.z, at.y)))
        if HOLD_TICKS // 4 < builder.pressing < HOLD_TICKS:
            tips.place_filling_ring(
                frame, tips.in_cells(at.x, at.z, at.y + 3 * CELL), builder.pressing / HOLD_TICKS
            )
        elif builder.action in tips.VERBS and (builder.action != "set" or self._is_being_taught(builder, at)):
            words = tips.VERBS[builder.action] if len(self._present) == 1 else ""  # a crowd's would pile up
            tips.place_tip(frame, (x, y, z), builder.action, self._button(seat), words)
        elif (
            builder.in_vain and not builder.action and is_full_pile(at.cell, self.session.match.every(Built))
        ):
            frame.label(Words(N_("Two high is the most"), frame.text_size(16), theme.ACCENT), (x, y + 3.4, z))

    def _is_being_taught(self, builder: Builder, at: Position) -> bool:
        """Near a hint, or while words on the screen say what to do, which not everyone can read.

        Where only one place will do, such as a switch or under a claw, it waits until they aim at that.
        """
        match = self.session.match
        if match.the(Announcement).text:
            return all(at.distance_to(claw) <= RADIUS for _, claw in match.query(Claw, Position))
        exact = {marker.cell for marker in match.the(Terrain).markers if marker.kind in ASKING}
        return any(
            at.distance_to(there) < REMINDING // 2
            and (hint.voxel[0] not in exact or hint.voxel == builder.target)
            for hint, there, _ in match.query(Hint, Position, Appearance)
        )

    def _button(self, seat: int) -> Words | None:
        """The key or pad button that builds. There is none for a phone, whose button shows a brick."""
        if key := self.controls.keys_of(seat).get("use"):
            return Words(translated(key_name(self.ui, key)), 15, PLASTIC)
        pads = [pad for pad, action in self.session.setup.game.controls.pad.items() if action == "use"]
        return Words(pads[0].upper(), 15, PAD_COLORS[pads[0]]) if "Gamepad" in self.devices else None

    def _drop_ghosts(self) -> None:
        if self._help:
            self._help.close()
        if self.rival:
            self.rival.close()
        self._help = self.rival = self._map_overlay = self._mooring = None

    def _drop_hud(self) -> None:
        if self.hud:
            self.hud.destroy()
        self.hud = None
