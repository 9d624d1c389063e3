"""Which moment of a match of tag is worth seeing again."""

from blockbuddies.components.tag import Champion
from blockbuddies.core.match import Match
from blockbuddies.games.tag.state import present_round


def deciding_tag(match: Match) -> int | None:
    """The match tick of the final round's last tag. If the loser was IT throughout, no tag decided it."""
    final = present_round(match)
    if not (match.every(Champion) and final.tags):
        return None
    began = match.ticks - final.ticks_since_end - final.ticks
    return began + final.tags[-1][0]
