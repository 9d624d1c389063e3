"""The view of Free build and Blueprint: the board with a camera that turns, a toolbar and a preview."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from blockbuddies.components.blocks import PAINTS
from blockbuddies.components.blocks.events import Cell, CursorMoved, Stroke
from blockbuddies.controls.phone.types import Page
from blockbuddies.core.commands import Command
from blockbuddies.core.cycling import following
from blockbuddies.core.events import Event
from blockbuddies.core.language import counted, joined
from blockbuddies.core.pieces import CUBE, PIECES
from blockbuddies.games.blocks.scene.flat_block import middle_of
from blockbuddies.games.blocks.scene.overlay import Overlay
from blockbuddies.games.blocks.scene.preview import Preview
from blockbuddies.games.blocks.scene.sightline import hiding
from blockbuddies.games.blocks.scene.walkers import Walkers
from blockbuddies.games.blocks.state import blocks_of, cursor_of, plot_of, toolkit_of, walkers_of
from blockbuddies.games.blocks.ui import phone_tools
from blockbuddies.games.blocks.ui.toolbar import Buttons, Choices, Toolbox, toolbar
from blockbuddies.games.blocks.ui.tools import (
    HEIGHTS,
    HINTS,
    MOUSE_HINTS,
    WITHOUT_A_MOUSE,
    Hand,
    Toy,
)
from blockbuddies.games.blocks.ui.view import PANEL_MARGIN, BlocksView
from blockbuddies.render.stage import Stage
from blockbuddies.session import Session
from blockbuddies.systems.blocks.strokes import fitted_turn
from blockbuddies.ui.hud import KeptWidgets
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import MatchControls, Phase

EDGE = 1.5  # cells from the edge of a close view, at which it follows a cursor


class WorkshopView(BlocksView):
    overlays: tuple[type[Overlay], ...] = (Preview, Walkers)
    paints: Sequence[str] = PAINTS
    pieces: Sequence[str] = PIECES
    toys: Sequence[Toy] = ()
    next_toys_at = 0  # the stars that open more of them
    run: Callable[[int], None] | None = None  # lets a seat try a course, in the place of a walk

    def __init__(self, ui: Ui, stage: Stage, controls: MatchControls, session: Session) -> None:
        super().__init__(ui, stage, controls, session)
        self.hands: defaultdict[int, Hand] = defaultdict(Hand)
        self.pointed: Stroke | None = None  # what the mouse is about to do
        self.bar: KeptWidgets | None = None
        self._mouse_seat = 0
        self.active: set[int] = set()  # seats that have pressed anything
        self.moved: set[int] = set()  # seats whose cursor has moved, and so may be behind something
        self._faded_for: object = None
        self._hinted = self.hud_kind.first_status

    @property
    def mouse_seat(self) -> int:
        """Whom the mouse and the toolbar build for: at first, whoever has the first keys. 0 is nobody."""
        people = self.people()
        usual = next((seat for seat in people if self.controls.keys_of(seat)), next(iter(people), 0))
        return self._mouse_seat if self._mouse_seat in people else usual

    def press(self, command: Command) -> None:
        self.use(command.seat, command.action)

    def use(self, seat: int, name: str) -> None:
        """Do what a builder has asked for, by any device: a command, or something about the view."""
        hand, orbit = self.hands[seat], self.scene.orbit
        self.active.add(seat)
        if name in ("look_left", "look_right"):
            orbit.look_aside(1 if name == "look_left" else -1)
        elif name in ("zoom_in", "zoom_out"):
            if name == "zoom_in":
                orbit.focus_on(middle_of(self.cell_of(seat)))
            orbit.zoom(1 if name == "zoom_in" else -1)
        elif name.startswith("use_"):
            hand.verb = name.removeprefix("use_")
        elif name == "swap_paint":
            hand.verb = "place" if hand.verb == "paint" else "paint"
        elif name in ("taller", "shorter"):
            hand.height = min(max(hand.height + (1 if name == "taller" else -1), HEIGHTS[0]), HEIGHTS[-1])
        elif name == "next_builder":
            people = self.people()
            self._mouse_seat = people[(people.index(seat) + 1) % len(people)]
            self.layout(self.phase)
        elif name == "toolbox":
            taken = {key for each in self.people() for key in self.controls.keys_of(each).values()}
            self.ui.screens.push(
                Toolbox(self.ui, self.sides[seat - 1], self.choices_of(seat), partial(self.use, seat), taken)
            )
        elif name == "pause":
            self.controls.pause()
        elif name == "more_toys":
            self.ui.notify(
                counted(
                    "More toys open at {count} star in the adventure.",
                    "More toys open at {count} stars in the adventure.",
                    self.next_toys_at,
                )
            )
        elif name == "walk" and self.run:
            self.run(seat)
        else:
            if name == "walk" and seat not in walkers_of(self.session.match) and len(self.people()) == 1:
                orbit.focus_on(middle_of(self.cell_of(seat)))
                orbit.zoom(2 if orbit.goal.zoom == 1 else 0)
            for action in self._actions_for(seat, name):
                self.controls.press(Command(seat, orbit.turned(action)))

    def _actions_for(self, seat: int, name: str) -> list[str]:
        """What a press means, given what the builder has in hand."""
        match, hand = self.session.match, self.hands[seat]
        toolkit, pieces = toolkit_of(match, seat), [*PIECES, *(toy.piece for toy in self.toys)]
        if name == "next_piece" and self.toys:
            name = following(toolkit.piece, pieces)
        if name in pieces or (name in self.paints and hand.verb == "remove"):
            hand.verb = "place"
        if name == "undo" and toolkit.corner:  # it only calls off the fill
            return ["corner"]
        if name == "place" and hand.verb == "place":
            turn = fitted_turn(self.cell_of(seat), toolkit.piece, toolkit.turn, blocks_of(match))
            return ["place"] if turn == toolkit.turn else [f"turn{turn}", "place"]
        return [{"place": hand.verb, "cycle": "next_color"}.get(name, name)]

    def idle_seats(self) -> list[int]:
        """Those whose cursors are left out."""
        return []

    def dock(self, phase: Phase) -> None:
        super().dock(phase)
        if phase is not Phase.PLAYING or not self.controls.takes_commands or not (seat := self.mouse_seat):
            return
        area = self.ui.viewport.area.inset(PANEL_MARGIN)
        self._buttons = Buttons(self.choices_of(seat), self._click)
        owner = self.sides[seat - 1] if len(self.people()) > 1 else None
        bar = toolbar(self._buttons, area.width, self.ui.viewport.wide and not self.panel, owner)
        foot = area.bottom - (self.panel.height + PANEL_MARGIN if self.panel else 0)
        scale = min(1, area.width / bar.width)
        bar.gui.set_scale(scale)
        top = foot - bar.height * scale
        self.bar = KeptWidgets(self.ui, self.stage, {bar: (area.center[0] - bar.width * scale / 2, top)})
        self.docked_height = self.ui.viewport.area.bottom - top

    def react(self, events: Sequence[Event]) -> None:
        super().react(events)
        for seat in (event.seat for event in events if isinstance(event, CursorMoved)):
            if seat in self.people() and self.controls.takes_commands:
                self.moved.add(seat)
                self.hands[seat].pointing = False
                self.keep_in_view(self.cell_of(seat))

    def draw(self, seconds: float, between_ticks: float) -> None:
        scene = self.scene
        if self.phase is Phase.PLAYING:
            if scene.orbit.now != scene.orbit.goal:
                self.drop_compasses(self.people())
            scene.orbit.jumps = self.ui.settings.current.reduced_motion
            scene.unmarked = [seat for seat, hand in self.hands.items() if hand.pointing] + self.idle_seats()
            self.drop_compasses(scene.unmarked)
            strokes = {seat: stroke for seat in self.people() if (stroke := self._stroke_of(seat))}
            self.preview(strokes | ({self.mouse_seat: self.pointed} if self.pointed else {}))
            self._fade(self.moved - set(scene.unmarked))
            self._hint()
        else:
            self.preview({})
            scene.island.faded = ()
        super().draw(seconds, between_ticks)
        if self.bar:
            self._buttons.show(choices := self.choices_of(self.mouse_seat))
            self.bar.refresh(choices)

    def phone_page(self, page: Page) -> Page:
        page = super().phone_page(page)
        return phone_tools.equipped(page, self) if self.phase is Phase.PLAYING else page

    def destroy_widgets(self) -> None:
        super().destroy_widgets()
        if self.bar:
            self.bar.destroy()
        self.bar = None

    def _click(self, name: str) -> None:
        if self.ui.screens.top and self.ui.screens.top.running:
            self.use(self.mouse_seat, name)

    def choices_of(self, seat: int) -> Choices:
        match, hand = self.session.match, self.hands[seat]
        toolkit = toolkit_of(match, seat)
        chosen = {toolkit.piece, f"use_{hand.verb}"}
        if toolkit.mirror:
            chosen.add("mirror")
        if seat in walkers_of(match):
            chosen.add("walk")
        return Choices(
            self.paints,
            self.pieces,
            cursor_of(match, seat).color,
            toolkit.turn,
            hand.height,
            frozenset(chosen),
            self.toys,
            self.next_toys_at,
            bool(self.run),
        )

    def _hint(self) -> None:
        chosen = self.choices_of(self.mouse_seat).chosen if self.mouse_seat else ()
        hints = {**{toy.piece: joined(": ", (toy.label, toy.hint)) for toy in self.toys}, **HINTS}
        hint: str = next((words for name, words in hints.items() if name in chosen), HINTS["cube"])
        if hint == HINTS["cube"]:
            hint = self.hud_kind.first_status
        if hint in MOUSE_HINTS and not self.keys_in_use:
            hint = WITHOUT_A_MOUSE
        if hint != self._hinted:
            self._hinted = self._status = hint

    def cell_of(self, seat: int) -> Cell:
        match = self.session.match
        return (walkers_of(match).get(seat) or cursor_of(match, seat)).cell

    def _stroke_of(self, seat: int) -> Stroke | None:
        """What their next Place would do. A bare cursor says all there is to say of one cube."""
        match, hand = self.session.match, self.hands[seat]
        cursor, toolkit = cursor_of(match, seat), toolkit_of(match, seat)
        plain = toolkit.piece == CUBE and hand.verb == "place"
        if not toolkit.corner and (plain or hand.pointing or seat in walkers_of(match)):
            return None
        turn = fitted_turn(cursor.cell, toolkit.piece, toolkit.turn, blocks_of(match))
        return Stroke(
            hand.verb,
            toolkit.corner or cursor.cell,
            cursor.cell,
            cursor.color,
            toolkit.piece,
            turn,
            toolkit.mirror,
        )

    def preview(self, strokes: dict[int, Stroke]) -> None:
        for overlay in self.scene.overlays:
            if isinstance(overlay, Preview):
                overlay.strokes = strokes

    def keep_in_view(self, cell: Cell) -> None:
        camera, orbit = self.scene.camera, self.scene.orbit
        if self.hud and orbit.goal.zoom > 1:
            x, y = camera.project(middle_of(cell))
            left, top, right, bottom = self.hud.board_area.inset(EDGE * camera.unit)
            if not (left < x < right and top < y < bottom):
                orbit.focus_on(middle_of(cell))

    def _fade(self, seats: set[int]) -> None:
        """Blocks in front of a cursor or a buddy turn to glass, once the camera is at rest."""
        camera, blocks, orbit = self.scene.camera, blocks_of(self.session.match), self.scene.orbit
        cells = {self.cell_of(seat) for seat in seats}
        if orbit.now == orbit.goal and (cause := (cells, camera.version, len(blocks))) != self._faded_for:
            self._faded_for = cause
            self.scene.island.faded = {
                hidden_by
                for x, y, z in cells
                for dx, dy, dz in product((0.35, 0.65), (0.6, 0.9), (0.35, 0.65))
                for hidden_by in hiding(
                    camera, (x + dx, y + dy, z + dz), blocks, (x, y, z), plot_of(self.session.match)
                )
                if max(abs(hidden_by[0] - x), abs(hidden_by[2] - z)) > 1 or hidden_by[1] > y
            }
