"""A line of the HUD whose text changes, in a place of fixed width."""

from collections.abc import Iterable

from blockbuddies.core.color import Color
from blockbuddies.render.text import width_of
from blockbuddies.ui import theme
from blockbuddies.ui.widgets import Label


def readout(
    longest: Iterable[str], size: float, width: float, color: Color = theme.TEXT, *, bold: bool = True
) -> Label:
    """Empty at first, in letters small enough that none of the `longest` texts would wrap."""
    return Label("", min(size, (width - 1) / max(map(width_of, longest))), color, bold=bold, width=width)
