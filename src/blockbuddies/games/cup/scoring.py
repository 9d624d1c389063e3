"""Points and places."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from blockbuddies.games.cup.schedule import Fixture

POINTS_FOR_A_WIN = 12  # it shares out evenly among two, three or four, ties included

Merits = tuple[int, ...]  # of a match, by seat; more is better


class Line(NamedTuple):
    """One player's line in the standings."""

    player: int
    place: int  # from 1; equal points share one
    points: int
    played: int
    wins: int
    gained: int | None  # in the last match, unless they sat it out


def points(merits: Merits) -> list[int]:
    """By seat. Every match is worth the same: a share of a win for each rival beaten, and half for a tie."""
    half_share = POINTS_FOR_A_WIN // (2 * (len(merits) - 1))
    return [half_share * (2 * sum(own > other for other in merits) + merits.count(own) - 1) for own in merits]


def earnings(player: int, played: Iterable[tuple[Fixture, Merits]]) -> list[int]:
    """The points from each match that a player was in."""
    return [
        points(merits)[fixture.players.index(player)]
        for fixture, merits in played
        if player in fixture.players
    ]


def standings(players: int, played: Sequence[tuple[Fixture, Merits]]) -> list[Line]:
    """The leader first."""
    earned = [earnings(player, played) for player in range(players)]
    lines = (
        Line(
            player,
            place=1 + sum(sum(other) > sum(own) for other in earned),
            points=sum(own),
            played=len(own),
            wins=own.count(POINTS_FOR_A_WIN),
            gained=next(iter(earnings(player, played[-1:])), None),
        )
        for player, own in enumerate(earned)
    )
    return sorted(lines, key=lambda line: line.place)
