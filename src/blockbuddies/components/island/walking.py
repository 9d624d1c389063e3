from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Walking:
    """A `Rooted` buddy whom the game leads straight to a place, where they turn to face the eye."""

    x: int
    z: int
    speed: int = 30  # sub-units a tick
