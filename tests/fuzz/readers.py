"""Each reader, given one damaged input. It returns what it made of it, or raises UserError with a message.

For a long campaign: python -m tests.fuzz.readers COUNT [SEED]
"""

import json
import os
import sys
import tempfile
import time
import zlib
from argparse import Namespace
from collections import Counter
from functools import cache
from random import Random
from types import SimpleNamespace

import msgspec

from blockbuddies.app.party.moments import clips_of
from blockbuddies.assets import asset
from blockbuddies.catalog import GAMES, ISLAND_GAMES
from blockbuddies.cli.chosen_rules import chosen_rules
from blockbuddies.controls import pad_mappings
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.local_players import LocalPlayers
from blockbuddies.controls.phone import protocol, site, words
from blockbuddies.controls.phone.types import Named, Page, PageSeat, PartyPage
from blockbuddies.core.errors import LONGEST_MESSAGE, UserError
from blockbuddies.core.language import LANGUAGES, closest, translated
from blockbuddies.core.setup import Setup
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.blocks import builds, free
from blockbuddies.games.blocks.models import model_of
from blockbuddies.games.blocks.progress import BuiltModels
from blockbuddies.games.blocks.scene.glb import glb_of
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena import ArenaDrawing
from blockbuddies.games.tag.arena_file import ArenaFile, text_of
from blockbuddies.games.tag.editor import edits, files
from blockbuddies.games.tag.editor.check import Check
from blockbuddies.home.host import Host
from blockbuddies.net.invite import Invite, address_of
from blockbuddies.party.actions import Actor, Finish, GoOn, Remove, Role
from blockbuddies.party.advance import advance, open_party
from blockbuddies.party.cup.awards import awards
from blockbuddies.party.state import Playing, Podium
from blockbuddies.session import Live, Playback
from blockbuddies.storage import codes, replays, sharing, window_place
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.files import HOME, data_folder
from blockbuddies.storage.moments import Moments
from blockbuddies.storage.records import Records
from blockbuddies.storage.rules import rules_for
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.storage.settings import SettingsFile
from tests.cups import HOME_ID, cup_of
from tests.fuzz.mutation import (
    NUMBERS,
    damaged_json,
    damaged_text,
    damaged_toml,
    extremes,
    mutated,
    scratched,
)
from tests.helpers import SAMPLES, replay_from

TICKS_PLAYED = 300
COMMANDS_KEPT = 60  # of a sample
MODES = [(game, mode) for game in GAMES.values() for mode in game.modes]
PAGE = Page("tag", seats=(PageSeat(1, "Red", "#ff0000", 0, "you"), PageSeat(2, "Blue", "#0000ff", 0, "free")))
BATCH = [["sit", 2], ["press", 1, "+left"], ["touch", 1, "press", 10, -10], ["choose", "accept"]]

NEWER_SETTINGS = """\
language = "pt_BR"
frame_limit = 60
mailbox = "http://127.0.0.1:8080/Post"
stun = "127.0.0.1:3478"
turn = "Ana:Secret@127.0.0.1:3478"

[keys.party.p2]
jump = "space"
third = ""

[keys.blocks.p4]
place = "enter"
"""


@cache
def samples(name):
    trees = [json.loads(path.read_bytes()) for path in sorted(SAMPLES.glob(f"{name}-?.json"))]
    return [
        tree | {"commands": tree["commands"][:COMMANDS_KEPT]} if "commands" in tree else tree
        for tree in trees
    ]


def sample(name, random):
    """Of any format."""
    return random.choice(samples(name))


def written(name, data):
    path = data_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def kept(path, data):
    """Whether it is as it was, under its own name or set aside."""
    return any(each.read_bytes() == data for each in path.parent.glob(f"{path.stem}*"))


def told(*notices):
    """Some readers never raise, but go on with a notice."""
    for notice in filter(None, notices):
        assert notice.isprintable(), ascii(notice)
        assert len(notice) < 2 * LONGEST_MESSAGE
    if any(notices):
        raise UserError(next(filter(None, notices)))


def refuse(notice):
    raise AssertionError(f"what the game saved does not open: {notice}")


def played(data):
    path = written("replays/own.json", data)
    replays.load_header(path, GAMES)
    with Playback(replays.load(path, GAMES)) as session:
        session.run(TICKS_PLAYED)
        session.match.restore(session.match.snapshot())
        return json.dumps(session.report())


def replay(random):
    game, mode = random.choice(MODES)
    return played(damaged_json(sample(f"{game.id}-{mode}", random), random))


def replay_header(random):
    """What format 2 adds, which is lost among a sample's commands. Another home may send one too."""
    buddies = [{"name": "Zoë", "color": "red", "hat": "cap"}, {"name": "Bo", "color": "sky", "hat": "crown"}]
    summary = {"players": ["Zoë", "Bo"], "result": "Bo wins"}
    added = {"seats": ["human", "hard"], "boosts": [2, 0], "buddies": buddies, "summary": summary}
    file = {"format": 2, "game": random.choice(sorted(GAMES.keys() - {"black"})), "seed": 1, "commands": []}
    damaged = mutated(added, random)
    loaded = replay_from(json.dumps(file | damaged if isinstance(damaged, dict) else damaged).encode())
    again = replay_from(replays.encode(loaded))
    assert (again.setup.boosts, again.setup.buddies) == (loaded.setup.boosts, loaded.setup.buddies)
    with Playback(loaded) as session:
        session.run(5)
        return session.report(), loaded.names, loaded.summary and translated(loaded.summary.result, "de")


def hostile_play(random):
    """A replay that is valid, but that no game would have saved."""
    game, mode = random.choice(MODES)
    declaration, actions = game.mode(mode), sorted(game.actions)
    seats = random.choice(declaration.seats)
    commands = [
        [random.randrange(TICKS_PLAYED), random.randint(1, seats), random.choice(actions)]
        + [random.choice(NUMBERS[:-2]) if random.random() < 0.1 else random.randint(-500, 500) for _ in "xy"]
        for _ in range(random.choice((0, 30, 300)))
    ]
    file = {"format": 1, "game": game.id, "mode": mode, "seed": random.choice(NUMBERS[:-2])}
    file["rules"] = extremes(msgspec.inspect.type_info(declaration.rules).fields, random)
    if getattr(declaration.rules, "needs_arena", False):
        file["rules"]["arena"] = msgspec.to_builtins(rules_for(game, mode).arena)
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


def island_arena(random):
    """Bots play in it, by rules at the edges of what a replay may hold."""
    game = random.choice([each for each in ISLAND_GAMES if each.mode("classic").options.arenas])
    mode, text = (
        game.mode("classic"),
        random.choice(sorted(asset("arenas", game.id).iterdir())).read_text("utf-8"),
    )
    start, end = text.index("map ="), text.index("[key]")
    redrawn = "".join(
        random.choice(".~S?")
        if start + 12 < at < end - 8 and not old.isspace() and random.random() < 0.01
        else old
        for at, old in enumerate(text)
    )
    path = written("own.toml", damaged_toml(text, random) if random.random() < 0.5 else redrawn.encode())
    twist = random.choice([None, *(each.id for each in mode.options.twists)])
    chosen = chosen_rules(game, Namespace(mode="classic", level=None, arena=str(path), twist=twist))
    edges = extremes(msgspec.inspect.type_info(mode.rules).fields, random) if random.random() < 0.5 else {}
    rules = rules_for(game, "classic", edges | chosen | {"count_in_ticks": 1, "item_ticks": 9})
    with Live(Setup(game, "classic", ("hard",) * random.randint(2, 8), 0, rules)) as session:
        session.run(TICKS_PLAYED)
        return session.report()


def draft(random):
    drawing = edits.painted(edits.blank("Mine", "candy", (20, 11), 2), (9, 9), "A", 2)
    data = damaged_toml(text_of(drawing, ["# by Mia"]), random)
    path = written("drafts/tag/own.toml", data)
    work = files.Work(saves := SaveQueue(), "tag", path)
    assert path.read_bytes() == data
    comments = ArenaFile(path, ArenaDrawing).comments
    Check(work.opened, 2, arenas.physics_of(GAMES["tag"]))
    work.keep_draft(edited := edits.painted(work.opened, (3, 5), "~", 2))
    saves.wait()
    again = ArenaFile(path, ArenaDrawing)
    assert (again.arena, again.comments) == (edited, comments)


def build(random):
    path = written("builds/own.json", damaged_json(sample("build", random), random))
    loaded = builds.SHELF.load(path)
    GAMES["blocks"].mode("free").start(free.Rules(loaded.name, loaded.blocks), 0, 1).close()
    assert sharing.export(loaded.name, glb_of(loaded), ".glb", sharing.pictures()).parent.name == "pictures"
    builds.SHELF.save(path, loaded)
    assert builds.SHELF.load(path) == loaded
    return rules_for(
        GAMES["blocks"], "blueprint", {"level": 0, "model": model_of(loaded.name, loaded.by_cell.values())}
    )


def kept_and_shared_again(creation):
    creation.kind.faults(creation.thing)
    again = sharing.opened(creation.keep(), GAMES)
    assert codes.read_code(codes.code_of(again), GAMES.creation_kinds).thing == creation.thing


def sample_code(random):
    return random.choice(sorted(SAMPLES.glob("code-*.txt"))).read_text()


def code(random):
    """As it is pasted, or in a file."""
    text = damaged_text(sample_code(random), random)
    if random.random() < 0.3:
        data = text.encode(random.choice(("utf-8", "utf-16", "cp1252")), "replace")
        text = random.choice(("", "file://")) + str(written("code.txt", scratched(data, random)))
        text = damaged_text(text, random) if random.random() < 0.3 else text
    kept_and_shared_again(sharing.received(text, GAMES))


def code_content(random):
    """Its length and checks are right, so the damage reaches what unpacks it."""
    kind, thing = codes.read_code(sample_code(random), GAMES.creation_kinds)
    tree = msgspec.to_builtins([kind.id, kind.pack(thing)])
    try:
        data = msgspec.msgpack.encode(mutated(json.loads(json.dumps(tree)), random))
    except OverflowError:
        data = random.randbytes(random.randrange(40))
    compressed = zlib.compress(scratched(data, random) if random.random() < 0.2 else data)
    compressed = scratched(compressed, random) if random.random() < 0.1 else compressed
    kept_and_shared_again(codes.read_code(codes.wrapped(compressed), GAMES.creation_kinds))


def changed_settings(data):
    path = written("settings.toml", data)
    file = SettingsFile(GAMES)
    notices = file.load()
    saving = [file.change(mute=not file.current.mute), file.rebind("tag", 1, "jump", "f9")]
    again = SettingsFile(GAMES)
    again.load()
    assert again.current == file.current or any(saving)
    assert not any("could not be read" in notice for notice in notices) or kept(path, data)
    told(*notices, *saving)
    return file.current


def settings(random):
    return changed_settings(damaged_toml((SAMPLES / "settings-1.toml").read_text("utf-8"), random))


def newer_settings(random):
    """The servers' addresses are only taken apart. None is contacted."""
    current = changed_settings(damaged_toml(NEWER_SETTINGS, random))
    assert current.language == "auto" or closest([current.language])
    return [address_of(each, 1) for each in (current.stun, current.turn.rpartition("@")[2]) if each]


def progress(random):
    tree = sample("progress", random)
    tree = tree | {"black": tree["black"] | {"7": {"best": 17, "stages": 3}}}
    path = written("progress.json", data := damaged_json(tree, random))
    known = Progress(GAMES)
    notice, before = known.load(), dict(known.entries)
    assert kept(path, data)
    told(notice, known.record(1, 3))
    again = Progress(GAMES)
    assert again.load() is None
    assert again.entries == before | {1: known.entries[1]}
    models = BuiltModels(GAMES)
    models.load()
    bests = [known.to_beat(level) for level in range(1, 29)]
    return known.tally, known.open_levels, bests, [built.ticks / 60 for built in models.entries.values()]


def moments(random):
    written("replays/2027-01-02_120000_000000_sumo.json", (SAMPLES / "sumo-arena-2.json").read_bytes())
    path = written("moments.json", data := damaged_json(sample("moments", random), random))
    clips_of(stored := Moments(GAMES), "first")
    notice = stored.add("second", "", None, [])
    assert notice is None or kept(path, data)
    told(notice)


def cup(random):
    path = written("cup.json", data := damaged_json(sample("cup", random), random))
    file = cup_file(GAMES, HOME_ID)
    loaded, notice = file.load()
    assert kept(path, data)
    told(notice)
    party, by = open_party(HOME_ID, 0, loaded), Actor(Role.PROGRAM, HOME_ID)
    if len(party.players) > 2 and random.random() < 0.5:
        party = advance(party, Remove(random.choice(party.players).id), by, GAMES)
    while not isinstance(party.phase, Podium):
        playing = isinstance(party.phase, Playing) and party.lineup
        party = advance(
            party, Finish(playing.number, (1,) * len(playing.seats)) if playing else GoOn(), by, GAMES
        )
    assert (file.save(party.cup), cup_file(GAMES, HOME_ID).load()) == (None, (party.cup, None))
    Records(GAMES, told).count(party.cup, HOME_ID)
    return awards(party.cup, GAMES), Records(GAMES, refuse).story


def on_phones(records, count):
    players = LocalPlayers(Host(open_party(HOME_ID, 0), GAMES, None), records, {})
    for number in range(count):
        players.claim(Device("Phone", number))
    return players


def records(random):
    path = written("records.json", data := damaged_json(sample("records", random), random))
    known = Records(GAMES, (notices := []).append)
    assert kept(path, data)
    told(*notices)
    before = set(known.by_name)
    players = on_phones(known, 1)
    players.rename(*players.awake.values(), "Zoë", Role.PHONE)
    known.count(cup_of(played=99, names=("Zoë", "Bo")), HOME_ID)
    again = Records(GAMES, refuse)
    assert (again.by_name, again.buddies, again.story) == (known.by_name, known.buddies, known.story)
    assert before <= set(again.by_name)
    path.unlink()
    return known.hats


def window(random):
    path = written("window.json", data := damaged_json(sample("window", random), random))
    place, notice = window_place.load()
    assert kept(path, data)
    told(notice)
    return place


def mappings(random):
    """SDL's own parser is stood in for."""
    line = pad_mappings.plain("0" * 32, buttons=10, axes=2, hats=1)
    written(pad_mappings.FILE_NAME, scratched(f"# mine\n{line}platform:Linux,\n".encode(), random))
    sdl = SimpleNamespace(
        SDL_GetPlatform=lambda: b"Linux", SDL_GameControllerAddMapping=lambda line: line.count(b",") - 2
    )
    told(*pad_mappings.load_own(sdl))


def invite(random):
    """It is only read. Nothing is contacted."""
    typed = random.choice(("ABCDE-FGH01", "abcde fghol@127.0.0.1:47474", "ABCDEFGH01@localhost"))
    read = Invite.typed(damaged_text(typed, random))
    assert Invite.typed(str(read)) == read
    return read.code.encode("ascii"), read.address and read.address[0].encode("idna")


def phone_name(random):
    """Whatever name a phone gets must open again from the cup and the records."""
    name = damaged_text(random.choice(("Zoë", "Bo", "Wilhelmina e", "")), random)
    players = on_phones(Records(GAMES, lambda notice: None), 2)
    first, second = players.awake.values()
    players.rename(second, "Bo", Role.PHONE)
    try:
        heard = list(protocol.read(json.dumps([["name", name]]).encode(), 1, Page(party=PartyPage("island"))))
    except ValueError as error:  # the server drops the phone
        raise UserError(str(error)) from error
    assert heard == [Named(1, name)]
    told(players.rename(first, name, Role.PHONE) or None)
    drawn = cup_of(("human",) * 2, names=[each.name for each in players.awake.values()])
    assert msgspec.json.decode(msgspec.json.encode(drawn), type=type(drawn)) == drawn


def phone_code(random):
    page = Page(party=PartyPage("island"))
    try:
        heard = list(protocol.read(damaged_json([["code", 1, 2, "BBV1X"]] * 4, random), 1, page))
    except (ValueError, RecursionError) as error:
        raise UserError(str(error)) from error
    assert all(0 < each.total * (len(each.text) or 1) <= 128_000 for each in heard)


def phone_language(random):
    query = damaged_text("language=pt-BR&language=de", random)
    connection = SimpleNamespace(request=SimpleNamespace(path=f"/secret/socket/{'a' * 32}?{query}"))
    accepted = words.language_of([damaged_text("de-AT,de;q=0.9,en;q=0.8", random)])
    assert {site.language_of(connection), accepted} <= LANGUAGES.keys()
    assert site.token_of(connection) == "a" * 32


def phone(random):
    try:
        return list(protocol.read(damaged_json(BATCH, random), 1, PAGE))
    except (ValueError, RecursionError) as error:  # for either, the server drops the phone
        raise UserError(str(error)) from error


READERS = [replay, replay_header, hostile_play, arena, draft, build, settings, newer_settings, progress]
READERS += [island_arena, cup, records, window, mappings, invite, phone, phone_name, phone_language]
READERS += [code, code_content, phone_code, moments]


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
