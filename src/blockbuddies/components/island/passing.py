from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Until:
    """An entity that is cleared away when a phase of the `Rounds` ends."""

    phase: str
