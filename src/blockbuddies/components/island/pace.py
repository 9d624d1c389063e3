"""How fast one buddy runs, where that is not the same for all."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pace:
    percent: int  # of the usual speed
