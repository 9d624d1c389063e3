import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES
from blockbuddies.storage import typed_toml
from blockbuddies.storage.settings import SettingsFile
from tests.helpers import usual_settings

OPEN, CLOSE, TICK, NO_BREAK = "\u201c", "\u201d", "\u2019", "\u00a0"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (f"a = {OPEN}x # y{CLOSE}", "x # y"),
        (f'a = "x{CLOSE}  # the "best"', "x"),
        (f"a = \u2018Bob{TICK}s place{TICK}", f"Bob{TICK}s place"),
        (f"a = \u201ex{OPEN}", "x"),
        (f"a = {OPEN}'{CLOSE}", "'"),
        (f"a = {OPEN}\\{CLOSE}", "\\"),
        (f'a = {{ b = "x{CLOSE}, c = "y" }}', {"b": "x", "c": "y"}),
        (f"a = [{OPEN}x{CLOSE},\r{NO_BREAK}{OPEN}y{CLOSE}]", ["x", "y"]),
        (f"\u200ba{NO_BREAK}=\u3000TRUE{NO_BREAK}", True),
        ("a = Bob's place  # home", "Bob's place"),
        ("a = 192.168.1.20", "192.168.1.20"),
        ("a = 40", 40),
    ],
)
def test_a_value_is_read_as_it_was_meant(typed, meant):
    assert typed_toml.read(typed) == {"a": meant}


AWKWARD = st.text(f"a =#.,]\\'\"\n{OPEN}{CLOSE}{TICK}{NO_BREAK}", max_size=8)


@settings(max_examples=300)
@given(AWKWARD, AWKWARD, st.booleans(), st.booleans())
def test_proper_values_and_comments_stay_as_they_are(value, comment, literal, multiline):
    literal = literal and "'" not in value and "\n" not in value
    written = tomlkit.string(value, literal=literal, multiline=multiline).as_string()
    text = f"a = {written} # {comment.replace(chr(10), '')}\nb = [{written}, {written}]\n"
    assert typed_toml.strict(text) == text


def test_settings_with_curly_quotes_apply_and_a_save_keeps_those_in_a_comment(home):
    home.mkdir()
    path, comment = home / "settings.toml", f"# Sam{TICK}s {OPEN}quiet{CLOSE}{NO_BREAK}ones\n"
    path.write_text(f"{comment}graphics = {OPEN}low{CLOSE}\ntouch_panel = on\n", "utf-8")
    file = SettingsFile(GAMES)
    assert (file.load(), file.change(mute=True)) == ([], None)
    assert (file.load(), file.current) == ([], usual_settings(graphics="low", touch_panel="on", mute=True))
    assert path.read_text("utf-8").startswith(comment)


def test_a_setting_that_is_no_toml_value_costs_only_itself(home):
    home.mkdir()
    (home / "settings.toml").write_text("music_volume = 40 or so\nmute = true\n")
    file = SettingsFile(GAMES)
    [told] = file.load()
    assert ("music_volume" in told, file.current) == (True, usual_settings(mute=True))
