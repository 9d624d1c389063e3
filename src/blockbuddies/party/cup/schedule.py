"""The matches of a cup.

A leg is one mode, played once by everyone: all at once if it has the seats, and otherwise in heats. Heats
and knock-outs come only if few other modes are left. No mode comes twice until all that suit have come, and
genres take turns.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from math import lcm
from random import Random
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.game import CupRules, Mode
from blockbuddies.core.library import Library

PLAYER_COUNTS = range(2, MOST_PLAYERS + 1)
LENGTHS = {"short": 5, "medium": 9, "long": 19}  # in matches, each of which takes a minute and a half in all
MINUTES = {"short": 8, "medium": 15, "long": 30}
LATE_WEIGHT, FINAL_WEIGHT = 2, 4  # of the last third, and of the last leg
TEAMS_BY = 3  # matches from the end, a team game comes next if none has yet
ENOUGH_KINDS = 3  # in which everyone plays to the end, for a cup to do without the rest
SEEDS = 2**31

Name = Annotated[str, Meta(max_length=40)]
ArenaName = Annotated[str, Meta(max_length=60)]  # or the key of an `OwnArena`


class Fixture(Struct, frozen=True):
    game: Name
    mode: Name
    players: tuple[int, ...]  # by seat; each is an index into the cup's players
    seed: Annotated[int, Meta(ge=0, lt=SEEDS)]
    double: bool = False  # only in format 1, which has none of what follows
    worth: Annotated[int, Meta(ge=0, le=1000, multiple_of=2)] = 0
    weight: Annotated[int, Meta(ge=1, le=9)] = 1  # how many times the usual that is
    leg: int = 0
    cooperative: bool = False  # all are paid for the stars that they earn together
    absent: tuple[int, ...] = ()  # those of its players for whom a bot played, and who earn nothing
    teams: bool = False  # they compete in teams, so that several can win
    arena: ArenaName = ""  # with none, or one that has gone, the game's usual one
    twist: Name = ""
    chosen: bool = False  # the players have voted for it. Until then it is only a plan

    @property
    def points_each(self) -> int:
        """For each rival beaten, or in a team each star."""
        return self.worth or (24 if self.double else 12) // max(1, len(self.players) - 1)


class Kind(NamedTuple):
    """A mode as some number of players can play it."""

    game: str
    mode: str
    heats: tuple[tuple[int, ...], ...]  # each with places in the draw
    cooperative: bool
    in_teams: bool  # one or several
    genre: str
    final: bool  # whether it suits one
    knocks_out: bool

    @property
    def key(self) -> str:
        return mode_key(self.game, self.mode)


def mode_key(game: str, mode: str) -> str:
    return f"{game} {mode}"


def cup_games(games: Library) -> list[str]:
    return [game.id for game in games.values() if any(mode.cup for mode in game.modes.values())]


def usually_struck(games: Library) -> list[str]:
    return [id for id in cup_games(games) if not any(m.cup and m.cup.usual for m in games[id].modes.values())]


def draw(
    games: Library,
    players: Sequence[int],
    matches: int,
    random: Random,
    struck: Collection[str] = (),
    played: Sequence[Fixture] = (),
    pending: Sequence[Fixture] = (),
    seen: Collection[str] = (),
    first: str = "",
) -> list[Fixture]:
    """Plan the matches that follow the `played`, to make so many `matches` in all.

    `pending` are the heats of a leg that has begun.
    `seen` has the keys of the modes that earlier cups have had, and `first` that of one to come next.
    """
    kinds = suiting(games, len(players), struck)
    together = [kind for kind in kinds if len(kind.heats) == 1]
    plan, waiting, wanted = list(played), list(pending), max(matches, len(played) + 1)
    while waiting or len(plan) < wanted:
        last, left = plan[-1].game if plan else "", wanted - len(plan)
        others = [kind for kind in together if kind.game != last]
        if waiting and (waiting[0].game != last or not others):
            plan.append(waiting.pop(0))
            wanted = max(wanted, len(plan) + bool(together))  # everyone is in the final
            continue
        # Heats are spread out, with a match for everyone after each, so they must leave room for that.
        fitting = [kind for kind in kinds if kind in together or not together or 2 * len(kind.heats) <= left]
        if all(kind.game == last for kind in fitting):  # a longer cup is better than one game twice running
            fitting += sorted(
                (kind for kind in kinds if kind.game != last), key=lambda kind: len(kind.heats)
            )[:1]
        forced = [kind for kind in together if kind.key == first and len(plan) == len(played)]
        kind = random.choice(forced or most_due(others if waiting else fitting, plan, left, games, seen))
        final = not waiting and (left == 1 and kind in together if together else left <= len(kind.heats))
        late = final or 3 * len(plan) >= 2 * matches
        # In a short cup, such a final would wipe out all that went before.
        weight = FINAL_WEIGHT if final and matches > LENGTHS["short"] else LATE_WEIGHT if late else 1
        arena = next(iter(fresh_arenas(games, kind.game, kind.mode, plan, random)), "")
        heat, *rest = _leg(kind, players, weight, len(plan) + 1, arena, random)
        plan.append(heat)
        waiting += rest
    return plan[len(played) :]


def suiting(games: Library, players: int, struck: Collection[str]) -> list[Kind]:
    """The modes that suit so many players. Those with many heats come only if nothing else is left."""
    kinds = [
        Kind(
            game.id,
            mode.id,
            heats,
            not mode.ranking_scores,
            _in_teams(mode),
            cup.genre,
            cup.final,
            cup.knocks_out,
        )
        for game in games.values()
        for mode in game.modes.values()
        if (cup := mode.cup) and game.id not in struck and (heats := _heats(mode, cup, players))
    ]
    if struck and not kinds:
        return suiting(games, players, ())
    together = [kind for kind in kinds if len(kind.heats) == 1 and not kind.knocks_out]
    if len(together) >= ENOUGH_KINDS:
        return together
    return [kind for kind in kinds if len(kind.heats) <= MOST_PLAYERS // 2] or kinds


def fresh_arenas(games: Library, game: str, mode: str, plan: Sequence[Fixture], random: Random) -> list[str]:
    """A mode's arenas, the least played first. There are none if a match tours them."""
    arenas = games[game].mode(mode).options.arenas
    uses = Counter(each.arena for each in plan if each.game == game)
    names = games.arenas_of(game, mode) if arenas and arenas.one_a_match else ()
    return sorted(names, key=lambda name: (uses[name], random.random()))


def legs_by_mode(plan: Sequence[Fixture]) -> Counter[str]:
    return Counter(key for key, _ in {(mode_key(each.game, each.mode), each.leg) for each in plan})


def _in_teams(mode: Mode[Any]) -> bool:
    return not mode.ranking_scores or bool(mode.cup and mode.cup.teams)


def _heats(mode: Mode[Any], rules: CupRules, players: int) -> tuple[tuple[int, ...], ...]:
    count, least = -(-players // mode.seats[-1]), max(mode.seats[0], rules.least_players)
    if count > 1 and not mode.ranking_scores:
        return ()
    if players // count >= least:
        return tuple(tuple(range(heat, players, count)) for heat in range(count))
    if mode.seats[-1] == 2:  # an odd number stand in a ring, and each meets both neighbours
        order = [*range(0, players, 2), *range(1, players, 2)]
        return tuple((place, (place + 1) % players) for place in order)
    return ()


def most_due(
    kinds: Sequence[Kind], plan: Sequence[Fixture], left: int, games: Library, seen: Collection[str]
) -> list[Kind]:
    """The modes that are equally best to come next after a plan, with so many matches `left`."""
    legs = legs_by_mode(plan)
    modes = [mode for each in plan if (mode := games.find_mode(each.game, each.mode))]
    last, last_genre = plan[-1].game if plan else "", modes[-1].cup.genre if modes and modes[-1].cup else ""
    uses = {kind: (legs[kind.key] + (kind.key in seen), legs[kind.key]) for kind in kinds}
    due = [kind for kind in kinds if uses[kind] == min(uses.values())]
    due = [kind for kind in due if len(kind.heats) == 1] or due
    by_game = Counter(kind.game for kind in due)
    unplayed = [kind for kind in kinds if legs[kind.key] == min(legs[each.key] for each in kinds)]
    finals = [kind for kind in unplayed if kind.final] or [kind for kind in unplayed if not kind.cooperative]
    wants_teams = left <= TEAMS_BY and not any(map(_in_teams, modes))

    def rank(kind: Kind) -> tuple[object, ...]:
        """The least goes first."""
        # A game with many modes must come often enough to have others between them.
        pressing = by_game[kind.game] > 1 and len(due) <= min(left, 2 * by_game[kind.game])
        return (
            kind.cooperative and left == 1,  # a team's points change no place
            kind.game == last,
            left == 1 and not kind.final,
            1 < left <= len(unplayed) and finals == [kind],  # it is kept for the final
            wants_teams and left == 2 and not kind.in_teams,
            uses[kind],
            len(kind.heats) > 1,
            wants_teams and not kind.in_teams,
            not pressing,
            any(each.game == kind.game for each in plan),
            kind.genre == last_genre,
        )

    best = min(map(rank, kinds))
    return [kind for kind in kinds if rank(kind) == best]


def _leg(
    kind: Kind, players: Sequence[int], weight: int, leg: int, arena: str, random: Random
) -> list[Fixture]:
    """Winning a heat pays the same whatever its size, and about what a match for everyone does."""
    drawn = sorted(players, key=lambda _: random.random())
    unit = lcm(*(len(heat) - 1 for heat in kind.heats))
    turns = sum(map(len, kind.heats)) // len(players)
    win = 2 * weight * unit * max(1, round((len(players) - 1) / unit / turns))
    return [
        Fixture(
            kind.game,
            kind.mode,
            tuple(drawn[place] for place in heat),
            int(random.random() * SEEDS),
            worth=win // (len(heat) - 1),
            weight=weight,
            leg=leg,
            cooperative=kind.cooperative,
            teams=kind.in_teams and not kind.cooperative,
            arena=arena,
        )
        for heat in kind.heats
    ]
