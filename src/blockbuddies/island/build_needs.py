"""What a game needs of a build that it is played on, and what is said of one that does not have it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from blockbuddies.components.island import Cell
from blockbuddies.core.language import N_

Reason = Literal["wide", "steep", "hidden", "crowded", "trap"]
WORDS: dict[Reason, str] = {
    # Translators: each of these five says why a game cannot be played on a build.
    "wide": N_("Too wide"),
    "steep": N_("Too hard to climb"),
    "hidden": N_("It hides the players"),
    "crowded": N_("No room here"),
    "trap": N_("No way out"),
}


class BuildNeeds(NamedTuple):
    """Every game also needs eight fair starts, a view of the players, and no pit that they cannot leave."""

    reachable: int = 50  # percent of the arena's cells, on top of which a buddy can get
    sides: range = range(16, 23, 2)  # cells across the island, which is even. The least that fits is taken
    within: int = 99  # half cells from the middle, for the starts and the marks
    highest: int = 16  # cells, at which a mark may be
    step_in: bool = False  # each start's floor goes on for two cells towards the middle
    pads: str = ""  # a mark of which nine are spread out, each with level floor all round it
    backdrop: bool = False  # the build only stands behind a row of starts, so that any will do


class MisfitError(ValueError):
    """Why a game cannot be played on a build, with the cells of its plot that are in the way."""

    def __init__(self, reason: Reason, cells: Iterable[Cell]) -> None:
        super().__init__(f"the build does not suit this game: {WORDS[reason].lower()}")
        self.reason, self.cells = reason, frozenset(cells)
