"""Points and places."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from blockbuddies.core.language import N_, counted, joined
from blockbuddies.core.ranking import places
from blockbuddies.party.cup.schedule import Fixture

RankingScores = tuple[int, ...]  # of a match, by seat; more is better. Each of a team has its stars


class Showing(NamedTuple):
    """How one player did in one match."""

    fixture: Fixture
    ranking_score: int
    beaten: int
    tied: int

    @property
    def points(self) -> int:
        each = self.fixture.points_each
        if self.fixture.cooperative:
            return each * self.ranking_score
        return each * self.beaten + each // 2 * self.tied

    @property
    def won(self) -> bool:
        """Whether they won outright, alone or with a team."""
        return self.beaten > 0 and self.place == 1 and (self.fixture.teams or not self.tied)

    @property
    def place(self) -> int:
        return len(self.fixture.players) - self.beaten - self.tied

    @property
    def reason(self) -> str:
        """Why they got their points, in words."""
        if self.fixture.cooperative:
            return counted("{count} star", "{count} stars", self.ranking_score)
        if self.fixture.teams and self.points:
            return N_("won as a team") if self.won else N_("for teamwork")
        # Translators: how many other players this one beat in a match.
        beat = N_("beat {number}", number=self.beaten) if self.beaten else ""
        # Translators: with how many other players this one tied.
        tied = N_("tied with {number}", number=self.tied) if self.tied else ""
        return joined(", ", (beat, tied)) or N_("next time!")


class Line(NamedTuple):
    """One player's line in the standings."""

    player: int
    place: int  # from 1; equal points share one
    points: int
    played: int
    wins: int
    gained: int | None  # in the last match, unless they sat it out


def rule_of(fixture: Fixture) -> str:
    """How its points are given, in a sentence."""
    each = fixture.points_each
    if fixture.cooperative:
        return counted(
            "Everyone gets {count} point for each star", "Everyone gets {count} points for each star", each
        )
    return counted(
        "{count} point for each player you beat, and {half} for a tie",
        "{count} points for each player you beat, and {half} for a tie",
        each,
        half=each // 2,
    )


def showings(player: int, played: Iterable[tuple[Fixture, RankingScores]]) -> Iterator[Showing]:
    for fixture, scores in played:
        if player in fixture.players and player not in fixture.absent:
            own = scores[fixture.players.index(player)]
            yield Showing(fixture, own, sum(own > other for other in scores), scores.count(own) - 1)


def standings(extras: Mapping[int, int], played: Sequence[tuple[Fixture, RankingScores]]) -> list[Line]:
    """The leader first. `extras` has each player who is in it, with their points from outside matches."""
    shown = {player: list(showings(player, played)) for player in extras}
    totals = [extras[player] + sum(each.points for each in own) for player, own in shown.items()]
    lines = (
        Line(
            player,
            place,
            total,
            played=len(own),
            wins=sum(showing.won for showing in own),
            gained=next((showing.points for showing in showings(player, played[-1:])), None),
        )
        for (player, own), total, place in zip(shown.items(), totals, places(totals), strict=True)
    )
    return sorted(lines, key=lambda line: line.place)
