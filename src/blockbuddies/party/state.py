"""The party as a value: who is there, what they are doing, and the cup. Only `advance` makes the next one."""

from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.core.buddies import MOST_PLAYERS, Boost
from blockbuddies.party.cup.cup import MOST_MATCHES, Cup, Number
from blockbuddies.party.cup.gates import MOST_GATES, Gate
from blockbuddies.party.cup.schedule import ArenaName, Name
from blockbuddies.party.players import HomeId, Player, PlayerId

MOST_HOMES = 4
Few = Meta(max_length=MOST_PLAYERS)
Level = Annotated[int, Meta(ge=0, lt=1000)]
# The other homes that are connected, each with the number under which its commands travel.
Homes = Annotated[dict[HomeId, Annotated[int, Meta(ge=1, lt=MOST_HOMES)]], Meta(max_length=MOST_HOMES - 1)]


class Lineup(Struct, frozen=True):
    """One match and who plays it. It has its own copy of them, so the party can change while it runs."""

    number: Annotated[int, Meta(ge=0, lt=2**32)]  # which tells it from the evening's other matches
    game: Name
    mode: Name
    seed: int
    seats: Annotated[tuple[Player, ...], Few]
    in_cup: bool = False
    arena: ArenaName = ""
    twist: Name = ""
    planned: bool = False  # it has the rules that the command line asked for
    boosts: Annotated[tuple[Boost, ...], Few] = ()  # by seat, if the command line gave them
    homes: Homes = {}  # those that were there as it began
    dropped: Annotated[tuple[HomeId, ...], Few] = ()  # those of them that bots have since taken over from
    level: Level | None = None  # in a campaign, whose map is 0. Its seats follow who comes and goes
    came_from: Level = 0  # the level before it

    def seat_of(self, id: str) -> int:
        """From 1, or 0 for someone who sits it out."""
        return next((seat for seat, player in enumerate(self.seats, start=1) if player.id == id), 0)


class _Phase(Struct, frozen=True, tag=True):
    pass


class Welcome(_Phase, frozen=True):
    """A saved cup is on offer. Its people are away until each picks up a device."""


class Island(_Phase, frozen=True):
    pass


class Voting(_Phase, frozen=True):
    """Everyone runs into a gate, for the cup's next game. A `picker` alone picks its twist."""

    number: Annotated[int, Meta(ge=0, lt=2**32)]  # from the same count as a match's
    gates: Annotated[tuple[Gate, ...], Meta(min_length=1, max_length=MOST_GATES)]
    picker: PlayerId | None = None
    votes: Annotated[dict[PlayerId, Annotated[int, Meta(ge=0, lt=MOST_GATES)] | None], Few] = {}

    def may_vote(self, id: str) -> bool:
        return self.picker in (None, id)


class Practice(_Phase, frozen=True):
    lineup: Lineup
    ready: Annotated[tuple[PlayerId, ...], Few] = ()


class Playing(_Phase, frozen=True):
    lineup: Lineup


class Result(_Phase, frozen=True):
    """The match is decided and counted. Its celebration and its result card are still to be seen."""

    lineup: Lineup
    scores: Annotated[tuple[Number, ...], Few]  # by seat; more is better, and each of a team has its stars
    absent: Annotated[tuple[int, ...], Few] = ()  # the seats in which a bot did much of the playing


class Standings(_Phase, frozen=True):
    pass


class Surprises(_Phase, frozen=True):
    pass


class Podium(_Phase, frozen=True):
    pass


Phase = Welcome | Island | Voting | Practice | Playing | Result | Standings | Surprises | Podium


class Party(Struct, frozen=True):
    host: HomeId
    seed: int  # from which the evening's cups and matches are drawn
    players: Annotated[tuple[Player, ...], Few] = ()
    phase: Phase = Island()
    cup: Cup | None = None  # the one that is being played
    saved_cup: Cup | None = None  # an unfinished one that can still be resumed
    homes: Homes = {}
    matches: int = 0  # and votes, that have been set up so far
    seen: Annotated[tuple[str, ...], Meta(max_length=MOST_MATCHES)] = ()  # modes that the last cups have had
    broken: Annotated[tuple[Name, ...], Meta(max_length=100)] = ()  # games that have failed this evening

    @property
    def lineup(self) -> Lineup | None:
        return self.phase.lineup if isinstance(self.phase, Practice | Playing | Result) else None

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.is_person]

    @property
    def awaited(self) -> list[Player]:
        """The people for whom a vote or a practice is waiting."""
        if isinstance(vote := self.phase, Voting):
            voters = (each for each in self.people if each.presence == "here" and vote.may_vote(each.id))
            return [each for each in voters if each.id not in vote.votes]
        if not isinstance(phase := self.phase, Practice):
            return []
        return [
            player
            for player in phase.lineup.seats
            if player.is_person
            and (player.presence == "away" or (player.presence == "here" and player.id not in phase.ready))
        ]

    def player(self, id: str) -> Player | None:
        return next((player for player in self.players if player.id == id), None)


def is_consistent(party: Party) -> bool:
    """Whether its parts fit together, which a guest checks before it shows what the host has sent."""
    cup, players = party.cup, party.players
    for keys in ([each.id for each in players], [each.name.casefold() for each in players]):
        if len(set(keys)) < len(players):
            return False
    if cup and not all(entry.color for entry in cup.players):
        return False
    match party.phase:
        case Welcome():
            return bool(cup and not cup.finished)
        case Voting(_, gates, _, votes):
            return bool(cup and not cup.finished) and all((gate or 0) < len(gates) for gate in votes.values())
        case Practice(lineup) | Playing(lineup) if lineup.in_cup:
            return bool(cup and not cup.finished)
        case Result(lineup, scores):
            return len(scores) == len(lineup.seats) and bool(not lineup.in_cup or (cup and cup.results))
        case Standings():
            return bool(cup)
        case Surprises() | Podium():
            return bool(cup and cup.finished)
    return True
