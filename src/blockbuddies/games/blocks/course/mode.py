"""The course editor's rules, which are Free build's on another plot."""

from itertools import product

from msgspec import Struct

from blockbuddies.components import Pulsing, Score
from blockbuddies.components.blocks import Cursor, History, Toolkit
from blockbuddies.core.match import Match
from blockbuddies.core.system import System
from blockbuddies.core.world import Bundle, Static
from blockbuddies.games.blocks import state
from blockbuddies.games.blocks.course import rows
from blockbuddies.games.blocks.course.plot import GOAL, PLOT, START
from blockbuddies.games.blocks.course.rows import PieceRow, Pieces, ToyRow, Toys
from blockbuddies.games.blocks.entities import CURSOR_PULSE_TICKS
from blockbuddies.games.blocks.models import Name
from blockbuddies.games.blocks.sounds import cue_for
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.blocks.apply_strokes import ApplyStrokes
from blockbuddies.systems.blocks.read_tools import ReadTools
from blockbuddies.systems.blocks.walk import Walk
from blockbuddies.systems.pulse import Pulse

CURSOR_COLORS = ("grass", "sun", "sky", "berry")
# Two islands with water between them, so that there is something to do from the first moment.
FIRST_PIECES = tuple(
    PieceRow(x, 0, z, "sand" if edge else "grass")
    for left, right in ((1, 7), (16, 21))
    for x, z in product(range(left, right + 1), range(3, 10))
    if (edge := (x in (left, right)) + (z in (3, 9))) < 2
)
FIRST_TOYS = (ToyRow(3, 6, START), ToyRow(19, 6, GOAL))


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """The course as it stands at the start."""

    name: Name = "New course"
    pieces: Pieces = FIRST_PIECES
    toys: Toys = FIRST_TOYS

    def __post_init__(self) -> None:
        rows.check(self.pieces, self.toys)


def systems(rules: Rules) -> list[System]:
    return [ReadTools(PLOT.paints, PLOT), ApplyStrokes(PLOT), Walk(), Pulse(), Audio(cue_for)]


def spawn(rules: Rules, seed: int, seats: int) -> list[Bundle]:
    blocks = {block.cell: block for block in rows.blocks_from(rules.pieces, rules.toys)}
    x, z = next((toy[:2] for toy in rules.toys if toy.mark == START), FIRST_TOYS[0][:2])
    builders = []  # whose toys point to the right at first, as most courses run
    for seat, (dx, dz) in enumerate(((4, 0), (9, 3), (9, -3), (13, 0))[:seats], start=1):
        at = min(x + dx, PLOT.width - 1), (z + dz) % PLOT.depth
        cell = at[0], min(max(1, PLOT.height(blocks, *at)), PLOT.layers - 1), at[1]
        cursor = Cursor(seat, cell, CURSOR_COLORS[seat - 1])
        builders.append([cursor, Score(seat), Pulsing(CURSOR_PULSE_TICKS), Toolkit(turn=1), History()])
    return [[Static(), PLOT], *builders, *([block] for block in blocks.values())]


def report(match: Match) -> dict[str, object]:
    report, (_, toys) = state.report(match), rows.rows_from(state.blocks_of(match))
    blocks = [list(row.short) for row in state.rows(match) if PLOT.holds(row[:3])]
    return report | {"blocks": blocks, "toys": [list(toy) for toy in toys]}
