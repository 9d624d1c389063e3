"""Two teams, one on each half of the land, whose members share a score."""

from collections.abc import Sequence

from blockbuddies.components import Dice, Score
from blockbuddies.components.island import Team
from blockbuddies.core.system import query
from blockbuddies.island.chance import shuffled

Place = tuple[int, int, int]

TEAMS = {-1: Team("white", "clover"), 1: Team("coal", "diamond")}  # left and right, in what no buddy wears
SIDE_OF_TEAM = {team: side for side, team in TEAMS.items()}


def team_at(x: int) -> Team:
    """The team in whose half a place is."""
    return TEAMS[1 if x > 0 else -1]


def deal_teams(places: Sequence[Place], seats: int, dice: Dice) -> list[tuple[Place, Team]]:
    """A start and a team for each seat. Each half's first places are used, and either may get the odd one."""
    halves = [[at for at in places if team_at(at[0]) == team] for team in shuffled([*SIDE_OF_TEAM], dice)]
    starts = [halves[number % 2][number // 2] for number in range(seats)]
    return [(at, team_at(at[0])) for at in shuffled(starts, dice)]


def score_for(team: Team, points: int) -> None:
    for score, theirs in query(Score, Team):
        if theirs == team:
            score.points += points
