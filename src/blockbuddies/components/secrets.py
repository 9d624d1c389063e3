from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Secret:
    """What the phone of a `Seat` shows, and no other screen."""

    text: str
    picture: tuple[tuple[int, int, str], ...] = ()  # the column, row and paint of each of its bricks
