"""Simulates the island games, and prints their table of docs/balance.md.

Run `python -m tools.island_balance [TABLE...] [--matches N] [--games A,B]` from the top of the repository.
Each figure's matches are spread over the game's arenas, with items and no twist.
"""

import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, cast

from blockbuddies.catalog import GAMES, ISLAND_GAMES
from blockbuddies.components.island import Stars
from blockbuddies.components.scores import points_by_seat
from blockbuddies.core.commands import Command
from blockbuddies.core.game import Bot
from blockbuddies.core.match import Match
from blockbuddies.core.ranking import places
from blockbuddies.core.setup import Setup
from blockbuddies.island.bot import IslandBot
from blockbuddies.session import Live
from blockbuddies.storage.rules import rules_for
from tools.tables import Tables, print_tables

BUTTONS = ("left", "right", "forward", "back", "jump", "use")
COUNTS = range(2, 9)


class Masher:
    def __init__(self, seat: int, random: Random) -> None:
        self._seat, self._random = seat, random

    def think(self, match: Match) -> list[Command]:
        action = self._random.choice("+-") + self._random.choice(BUTTONS)
        return [] if match.ticks % 4 else [Command(self._seat, action)]


class Played(NamedTuple):
    half_time: list[int]
    scores: list[int]
    stars: int


def bot_of(game: str, seat: int, kind: str, seed: int) -> Bot | None:
    """A kind is a skill, `standing`, `mashing`, or a plan that a `normal` bot keeps to."""
    random, make = Random(f"{seed} seat {seat}"), cast(type[IslandBot], GAMES[game].mode("classic").bot)
    if kind in make.plans:
        bot = make(seat, "normal", random)
        bot.plan = kind
        return bot
    return (
        None
        if kind == "standing"
        else Masher(seat, random)
        if kind == "mashing"
        else make(seat, kind, random)
    )


def played(game: str, kinds: Sequence[str], seed: int, arena: int | None = None) -> Played:
    options = GAMES[game].mode("classic").options
    names = options.arena_names or [""]
    name = names[(seed if arena is None else arena) % len(names)]
    rules = rules_for(GAMES[game], "classic", options.rules_with(name, ""))
    with Live(Setup(GAMES[game], "classic", ("human",) * len(kinds), seed, rules)) as session:
        session.stand_ins |= {
            n: bot for n, kind in enumerate(kinds, 1) if (bot := bot_of(game, n, kind, seed))
        }
        history = []
        while not session.finished:
            session.run(until_tick=session.match.ticks + 30)
            history.append(points_by_seat(session.match))
        return Played(
            history[len(history) // 2], history[-1], sum(e.count for e in session.match.every(Stars))
        )


def duels(game: str, one: str, other: str, matches: int) -> tuple[float, float]:
    """The share that each wins. They change seats from match to match."""
    ways = (1 if seed % 2 else -1 for seed in range(matches))
    ends = [played(game, (one, other)[::way], seed).scores[::way] for seed, way in enumerate(ways)]
    return sum(a > b for a, b in ends) / matches, sum(a < b for a, b in ends) / matches


def beats(one: str, other: str, game: str, matches: int) -> str:
    return f"{duels(game, one, other, matches)[0]:.0%}"


def plans(game: str, matches: int) -> str:
    both = cast(type[IslandBot], GAMES[game].mode("classic").bot).plans
    if not both:
        return ""
    shares = duels(game, both[0], both[1], matches)
    return ", ".join(f"{plan} {share:.0%}" for plan, share in zip(both, shares, strict=True))


def crowd(count: int, game: str, matches: int) -> str:
    """The best seat's wins as a multiple of its share, and how often the leader at half time loses."""
    won: Counter[int] = Counter()
    led = overtaken = 0
    for seed in range(matches):
        half, end = map(places, played(game, ["normal"] * count, seed)[:2])
        won.update({seat: 1 / end.count(1) for seat, place in enumerate(end) if place == 1})
        if half.count(1) < count:
            led += 1
            overtaken += all(last > 1 for first, last in zip(half, end, strict=True) if first == 1)
    return f"{max(won.values()) * count / matches:.1f}, {overtaken / max(1, led):.0%}"


FIGURES: dict[str, Callable[[str, int], str]] = {
    "hard beats normal": partial(beats, "hard", "normal"),
    "normal beats easy": partial(beats, "normal", "easy"),
    "easy beats standing": partial(beats, "easy", "standing"),
    "easy beats mashing": partial(beats, "easy", "mashing"),
    "Two plans": plans,
    "3 seats": partial(crowd, 3),
    "8 seats": partial(crowd, 8),
}


def rivals(game: str, matches: int) -> str:
    return f"| `{game}` | {' | '.join(figure(game, matches) for figure in FIGURES.values())} |"


def together(game: str, arena: int, kind: str, counts: Sequence[int], matches: int) -> str:
    """How often they earn a star, and their mean stars."""

    def cell(count: int) -> str:
        stars = [played(game, [kind] * count, seed, arena).stars for seed in range(matches)]
        return f"{sum(map(bool, stars)) / matches:.0%}, {statistics.mean(stars):.1f}"

    name = GAMES[game].mode("classic").options.arena_names[arena]
    return f"| {name} | {kind} | {' | '.join(cell(count) if count in counts else '' for count in COUNTS)} |"


def tables(games: Sequence[str]) -> Tables:
    competitive = [game for game in games if GAMES[game].mode("classic").ranking_scores]
    teams = (
        (0, "easy", COUNTS),
        (0, "standing", [4]),
        (1, "easy", [4]),
        (-1, "easy", [4]),
        (-1, "normal", [4]),
    )
    return {
        "rivals": (f"| Game | {' | '.join(FIGURES)} |", [partial(rivals, game) for game in competitive]),
        "together": (
            f"| Arena | Players | {' | '.join(f'{count} seats' for count in COUNTS)} |",
            [partial(together, game, *team) for game in games if game not in competitive for team in teams],
        ),
    }


if __name__ == "__main__":
    print_tables(__doc__, [game.id for game in ISLAND_GAMES], tables)
