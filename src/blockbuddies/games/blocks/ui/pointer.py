"""The mouse in the workshop. It works out which cells a click or a drag means, and sends them as commands."""

from __future__ import annotations

from dataclasses import dataclass

from blockbuddies.components.blocks.events import Cell, Stroke
from blockbuddies.controls.pointer import PointerChange
from blockbuddies.core.commands import Command
from blockbuddies.core.pieces import FRONTS, OPENINGS
from blockbuddies.games.blocks.scene.flat_block import middle_of
from blockbuddies.games.blocks.scene.sightline import Hit, crossed, first_hit, in_plane
from blockbuddies.games.blocks.state import blocks_of, cursor_of, plot_of, toolkit_of, walkers_of, wanted_of
from blockbuddies.games.blocks.ui.workshop import WorkshopView
from blockbuddies.render.viewport import Point
from blockbuddies.systems.blocks.read_tools import jump_to

SLIP = 7  # how far a click may slide before it is a drag
STACKED = ("cube", "round")  # the pieces that a drag builds to its height


@dataclass
class _Drag:
    button: str
    began: Point
    verb: str
    hit: Hit
    start: Cell
    moved: bool = False


class BuildPointer:
    def __init__(self, view: WorkshopView) -> None:
        self._view, self._plot = view, plot_of(view.session.match)
        self._at: Point | None = None
        self._drag: _Drag | None = None
        self._turning_by = ""  # the button, while a drag turns the camera

    def change(self, change: PointerChange) -> None:
        was, self._at = self._at or change.at, change.at
        (button, _, event), view = change.action.rpartition("_"), self._view
        hand, orbit = view.hands[view.mouse_seat], view.scene.orbit
        if event == "move" and self._turning_by:
            orbit.drag(change.at[0] - was[0], change.at[1] - was[1])
        elif event == "move" and self._drag:
            self._drag.moved |= (
                max(abs(a - b) for a, b in zip(change.at, self._drag.began, strict=True)) > SLIP
            )
        elif event == "move":
            hand.pointing |= bool(self._aim("remove"))
        elif button == "wheel" and self._drag:
            view.use(view.mouse_seat, "taller" if event == "up" else "shorter")
        elif button == "wheel":
            if event == "up" and (aim := self._aim("remove")):
                orbit.focus_on(middle_of(aim[1]))
            orbit.zoom(1 if event == "up" else -1)
        elif event == "press" and self._drag:  # the other button calls it off
            self._drag = None
        elif event == "press":
            self._press(button or "left", "remove" if button == "right" else hand.verb)
        elif event == "release":
            self._release(button or "left")

    def update(self) -> None:
        """The board and the camera change under a pointer that is at rest, too."""
        view = self._view
        pointing = view.mouse_seat and view.hands[view.mouse_seat].pointing and not self._turning_by
        view.pointed = self._stroke() if pointing else None

    def cancel(self) -> None:
        self._at, self._drag, self._turning_by = None, None, ""

    def _press(self, button: str, verb: str) -> None:
        assert self._at
        if button != "middle" and (aim := self._aim(verb)):
            self._drag = _Drag(button, self._at, verb, *aim)
            self._view.hands[self._view.mouse_seat].pointing = True
        elif button == "middle" or not self._aim("remove"):
            self._turning_by = button

    def _release(self, button: str) -> None:
        view, seat = self._view, self._view.mouse_seat
        if button == self._turning_by:
            self._turning_by = ""
        if self._drag and self._drag.button == button and (stroke := self._stroke()):
            self._drag, toolkit = None, toolkit_of(view.session.match, seat)
            press = view.controls.press
            if toolkit.corner:  # it calls off a fill that was begun with the keys
                press(Command(seat, "corner"))
            if stroke.turn != toolkit.turn:
                press(Command(seat, f"turn{stroke.turn}"))
            if stroke.start != stroke.end:
                press(jump_to(seat, stroke.start))
                press(Command(seat, "corner"))
            press(jump_to(seat, stroke.end))
            press(Command(seat, stroke.verb))

    def _aim(self, verb: str) -> tuple[Hit, Cell] | None:
        """The face under the pointer, and the cell that it means."""
        view, match = self._view, self._view.session.match
        if not self._at or self._at[1] > view.ui.free_area.bottom or view.mouse_seat in walkers_of(match):
            return None
        ray, blocks, ghosts = view.scene.camera.ray(self._at), blocks_of(match), wanted_of(match)
        if ghosts and verb != "remove":
            # It reaches through what is finished, so that no cell of a model can be walled in.
            for hit in crossed(ray, self._plot):
                ghost, block = ghosts.get(hit.cell), blocks.get(hit.cell)
                if ghost and (not block or block.color != ghost.color):
                    return hit, hit.cell
            return None
        if self._plot.toys and verb == "remove":
            for hit in crossed(ray, self._plot):
                if hit.cell in blocks:
                    break
                if self._has_a_toy(hit.cell):
                    return hit, hit.cell
        if not (found := first_hit(ray, blocks, self._plot)):
            return None
        piece = toolkit_of(match, view.mouse_seat).piece
        if piece in self._plot.toys and verb == "place":
            x, _, z = found.cell
            return found, (x, min(self._plot.height(blocks, x, z), self._plot.layers - 1), z)
        in_a_wall = piece in OPENINGS and found.side in FRONTS
        cell = found.cell if found.cell in blocks and (verb != "place" or in_a_wall) else found.before
        return (found, cell) if self._plot.holds(cell) else None

    def _has_a_toy(self, cell: Cell) -> bool:
        (x, y, z), blocks = cell, blocks_of(self._view.session.match)
        toy = any(each in blocks for each in self._plot.toy_cells(x, z))
        return toy and y == self._plot.height(blocks, x, z)

    def _stroke(self) -> Stroke | None:
        view, drag = self._view, self._drag
        match, seat, hand = view.session.match, view.mouse_seat, view.hands[view.mouse_seat]
        verb = drag.verb if drag else hand.verb
        if not (aim := (drag.hit, drag.start) if drag else self._aim(verb)):
            return None
        (hit, start), toolkit = aim, toolkit_of(match, seat)
        end = (
            self._end(drag, toolkit.piece in STACKED and not wanted_of(match))
            if drag and drag.moved
            else start
        )
        turn = FRONTS.index(hit.side) if toolkit.piece in OPENINGS and hit.side in FRONTS else toolkit.turn
        return Stroke(verb, start, end, cursor_of(match, seat).color, toolkit.piece, turn, toolkit.mirror)

    def _end(self, drag: _Drag, stacked: bool) -> Cell:
        """Building keeps to the plane in which it began. Other tools go to the block under the pointer."""
        view = self._view
        assert self._at
        ray, match = view.scene.camera.ray(self._at), view.session.match
        if toolkit_of(match, view.mouse_seat).piece in self._plot.toys and (aim := self._aim(drag.verb)):
            return aim[1]
        targets = wanted_of(match) if drag.verb == "place" else blocks_of(match)
        if (hit := first_hit(ray, targets, self._plot)) and hit.cell in targets:
            return hit.cell
        x, y, z = in_plane(ray, drag.hit, drag.start, self._plot)
        if drag.verb == "place" and stacked and drag.hit.side not in FRONTS:
            y = min(self._plot.layers - 1, y + view.hands[view.mouse_seat].height - 1)
        return x, y, z
