"""The one type in which people, bots and replays meet."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Command:
    seat: int  # counts from 1
    action: str
    at: tuple[int, int] | None = None  # for a pointer
