from dataclasses import replace
from pathlib import Path

from blockbuddies.catalog import GAMES, Setup

SAMPLES = Path(__file__).parent / "samples"
P1, P2 = 1, 2


def setup_of(game="blocks", seats=None, seed=0, **rules):
    game = GAMES[game]
    setup = Setup(game, "classic", tuple(seats or game.default_seats), seed, game.mode("classic").rules())
    return replace(setup, rules=type(setup.rules)(**rules)) if rules else setup
