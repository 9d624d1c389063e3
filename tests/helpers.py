import os
import tempfile
from pathlib import Path

from blockbuddies.catalog import GAMES
from blockbuddies.components.blocks import Block
from blockbuddies.core.setup import Setup
from blockbuddies.games.blocks.models import model_of
from blockbuddies.games.tag.state import ghosts_of, runners_of
from blockbuddies.storage import replays
from blockbuddies.storage.bindings import default_bindings
from blockbuddies.storage.rules import rules_for
from blockbuddies.storage.settings_schema import Settings

SAMPLES = Path(__file__).parent / "samples"
P1, P2 = 1, 2


def sample_size(usual, thorough):
    """How many seeded cases a statistical test tries. `THOROUGH=1` asks for the larger number."""
    return thorough if os.environ.get("THOROUGH") == "1" else usual


def setup_of(game="blocks", seats=None, seed=0, mode="classic", **rules):
    game = GAMES[game]
    return Setup(game, mode, tuple(seats or game.default_seats), seed, rules_for(game, mode, rules))


ARENAS = [(game, arena) for game in ("tag", "quicktag") for arena in setup_of(game).rules.arenas]


def runners(match):
    """The bodies of those who are still in, by seat."""
    return list(runners_of(match).values())


def the_ghost(match):
    """Its seat and its body."""
    [(seat, (body, _))] = ghosts_of(match).items()
    return seat, body


MODES = [(game.id, mode) for game in GAMES.values() for mode in game.modes]


def replay_from(data):
    """One that is read from these bytes, as from a file."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "replay.json")).write_bytes(data)
        return replays.load(path, GAMES)


def usual_settings(*values, **changed):
    return Settings(*values, **({"keys": default_bindings(GAMES)} | changed))


def golden_replays(game, mode):
    return sorted(SAMPLES.glob(f"{game}-{mode}-[0-9].json"))


def cubes(name, colors):
    """A model, from the colour of each cell."""
    return model_of(name, (Block(cell, 1, color) for cell, color in colors.items()))
