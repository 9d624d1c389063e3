import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES
from blockbuddies.core.commands import Command
from blockbuddies.core.errors import UserError
from blockbuddies.session import Live, Playback
from blockbuddies.storage import replays
from tests.helpers import SAMPLES, setup_of

MINIMAL = (SAMPLES / "minimal-1.json").read_text()


def end_of(path):
    with Playback(replays.load(path, GAMES)) as playback:
        playback.run()
        return playback.report()


def changed(**keys):
    return json.dumps(json.loads(MINIMAL) | keys).encode()


@pytest.fixture
def file(tmp_path):
    def write(content):
        (tmp_path / "replay.json").write_bytes(content)
        return tmp_path / "replay.json"

    return write


@pytest.mark.parametrize("ending", sorted(SAMPLES.glob("*.end.json")), ids=lambda path: path.name)
def test_a_golden_replay_ends_as_it_always_did(ending):
    expected = json.loads(ending.read_text())
    end = end_of(SAMPLES / ending.name.replace(".end", ""))
    assert {key: end[key] for key in expected} == expected


def test_the_smallest_replay_runs_to_the_end_of_the_match():
    end = end_of(SAMPLES / "minimal-1.json")
    assert (end["over"], end["ticks"], end["winner"], end["blocks"]) == (True, 7200, 1, [[3, 0, 3, 1, "sky"]])
    assert end["cursors"][1] == {"cell": [11, 0, 12], "color": "sun"}


def test_a_replay_keeps_its_own_length_and_rules(file):
    left_early, short = end_of(file(changed(ticks=5))), end_of(file(changed(rules={"round_ticks": 60})))
    assert (left_early["over"], left_early["ticks"], left_early["winner"]) == (False, 5, None)
    assert (short["over"], short["ticks"]) == (True, 60)


def test_a_replay_saved_by_notepad_reads_the_same(file):
    pretty = json.dumps(json.loads(MINIMAL), indent=2).replace("\n", "\r\n")
    assert end_of(file(pretty.encode("utf-8-sig"))) == end_of(SAMPLES / "minimal-1.json")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (MINIMAL.encode()[:50], "truncated"),
        (b"[]", "Expected `object`"),
        (b'{"x": ' + b"[" * 100_000, "damaged"),
        (MINIMAL.encode("utf-16"), "UTF-8"),
        (changed(format=3, commands="changed shape"), "newer release"),
        (changed(game="chess"), "no game 'chess'"),
        (changed(mode="turbo"), "no mode 'turbo'"),
        (changed(seats=["human"]), "needs 2 to 4 seats"),
        (changed(commands=[[-1, 1, "place"]]), r"commands\[0\]\[0\]"),
        (changed(commands=[[0, 3, "place"]]), "seat 3"),
        (changed(commands=[[0, 1, "fly"]]), "'fly'"),
        (changed(rules={"round_ticks": 10**12}), "round_ticks"),
        (changed(game="black", commands=[[0, 1, "press"]]), "needs x and y"),
        (changed(game="black", commands=[[10**9, 1, "undo"]]), "longer than"),
        (changed(rules={"gravity": 1}), "gravity"),
        (b" " * (16 * 2**20 + 1), "limit of 16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_replay_is_refused_with_its_cause(file, content, cause):
    with pytest.raises(UserError, match=cause) as refusal:
        replays.load(file(content), GAMES)
    assert "replay.json" in str(refusal.value)


@given(st.integers(0, len(MINIMAL) - 1), st.binary(min_size=1, max_size=3))
def test_damage_anywhere_gives_a_replay_or_a_message(file, place, noise):
    content = MINIMAL.encode()
    try:
        outcome = replays.load(file(content[:place] + noise + content[place + 1 :]), GAMES)
    except UserError as refusal:
        outcome = refusal
    assert isinstance(outcome, replays.Replay) or "replay.json" in str(outcome)


def test_the_newest_hundred_stay_and_so_does_any_that_a_player_renamed(home):
    with Live(setup_of()) as live:
        favorite = replays.save(live.replay(), GAMES).rename(home / "replays" / "0 our castle.json")
        saved = [replays.save(live.replay(), GAMES) for _ in range(103)]
    assert sorted((home / "replays").iterdir()) == [favorite, *saved[3:]]


def test_pruning_leaves_alone_a_file_that_is_damaged_or_newer(home, monkeypatch):
    monkeypatch.setattr(replays, "NEWEST_KEPT", 2)
    with Live(setup_of()) as live:
        damaged, newer = replays.save(live.replay(), GAMES), replays.save(live.replay(), GAMES)
        damaged.write_text("{")
        newer.write_bytes(changed(format=3))
        saved = [replays.save(live.replay(), GAMES) for _ in range(3)]
    assert sorted((home / "replays").iterdir()) == [damaged, newer, *saved[1:]]


def test_a_match_with_no_clock_is_saved_as_its_first_hour():
    hour, undo = replays.LONGEST_TICKS, Command(1, "undo")
    path = replays.save(replays.Replay(setup_of("black"), [(hour - 1, undo), (hour, undo)], 2 * hour), GAMES)
    saved = replays.load(path, GAMES)
    assert (saved.ticks, saved.commands) == (hour, [(hour - 1, undo)])


def test_a_match_too_big_for_a_file_is_saved_as_far_as_it_fits(monkeypatch):
    monkeypatch.setattr(replays, "LIMIT_MB", 1)
    commands = [(number // 10, Command(1, "forward")) for number in range(70_000)]
    path = replays.save(replays.Replay(setup_of(), commands, 7000), GAMES)
    saved = replays.load(path, GAMES)
    assert 0.95 * 2**20 < path.stat().st_size <= 2**20
    assert saved.commands == commands[: 10 * saved.ticks]


def test_a_summary_is_read_with_or_without_the_rest():
    path = SAMPLES / "summary-1.json"
    expected = replays.Summary(("Red", "Blue"), "Blue wins")
    assert replays.load(path, GAMES).summary == replays.load_header(path, GAMES).summary == expected


def test_a_folder_that_cannot_be_written_is_named(home):
    home.write_text("a file where the folder should be")
    with Live(setup_of()) as live, pytest.raises(UserError, match=r"cannot write .*replays"):
        replays.save(live.replay(), GAMES)


def test_a_match_saved_as_it_grows_is_whole_each_time_until_it_passes_a_limit(monkeypatch):
    monkeypatch.setattr(replays, "LONGEST_TICKS", 600)
    file = replays.ReplayFile(GAMES)
    with Live(setup_of(seats=["hard", "hard"], mode="free")) as live:
        for tick in (1, 300, 300, 600):
            live.run(tick)
            file.saving_so_far(whole := live.replay()).write()
            assert replays.load(file.path, GAMES) == whole
        live.run(900)
        file.saving_so_far(live.replay()).write()
    assert (replays.load(file.path, GAMES), list(replays.folder().iterdir())) == (whole, [file.path])
