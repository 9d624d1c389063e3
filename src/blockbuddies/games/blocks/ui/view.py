"""The scene, HUD and touch panel of Block Buddies, laid out together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec.structs import replace

from blockbuddies.components import Clock
from blockbuddies.components.blocks import COLORS, Cursor
from blockbuddies.components.blocks.events import (
    BlockClaimed,
    BlockEdited,
    ColorChosen,
    CursorMoved,
    EditRefused,
    Fitted,
    Misfit,
    Undone,
)
from blockbuddies.controls.phone.types import Page
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event
from blockbuddies.core.game import HUMAN
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.scene.finale import Finale
from blockbuddies.games.blocks.scene.framing import around
from blockbuddies.games.blocks.scene.overlay import Overlay
from blockbuddies.games.blocks.scene.scene import BlocksScene, Cast
from blockbuddies.games.blocks.scene.welcome import showpiece
from blockbuddies.games.blocks.sounds import TICKING_SECONDS
from blockbuddies.games.blocks.state import blocks_of, cursor_of, pouches_of, wanted_of
from blockbuddies.games.blocks.ui import start_card
from blockbuddies.games.blocks.ui.compass import MOVES_TO_LEARN, Compass
from blockbuddies.games.blocks.ui.curtain import Curtain
from blockbuddies.games.blocks.ui.hud import BlocksHud, RaceHud
from blockbuddies.games.blocks.ui.touch_panel import WIDEST_WINDOW, TouchPanel
from blockbuddies.render.speaker import Tune
from blockbuddies.render.stage import Stage
from blockbuddies.session import Session
from blockbuddies.ui import result, theme
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import MatchControls, Phase, View

PANEL_MARGIN = 6
CLAIM_NEWS_TICKS = 90
FEW_BLOCKS = 60  # would look lost in a close-up
WELCOME_ROOM, TALL_WELCOME_ROOM = 2.6, 1.2  # cells round the model behind the start card
HURRIED_RATE = 2 ** (2 / 12)  # a whole tone up

SeatEvent = BlockEdited | ColorChosen | CursorMoved | EditRefused | Fitted | Misfit | Undone


class BlocksView(View):
    """As it is, it shows Classic. Another mode names its own HUD and overlays."""

    hud_kind: type[BlocksHud] = RaceHud
    overlays: tuple[type[Overlay], ...] = (Finale,)
    panel_colors: Sequence[str] = COLORS
    cast = Cast.BUILDERS
    welcomes = True  # buddies build a model behind the start card, in the place of the match's own blocks

    def __init__(self, ui: Ui, stage: Stage, controls: MatchControls, session: Session) -> None:
        super().__init__(ui, stage, controls, session)
        self._contest = bool(session.setup.declaration.ranking_scores)
        self._scene_stage = Stage(stage.output, stage.root.attach_new_node("scene"))
        self._card_has_shown = self._welcoming = False
        self._moves: Counter[int] = Counter()  # by seat, since the game was opened
        self._compasses: dict[int, Compass] = {}
        self._news_until = 0  # the tick before which a bot's other doings do not replace a claim
        self._curtain = Curtain(stage.root)
        self.hud: BlocksHud | None = None
        self.panel: TouchPanel | None = None
        self._status, self.phase = self.hud_kind.opening_status(session.setup), Phase.WAITING

    @cached_property
    def scene(self) -> BlocksScene:
        """It is slow to make, so a start card shows first."""
        return BlocksScene(self._scene_stage, self.session.match, self.sides, self.overlays, self._contest)

    @property
    def music(self) -> Tune:
        match = self.session.match
        hurry = self._contest and not match.over and match.the(Clock).seconds_left <= TICKING_SECONDS
        return Tune("blocks", HURRIED_RATE if hurry else 1)

    def show(self, session: Session) -> None:
        self.session, self._status = session, self.hud_kind.opening_status(session.setup)
        if session.match.over:  # a replay was sought to its end
            self._status = self.outcome().headline
        self._news_until = 0
        self.scene.show(session.match, self.sides)

    def layout(self, phase: Phase) -> None:
        viewport, self.phase = self.ui.viewport, phase
        self._driven = self.panel.seat if self.panel else 1
        self.destroy_widgets()
        self.dock(phase)
        waiting = phase is Phase.WAITING
        self._curtain.layout(viewport.area, waiting and not self._welcoming, waiting)
        calm = self.ui.settings.current.reduced_motion
        if waiting:
            if self._welcoming:
                room = WELCOME_ROOM if viewport.wide else TALL_WELCOME_ROOM
                model = around(wanted_of(self.session.match) or showpiece(), room)
                if self.welcomes:
                    self.scene.frame(viewport, start_card.split(self.ui)[1], model, Cast.WELCOME, calm)
                else:
                    self.scene.frame(viewport, start_card.split(self.ui)[1], (), self.cast, calm)
                self.scene.cursors.hide()
                self._curtain.shade(self.scene.composite, viewport.area, start_card.split(self.ui)[0])
            return
        self.scene.prompted = self.people() if self._contest and self.controls.takes_commands else ()
        self.hud = self.hud_kind(self.ui, self.stage, self.controls, self.session)
        if phase is Phase.PLAYING:
            self.hud.lay_on(self.scene.composite)
        else:
            self.hud.gui.hide()
        if phase is Phase.FINISHED:
            area = result.split(self.ui)[1].inset(theme.MARGIN)
            self.scene.frame(viewport, area, self.close_up(), self.cast, calm)
        else:
            self.scene.frame(viewport, self.hud.board_area, (), self.cast, calm)
        (self.scene.cursors.hide if phase is Phase.FINISHED else self.scene.cursors.show)()
        if phase is Phase.PLAYING and self.controls.takes_commands:
            self._compasses = {
                seat: Compass(
                    self.ui, self.scene.key_hints, self.scene.camera, side.color, self.controls.keys_of(seat)
                )
                for seat, (side, kind) in enumerate(
                    zip(self.sides, self.session.setup.seats, strict=False), 1
                )
                if kind == HUMAN and self._moves[seat] < MOVES_TO_LEARN
            }
        if self.panel:
            self.scene.island.follow()
            self.panel.frost(self.scene.island.picture.frosted(), self.stage.root, viewport.area)

    def close_up(self) -> list[Point3]:
        """What fills the room beside the result."""
        blocks = blocks_of(self.session.match)
        return around(blocks, room=0.5) if len(blocks) > FEW_BLOCKS else []

    def react(self, events: Sequence[Event]) -> None:
        self.scene.react(events)
        for event in events:
            who = self.sides[event.seat - 1].name if isinstance(event, SeatEvent) else ""
            news = self.hud_kind.status_of(event, who)
            by_a_person = isinstance(event, SeatEvent) and event.seat in self.people()
            if news and (by_a_person or isinstance(event, BlockClaimed) or event.tick >= self._news_until):
                self._status = news
                stays = self._contest and isinstance(event, BlockClaimed)
                self._news_until = event.tick + (CLAIM_NEWS_TICKS if stays else 0)
            if self.hud and by_a_person:
                self.hud.rest = 0  # a person's own doings never wait
            if isinstance(event, CursorMoved):
                self._moves[event.seat] += 1
                if self._moves[event.seat] == MOVES_TO_LEARN:
                    self.drop_compasses([event.seat])

    def drop_compasses(self, seats: Iterable[int]) -> None:
        for seat in self._compasses.keys() & seats:
            self._moves[seat] = MOVES_TO_LEARN
            self._compasses.pop(seat).destroy()

    def press(self, command: Command) -> None:
        """Takes a press of the touch panel, which the workshop's view treats in its own way."""
        self.controls.press(command)

    def draw(self, seconds: float, between_ticks: float) -> None:
        if self.panel:
            self.panel.update(seconds, self.session.match.every(Cursor))
        if self.phase is Phase.WAITING:
            if not self._card_has_shown:  # the island is slow to make, so it follows a frame later
                self._card_has_shown = True
                return
            if not self._welcoming:
                self._welcoming = True
                self.layout(self.phase)
            self._curtain.open(seconds, at_once=self.ui.settings.current.reduced_motion)
        if self.hud:  # first, so that its pixels are filled while the scene's meshes are made
            self.hud.show(self._status, seconds)
        self.scene.island.picture.spare_seconds = self.ui.spare_seconds
        self.scene.draw(seconds, between_ticks)
        for seat, compass in self._compasses.items():
            compass.show(cursor_of(self.session.match, seat).cell)
        self.scene.composite.refresh()

    def settle(self) -> None:
        if self.phase is Phase.WAITING:  # either the start card keeps it moving, or a menu hides it
            return
        if self.hud and self.hud.rest > 0:
            self.hud.show(self._status, 0)
            self.hud.rest = 0
        if not self.scene.island.picture.settled:
            self.scene.island.settled()
            self.scene.composite.pass_through(None)
        self.scene.composite.refresh()

    def phone_page(self, page: Page) -> Page:
        match = self.session.match
        paints = {cursor.seat: cursor.color for cursor in match.every(Cursor)}
        bricks = {seat: pouch.bricks for seat, pouch in pouches_of(match).items()}
        seats = (replace(s, paint=paints.get(s.number, ""), bricks=bricks.get(s.number)) for s in page.seats)
        return replace(page, seats=tuple(seats))

    def close(self) -> None:
        self.destroy_widgets()
        if "scene" in vars(self):
            self.scene.close()

    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.session.setup.seats, start=1) if kind == HUMAN]

    def dock(self, phase: Phase) -> None:
        """Put whatever belongs at the foot of the window there."""
        wanted = {"on": True, "off": False, "auto": self.ui.viewport.pixels[0] <= WIDEST_WINDOW}
        if not (self.controls.takes_commands and wanted[self.ui.settings.current.touch_panel]):
            return
        area = self.ui.viewport.area.inset(PANEL_MARGIN)
        people = self.people()
        seat = self._driven if self._driven in people else next(iter(people), 1)
        self.panel = TouchPanel(
            self.controls,
            self.press,
            self.sides,
            seat,
            people,
            area.width,
            phase is Phase.PLAYING,
            self.panel_colors,
        )
        self.panel.fit(self.stage.root, area._replace(top=area.bottom - self.panel.height))
        self.docked_height = self.panel.height + 2 * PANEL_MARGIN

    def destroy_widgets(self) -> None:
        for widget in (self.hud, self.panel, *self._compasses.values()):
            if widget:
                widget.destroy()
        self.docked_height = 0
        self.hud = self.panel = None
        self._compasses = {}
