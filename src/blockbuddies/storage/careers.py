"""What records.json keeps of each person besides their tallies: games, awards, rivals and prizes."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.components.scores import points_by_seat
from blockbuddies.core.language import english
from blockbuddies.core.library import Library
from blockbuddies.party.cup.cup import Cup
from blockbuddies.party.cup.scoring import showings

Counts = dict[Annotated[str, Meta(max_length=200)], Annotated[int, Meta(ge=1, lt=10**9)]]  # with no zeros


class Career(Struct, omit_defaults=True):
    wins: Counts = {}  # by game
    points: Counts = {}  # the most in one match, by game
    awards: Counts = {}  # by their titles in English
    beaten: Counts = {}  # the matches in which they beat each of this home's people, by local id
    handed_over: list[str] = []  # the prizes that they have been shown. What they have is not stored

    def add(self, cup: Cup, player: int, award: str, rivals: Mapping[int, str], games: Library) -> None:
        """`rivals` has the local id of each of this home's people, by their index in the finished cup."""
        _count(self.awards, english(award)[:200])
        for showing in showings(player, cup.played):
            fixture = showing.fixture
            if showing.won:
                _count(self.wins, fixture.game)
            mode = games.find_mode(fixture.game, fixture.mode)
            # Other ranking scores, such as the time spent as IT, only put players in order.
            in_points = mode and mode.ranking_scores is points_by_seat and not fixture.teams
            if in_points and showing.ranking_score > self.points.get(fixture.game, 0):
                self.points[fixture.game] = showing.ranking_score
        for match in cup.played:
            scores = {each: shown.ranking_score for each in rivals for shown in showings(each, [match])}
            for rival, score in scores.items():
                if scores.get(player, score) > score:
                    _count(self.beaten, rivals[rival])


def _count(counts: Counts, key: str) -> None:
    counts[key] = counts.get(key, 0) + 1
