"""Simulates the island games, and prints their tables of docs/balance.md.

Run `python -m tools.island_balance [TABLE...] [--matches N] [--games A,B]` from the top of the repository.
"""

import statistics
from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

from blockbuddies.catalog import GAMES, ISLAND_GAMES
from blockbuddies.components import Score
from blockbuddies.components.island import Stars
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.core.ranking import places
from blockbuddies.core.setup import Setup
from blockbuddies.session import Live
from blockbuddies.storage.rules import rules_for
from tools.tables import Tables, print_tables

BUTTONS = ("left", "right", "forward", "back", "jump", "use")
COUNTS = (2, 3, 5, 8)


class Fool:
    """Plays without looking: stands, mashes, or holds or taps one button."""

    def __init__(self, seat: int, habit: str, seed: int) -> None:
        self._seat, self._random = seat, Random(seed)
        self._habit, _, button = habit.partition(" ")
        self._button = self._random.choice(BUTTONS[:4]) if button == "way" else button

    def think(self, match: Match) -> list[Command]:
        actions = {
            "stand": [],
            "hold": [f"+{self._button}"] * (match.ticks == 0),
            "tap": [f"{'+-'[match.ticks // 6 % 2]}{self._button}"] * (match.ticks % 6 == 0),
            "mash": [self._random.choice("+-") + self._random.choice(BUTTONS)] * (match.ticks % 4 == 0),
        }
        return [Command(self._seat, action) for action in actions[self._habit]]


HABITS = ("stand", "mash", "hold way", "tap way", "hold jump", "tap jump", "hold use", "tap use")


def played(game: str, kinds: Sequence[str], seed: int) -> tuple[list[int], list[int], int]:
    """The scores at half time and at the end, and any stars. A kind is a skill or a habit."""
    seats = tuple("human" if kind in HABITS else kind for kind in kinds)
    with Live(Setup(GAMES[game], "classic", seats, seed, rules_for(GAMES[game], "classic"))) as session:
        session.stand_ins |= {n: Fool(n, kind, seed) for n, kind in enumerate(kinds, 1) if kind in HABITS}
        history = []
        while not session.finished:
            session.run(until_tick=session.match.ticks + 30)
            history.append([score.points for score in session.match.every(Score)])
        return history[len(history) // 2], history[-1], sum(each.count for each in session.match.every(Stars))


def skills(game: str, matches: int) -> str:
    def ahead(better: str, worse: str) -> tuple[float, float]:
        ways = (1 if seed % 2 else -1 for seed in range(matches))
        ends = [played(game, (better, worse)[::way], seed)[1][::way] for seed, way in enumerate(ways)]
        return sum(a > b for a, b in ends) / matches, sum(a < b for a, b in ends) / matches

    hard, upset = ahead("hard", "normal")
    return f"| `{game}` | {hard:.0%} | {upset:.0%} | {ahead('normal', 'easy')[0]:.0%} |"


def fools(game: str, matches: int) -> str:
    """Each habit meets `easy` in a duel, in an eighth of the matches."""
    ends = {
        habit: [played(game, ("easy", habit), seed)[1] for seed in range(-(-matches // len(HABITS)))]
        for habit in HABITS
    }
    shares = (sum(easy > fool for easy, fool in own) / len(own) for own in ends.values())
    return f"| `{game}` | {' | '.join(f'{share:.0%}' for share in shares)} |"


def seats(game: str, matches: int) -> str:
    def cell(count: int) -> str:
        won: Counter[int] = Counter()
        led = overtaken = 0
        for seed in range(matches):
            half, end = (places(scores) for scores in played(game, ["normal"] * count, seed)[:2])
            won.update({seat: 1 / end.count(1) for seat, place in enumerate(end) if place == 1})
            if half.count(1) < count:
                led += 1
                overtaken += all(last > 1 for first, last in zip(half, end, strict=True) if first == 1)
        return f"{max(won.values()) * count / matches:.1f}, {overtaken / max(1, led):.0%}"

    return f"| `{game}` | {' | '.join(map(cell, COUNTS))} |"


def teams(game: str, kind: str, matches: int) -> str:
    def cell(count: int) -> str:
        stars = [played(game, [kind] * count, seed)[2] for seed in range(-(-matches // len(COUNTS)))]
        return f"{statistics.mean(stars):.1f}, {stars.count(3) / len(stars):.0%}"

    return f"| {kind} | {' | '.join(map(cell, COUNTS))} |"


def tables(games: Sequence[str]) -> Tables:
    rivals = [game for game in games if GAMES[game].mode("classic").ranking_scores]
    counts, kinds = " | ".join(f"{count} seats" for count in COUNTS), ("stand", "easy", "normal", "hard")
    return {
        "skills": (
            "| Game | hard beats normal | normal beats hard | normal beats easy |",
            [partial(skills, game) for game in rivals],
        ),
        "fools": (f"| Game | {' | '.join(HABITS)} |", [partial(fools, game) for game in rivals]),
        "seats": (f"| Game | {counts} |", [partial(seats, game) for game in rivals]),
        "teams": (
            f"| Players | {counts} |",
            [partial(teams, game, kind) for game in games if game not in rivals for kind in kinds],
        ),
    }


if __name__ == "__main__":
    print_tables(__doc__, [game.id for game in ISLAND_GAMES], tables)
