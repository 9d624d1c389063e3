import errno
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES
from blockbuddies.storage.bindings import KEY_NAMES, RESERVED, default_bindings, key_jobs, moved_job
from blockbuddies.storage.settings import SettingsFile
from blockbuddies.storage.settings_schema import Settings
from tests.helpers import usual_settings

SAMPLE = (Path(__file__).parents[1] / "samples" / "settings-1.toml").read_text("utf-8")


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


def start(path, content=None):
    """The game starts, with this in the file. Gives its settings and all that the player is told."""
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    settings = SettingsFile(GAMES)
    return settings, " ".join(settings.load())


def assert_playable(keys):
    bound = [(job.game, key) for job, key in key_jobs(keys).items() if key]
    assert (len(set(bound)), key_jobs(keys).keys()) == (len(bound), key_jobs(default_bindings(GAMES)).keys())
    assert {key for _, key in bound} <= KEY_NAMES - set(RESERVED)


def test_the_default_keys_do_not_clash():
    assert_playable(default_bindings(GAMES))


def test_nothing_is_written_until_something_changes(home):
    settings, told = start(home / "settings.toml")
    settings.change(mute=False)
    assert (settings.current, told, home.exists()) == (usual_settings(), "", False)
    assert settings.change(mute=True) is None
    assert "# Silence both: true or false.\nmute = true\n" in (home / "settings.toml").read_text()


def test_format_1_still_loads(path):
    settings, told = start(path, SAMPLE)
    keys = settings.current.keys
    assert (settings.current, told) == (
        Settings(40, 75, True, True, "low", True, "off", "127.0.0.1", keys),
        "",
    )
    moved = key_jobs(keys).items() - key_jobs(default_bindings(GAMES)).items()
    assert dict(moved) == {
        ("blocks", 1, "place"): "space",
        ("blocks", 1, "sky"): "5",
        ("quicktag", 3, "jump"): "h",
        ("quicktag", 3, "dash"): "y",
    }


@pytest.mark.parametrize(
    "text",
    ["\ufeff" + SAMPLE, SAMPLE.replace("\n", "\r\n"), SAMPLE.upper(), SAMPLE.replace('"5"', "5")],
    ids=["BOM", "CRLF", "capitals", "bare digit"],
)
def test_another_spelling_changes_nothing(path, text):
    expected = start(path, SAMPLE)[0].current
    settings, told = start(path, text)
    assert (settings.current, told) == (expected, "")
    settings.change(graphics="high")
    settings.rebind("quicktag", 3, "jump", "t")
    again, told = start(path)
    assert (again.current, told) == (settings.current, "")
    assert path.read_bytes().count(b"\r\n") == text.count("\r\n")


def test_a_save_keeps_comments_and_edits_made_while_the_game_runs(path):
    settings, _ = start(path, SAMPLE)
    edited = SAMPLE.replace("effects_volume = 75", "effects_volume = 5  # shh")
    path.write_text(edited, "utf-8")
    settings.change(music_volume=50)
    assert path.read_text("utf-8") == edited.replace("= 40", "= 50")


@pytest.mark.parametrize(
    "line",
    [
        "music_volume = 101",
        "music_volume = -1",
        "music_volume = 0.5",
        "music_volume = true",
        'mute = "maybe"',
        'graphics = "ultra"',
        'phone_address = "192.168.1.256"',
        'phone_address = "example.org"',
        "musik_volume = 3",
        'format = "one"',
        "keys = 3",
        'keys.tag.p1.jump = "banana"',
        'keys.tag.p1.fly = "x"',
    ],
)
def test_a_mistake_is_named_costs_only_its_value_and_stays_in_the_file(path, line):
    settings, told = start(path, f"effects_volume = 7\n{line}\n")
    assert settings.current == usual_settings(effects_volume=7)
    assert line in told
    assert settings.change(reduced_motion=True) is None
    assert line in path.read_text()
    assert start(path)[0].current == usual_settings(effects_volume=7, reduced_motion=True)


def test_a_flood_of_mistakes_is_told_briefly(path):
    _, told = start(path, "".join(f"{'x' * 500}{number} = 1\n" for number in range(100)))
    assert "95 more" in told
    assert len(told) < 700


@pytest.mark.parametrize(("key", "cause"), [("W", "P1's jump"), ("M", "muting"), ("Escape", "pausing")])
def test_a_taken_key_in_the_file_is_refused(path, key, cause):
    settings, told = start(path, f'[keys.quicktag.p3]\njump = "{key}"\n')
    assert settings.current == usual_settings()
    assert "keys.quicktag.p3.jump" in told
    assert cause in told


def test_a_refused_key_takes_its_default_back_from_another(path):
    settings, told = start(path, '[keys.quicktag.p3]\njump = "w"\ndash = "y"\n')
    assert settings.current == usual_settings()
    assert told.count("refused") == 2


def test_rebinding_swaps_a_clash_and_refuses_a_reserved_key(path):
    settings, _ = start(path)
    assert "P1's Jump" in settings.rebind("quicktag", 3, "jump", "w")
    for key in (*RESERVED, "mouse1"):
        assert "nothing has changed" in settings.rebind("quicktag", 3, "jump", key)
    keys = start(path)[0].current.keys
    assert [key_set["jump"] for key_set in keys["quicktag"]] == ["y", "arrow_up", "w", "o"]
    assert keys["tag"] == default_bindings(GAMES)["tag"]


@pytest.mark.parametrize(
    "text",
    [
        "keys = 3",
        'keys = {quicktag = {p1 = {left = "z"}}}',
        'keys.quicktag.p1.left = "z"\nmute = true\nkeys.quicktag.p3.left = "x"',
        '[keys.quicktag.p1]\nleft = "z"\n[keys.tag.p1]\nleft = "z"\n[keys.quicktag.p4]\nleft = "x"',
        '[keys.quicktag]\np1.left = "z"',
        '[keys.quicktag.p2]\njump = "w"',
        "[[keys.quicktag]]\nleft = 1",
    ],
)
def test_changes_last_however_the_file_is_laid_out(path, text):
    settings, _ = start(path, text)
    assert settings.change(graphics="low") is None
    settings.rebind("quicktag", 3, "jump", "w")
    settings.rebind("black", 1, "hint", "\\")
    assert start(path)[0].current == settings.current


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'mute = true\ngraphics = "lo', "Unterminated"),
        (b"#" * 1_100_000, "1 MB"),
        (SAMPLE.encode("utf-16"), "UTF-8"),
        (b"mute = " + b"[" * 5000, "nested"),
    ],
    ids=["cut short", "too large", "not UTF-8", "too deep"],
)
@pytest.mark.parametrize("while_running", [False, True])
def test_an_unreadable_file_is_kept_beside_the_new_one(path, content, cause, while_running):
    settings, told = start(path, None if while_running else content)
    if while_running:
        path.write_bytes(content)
    told += settings.change(mute=True) or ""
    (kept,) = path.parent.glob("settings.damaged-*.toml")
    assert kept.read_bytes() == content
    assert kept.name in told
    assert cause in told
    assert start(path)[0].current == usual_settings(mute=True)


@pytest.mark.parametrize("text", ["", "# to do"])
def test_an_empty_file_gives_the_defaults_and_a_notice(path, text):
    settings, told = start(path, text)
    assert settings.current == usual_settings()
    assert "empty" in told
    settings.change(mute=True)
    assert path.read_text().startswith(text)
    assert start(path)[0].current.mute


def test_a_newer_file_is_left_alone(path):
    text = "mute = true\nformat = 2\n"
    settings, told = start(path, text)
    assert settings.current == usual_settings()
    assert "newer release" in told
    assert "not saved" in settings.change(graphics="low")
    assert (settings.current.graphics, path.read_text()) == ("low", text)


def test_a_change_applies_on_a_full_disk_and_is_saved_with_the_next(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    settings, _ = start(path, SAMPLE)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space" in settings.change(music_volume=1)
    assert (settings.current.music_volume, path.read_text("utf-8")) == (1, SAMPLE)
    settings.change(mute=False)
    assert start(path)[0].current == settings.current


def test_a_read_only_file_is_not_replaced(path, monkeypatch):
    settings, _ = start(path, SAMPLE)
    path.chmod(0o444)
    # Root may write to any file, so answer as for its owner.
    monkeypatch.setattr(os, "access", lambda file, mode: Path(file).stat().st_mode >> 6 & mode == mode)
    assert "read-only" in settings.change(mute=False)
    assert path.read_text("utf-8") == SAMPLE


REBINDS = st.lists(
    st.tuples(
        st.sampled_from(sorted(key_jobs(default_bindings(GAMES)))), st.sampled_from([*"wasdhym;\\'", "space"])
    ),
    max_size=5,
)


@given(typed=REBINDS, pressed=REBINDS, volume=st.integers(0, 100))
def test_keys_never_clash_and_what_is_changed_lasts(path, typed, pressed, volume):
    lines = [
        f"keys.{game}.p{seat}.{action} = '''{key}'''\n" for (game, seat, action), key in dict(typed).items()
    ]
    settings, _ = start(path, "# mine\n" + "".join(lines))
    assert_playable(settings.current.keys)
    settings.change(music_volume=volume)
    for job, key in pressed:
        settings.rebind(*job, key)
        assert_playable(settings.current.keys)
    assert start(path)[0].current == settings.current
    assert path.read_text().startswith("# mine\n")


@given(
    cut=st.integers(0, len(SAMPLE)), junk=st.text("[]\"'=.#\n\r\0 aé1", max_size=3), gap=st.integers(0, 400)
)
def test_no_damage_stops_the_game_or_a_save(path, cut, junk, gap):
    settings, _ = start(path, SAMPLE[:cut] + junk + SAMPLE[cut + gap :])
    assert_playable(settings.current.keys)
    assert settings.change(effects_volume=1) is None
    assert start(path)[0].current == settings.current


def test_a_mistake_in_the_relay_is_named_without_its_password(path):
    path.write_text('turn = "ana:secret@no such host"')
    [notice] = SettingsFile(GAMES).load()
    assert "turn = ... should be" in notice


def test_a_pads_buttons_swap_by_a_line_and_a_bad_line_costs_only_itself(home):
    home.mkdir()
    (home / "settings.toml").write_text('[pad]\na = "RT"\nx = "rt"\ny = "start"\n')
    settings = SettingsFile(GAMES)
    assert len(settings.load()) == 2
    assert {job: button for job, button in settings.current.pad.items() if job != button} == {
        "a": "rt",
        "rt": "a",
    }
    assert settings.change(pad=moved_job(settings.current.pad, "b", "rt")) is None
    again = SettingsFile(GAMES)
    again.load()
    assert again.current.pad == settings.current.pad
