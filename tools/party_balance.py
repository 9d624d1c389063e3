"""Simulates many matches and cups, and prints the tables of docs/balance.md that are about the party.

Run `python -m tools.party_balance [TABLE...] [--matches N] [--games A,B]` from the top of the repository.
"""

import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from blockbuddies.catalog import GAMES
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.headless_cup import play_cup
from blockbuddies.session import Live
from blockbuddies.storage.rules import rules_for
from tools.tables import Tables, print_tables


def played(
    game: str, mode: str, seats: Sequence[str], seed: int, boosts: Sequence[int] = ()
) -> tuple[int | None, int]:
    """The winner, and the ticks."""
    options = GAMES[game].mode(mode).options
    names = options.arena_names if options.arenas and options.arenas.one_a_match else [""]
    rules = rules_for(GAMES[game], mode, options.rules_with(names[seed % len(names)], ""))
    setup = Setup(GAMES[game], mode, tuple(seats), seed, rules, tuple(boosts))
    with Live(setup) as session:
        session.run()
        return session.match.winner, session.match.ticks


def boosts(game: str, mode: str, matches: int) -> str:
    """`easy` changes seats from match to match. A draw counts as half."""

    def share(boost: int) -> float:
        won = 0.0
        for seed in range(matches):
            way = 1 if seed % 2 else -1
            winner, _ = played(game, mode, ("easy", "normal")[::way], seed, (boost, 0)[::way])
            won += 0.5 if winner is None else winner == (1 if way == 1 else 2)
        return won / matches

    return f"| `{game}` `{mode}` | {' | '.join(f'{share(boost):.0%}' for boost in range(3))} |"


def seats(game: str, mode: str, matches: int) -> str:
    count = GAMES[game].mode(mode).seats[-1]
    results = [played(game, mode, ["normal"] * count, seed) for seed in range(matches)]
    won = Counter(winner for winner, _ in results)
    shares = ", ".join(f"{won[seat] / matches:.0%}" for seat in range(1, count + 1))
    return f"| `{game}` `{mode}` | {shares} | {max(ticks for _, ticks in results) / TICKS_PER_SECOND:.0f} s |"


def cups(kinds: Sequence[str], matches: int) -> str:
    open_to_the_end = first_won = sat_out = repeated = 0
    minutes = []
    for seed in range(matches):
        cup, ticks = play_cup(GAMES, kinds, (), "medium", seed)
        leader, second, *_ = cup.standings_with((), len(cup.results) - 1)
        final = cup.fixtures[-1]
        open_to_the_end += leader.points - second.points < final.points_each * (len(final.players) - 1)
        first_won += [line.player for line in cup.standings if line.place == 1] == [0]
        sat_out += any(len(each.players) < len(kinds) for each in cup.fixtures)
        repeated += len({(each.game, each.mode) for each in cup.fixtures}) < len(
            {each.leg for each in cup.fixtures}
        )
        minutes.append(sum(ticks) / TICKS_PER_SECOND / 60)
    shares = " | ".join(f"{count / matches:.0%}" for count in (open_to_the_end, first_won, sat_out, repeated))
    return f"| {', '.join(kinds)} | {shares} | {statistics.mean(minutes):.0f} |"


def competitive(games: Sequence[str]) -> Iterator[tuple[str, str]]:
    return ((game, mode.id) for game in games for mode in GAMES[game].modes.values() if mode.ranking_scores)


def tables(games: Sequence[str]) -> Tables:
    crowds = [(game, mode) for game, mode in competitive(games) if GAMES[game].mode(mode).seats[-1] > 2]
    return {
        "boosts": (
            "| Mode | No boost | Boost 1 | Boost 2 |",
            [partial(boosts, *each) for each in competitive(games)],
        ),
        "seats": (
            "| Mode | Matches won, by seat | Longest match |",
            [partial(seats, *each) for each in crowds],
        ),
        "cups": (
            "| Players | Open at the final | First player won | Sitting out | A mode twice | Minutes |",
            [partial(cups, ["hard", *["normal"] * 3])],
        ),
    }


if __name__ == "__main__":
    print_tables(__doc__, list(GAMES), tables)
