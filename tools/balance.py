"""Simulates many matches of the tag games and prints the balance tables of docs/balance.md.

Run `python -m tools.balance [TABLE...] [--matches N] [--games A,B]` from the top of the repository.
"""

import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product

from blockbuddies.catalog import GAMES
from blockbuddies.components import Clock
from blockbuddies.components.tag import Ghost, Round
from blockbuddies.components.tag.events import Tagged
from blockbuddies.core.setup import Setup
from blockbuddies.games.tag.state import it_of, runners_of, soaked_of
from blockbuddies.session import Live
from blockbuddies.storage.rules import rules_for
from blockbuddies.systems.tag.ghost_tuning import GhostTuning
from tools.tables import Row, Tables, print_tables

TAG_GAMES = ("tag", "quicktag")
PAIRS = ("hard,normal", "easy,normal", "easy,easy", "normal,normal", "hard,hard")
FOUR_ALIKE = "normal,normal,normal,normal"
CROWDS = ("hard,normal,normal,normal", "easy,normal,normal,normal", FOUR_ALIKE)  # two would leave no ghost
WINS = "| Game | Seats | Matches won | Tags in the median round |"
PUDDLES = (
    "| Speed when soaked | Runners' time spent soaked | Tags a minute on a dry runner | On a soaked one |"
)


def sessions(
    game_name: str, mode: str, seats: str, matches: int, rules: Mapping[str, object]
) -> Iterator[Live]:
    game = GAMES[game_name]
    for seed in range(matches):
        with Live(Setup(game, mode, tuple(seats.split(",")), seed, rules_for(game, mode, rules))) as session:
            yield session


def wins(game: str, mode: str, seats: str, matches: int) -> str:
    won: Counter[int | None] = Counter()
    tags: list[int] = []
    for session in sessions(game, mode, seats, matches, {}):
        session.run()
        won[session.match.winner] += 1
        tags += [len(round_.tags) for round_ in session.match.every(Round)]
    shares = ", ".join(f"{won[seat + 1] / matches:.0%}" for seat in range(seats.count(",") + 1))
    return f"| `{game}` | {seats.replace(',', ', ')} | {shares} | {statistics.median(tags):g} |"


def puddles(percent: int, matches: int) -> str:
    """Ghosts aim at whoever IT is near, so only the row with harmless puddles shows what that alone does."""
    ticks: Counter[bool] = Counter()  # both by whether the runner was soaked
    tags: Counter[bool] = Counter()
    for session in sessions(
        "quicktag", "ghosts", FOUR_ALIKE, matches, {"haunting": {"soaked_percent": percent}}
    ):
        match = session.match
        while not session.finished:
            haunted, soaked, it = (
                match.every(Ghost) and match.the(Clock).running,
                soaked_of(match),
                it_of(match),
            )
            events = session.step()
            if haunted:
                ticks.update(seat in soaked for seat in runners_of(match) if seat != it)
                tags.update(event.tagged in soaked for event in events if isinstance(event, Tagged))
    dry, wet = (tags[soaked] / ticks[soaked] * 3600 for soaked in (False, True))
    return f"| {percent}% | {ticks[True] / ticks.total():.0%} | {dry:.1f} | {wet:.1f} |"


def tables(games: Sequence[str]) -> Tables:
    def rows(mode: str, quick_tag_seats: Sequence[str], pairs: Sequence[str] = PAIRS) -> list[Row]:
        both = [*product(TAG_GAMES, pairs), *product(["quicktag"], quick_tag_seats)]
        return [partial(wins, game, mode, seats) for game, seats in both if game in games]

    soaked = (GhostTuning().soaked_percent, 100) if "quicktag" in games else ()
    return {
        "classic": (WINS, rows("classic", [FOUR_ALIKE])),
        "stopwatch": (WINS, rows("stopwatch", [FOUR_ALIKE])),
        "ghosts": (WINS, rows("ghosts", CROWDS, pairs=())),
        "puddles": (PUDDLES, [partial(puddles, percent) for percent in soaked]),
    }


if __name__ == "__main__":
    print_tables(__doc__, TAG_GAMES, tables)
