"""Going round a list of choices."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def following(present: T, choices: Sequence[T]) -> T:
    """The first follows the last, and also anything that is not among them."""
    return choices[(choices.index(present) + 1) % len(choices) if present in choices else 0]
