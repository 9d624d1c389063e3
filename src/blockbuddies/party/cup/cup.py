"""A Party Cup: who is in it, its matches and their results. All else follows from those."""

import zlib
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from random import Random
from typing import Annotated, Literal, NamedTuple, Self

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from blockbuddies.core.buddies import DANCES, FACES, MOST_PLAYERS, Boost, Buddy
from blockbuddies.core.game import SEAT_KINDS
from blockbuddies.core.library import Library
from blockbuddies.core.names import composed, require_clean
from blockbuddies.party.cup import scoring
from blockbuddies.party.cup.schedule import (
    LENGTHS,
    PLAYER_COUNTS,
    Fixture,
    Name,
    draw,
    legs_by_mode,
    mode_key,
    suiting,
)
from blockbuddies.party.cup.scoring import Line, RankingScores
from blockbuddies.party.players import PlayerId

FORMAT = 3
MOST_MATCHES, MOST_ENTRIES = 200, 2000
SURPRISES = 2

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
    id: PlayerId = ""  # none before format 3
    face: str = FACES[0]
    dance: str = DANCES[0]

    def __post_init__(self) -> None:
        force_setattr(self, "name", composed(self.name))
        require_clean(self.name)
        if self.kind not in SEAT_KINDS:
            raise ValueError(f"a player's kind must be one of {', '.join(SEAT_KINDS)}")
        if self.color:
            Buddy(self.name, self.color, self.hat, self.face, self.dance)

    @property
    def buddy(self) -> Buddy:
        return Buddy(self.name, self.color, self.hat, self.face, self.dance)


class Surprise(NamedTuple):
    """Points for whoever did a feat most often in the whole cup."""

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
    host: Annotated[str, Meta(max_length=16)] = ""  # the id of the home that saved it
    # The feats that it announced points for. With none, those that pay are a surprise.
    aims: Annotated[tuple[Name, ...], Meta(max_length=SURPRISES)] = ()
    seen: Annotated[tuple[str, ...], Meta(max_length=MOST_MATCHES)] = ()  # modes that the cups before it had

    def __post_init__(self) -> None:
        names = {self.players[index].name.casefold() for index in self.present}
        if len(self.present) not in PLAYER_COUNTS or len(names) < len(self.present):
            raise ValueError("a cup needs two to eight players, each with a name of their own")
        ids = [player.id for player in self.players if player.id]
        if len(set(ids)) < len(ids):
            raise ValueError("two players have one id")
        for number, fixture in enumerate(self.fixtures):
            seats = len(fixture.players)
            known = set(fixture.players) & set(
                range(len(self.players)) if number < len(self.results) else self.present
            )
            if len(known) < max(2, seats) or seats > MOST_PLAYERS:
                raise ValueError(f"match {number + 1} has the wrong players")
        sizes = [len(fixture.players) for fixture in self.fixtures]
        if [len(ranking_scores) for ranking_scores in self.results] != sizes[: len(self.results)]:
            raise ValueError("the results do not fit the matches")

    @classmethod
    def drawn(
        cls,
        players: Sequence[CupPlayer],
        random: Random,
        games: Library,
        length: Length = "medium",
        struck: Collection[str] = (),
        host: str = "",
        seen: Sequence[str] = (),
    ) -> Self:
        fixtures = tuple(draw(games, range(len(players)), LENGTHS[length], random, struck, seen=seen))
        id, aims = f"{random.getrandbits(64):016x}", _aims_for(fixtures, games, random)
        left_out = tuple(sorted(struck))
        return cls(
            FORMAT, id, tuple(players), fixtures, (), length, left_out, {}, SURPRISES, host, aims, tuple(seen)
        )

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
        """The bonus awards of a finished cup. Each pays about half of what an early match does."""
        found = []
        hidden = sorted(self.feats, key=lambda feat: zlib.crc32(ascii((self.id, feat)).encode()))
        for feat in self.aims or hidden:
            times = self.times(feat)
            leaders = tuple(player for player in times if times[player] == max(times.values()))
            stand_out = len(leaders) < len(times) if self.aims else 2 * len(leaders) <= len(times)
            if self.finished and stand_out:
                found.append(Surprise(feat, leaders, times[leaders[0]], len(times)))
        return found[: self.surprise_count]

    def times(self, feat: str) -> dict[int, int]:
        """How often each player who is here has done it."""
        return {player: self.feats.get(feat, {}).get(player, 0) for player in self.present}

    def seen_after(self, games: Library) -> tuple[str, ...]:
        """The modes that the next cup should leave until the others have come."""
        legs = legs_by_mode(self.fixtures[: len(self.results)])
        uses = {
            e.key: legs[e.key] + (e.key in self.seen) for e in suiting(games, len(self.present), self.struck)
        }
        return tuple(key for key in uses if uses[key] > min(uses.values()))[:MOST_MATCHES]

    def standings_with(self, surprises: Sequence[Surprise], matches: int | None = None) -> list[Line]:
        """After the first so many `matches`, or all that were played."""
        extras = {
            index: self.players[index].head_start
            + sum(each.points for each in surprises if index in each.players)
            for index in self.present
        }
        return scoring.standings(extras, self.played[:matches])

    def entry_of(self, id: str) -> int | None:
        """The index of a player who is in it, or has been."""
        return next((index for index, player in enumerate(self.players) if player.id == id), None)

    def with_id(self, old: str, new: str) -> Self:
        players = tuple(replace(each, id=new) if each.id == old else each for each in self.players)
        return replace(self, players=players)

    def with_result(
        self, scores: Sequence[int], feats: Mapping[tuple[str, int], int] = {}, absent: Collection[int] = ()
    ) -> Self:
        """`scores` are by seat, `feats` by id and seat, and `absent` has the seats that bots played."""
        fixture, number = self.next_fixture, len(self.results)
        counts = {feat: Counter(times) for feat, times in self.feats.items()}
        for (feat, seat), times in sorted(feats.items()):
            if 1 <= seat <= len(fixture.players) and seat not in absent:
                counts.setdefault(feat, Counter())[fixture.players[seat - 1]] += times
        played = replace(fixture, absent=tuple(fixture.players[seat - 1] for seat in absent))
        return replace(
            self,
            fixtures=(*self.fixtures[:number], played, *self.fixtures[number + 1 :]),
            results=(*self.results, tuple(scores)),
            feats={feat: dict(each) for feat, each in counts.items()},
        )

    def with_players(self, here: Sequence[CupPlayer], games: Library, keep_next: bool = False) -> Self:
        """If someone has come or gone, or a game is no longer there, the rest of the cup is drawn anew.

        With `keep_next`, a match that is being practised stays, if enough are left to play it.
        """
        if self.finished:
            return self
        players = self._entries_for(here)
        present = [index for index, player in enumerate(players) if player.here]
        played, ahead = self.fixtures[: len(self.results)], self.fixtures[len(self.results) :]
        if present == self.present and all(_is_playable(each, games) for each in ahead):
            return self if players == self.players else replace(self, players=players)

        def narrowed(fixture: Fixture) -> Fixture:
            return replace(fixture, players=tuple(each for each in fixture.players if each in present))

        following = narrowed(ahead[0])
        if len(ahead[0].players) == len(self.present):  # it is for everyone, and so for latecomers too
            latecomers = (each for each in present if each not in following.players)
            widened = replace(following, players=(*following.players, *latecomers))
            following = widened if _is_playable(widened, games) else following
        if keep_next and _is_playable(following, games):
            played, ahead = (*played, following), ahead[1:]
        begun = {fixture.leg for fixture in played} - {0}
        heats = [
            narrowed(each) for each in ahead if each.leg in begun and _is_playable(narrowed(each), games)
        ]
        dice = Random(f"{self.id} {len(played)} {present}")
        rest = (
            draw(games, present, self._matches, dice, self.struck, played, heats, self.seen) if ahead else []
        )
        return replace(self, players=players, fixtures=(*played, *rest))

    def with_next(self, game: str, mode: str, arena: str, twist: str, games: Library) -> Self:
        """The players' choice comes next. If it was not the plan, the rest of the cup is drawn anew."""
        played, ahead = self.fixtures[: len(self.results)], self.fixtures[len(self.results) :]
        if (ahead[0].game, ahead[0].mode) != (game, mode):
            dice, first = Random(f"{self.id} {len(played)} {game}"), mode_key(game, mode)
            rest = draw(games, self.present, self._matches, dice, self.struck, played, (), self.seen, first)
            ahead = tuple(rest)
        following = replace(ahead[0], chosen=True)
        if (following.game, following.mode) == (game, mode):  # or those who are here now cannot play it
            following = replace(following, arena=arena, twist=twist)
        return replace(self, fixtures=(*played, following, *ahead[1:]))

    def continues(self, earlier: "Cup") -> bool:
        return earlier.id == self.id and self.results[: len(earlier.results)] == earlier.results

    @property
    def _matches(self) -> int:
        """For drawing the rest anew. A saved cup may be longer than a new one would be, and stays so."""
        return max(LENGTHS[self.length], min(len(self.fixtures), LENGTHS[self.length] + 3))

    def _entries_for(self, here: Sequence[CupPlayer]) -> tuple[CupPlayer, ...]:
        """Everyone keeps their index and their points. A latecomer starts level with whoever is last."""
        entries = [replace(each, here=False) for each in self.players]
        # Someone who left without playing has nothing to come back to, so their index is used again.
        kept = {index for fixture, _ in self.played for index in fixture.players} | set(self.present)
        kept |= {index for each in here if (index := self.entry_of(each.id)) is not None}
        spare = (index for index in count() if index not in kept)
        for player in here:
            if (index := self.entry_of(player.id)) is None:
                index, head_start = next(spare), self.standings[-1].points
            else:
                head_start = self.players[index].head_start
            entries[index : index + 1] = [replace(player, head_start=head_start)]
        return tuple(entries)


def _aims_for(fixtures: Sequence[Fixture], games: Library, random: Random) -> tuple[str, ...]:
    """Some of the feats that can be done in a third of the matches."""
    feats = [feat for each in fixtures for feat in games[each.game].mode(each.mode).feats]
    chances = Counter(feat.id for feat in feats if feat.aim)
    common = [id for id, count in chances.items() if 3 * count >= len(fixtures)]
    return tuple(random.sample(common, min(SURPRISES, len(common))))


def _is_playable(fixture: Fixture, games: Library) -> bool:
    mode, seats = games.find_mode(fixture.game, fixture.mode), len(fixture.players)
    return bool(mode and mode.cup and seats in mode.seats and seats >= mode.cup.least_players)
