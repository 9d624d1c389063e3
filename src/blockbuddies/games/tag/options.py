"""What a start card can change about a tag match: its arena, and how long it lasts."""

from dataclasses import dataclass
from typing import TypeVar

from msgspec import structs

from blockbuddies.core.tick import ticks
from blockbuddies.games.tag.arena import Arena
from blockbuddies.games.tag.rules import CrowdRules, DuelRules, QuickRules, TagRules

R = TypeVar("R", bound=TagRules)

SECONDS = (0, 10, 15, 20, 30, 45, 60)
COUNTS = (0, 1, 2, 3, 5, 7)


@dataclass
class Options:
    """An option that is None or 0 leaves the mode's own rule as it is."""

    arena: Arena | None = None
    seconds: int = 0  # of a round
    count: int = 0  # of lives, or of points to win

    def applied(self, rules: R) -> R:
        changes: dict[str, object] = {}
        if self.arena:
            changes["arenas"] = (self.arena,)
            if isinstance(rules, CrowdRules):
                changes["crowd_arenas"] = ()
        if self.seconds:
            length = ticks(self.seconds)
            changes["round_ticks"] = (length,) * 3 if isinstance(rules, QuickRules) else length
            if isinstance(rules, CrowdRules):
                changes["crowd_round_ticks"] = length
        if self.count and isinstance(rules, QuickRules):
            changes |= {"lives": self.count, "crowd_lives": self.count}
        elif self.count and isinstance(rules, DuelRules):
            changes["points_to_win"] = self.count
        return structs.replace(rules, **changes)
