"""Numbers as the screens say them."""

from collections.abc import Sequence

from blockbuddies.core.tick import TICKS_PER_SECOND


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def clock(ticks: int) -> str:
    """Minutes and seconds, rounded up so that a countdown shows 0:00 only at its end."""
    minutes, seconds = divmod(-(-ticks // TICKS_PER_SECOND), 60)
    return f"{minutes}:{seconds:02}"


def ordinal(place: int) -> str:
    """Up to the twentieth."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if names[1:] else "".join(names)
