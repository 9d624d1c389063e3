"""A name can be in any Latin, Cyrillic or Greek letters, Hangul, kana or common Chinese characters."""

import unicodedata

import numpy as np
import pytest

from blockbuddies.render.text import plain, printable
from blockbuddies.ui.naming import NameCard
from blockbuddies.ui.widgets import Label
from tests.window.parties import enter_party, names
from tests.window.socket_phone import socket_phones

NAMES = "Thảo Ἀλέξανδρος Ελένη Қайрат Әлия Ҳусейн Məmməd Ọ̀ṣun Ɗanjuma Kaʻiulani"
NAMES += " 민준 똠방 ゔぃ 曉婷 吳佩妤 子玥 髙橋 家瑋 鄺靚 尤瑪‧達陸"


def test_names_of_many_countries_show_however_they_are_encoded(window):
    assert "?" not in plain(NAMES)
    assert plain(unicodedata.normalize("NFD", NAMES)) == plain(NAMES)


def test_letters_from_all_over_each_alphabet_show(window):
    codes = (*range(0x100, 0x530, 7), *range(0x1E00, 0x2000, 7), *range(0xAC00, 0xD7A4, 199))
    scripts = ("LATIN", "GREEK", "CYRILLIC", "HANGUL")
    letters = [chr(code) for code in codes if unicodedata.name(chr(code), "").startswith(scripts)]
    assert [letter for letter in letters if letter.isalpha() and not printable(letter)] == []


@pytest.mark.parametrize("letter", "ẸẹḷMɔ")
def test_an_accent_that_has_no_composed_form_sits_over_its_letter(player, letter):
    def ink(text):
        label = Label(text, 200, (0, 1, 0, 1)).fit(player.ui.stage.root, player.ui.viewport.area)
        player.wait(0)
        found = (player.pixels() == (0, 255, 0)).all(axis=2)
        label.destroy()
        return found

    player.open("black")  # which paints over the last frame
    bare = ink(letter)
    (rows, columns), (accent_rows, accent_columns) = map(np.nonzero, (bare, ink(f"{letter}\u030b") & ~bare))
    assert 0 < rows.min() - accent_rows.max() < 45
    assert abs(columns.mean() - accent_columns.mean()) < 25


@pytest.mark.parametrize("name", ["Nguyễn Thị Ý", "민준", "ゆづき"])
def test_a_part_that_is_typed_after_its_letter_takes_no_place_of_its_own(player, name):
    card = NameCard(player.ui, "", "", [], print, print)
    player.ui.screens.push(card)
    player.wait(0)
    for character in unicodedata.normalize("NFD", name):
        card.write(character)
    assert card.name == name


def test_a_phone_gives_a_name_whose_letters_are_encoded_in_parts(player):
    party = enter_party(player)
    with socket_phones(player) as join:
        phone = join("a")
        phone.await_page(lambda page: page["party"] and page["party"]["picture"])
        for name in ("Thảo", "민준", "Ελένη"):
            phone.send(["name", unicodedata.normalize("NFD", name)])
            assert names(party) == [name]
