"""The command line that the balance tools share: it prints Markdown tables, a row to a process."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor

Row = Callable[[int], str]  # given a count of matches
Tables = Mapping[str, tuple[str, Sequence[Row]]]  # each one's heading and rows


def print_tables(about: str, games: Sequence[str], tables: Callable[[Sequence[str]], Tables]) -> None:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument(
        "tables", nargs="*", metavar="TABLE", help=f"any of {', '.join(tables(games))}; all if none"
    )
    parser.add_argument("--matches", type=int, default=60, help="for each figure")
    parser.add_argument("--games", type=lambda text: text.split(","), default=games)
    options = parser.parse_args()
    if unknown := set(options.games) - set(games):
        parser.error(f"there is no game {unknown.pop()}")
    known = tables(options.games)
    if unknown := set(options.tables) - set(known):
        parser.error(f"there is no table {unknown.pop()}")
    with ProcessPoolExecutor() as pool:
        for name in options.tables or known:
            heading, rows = known[name]
            print(f"\n{name}\n\n{heading}\n{'|---' * (heading.count('|') - 1)}|")
            for line in [pool.submit(row, options.matches) for row in rows]:
                print(line.result(), flush=True)
