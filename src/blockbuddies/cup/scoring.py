"""Points and places."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from blockbuddies.cup.schedule import Fixture

POINTS_FOR_A_WIN = 12  # it shares out evenly among two, three or four, ties included

RankingScores = tuple[int, ...]  # of a match, by seat; more is better


class Showing(NamedTuple):
    """How one player did in one match."""

    fixture: Fixture
    ranking_score: int
    points: int
    won: bool  # outright


class Line(NamedTuple):
    """One player's line in the standings."""

    player: int
    place: int  # from 1; equal points share one
    points: int
    played: int
    wins: int
    gained: int | None  # in the last match, unless they sat it out


def points(ranking_scores: RankingScores, double: bool = False) -> list[int]:
    """By seat: a share of a win for each rival beaten, and half a share for a tie."""
    half_share = POINTS_FOR_A_WIN * (1 + double) // (2 * (len(ranking_scores) - 1))
    return [
        half_share * (2 * sum(own > other for other in ranking_scores) + ranking_scores.count(own) - 1)
        for own in ranking_scores
    ]


def showings(player: int, played: Iterable[tuple[Fixture, RankingScores]]) -> Iterator[Showing]:
    for fixture, ranking_scores in played:
        if player in fixture.players:
            seat = fixture.players.index(player)
            won = points(ranking_scores)[seat] == POINTS_FOR_A_WIN
            yield Showing(fixture, ranking_scores[seat], points(ranking_scores, fixture.double)[seat], won)


def standings(players: int, played: Sequence[tuple[Fixture, RankingScores]]) -> list[Line]:
    """The leader first."""
    shown = [list(showings(player, played)) for player in range(players)]
    totals = [sum(showing.points for showing in own) for own in shown]
    lines = (
        Line(
            player,
            place=1 + sum(total > totals[player] for total in totals),
            points=totals[player],
            played=len(own),
            wins=sum(showing.won for showing in own),
            gained=next((showing.points for showing in showings(player, played[-1:])), None),
        )
        for player, own in enumerate(shown)
    )
    return sorted(lines, key=lambda line: line.place)
