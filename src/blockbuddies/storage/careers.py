"""What records.json keeps of each person besides their tallies: games, awards, rivals and prizes."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.components.scores import points_by_seat
from blockbuddies.core.language import english
from blockbuddies.core.library import Library
from blockbuddies.party.cup.schedule import Fixture
from blockbuddies.party.cup.scoring import RankingScores, Showing, showings

Counts = dict[Annotated[str, Meta(max_length=200)], Annotated[int, Meta(ge=1, lt=10**9)]]  # with no zeros


class Career(Struct, omit_defaults=True):
    wins: Counts = {}  # by game
    points: Counts = {}  # the most in one match, by game
    places: Counts = {}  # the best, by game
    stars: Counts = {}  # the most in a match that was played together, by game
    awards: Counts = {}  # by their titles in English
    beaten: Counts = {}  # the matches in which they beat each of this home's people, by local id
    handed_over: list[str] = []  # the prizes that they have been shown. What they have is not stored

    def add_awards(self, titles: Iterable[str]) -> None:
        """Those of one cup."""
        for title in sorted({english(each)[:200] for each in titles}):
            _count(self.awards, title)

    def add_match(
        self, match: tuple[Fixture, RankingScores], player: int, rivals: Mapping[int, str], games: Library
    ) -> None:
        """`rivals` has the local id of each of this home's people, by their index among the players."""
        for own in showings(player, [match]):
            self._add_bests(own, games)
            for rival, id in rivals.items():
                if any(own.ranking_score > theirs.ranking_score for theirs in showings(rival, [match])):
                    _count(self.beaten, id)

    def _add_bests(self, showing: Showing, games: Library) -> None:
        fixture, game = showing.fixture, showing.fixture.game
        if fixture.cooperative:
            _raise(self.stars, game, showing.ranking_score)
            return
        if showing.won:
            _count(self.wins, game)
        place = min(showing.place, 2) if fixture.teams else showing.place
        self.places[game] = min(place, self.places.get(game, place))
        mode = games.find_mode(game, fixture.mode)
        # Other ranking scores, such as the time spent as IT, only put players in order.
        if mode and mode.ranking_scores is points_by_seat and not fixture.teams:
            _raise(self.points, game, showing.ranking_score)


def _raise(bests: Counts, key: str, figure: int) -> None:
    if figure > bests.get(key, 0):
        bests[key] = figure


def _count(counts: Counts, key: str) -> None:
    counts[key] = counts.get(key, 0) + 1
