import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES
from blockbuddies.core.commands import Command
from blockbuddies.core.errors import UserError
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.tag import arenas
from blockbuddies.session import Playback
from blockbuddies.storage import replay_limits, replays
from blockbuddies.storage.settings import SettingsFile
from tests.fuzz.readers import READERS, outcome, written
from tests.helpers import setup_of

SLOW_READERS = ("hostile_play", "settings", "newer_settings", "arena", "island_arena", "draft", "code")


@pytest.mark.parametrize("reader", READERS, ids=lambda reader: reader.__name__)
def test_any_input_gives_a_result_or_one_clear_line(reader):
    outcomes = set()

    @settings(max_examples=25 if reader.__name__ in SLOW_READERS else 80)
    @given(st.integers(0, 2**32))
    def read(seed):
        outcomes.add(outcome(reader, Random(seed)))

    read()
    assert "read" in outcomes, "the damage is too heavy to get past the parser"


@pytest.mark.parametrize(
    "name", ["a." * 10**5 + "a = 1", "[" + '"a b" . ' * 10**5 + "a]"], ids=("key", "table")
)
def test_a_name_that_would_take_gigabytes_to_parse_is_refused_unparsed(name):
    with pytest.raises(UserError, match=r"too many parts \(at line 2\)"):
        arenas.load(written("arena.toml", f"map = ''\n{name}".encode()), 2)
    written("settings.toml", name.encode())
    assert "too many parts" in SettingsFile(GAMES).load()[0]


def test_a_number_too_long_to_write_is_only_a_mistake():
    written("settings.toml", b"mute = true\nmusic_volume = 0x" + b"f" * 5000)
    file = SettingsFile(GAMES)
    assert "music_volume = ... should be" in file.load()[0]
    assert file.current.mute


def test_settings_too_long_to_edit_quickly_are_read_but_left_alone():
    path = written("settings.toml", content := b"mute = true\n" + b"#\n" * 10_000)
    file = SettingsFile(GAMES)
    assert (file.load(), file.current.mute) == ([], True)
    assert "too long" in file.change(mute=False)
    assert path.read_bytes() == content


def test_a_best_time_too_long_to_show_is_damage():
    content = {"format": 1, "blueprints": {"Duck": {"stars": 1, "ticks": 10**400}}}
    written("progress.json", json.dumps(content).encode())
    assert "could not be read" in Progress(GAMES).load()


EXCESSES = {
    "commands in one tick": [(1, Command(1, "undo"))] * (replay_limits.MOST_A_TICK + 1),
    "pointer movement": [(tick, Command(1, "move", (600 * (-1) ** tick, 0))) for tick in range(1, 3000)],
    "presses": [(tick, Command(1, "press", (0, 0))) for tick in range(1, replay_limits.MOST_PRESSES + 2)],
}


@pytest.mark.parametrize("limit", EXCESSES)
def test_more_play_than_people_can_make_is_refused_and_never_saved(limit):
    replay = replays.Replay(setup_of("black"), EXCESSES[limit], 30_000)
    with pytest.raises(UserError, match=limit):
        replays.load(written("replay.json", replays.encode(replay)), GAMES)
    saved = replays.load(replays.save(replay, GAMES), GAMES)
    assert saved.commands == [each for each in replay.commands if each[0] < saved.ticks]
    one_tick_more = [each for each in replay.commands if each[0] <= saved.ticks]
    assert limit in replay_limits.first_excess(one_tick_more)[1]  # so all that fits was saved


def test_a_replay_stops_at_the_longest_length_whatever_its_rules(monkeypatch):
    monkeypatch.setattr("blockbuddies.session.LONGEST_TICKS", 50)
    with Playback(replays.Replay(setup_of("tag"), [])) as session:
        session.run()
        assert session.match.ticks == 50
