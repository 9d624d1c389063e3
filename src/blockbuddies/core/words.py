"""Numbers as the screens say them."""

from collections.abc import Sequence

from blockbuddies.core.language import N_, NC_, joined
from blockbuddies.core.tick import TICKS_PER_SECOND


def clock(ticks: int) -> str:
    """Minutes and seconds, rounded up so that a countdown shows 0:00 only at its end."""
    minutes, seconds = divmod(-(-ticks // TICKS_PER_SECOND), 60)
    return f"{minutes}:{seconds:02}"


def ordinal(place: int) -> str:
    """A player's place in words, from 1st to 8th."""
    # Translators: places in a ranking.
    return (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"), N_("7th"), N_("8th"))[place - 1]


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return next(iter(names), "")
    others = joined(NC_("between names", ", "), names[:-1])
    return N_("{others} and {last}", others=others, last=names[-1])
