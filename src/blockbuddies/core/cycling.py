"""Going round a list of choices."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def following(present: T, choices: Sequence[T]) -> T:
    """The choice after the present one. After the last, or one that is not a choice, it is the first."""
    return choices[(choices.index(present) + 1) % len(choices) if present in choices else 0]
