"""A Party Cup: who is in it, its matches and their results. All else follows from those."""

import zlib
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Annotated, Any, Literal, NamedTuple, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.core.buddies import HATS, Boost, Buddy
from blockbuddies.core.game import SEAT_KINDS
from blockbuddies.core.match import Match
from blockbuddies.core.names import require_clean
from blockbuddies.core.setup import Setup
from blockbuddies.cup import scoring
from blockbuddies.cup.schedule import PLAYER_COUNTS, Fixture, draw
from blockbuddies.cup.scoring import Line, RankingScores

FORMAT = 2
MOST_MATCHES, MOST_ENTRIES = 200, 200
SURPRISES = 2
FIRST_COLORS = ("sky", "pink", "green", "purple")  # of the players in format 1

Length = Literal["short", "medium", "long"]
Number = Annotated[int, Meta(gt=-(10**9), lt=10**9)]


class CupPlayer(Struct, frozen=True):
    name: str
    kind: str  # a person or a bot's skill, as for a seat
    color: str = ""
    hat: str = ""
    boost: Boost = 0
    device: Annotated[str, Meta(max_length=16)] = ""  # such as "Keys 2" or "Phone", for when it is resumed
    here: bool = True  # one who has left keeps their points, in case they come back
    head_start: Number = 0  # so that a latecomer starts level with whoever is last

    def __post_init__(self) -> None:
        require_clean(self.name)
        if self.kind not in SEAT_KINDS:
            raise ValueError(f"a player's kind must be one of {', '.join(SEAT_KINDS)}")
        if self.color:
            Buddy(self.name, self.color, self.hat)


class Surprise(NamedTuple):
    """Points for a feat that nobody knew would count."""

    feat: str  # its id
    players: tuple[int, ...]
    times: int
    points: int


class Cup(Struct, frozen=True):
    format: int
    id: Annotated[str, Meta(max_length=32)]
    players: Annotated[tuple[CupPlayer, ...], Meta(max_length=MOST_ENTRIES)]
    fixtures: Annotated[tuple[Fixture, ...], Meta(min_length=1, max_length=MOST_MATCHES)]
    results: tuple[tuple[Number, ...], ...] = ()  # of the first so many fixtures
    length: Length = "medium"
    struck: tuple[str, ...] = ()  # games that it leaves out
    feats: dict[str, dict[int, Number]] = {}  # how often each was done, by id and then by player
    surprise_count: Annotated[int, Meta(ge=0, le=SURPRISES)] = 0

    def __post_init__(self) -> None:
        names = {self.players[index].name.casefold() for index in self.present}
        if len(self.present) not in PLAYER_COUNTS or len(names) < len(self.present):
            raise ValueError("a cup needs two to eight players, each with a name of their own")
        for number, fixture in enumerate(self.fixtures):
            if fixture.game not in GAMES:
                raise ValueError(f"match {number + 1} is of {fixture.game[:40]!r}, which is not installed")
            mode = GAMES[fixture.game].modes.get(fixture.mode)
            if not (mode and mode.cup):
                raise ValueError(f"match {number + 1} is of a mode that cups do not have")
            seats = len(fixture.players)
            known = set(fixture.players) & set(
                range(len(self.players)) if number < len(self.results) else self.present
            )
            if len(known) < max(2, seats) or seats not in mode.seats:
                raise ValueError(f"match {number + 1} has the wrong players")
        sizes = [len(fixture.players) for fixture in self.fixtures]
        if [len(ranking_scores) for ranking_scores in self.results] != sizes[: len(self.results)]:
            raise ValueError("the results do not fit the matches")

    @classmethod
    def drawn(
        cls,
        players: Sequence[CupPlayer],
        random: Random,
        length: Length = "medium",
        struck: Collection[str] = (),
    ) -> Self:
        fixtures = tuple(draw(range(len(players)), length, random, struck))
        id = f"{random.getrandbits(64):016x}"
        return cls(FORMAT, id, tuple(players), fixtures, (), length, tuple(sorted(struck)), {}, SURPRISES)

    @property
    def present(self) -> list[int]:
        return [index for index, player in enumerate(self.players) if player.here]

    @property
    def finished(self) -> bool:
        return len(self.results) == len(self.fixtures)

    @property
    def next_fixture(self) -> Fixture:
        return self.fixtures[len(self.results)]

    @property
    def played(self) -> list[tuple[Fixture, RankingScores]]:
        return list(zip(self.fixtures, self.results, strict=False))

    @property
    def standings(self) -> list[Line]:
        return self.standings_with(self.surprises)

    @property
    def surprises(self) -> list[Surprise]:
        """Once it is finished. Each pays about half of what an early match does."""
        found = []
        for feat in sorted(self.feats, key=lambda feat: zlib.crc32(ascii((self.id, feat)).encode())):
            times = {player: self.feats[feat].get(player, 0) for player in self.present}
            leaders = tuple(player for player in times if times[player] == max(times.values()))
            if self.finished and 2 * len(leaders) <= len(times):
                found.append(Surprise(feat, leaders, times[leaders[0]], len(times)))
        return found[: self.surprise_count]

    def standings_with(self, surprises: Sequence[Surprise], matches: int | None = None) -> list[Line]:
        """After the first so many `matches`, or all that were played."""
        extras = {
            index: self.players[index].head_start
            + sum(each.points for each in surprises if index in each.players)
            for index in self.present
        }
        return scoring.standings(extras, self.played[:matches])

    def buddy_of(self, index: int) -> Buddy:
        player, spare = self.players[index], index % len(FIRST_COLORS)
        return Buddy(
            player.name, *((player.color, player.hat) if player.color else (FIRST_COLORS[spare], HATS[spare]))
        )

    def next_setup(self, rules: Any) -> Setup:
        fixture = self.next_fixture
        players = [self.players[index] for index in fixture.players]
        kinds = tuple(each.kind for each in players)
        boosts = tuple(each.boost * (not fixture.cooperative) for each in players)
        buddies = tuple(map(self.buddy_of, fixture.players))
        return Setup(GAMES[fixture.game], fixture.mode, kinds, fixture.seed, rules, boosts, buddies)

    def result_of(self, match: Match) -> list[int]:
        """Of the next fixture, once it is decided."""
        mode = self.next_fixture.recipe
        if mode.ranking_scores:
            return list(mode.ranking_scores(match))
        stars = mode.cup.stars(match) if mode.cup and mode.cup.stars else 0
        return [stars] * len(self.next_fixture.players)

    def with_result(self, ranking_scores: Sequence[int], feats: Mapping[tuple[str, int], int] = {}) -> Self:
        """`feats` are counted by id and seat."""
        counts = {feat: Counter(times) for feat, times in self.feats.items()}
        for (feat, seat), times in sorted(feats.items()):
            counts.setdefault(feat, Counter())[self.next_fixture.players[seat - 1]] += times
        results = (*self.results, tuple(ranking_scores))
        return replace(
            self, format=FORMAT, results=results, feats={feat: dict(each) for feat, each in counts.items()}
        )

    def with_players(self, players: Sequence[CupPlayer]) -> Self:
        """Any newcomers are at the end. If someone has come or gone, the rest of the cup is drawn anew."""
        present = [index for index, player in enumerate(players) if player.here]
        if tuple(players) == self.players or self.finished:
            return self
        if present == self.present:
            return replace(self, format=FORMAT, players=tuple(players))
        last = self.standings[-1].points
        joined = (replace(each, head_start=last) for each in players[len(self.players) :])
        played, ahead = self.fixtures[: len(self.results)], self.fixtures[len(self.results) :]
        begun = {fixture.leg for fixture in played} - {0}
        heats = (
            replace(each, players=tuple(p for p in each.players if p in present))
            for each in ahead
            if each.leg in begun
        )
        pending = [each for each in heats if len(each.players) >= max(2, each.recipe.seats[0])]
        rest = draw(
            present, self.length, Random(f"{self.id} {len(played)} {present}"), self.struck, played, pending
        )
        return replace(
            self, format=FORMAT, players=(*players[: len(self.players)], *joined), fixtures=(*played, *rest)
        )

    def continues(self, earlier: "Cup") -> bool:
        return earlier.id == self.id and self.results[: len(earlier.results)] == earlier.results
