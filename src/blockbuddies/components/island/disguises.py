"""Buddies who cannot be told apart."""

from dataclasses import dataclass


@dataclass(slots=True)
class Disguise:
    """Drawn as a masked buddy like every other, from its `Position` and `Heading`. A seat must be `Hidden`.

    The picture knows it only by its number, so two entities can swap theirs and their places unseen.
    """

    number: int
    shoving: int = 0  # ticks for which its arms are still out
    pointers: tuple[int, ...] = ()  # the seats that it might be. It wears the looks of the first
