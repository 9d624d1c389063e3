"""A list of languages is followed in order, and a near miss is only the last resort."""

import pytest

from blockbuddies.controls.phone.words import language_of
from blockbuddies.desktop.base import Desktop
from blockbuddies.desktop.language import system_language


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ("zh_TW:de", "de"),
        ("zh_HK.UTF-8:zh:en", "en"),
        ("zh_TW:zh_CN:en", "zh_CN"),
        ("pt_PT:pt:es", "es"),
        ("sr@latin:fr@euro:de", "fr"),
        ("nl:C:de", "en"),
        ("nl:de_AT:fr", "de"),
        ("zh_TW", "zh_CN"),
        ("nl:pt_PT", "pt_BR"),
    ],
)
def test_the_variable_is_followed_as_gettext_would(monkeypatch, listed, expected):
    monkeypatch.setenv("LANGUAGE", listed)
    assert system_language(Desktop()) == expected


@pytest.mark.parametrize(("first", "expected"), [("zh-Hant-CN", "ja"), ("zh-Hans-HK", "zh_CN")])
def test_so_is_the_list_of_macos(monkeypatch, first, expected):
    """The list is a stand-in."""
    monkeypatch.setattr(Desktop, "languages", lambda _: [first, "ja-JP"])
    assert system_language(Desktop()) == expected


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("zh-TW,zh;q=0.9,en-US;q=0.8", "en"),
        ("zh,en;q=0.9", "zh_CN"),
        ("pt-PT,pt;q=0.9,en;q=0.8", "pt_BR"),
        ("en;q=0.5, fr", "fr"),
        ("de;q=0, nl", "en"),
    ],
)
def test_a_browser_is_followed_by_its_weights(header, expected):
    assert language_of([header]) == expected
