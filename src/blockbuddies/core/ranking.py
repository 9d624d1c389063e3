"""Who came where."""

from collections.abc import Sequence


def places(scores: Sequence[int]) -> list[int]:
    """The place of each score, from 1 for the highest. Equal scores share a place."""
    return [1 + sum(other > own for other in scores) for own in scores]
