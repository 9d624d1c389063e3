"""The game in other languages, in a real window."""

import re

import pytest

from blockbuddies.app.navigator import Navigator
from blockbuddies.core import language
from blockbuddies.core.language import LANGUAGES, show_in, shown_language, translated
from blockbuddies.render.text import plain, printable
from blockbuddies.ui.button import Button
from blockbuddies.ui.hub import Hub
from blockbuddies.ui.widgets import Label, Widget
from tests.cups import NAMES
from tests.window.everywhere import PARTS
from tests.window.proofreader import Proofreader, Pseudo
from tools import languages

NEIGHBOURS = {
    "あ": "く",
    "ゲ": "ロ",
    "橋": "子",
    "图": "人",
    "한": "그",
    "Ж": "Г",
}  # each with another of its script
MARKUP = re.compile("\1(\\w+)\1|\2")
# Names, paths, codes and what a parser says of a typed file are the same in every language.
NAMED = ("Block Buddies", "Black", "House", "Castle", "Lighthouse", *NAMES, *LANGUAGES.values())
UNTRANSLATED = re.compile("|".join((r"\S*[/@]\S+", "Line 1: .*", r"BBV\S+", *NAMED)), re.IGNORECASE)


@pytest.mark.parametrize("size", [(912, 513), (400, 700)], ids=["wide", "tall"])
@pytest.mark.parametrize("part", PARTS)
def test_no_text_is_untranslated_cut_off_or_overlapping_when_all_is_longer(
    player, home, monkeypatch, part, size
):
    real = language.catalog
    monkeypatch.setattr(language, "catalog", lambda code: Pseudo() if code == "de" else real(code))
    show_in("de")
    player.resize(*size)
    reader, faults = Proofreader(player, monkeypatch), {}
    for place in part(player, home):
        player.wait(0.1, seen=False)
        english = (each for each in reader.drawn if re.search("[A-Za-z]{3}", UNTRANSLATED.sub("", each)))
        for fault in (*reader.faults(), *(f"English: {each}" for each in english)):
            faults.setdefault(fault, place)
    assert reader.drawn
    assert not faults, "\n".join(f"{place}: {fault}" for fault, place in faults.items())


def test_the_proofreader_finds_each_kind_of_fault(player, monkeypatch):
    reader, page = Proofreader(player, monkeypatch), Widget(300, 200)
    page.add(Button("button", Label("Too long a label", 20), print, (60, 40)), 0, 0)
    page.add(Label("Unbreakable", 20, width=40), 150, 100)
    for label in (Label("One", 20), Label("Two", 20), Label("Small", 4)):
        page.add(label, 0, 100)
    page.fit(player.ui.stage.root, player.ui.viewport.area)
    found = set(reader.faults())
    page.destroy()
    assert found >= {
        "cut off: Too long a label",
        "a word is broken: Unbreakable",
        "overlapping: One and Two",
        "tiny: Small",
    }


@pytest.mark.parametrize("code", languages.TRANSLATED)
def test_the_fonts_have_every_letter_of_a_catalog(window, code):
    said = (
        form for message in languages.read(code) if message.id for form in languages.forms(message.string)
    )
    assert [letter for letter in {*"".join(said), *LANGUAGES[code]} if not printable(letter)] == []


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("第 2 關比較簡單可以再來", ["第 2 關比較簡", "單可以再來"]),  # not at the first space
        ("一二三四五六，七八九", ["一二三四五", "六，七八九"]),
        ("一二三四五「六」七", ["一二三四五", "「六」七"]),
        ("一二三四五六七。", ["一二三四五", "六七。"]),
        ("문으로 달려가서 골라요", ["문으로", "달려가서", "골라요"]),
    ],
)
def test_a_line_breaks_where_its_script_allows(window, text, lines):
    label = Label(text, 10, width=65)
    assert MARKUP.sub("", label._words.textNode.get_wordwrapped_wtext()).splitlines() == lines
    label.destroy()


@pytest.mark.parametrize("code", ["ja", "ko", "zh_CN", "zh_TW"])
def test_a_language_is_drawn_in_its_own_font(window, code):
    """Each country writes some characters in its own way."""
    show_in(code)
    assert set(MARKUP.findall(plain(LANGUAGES[code]))) - {"", "break"} == {code}


def test_common_names_in_every_language_show_as_typed(window):
    names = "Zoë Łucja João Ñuño Дарья Ґанна Їжак さくら タロウ 陽翔 結愛 凛 梓涵 子轩 婷婷 鑫"
    assert [letter for letter in names if not printable(letter)] == []


@pytest.mark.parametrize("letter", NEIGHBOURS)
def test_a_letter_of_each_script_leaves_ink_of_its_own_shape(player, letter):
    """A font that lacked it would leave ink too: a question mark, or one box for every such letter."""

    def ink(text):
        Navigator(player.shell).hub("blocks")  # which paints over the last
        label = Label(text, 300, (0, 1, 0, 1)).fit(player.ui.stage.root, player.ui.viewport.area)
        player.wait(0)
        label.destroy()
        return (player.pixels() == (0, 255, 0)).all(axis=2)

    own, *others = map(ink, (letter, "?", NEIGHBOURS[letter]))
    assert own.sum() > 5000
    assert min((own ^ other).sum() for other in others) > 2000


def test_the_globe_changes_the_language_at_once_and_for_good(player, home):
    Navigator(player.shell).hub("blocks")
    player.wait(0.1)
    before = player.pixels()
    player.click("language", player.app.chrome.content)
    player.click("日本語")
    assert isinstance(player.top, Hub)
    assert (shown_language(), translated(player.texts()[0]).isascii()) == ("ja", False)
    title = slice(0, 70)
    assert (player.pixels()[title] != before[title]).any(axis=2).mean() > 0.01
    assert 'language = "ja"' in (home / "settings.toml").read_text()
    player.ui.settings.change(language="auto")
    player.wait(0.1)
    assert shown_language() == "en"
