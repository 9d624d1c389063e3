from collections.abc import Sequence

import esper

from blockbuddies.components.blocks import BOARD, PAINTS, Cursor, Plot, Toolkit, Walking
from blockbuddies.components.blocks.events import (
    Cell,
    Jumped,
    StepRequested,
    Stroke,
    StrokeRequested,
    ToolChosen,
    UndoRequested,
)
from blockbuddies.core.commands import Command
from blockbuddies.core.cycling import following
from blockbuddies.core.pieces import PIECES
from blockbuddies.core.system import entities
from blockbuddies.core.tick import Tick
from blockbuddies.systems.blocks.input import STEPS, Input, choose, move

VERBS = ("place", "paint", "remove")
MOST_LAYERS = 16  # of any plot
JUMPS = {f"to{layer}": layer for layer in range(MOST_LAYERS)}  # these commands carry x and z
TURNS = {f"turn{turn}": turn for turn in range(4)}
TOOL_ACTIONS = frozenset(
    {*VERBS, *PAINTS, *PIECES, *TURNS}
    | {"next_color", "next_piece", "turn", "mirror", "corner", "drag", "undo", "redo", "walk"}
)


def jump_to(seat: int, cell: Cell) -> Command:
    return Command(seat, f"to{cell[1]}", (cell[0], cell[2]))


class ReadTools(Input):
    """The workshop's input: it also chooses pieces, and asks for strokes, undoing and a walk."""

    def __init__(self, paints: Sequence[str] = PAINTS, plot: Plot = BOARD) -> None:
        """`paints` are those that `next_color` goes round."""
        super().__init__(plot)
        self._paints = paints

    def obey(self, tick: Tick, cursor: Cursor, command: Command) -> None:
        [(entity, kit)] = ((entity, kit) for entity, (own, kit) in entities(Cursor, Toolkit) if own is cursor)
        seat, action, walking = cursor.seat, command.action, esper.try_component(entity, Walking)
        if action == "walk" and walking:
            x, y, z = esper.remove_component(entity, Walking).cell
            move(tick, cursor, (x, min(y, self.plot.layers - 1), z))
        elif action == "walk":
            esper.add_component(entity, Walking(cursor.cell))
            kit.corner = None
            tick.emit(Jumped(seat))
        elif walking and (action in STEPS or action in VERBS):
            tick.emit(StepRequested(seat, STEPS.get(action, STEPS["raise"])))
        elif action in VERBS:
            start, goes_on = kit.corner or cursor.cell, bool(kit.corner) and kit.dragging
            kit.corner = None
            stroke = Stroke(action, start, cursor.cell, cursor.color, kit.piece, kit.turn, kit.mirror)
            tick.emit(StrokeRequested(seat, stroke, goes_on))
        elif action in ("undo", "redo"):
            kit.corner = None
            tick.emit(UndoRequested(seat, redo=action == "redo"))
        elif action in JUMPS:
            if command.at and self.plot.holds(cell := (command.at[0], JUMPS[action], command.at[1])):
                cursor.cell = cell
        elif action in self.plot.paints:
            choose(tick, cursor, action)
        elif action == "next_color":
            choose(tick, cursor, following(cursor.color, self._paints))
        elif _change_kit(kit, action, cursor.cell, (*PIECES, *self.plot.toys)):
            tick.emit(ToolChosen(seat))
        else:
            super().obey(tick, cursor, command)


def _change_kit(kit: Toolkit, action: str, cell: Cell, pieces: Sequence[str]) -> bool:
    """Change a builder's tools if that is what the action does, and return whether it is."""
    if action in pieces or action == "next_piece":
        kit.piece = action if action in pieces else following(kit.piece, PIECES)
    elif action in TURNS or action == "turn":
        kit.turn = TURNS.get(action, (kit.turn + 1) % len(TURNS))
    elif action == "mirror":
        kit.mirror = not kit.mirror
    elif action in ("corner", "drag"):
        kit.corner, kit.dragging = None if kit.corner else cell, action == "drag"
    else:
        return False
    return True
