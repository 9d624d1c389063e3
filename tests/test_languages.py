"""The catalogs, and how a language is chosen."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies import cli
from blockbuddies.assets import asset
from blockbuddies.controls.phone.words import MARKED, language_of
from blockbuddies.core.language import N_, NC_, counted, joined, recalled, show_in, translated
from blockbuddies.core.names import LONGEST_NAME
from blockbuddies.desktop.base import Desktop
from blockbuddies.desktop.language import VARIABLES, system_language
from blockbuddies.storage.settings_schema import read
from tests.helpers import usual_settings
from tools import languages


def keys_of(catalog):
    return {(each.context, languages.forms(each.id)[0]) for each in catalog if each.id}


@pytest.fixture(scope="module")
def marked():
    return keys_of(languages.template())


def test_babel_finds_every_marked_text(marked):
    """It overlooks one that is among the values of another."""
    found = set()
    for path in languages.SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            called = getattr(node, "func", None)
            name = getattr(called, "id", None) or getattr(called, "attr", None)
            if name in languages.KEYWORDS and path.parts[-2:] != ("core", "language.py"):
                words = [ast.literal_eval(each) for each in node.args[: 1 + (name == "NC_")]]
                found.add((None, *words)[-2:])
    for path in asset("phone").rglob("*.js"):
        found |= {(None, each) for each in MARKED.findall(path.read_text("utf-8"))}
    assert found == marked


@pytest.mark.parametrize("code", languages.TRANSLATED)
def test_a_catalog_is_whole_up_to_date_and_compiled(marked, code):
    """`python -m tools.languages` mends the last two."""
    catalog = languages.read(code)
    assert list(languages.faults(catalog)) == []
    assert keys_of(catalog) == marked
    assert languages.compiled(catalog) == asset("languages", f"{code}.mo").read_bytes()
    names = [each.string for each in catalog if each.context in ("nickname", "bot's name")]
    assert len({name.casefold()[:LONGEST_NAME] for name in names}) == len(names)


def test_a_lost_placeholder_or_plural_form_is_a_fault():
    catalog = languages.read("pl")
    catalog["{name} wins"].string = "{imię} wygrywa"
    catalog["{count} block"].string = ("{count} klocek",)
    assert sorted(languages.faults(catalog)) == [
        "pl: '{count} block' needs 3 forms",
        "pl: '{name} wins' needs just these placeholders: {name}",
    ]


def test_plurals_follow_the_language():
    said = [translated(counted("{count} block", "{count} blocks", n), "ru").split()[1] for n in (1, 3, 5, 21)]
    assert len(set(said)) == 3
    assert said[0] == said[3]


@given(st.text())
def test_a_name_stays_as_it_is_inside_any_text(name):
    assert name in translated(joined(" ", (N_("{name} wins", name=name), NC_("result", "Draw"))), "ja")
    assert recalled(name) == name


def test_reports_stay_in_english(capsys):
    cli.main(["games", "--json"])
    english = capsys.readouterr().out
    show_in("de")
    cli.main(["games", "--json"])
    assert capsys.readouterr().out == english
    assert cli.main(["party", "--language", "tlh"]) == 2
    assert "is none of en, de" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "nl:pt_BR:en", "LANG": "nl_NL.UTF-8"}, "pt_BR"),
        ({"LC_ALL": "", "LANG": "zh_CN.GBK"}, "zh_CN"),
        ({}, "en"),
    ],
)
def test_the_game_starts_in_the_language_of_the_system(monkeypatch, environment, expected):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert system_language(Desktop()) == expected


def test_a_browser_gets_its_favourite_of_those_that_the_game_speaks():
    assert language_of(["nl-BE,nl;q=0.9,uk;q=0.8,en;q=0.7"]) == "uk"
    assert language_of(["ZH-Hans-CN"]) == "zh_CN"
    assert language_of([]) == language_of(["*", "../de"]) == "en"


@pytest.mark.parametrize(
    ("typed", "mistakes"), [("pt-BR", 0), (" DE ", 0), ("zh", 0), ("Deutsch", 1), (7, 1)]
)
def test_the_setting_takes_a_code_as_people_type_it(typed, mistakes):
    settings, found = read({"language": typed}, usual_settings().keys)
    assert (len(found), settings.language == "auto") == (mistakes, bool(mistakes))
