"""A list of languages is followed in order, and a near miss is only the last resort."""

import locale

import pytest

from blockbuddies.controls.phone.words import language_of
from blockbuddies.core.language import closest
from blockbuddies.desktop.base import Desktop
from blockbuddies.desktop.language import system_language


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ("zh_TW:zh_CN:de", "zh_TW"),
        ("zh_HK.UTF-8:zh:en", "zh_TW"),
        ("zh_SG:zh_TW", "zh_CN"),
        ("ko_KR.UTF-8", "ko"),
        ("pt_PT:pt:es", "es"),
        ("sr@latin:fr@euro:de", "fr"),
        ("nl:C:de", "en"),
        ("nl:de_AT:fr", "de"),
        ("nl:pt_PT", "pt_BR"),
    ],
)
def test_the_variable_is_followed_as_gettext_would(monkeypatch, listed, expected):
    monkeypatch.setenv("LANGUAGE", listed)
    assert system_language(Desktop()) == expected


@pytest.mark.parametrize(
    ("first", "expected"), [("zh-Hant-CN", "zh_TW"), ("zh-Hans-HK", "zh_CN"), ("nl-NL", "ja")]
)
def test_so_is_the_list_of_macos(monkeypatch, first, expected):
    """The list is a stand-in."""
    monkeypatch.setattr(Desktop, "languages", lambda _: [first, "ja-JP"])
    assert system_language(Desktop()) == expected


@pytest.mark.parametrize(
    ("expected", "numbers"),
    [("zh_TW", (0x404, 0xC04, 0x1404, 0x7C04)), ("zh_CN", (0x4, 0x804, 0x1004)), ("ko", (0x412,))],
)
def test_windows_names_its_language_by_a_number(expected, numbers):
    assert {closest([locale.windows_locale[number]]) for number in numbers} == {expected}


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("zh-TW,zh;q=0.9,en-US;q=0.8", "zh_TW"),
        ("zh-Hant", "zh_TW"),
        ("ko-KR,ko;q=0.9,en;q=0.8", "ko"),
        ("zh,en;q=0.9", "zh_CN"),
        ("pt-PT,pt;q=0.9,en;q=0.8", "pt_BR"),
        ("en;q=0.5, fr", "fr"),
        ("de;q=0, nl", "en"),
    ],
)
def test_a_browser_is_followed_by_its_weights(header, expected):
    assert language_of([header]) == expected
