"""A bot that works through a blueprint, and tidies up after its partner."""

from random import Random

from blockbuddies.components.blocks import COLORS, BlueprintProgress, Cursor, distance
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.games.blocks.bots.builder import SKILLS, PressTimer, step_towards
from blockbuddies.games.blocks.state import blocks_of, cursor_of, wanted_of
from blockbuddies.systems.blocks.input import STEPS

ELBOW_ROOM = 3  # cells round a partner's cursor that are left to them while there is other work


class Assembler:
    def __init__(self, seat: int, skill: str, random: Random) -> None:
        self._seat, self._skill, self._random = seat, SKILLS[skill], random
        self._pace = PressTimer(self._skill.presses_per_second, random)

    def think(self, match: Match) -> list[Command]:
        return [Command(self._seat, self.choose(match))] if self._pace.due(match.ticks) else []

    def choose(self, match: Match) -> str:
        if self._random.random() < self._skill.dawdling:
            return self._random.choice([*STEPS, *COLORS])
        cursors, model = match.every(Cursor), wanted_of(match)
        cursor, met = cursor_of(match, self._seat), match.the(BlueprintProgress).met
        # The colour that each cell needs, or None to be emptied.
        work: dict[Cell, str | None] = dict.fromkeys(blocks_of(match).keys() - model.keys())
        work |= {cell: ghost.color for cell, ghost in model.items() if cell not in met}

        def effort(cell: Cell) -> tuple[bool, int, Cell]:
            in_the_way = any(
                distance(other.cell, cell) < min(ELBOW_ROOM, distance(cursor.cell, cell)) for other in cursors
            )
            return in_the_way, distance(cursor.cell, cell) + (work[cell] != cursor.color), cell

        target = min(work, key=effort)
        if target != cursor.cell:
            return step_towards(cursor.cell, target)
        color = work[target]
        return "remove" if color is None else "place" if color == cursor.color else color
