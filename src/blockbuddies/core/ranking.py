"""Who came where."""

from collections.abc import Sequence


def places(scores: Sequence[int]) -> list[int]:
    """From 1. Equal scores share one."""
    return [1 + sum(other > own for other in scores) for own in scores]
