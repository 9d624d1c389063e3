"""Simulates many matches of the tag games and prints the balance table of docs/playing.md.

Run `python -m tools.balance [MATCHES]` from the top of the repository. It takes some minutes.
"""

import statistics
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from blockbuddies.catalog import DEFAULT_MODE, GAMES, Setup
from blockbuddies.components.tag import Round
from blockbuddies.session import Live
from blockbuddies.storage.rules import rules_for

PAIRS = ("hard,normal", "easy,normal", "easy,easy", "normal,normal", "hard,hard")
ROWS = [(game, seats) for game in ("tag", "quicktag") for seats in PAIRS]
ROWS += [("quicktag", "normal,normal,normal,normal")]


def row(game_and_seats: tuple[str, str], matches: int) -> str:
    game, seats = GAMES[game_and_seats[0]], tuple(game_and_seats[1].split(","))
    wins: Counter[int | None] = Counter()
    tags: list[int] = []
    for seed in range(matches):
        with Live(Setup(game, DEFAULT_MODE, seats, seed, rules_for(game, DEFAULT_MODE))) as session:
            session.run()
            wins[session.match.winner] += 1
            tags += [len(round_.tags) for round_ in session.match.every(Round)]
    shares = ", ".join(f"{wins[seat + 1] / matches:.0%}" for seat in range(len(seats)))
    return f"| `{game.name}` | {', '.join(seats)} | {shares} | {statistics.median(tags):g} |"


if __name__ == "__main__":
    print("| Game | Seats | Matches won | Tags in the median round |\n|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for line in pool.map(row, ROWS, repeat(int(sys.argv[1]) if sys.argv[1:] else 200)):
            print(line, flush=True)
