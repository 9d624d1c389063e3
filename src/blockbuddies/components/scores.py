"""Reads the scores of a match."""

from blockbuddies.components import Score
from blockbuddies.core.match import Match


def points_by_seat(match: Match) -> list[int]:
    """Each seat's points, seat 1 first, in whatever order the game made its players."""
    points = {score.seat: score.points for score in match.every(Score)}
    return [points.get(seat, 0) for seat in range(1, match.seats + 1)]
