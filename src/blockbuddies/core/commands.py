"""The one type in which people, bots and replays meet."""

from dataclasses import dataclass

from blockbuddies.core.controls import AT_REST, LEAN


@dataclass(frozen=True, slots=True)
class Command:
    seat: int  # counts from 1
    action: str
    at: tuple[int, int] | None = None  # for a pointer or an analogue stick

    @property
    def lets_go(self) -> bool:
        return self.action.startswith("-") or (self.action, self.at) == (LEAN, AT_REST)
