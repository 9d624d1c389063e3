"""Times every arena of the island games with a dear twist, in the thick of a match of eight `hard` bots.

Run `python -m tools.arena_bench [GAME[:TWIST]...]` from the top of the repository, on a display.
"""

import multiprocessing
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from blockbuddies.bench import measure
from blockbuddies.catalog import GAMES, ISLAND_GAMES
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.tick import ticks
from blockbuddies.session import Live

DEAREST = ("night", "meteors", "giants")  # a game gets the first of these that it takes
FROM_TICK, FRAMES = ticks(15), 900


def timed(game: str, arena: str, twist: str) -> measure.Figures:
    rules = GAMES[game].mode(DEFAULT_MODE).options.rules_with(arena, twist)
    session = Live(setup := measure.hard_bots(GAMES[game], DEFAULT_MODE, rules, MOST_PLAYERS))
    session.run(until_tick=FROM_TICK)
    return measure.beside_reference(lambda: session, partial(measure.simulated, setup), time.time(), FRAMES)[
        1
    ]


def main() -> None:
    for wanted in sys.argv[1:] or [game.id for game in ISLAND_GAMES]:
        game, _, twist = wanted.partition(":")
        options = GAMES[game].mode(DEFAULT_MODE).options
        twist = twist or next((each for each in DEAREST if options.twist(each)), "")
        for arena in options.arena_names or [""]:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                figures = process.submit(timed, game, f"{arena}", twist).result()
            numbers = (
                "{mean_ratio:.2f} of {baseline_ms:.1f} ms, p99 {p99_ms:.0f} ms, opening {opening_ms:.0f} ms"
            )
            more = "{times_real_time:.0f} x real time, tick {slowest_tick_ms:.0f} ms"
            print(f"{game}, {arena}, {twist}:", f"{numbers}, {more}".format_map(figures), flush=True)


if __name__ == "__main__":
    main()
