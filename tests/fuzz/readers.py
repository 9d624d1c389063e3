"""Each reader, given one damaged input. It returns what it made of it, or raises UserError with a message.

For a long campaign: python -m tests.fuzz.readers COUNT [SEED]
"""

import json
import os
import sys
import tempfile
import time
from collections import Counter
from functools import cache
from random import Random

import msgspec

from blockbuddies.assets import asset
from blockbuddies.catalog import GAMES, Setup
from blockbuddies.controls.phone import protocol
from blockbuddies.controls.phone.types import Page, PageSeat
from blockbuddies.core.errors import LONGEST_MESSAGE, UserError
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.blocks import builds, free
from blockbuddies.games.blocks.models import model_of
from blockbuddies.games.blocks.progress import BuiltModels
from blockbuddies.games.tag import arenas
from blockbuddies.session import Live, Playback
from blockbuddies.storage import replays
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.files import HOME, data_folder
from blockbuddies.storage.records import Records
from blockbuddies.storage.rules import rules_for
from blockbuddies.storage.settings import SettingsFile
from tests.cups import cup_of
from tests.fuzz.mutation import NUMBERS, damaged_json, damaged_toml, extremes
from tests.helpers import SAMPLES

TICKS_PLAYED = 300
COMMANDS_KEPT = 60  # of a sample
MODES = [(game, mode) for game in GAMES.values() for mode in game.modes]
PAGE = Page("tag", seats=(PageSeat(1, "Red", "#ff0000", 0, "you"), PageSeat(2, "Blue", "#0000ff", 0, "free")))
BATCH = [["sit", 2], ["press", 1, "+left"], ["touch", 1, "press", 10, -10], ["choose", "accept"]]


@cache
def sample(name):
    tree = json.loads(min(SAMPLES.glob(f"{name}-?.json")).read_text("utf-8"))
    return tree | {"commands": tree["commands"][:COMMANDS_KEPT]} if "commands" in tree else tree


def written(name, data):
    path = data_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def told(*notices):
    """Some readers never raise, but go on with a notice."""
    for notice in filter(None, notices):
        assert notice.isprintable(), ascii(notice)
        assert len(notice) < 2 * LONGEST_MESSAGE
    if any(notices):
        raise UserError(next(filter(None, notices)))


def played(data):
    path = written("replays/own.json", data)
    replays.load_header(path)
    with Playback(replays.load(path)) as session:
        session.run(TICKS_PLAYED)
        session.match.restore(session.match.snapshot())
        return json.dumps(session.report())


def replay(random):
    game, mode = random.choice(MODES)
    return played(damaged_json(sample(f"{game.id}-{mode}"), random))


def hostile_play(random):
    """A replay that is valid, but that no game would have saved."""
    game, mode = random.choice(MODES)
    recipe, actions = game.mode(mode), sorted(game.actions)
    seats = random.choice(recipe.seats)
    commands = [
        [random.randrange(TICKS_PLAYED), random.randint(1, seats), random.choice(actions)]
        + [random.choice(NUMBERS[:-2]) if random.random() < 0.1 else random.randint(-500, 500) for _ in "xy"]
        for _ in range(random.choice((0, 30, 300)))
    ]
    file = {"format": 1, "game": game.id, "mode": mode, "seed": random.choice(NUMBERS[:-2])}
    file["rules"] = extremes(msgspec.inspect.type_info(recipe.rules).fields, random)
    return played(json.dumps(file | {"seats": ["human"] * seats, "commands": commands}).encode())


def arena(random):
    game = GAMES[random.choice(("tag", "quicktag"))]
    source = random.choice(sorted(asset("arenas", game.id).rglob("*.toml")))
    written("arenas/own.toml", damaged_toml(source.read_text("utf-8"), random))
    notices = []
    newest = arenas.playable(game, notices.append)[-1]
    told(*map(str, notices))
    rules = rules_for(game, "classic", {"arenas": [newest], "count_in_ticks": 1})
    with Live(Setup(game, "classic", ("human",) * game.most_seats, 0, rules)) as session:
        session.run(30)
        return session.report()


def build(random):
    loaded = builds.load(written("builds/own.json", damaged_json(sample("build"), random)))
    GAMES["blocks"].mode("free").start(free.Rules(loaded.name, loaded.blocks), 0, 1).close()
    return rules_for(
        GAMES["blocks"], "blueprint", {"level": 0, "model": model_of(loaded.name, loaded.by_cell.values())}
    )


def settings(random):
    written("settings.toml", damaged_toml((SAMPLES / "settings-1.toml").read_text("utf-8"), random))
    file = SettingsFile()
    told(*file.load(), file.change(mute=not file.current.mute), file.rebind("tag", 1, "jump", "f9"))
    return file.current


def progress(random):
    written("progress.json", damaged_json(sample("progress"), random))
    known = Progress()
    told(known.load(), known.record(1, 3))
    assert Progress().load() is None
    models = BuiltModels()
    models.load()
    return known.tally, known.open_levels, [built.ticks / 60 for built in models.entries.values()]


def cup(random):
    written("cup.json", damaged_json(sample("cup"), random))
    loaded, notice = cup_file().load()
    told(notice)
    while not loaded.finished:
        loaded = loaded.with_result(range(len(loaded.next_fixture.players)))
    return loaded.standings


def records(random):
    written("records.json", damaged_json(sample("records"), random))
    known = Records(told)
    known.count(cup_of(played=99, names=("Zoë", "Bo")))
    assert Records(print).by_name == known.by_name
    return known.by_name


def phone(random):
    try:
        return list(protocol.read(damaged_json(BATCH, random), 1, PAGE))
    except (ValueError, RecursionError) as error:  # for either, the server drops the phone
        raise UserError(str(error)) from error


READERS = [replay, hostile_play, arena, build, settings, progress, cup, records, phone]


def outcome(reader, random):
    try:
        reader(random)
    except UserError as error:
        message = str(error)
    else:
        return "read"
    assert message.isprintable()
    assert 0 < len(message) <= LONGEST_MESSAGE
    return "refused"


def campaign(count, first_seed=0):
    for reader in READERS:
        outcomes, times = Counter(), {}
        for seed in range(first_seed, first_seed + count):
            began = time.process_time()
            try:
                outcomes[outcome(reader, Random(seed))] += 1
            except Exception as error:
                outcomes["FAILED"] += 1
                print(f"  {reader.__name__}, seed {seed}: {error!r:.200}")
            times[seed] = time.process_time() - began
        slowest = max(times, key=times.get)
        print(
            f"{reader.__name__}: {dict(outcomes)}; slowest {times[slowest]:.3f} s, seed {slowest}", flush=True
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ[HOME]:
        campaign(*map(int, sys.argv[1:]))
