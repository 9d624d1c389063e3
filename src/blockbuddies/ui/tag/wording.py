"""What the tag games say between rounds."""

from typing import NamedTuple

from blockbuddies.components import Clock, Score
from blockbuddies.components.tag import Champion, Round
from blockbuddies.core.match import Match
from blockbuddies.games.tag.field import present_round
from blockbuddies.render.color import Color
from blockbuddies.render.tag.style import Style
from blockbuddies.systems.tag.movement import Movement
from blockbuddies.systems.tag.points import Points
from blockbuddies.ui import theme

TIPS = {
    "spring": "Springs throw you high",
    "belt_left": "Run with the belts, not against them",
    "syrup": "Syrup is slow: hop over it",
    "water": "Jump in the water to leap two floors",
    "updraft": "Hot air carries you up",
    "portal_a": "Each portal leads to its twin",
}


class Announcement(NamedTuple):
    over: str
    headline: str
    color: Color
    under: tuple[str, ...] = ()


def round_name(match: Match) -> str:
    rounds = match.every(Round)
    points = match.find(Points)
    return "Decider" if points and len(rounds) == 2 * points.to_win - 1 else f"Round {len(rounds)}"


def announcement(match: Match, style: Style) -> Announcement | None:
    """None while the round runs."""
    round_, clock = present_round(match), match.the(Clock)
    if clock.count_in:
        terrain = match.system(Movement).terrain
        kinds = {*terrain.tops.values(), *terrain.media.values()}
        tips = [tip for kind, tip in TIPS.items() if kind in kinds]
        under = (f"{style.names[round_.first_it]} is IT!", *tips[:1])
        return Announcement(
            f"{round_name(match)}: {round_.arena}", str(clock.beats_left), theme.ACCENT, under
        )
    if not round_.loser or any(champion.cheering for champion in match.every(Champion)):
        return None  # the finale is for watching the players
    if match.find(Points):
        scorer = 3 - round_.loser
        return Announcement("Time!", f"Point to {style.names[scorer]}", style.colors[scorer])
    fate = "loses a life" if match.every(Score)[round_.loser - 1].points else "is out"
    return Announcement("Time!", f"{style.names[round_.loser]} {fate}", style.colors[round_.loser])
