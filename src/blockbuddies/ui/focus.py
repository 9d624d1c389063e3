"""Which button a menu's moves act on. DirectGUI has no such notion of its own."""

from collections.abc import Mapping

from blockbuddies.controls.menu import Move
from blockbuddies.render.viewport import Rect

_DIRECTIONS = {Move.UP: (0, -1), Move.DOWN: (0, 1), Move.LEFT: (-1, 0), Move.RIGHT: (1, 0)}
SIDEWAYS_COST = 3  # menus are rows: left and right keep to the row, and up and down go to the next one


def neighbor(places: Mapping[str, Rect], current: str, move: Move) -> str:
    """The name of the button to which a move leads. With nothing that way, the focus stays."""
    names = list(places)
    if move is Move.NEXT:
        return names[(names.index(current) + 1) % len(names)]
    dx, dy = _DIRECTIONS[move]
    here = places[current]

    def ahead(there: Rect) -> float:
        """The gap between the two along the move; negative if `there` is beside or behind."""
        gaps = {(1, 0): there.left - here.right, (-1, 0): here.left - there.right}
        gaps |= {(0, 1): there.top - here.bottom, (0, -1): here.top - there.bottom}
        return gaps[dx, dy]

    def cost(name: str) -> float:
        there = places[name]
        if dx:
            aside = max(0, there.top - here.center[1], here.center[1] - there.bottom)
        else:
            aside = max(0, there.left - here.center[0], here.center[0] - there.right)
        return ahead(there) + aside * (SIDEWAYS_COST if dx else 1 / SIDEWAYS_COST)

    return min((name for name in names if ahead(places[name]) > -1), key=cost, default=current)
