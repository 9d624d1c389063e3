import os
from pathlib import Path

from blockbuddies.catalog import GAMES, Setup
from blockbuddies.storage.rules import rules_for

SAMPLES = Path(__file__).parent / "samples"
P1, P2 = 1, 2


def sample_size(usual, thorough):
    """How many seeded cases a statistical test tries. `THOROUGH=1` asks for the larger number."""
    return thorough if os.environ.get("THOROUGH") == "1" else usual


def setup_of(game="blocks", seats=None, seed=0, mode="classic", **rules):
    game = GAMES[game]
    return Setup(game, mode, tuple(seats or game.default_seats), seed, rules_for(game, mode, rules))


ARENAS = [(game, arena) for game in ("tag", "quicktag") for arena in setup_of(game).rules.arenas]


def put(runner, body):
    runner.now = runner.before = body
